package io.github.hasard.edward.field;

import io.github.hasard.edward.army.Unit;
import io.vavr.control.Option;

/** A unit as it stands in the battle. Only the library implements it. */
public interface FieldUnit {
    /** How far a unit takes part. */
    enum Status {
        /** It has yet to come on. */
        WAITING,
        ON_FIELD,
        ROUTED,
        /** It lost its last figure. */
        DESTROYED
    }

    /** What orders and events call it. */
    UnitId id();

    /** The unit as it came to the battle. */
    Unit mustered();

    /** Whose command it is in. */
    GeneralId general();

    /** How far it takes part. */
    Status status();

    /** Where it is, if it is on the field. */
    Option<Square> square();

    /** The way that it faces. */
    Facing facing();

    /** The figures that it has left. Each hit takes one. */
    int figures();

    /** The stands that still have a figure. */
    int stands();

    /** How shaken it is, from 0. At 3 it routs. */
    int disorder();

    /** Whether a card has tired it for the whole battle. */
    boolean isWeary();

    /** Whether it charges when it has no order. */
    boolean isFrenzied();

    /** Whether it is carrying out an order to defend. */
    boolean isDefending();
}
