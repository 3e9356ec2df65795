package io.github.hasard.unpourtous.internal.rules.sequence;

import io.github.hasard.dice.Die;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.internal.world.FieldRoll;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.control.Option;

/** The sides roll a die each, and the higher wins. */
enum RollOff implements FieldRoll<Tuple2<Integer, Integer>> {
    /** A tie goes to the side that lacked the Drop last turn, and on the first turn is rolled again. */
    FOR_THE_DROP("the Drop"),
    /** A tie is rolled again. */
    FOR_THE_FIRST_HEROIC_ACTION("the first heroic action");

    private static final Roll<Tuple2<Integer, Integer>> A_DIE_EACH = Die.D6.zip(Die.D6, Tuple::of);

    private final String prize;

    RollOff(String prize) {
        this.prize = prize;
    }

    @Override
    public String what(Battlefield field) {
        return "A die for each side, A's then B's, for " + prize;
    }

    @Override
    public Roll<Tuple2<Integer, Integer>> roll(World world) {
        return A_DIE_EACH;
    }

    @Override
    public boolean isBetweenActions() {
        return true;
    }

    @Override
    public Battlefield land(Battlefield field, Throw<Tuple2<Integer, Integer>> thrown, Flow<World> flow) {
        int first = thrown.result()._1;
        int second = thrown.result()._2;
        if (first == second && (this != FOR_THE_DROP || field.turn() == 1)) {
            flow.emit(new TurnEvent.RolledOff(prize, first, second, Option.none()));
            flow.then(this);
            return field;
        }
        Side winner = first == second ? field.drop().enemy() : first > second ? Side.FIRST : Side.SECOND;
        flow.emit(new TurnEvent.RolledOff(prize, first, second, Option.some(field.warband(winner))));
        if (this == FOR_THE_DROP) {
            return field.withDrop(winner);
        }
        flow.then(new HeroicActions.Acting(winner));
        return field;
    }
}
