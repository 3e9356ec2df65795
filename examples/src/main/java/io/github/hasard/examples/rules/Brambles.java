package io.github.hasard.examples.rules;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hook;
import io.github.hasard.unpourtous.house.Conditions;
import io.github.hasard.unpourtous.house.Effects;
import io.github.hasard.unpourtous.house.Moments;
import io.github.hasard.unpourtous.house.Tabletop;
import io.github.hasard.unpourtous.house.UnPourTousRule;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.Moment;
import java.util.List;

/** A house rule for Un pour tous!: difficult ground hides a man, and scratches him. */
public final class Brambles implements UnPourTousRule {
    @Override
    public String id() {
        return "brambles";
    }

    @Override
    public Iterable<Hook<Tabletop>> hooks() {
        return List.of(
                Hook.adding(Moments.SkillNumber.class, "A shot at a man in brambles has -1 to hit.", Brambles::hide),
                Hook.on(Moments.Moved.class, "His first move into them is a Strength 1 hit.", Brambles::scratch));
    }

    private static int hide(Tabletop now, Moments.SkillNumber number) {
        return number.at() == Moment.AIMING && isIn(now, number.against().get()) ? -1 : 0;
    }

    private static Effect<Tabletop> scratch(Tabletop now, Moments.Moved move) {
        String scratched = move.fighter() + " scratched";
        return isIn(now, move.fighter()) && now.counter(scratched) == 0
                ? Effects.count(scratched, 1).andThen(Effects.hit(move.fighter(), 1))
                : Effect.nothing();
    }

    private static boolean isIn(Tabletop now, FighterId who) {
        return Conditions.terrain(who, Terrain.DIFFICULT).holds(now);
    }
}
