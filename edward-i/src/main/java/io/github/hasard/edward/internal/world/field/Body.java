package io.github.hasard.edward.internal.world.field;

import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.field.Facing;
import io.github.hasard.edward.field.FieldUnit;
import io.github.hasard.edward.field.GeneralId;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.field.UnitId;
import io.vavr.control.Option;

/**
 * A unit as it stands.
 *
 * @param at its square; {@link Grid#NOWHERE} unless it is on the field
 * @param marks the bits below
 * @param taken the hits that it has taken in this step, which are not yet off its figures
 * @param scored the hits that it has scored in this step
 */
public record Body(Profile type, int at, Facing facing, int figures, int disorder, int marks, int taken, int scored)
        implements FieldUnit {
    public static final int GONE = 1;
    public static final int WEARY = 1 << 1;

    /** It has had a round of close combat. */
    public static final int FOUGHT = 1 << 2;

    /** It has changed square this turn. */
    public static final int MOVED = 1 << 3;

    /** It set out to charge this turn, and so does not shoot. */
    public static final int SET_TO_CHARGE = 1 << 4;

    /** Its charge struck home this turn. */
    public static final int CHARGING = 1 << 5;

    public static final int DEFENDING = 1 << 6;
    public static final int RECOVERING = 1 << 7;

    /** The marks that the end of a turn clears. */
    public static final int FOR_THE_TURN = MOVED | SET_TO_CHARGE | CHARGING | DEFENDING | RECOVERING;

    static Body waiting(Profile type) {
        return new Body(type, Grid.NOWHERE, Facing.forward(type.id().side()), type.fullFigures(), 0, 0, 0, 0);
    }

    public int index() {
        return type.index();
    }

    public Side side() {
        return type.id().side();
    }

    /** Whether it has any of some marks. */
    public boolean is(int mark) {
        return (marks & mark) != 0;
    }

    public boolean isOnField() {
        return at != Grid.NOWHERE;
    }

    public boolean isWaiting() {
        return at == Grid.NOWHERE && !is(GONE);
    }

    public int front() {
        return Grid.front(at, facing);
    }

    /** Its class for now: a warband is fanatic until it has fought. */
    public Morale morale() {
        return type.morale() == Morale.WARBAND && !is(FOUGHT) ? Morale.FANATIC : type.morale();
    }

    /** Whether it is pikes in good order. */
    public boolean isFormed() {
        return disorder == 0 && type.has(FieldFigures.Arm.PIKES) && !type.isMounted();
    }

    public boolean isSchiltron() {
        return is(DEFENDING) && isFormed();
    }

    public Body placed(int square, Facing way) {
        return new Body(type, square, way, figures, disorder, marks, taken, scored);
    }

    public Body marked(int more) {
        return new Body(type, at, facing, figures, disorder, marks | more, taken, scored);
    }

    public Body cleared(int fewer) {
        return new Body(type, at, facing, figures, disorder, marks & ~fewer, taken, scored);
    }

    public Body withDisorder(int changed) {
        return new Body(type, at, facing, figures, changed, marks, taken, scored);
    }

    public Body withHits(int nowTaken, int nowScored) {
        return new Body(type, at, facing, figures, disorder, marks, nowTaken, nowScored);
    }

    /** This unit with so many figures, and no hits pending. */
    public Body withFigures(int left) {
        return new Body(type, at, facing, left, disorder, marks, 0, 0);
    }

    public Body removed() {
        return placed(Grid.NOWHERE, facing).cleared(FOR_THE_TURN).marked(GONE);
    }

    @Override
    public UnitId id() {
        return type.id();
    }

    @Override
    public Unit mustered() {
        return type.unit();
    }

    @Override
    public GeneralId general() {
        return type.general();
    }

    @Override
    public Status status() {
        if (is(GONE)) {
            return figures == 0 ? Status.DESTROYED : Status.ROUTED;
        }
        return isOnField() ? Status.ON_FIELD : Status.WAITING;
    }

    @Override
    public Option<Square> square() {
        return Option.when(isOnField(), Grid.square(at));
    }

    @Override
    public int stands() {
        return (figures + type.perStand() - 1) / type.perStand();
    }

    @Override
    public boolean isWeary() {
        return is(WEARY);
    }

    @Override
    public boolean isFrenzied() {
        return morale() == Morale.FANATIC;
    }

    @Override
    public boolean isDefending() {
        return is(DEFENDING);
    }
}
