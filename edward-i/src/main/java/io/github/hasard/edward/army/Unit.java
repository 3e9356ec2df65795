package io.github.hasard.edward.army;

import io.github.hasard.data.Json;
import io.github.hasard.edward.internal.world.words.Forms;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** Stands of one troop type that fight together. */
@Value.Immutable(builder = false)
public interface Unit extends Json.Writable {
    /** Unique in its army. */
    @Value.Parameter
    int number();

    /** What each stand is. */
    @Value.Parameter
    Troops troops();

    /** How many stands it has. */
    @Value.Parameter
    int stands();

    /** How many heroes are with it. */
    @Value.Default
    default int heroes() {
        return 0;
    }

    /** None if it comes with its command. */
    @Value.Default
    default Option<Arrival> arrival() {
        return Option.none();
    }

    /** Such as {@code 4 stands of knights}. */
    default String describe() {
        return stands() + (stands() == 1 ? " stand of " : " stands of ") + troops().name();
    }

    @Override
    default Json toJson() {
        return Forms.UNIT.write(this);
    }

    /** A unit with no hero, which comes with its command. */
    static Unit of(int number, Troops troops, int stands) {
        return ImmutableUnit.of(number, troops, stands);
    }

    Unit withNumber(int number);

    Unit withTroops(Troops troops);

    Unit withStands(int stands);

    Unit withHeroes(int heroes);

    Unit withArrival(Option<Arrival> arrival);
}
