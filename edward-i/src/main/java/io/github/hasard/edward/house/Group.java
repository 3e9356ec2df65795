package io.github.hasard.edward.house;

import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Kind;
import io.github.hasard.edward.army.Nationality;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.vavr.collection.Seq;

/** The troops that an effect singles out, by their kind or their nationality. */
public enum Group {
    KNIGHTS("knights"),
    SHIRE_MILITIA("shire militia"),
    WELSH("Welsh"),
    IRISH("Irish"),
    ANY("troops");

    private final String words;

    Group(String words) {
        this.words = words;
    }

    /** An army's units of these troops. */
    public Seq<Unit> in(Army army) {
        return army.units().filter(unit -> holds(unit.troops()));
    }

    private boolean holds(Troops troops) {
        return switch (this) {
            case KNIGHTS -> troops.kind() == Kind.KNIGHTS;
            case SHIRE_MILITIA -> troops.kind() == Kind.SHIRE_MILITIA;
            case WELSH -> troops.nationality() == Nationality.WELSH;
            case IRISH -> troops.nationality() == Nationality.IRISH;
            case ANY -> true;
        };
    }

    @Override
    public String toString() {
        return words;
    }
}
