package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.house.Moments;
import io.github.hasard.unpourtous.internal.world.ActionPart;
import io.github.hasard.unpourtous.internal.world.Confluence;
import io.github.hasard.unpourtous.internal.world.FieldEffect;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Underway;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * Hits that try to wound one after another. The step stays on the agenda meanwhile, so that a view can count them.
 *
 * @param begun whether the first of them is being resolved
 */
public record Blows(Seq<Hit> hits, boolean begun) implements FieldEffect, Confluence, ActionPart {
    public static Blows of(Seq<Hit> hits) {
        return new Blows(hits, false);
    }

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        Seq<Hit> left = begun ? hits.tail() : hits;
        if (!left.isEmpty()) {
            flow.then(left.head());
            flow.then(new Blows(left, true));
        }
        return field;
    }

    @Override
    public void tell(Notes notes) {
        notes.hits(hits.map(hit -> new Underway.PendingHit(hit.by(), hit.victim(), hit.strength())));
        for (Hit hit : hits.take(1)) {
            if (hit.cause() == Moments.Cause.SHOT) {
                notes.shot(hit.by(), hit.victim());
            } else if (hit.cause() == Moments.Cause.FALL) {
                notes.action(Underway.Kind.FALL, Array.of(hit.by()).remove(hit.victim()), Array.of(hit.victim()));
            }
        }
    }

    @Override
    public String describe() {
        return Effect.sequence(hits).describe();
    }
}
