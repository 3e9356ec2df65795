package io.github.hasard.edward.internal.rules.field.fighting;

import io.github.hasard.dice.Die;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.edward.field.FightEvent;
import io.github.hasard.edward.field.Modifier;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.Modifiers;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.vavr.collection.Seq;

/**
 * One unit's dice against another. Hits are only noted, since all those of a step fall together.
 *
 * @param needs the lowest face that hits
 */
public record Attack(Manner manner, int unit, int target, int dice, int needs, Seq<Modifier> modifiers)
        implements Rolling<Field, Integer> {
    private static final Die<Integer> D10 = Die.d(10);

    /** How it is made. */
    public enum Manner {
        SHOT,
        /** A shot that spent one of the side's supply. */
        FULL_VOLLEY,
        BLOW
    }

    /** The lowest face that reaches an armour: a 1 always misses, and a 10 always hits. */
    static int needs(Body target, Modifiers modifiers) {
        return Math.max(2, Math.min(10, target.type().armour() - modifiers.total()));
    }

    /** The stands of a unit that roll dice. */
    static int stands(Field field, Body body) {
        return Math.min(body.stands(), field.get(Figure.MOST_STANDS));
    }

    static int half(int dice) {
        return (dice + 1) / 2;
    }

    @Override
    public String what(Field field) {
        return field.body(unit).id() + (manner == Manner.BLOW ? " strike " : " shoot at ")
                + field.body(target).id() + ", for " + needs + "+";
    }

    @Override
    public Roll<Integer> roll(Field field) {
        return D10.times(dice).count(face -> face >= needs);
    }

    @Override
    public Field settle(Field field, Throw<Integer> thrown, Flow<Field> flow) {
        Body body = field.body(unit);
        Body struck = field.body(target);
        int hits = thrown.result();
        int left = Math.max(0, struck.figures() - struck.taken() - hits);
        var attack = new FightEvent.Attack(body.id(), struck.id(), thrown.faces(), needs, modifiers, hits, left);
        flow.emit(
                manner == Manner.BLOW
                        ? new FightEvent.Struck(attack)
                        : new FightEvent.Shot(attack, manner == Manner.FULL_VOLLEY));
        if (hits == 0) {
            return field;
        }
        return field.with(field.bodies()
                .with(body.withHits(body.taken(), body.scored() + hits))
                .with(struck.withHits(struck.taken() + hits, struck.scored())));
    }
}
