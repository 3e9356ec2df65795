package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.unpourtous.house.Moments;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.warband.Moment;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** What a fighter gets at a moment of the rules: his skills' and armour's numbers, and what house rules add. */
public final class Skills {
    /** The most that one skill may give at a moment, and that house rules may add or take. */
    public static final int MOST = 24;

    /** The reason given for what house rules add. */
    public static final String HOUSE = "a house rule";

    private Skills() {}

    public static int gets(Battlefield field, Fighter fighter, Moment moment) {
        return gets(field, fighter, moment, null);
    }

    public static int gets(Battlefield field, Fighter fighter, Moment moment, @Nullable Fighter against) {
        int total = fighter.gets(moment) + added(field, fighter, moment, against);
        return total >= 0 || isModifier(moment) ? total : 0;
    }

    public static boolean actAt(Battlefield field, Fighter fighter, Moment moment) {
        return gets(field, fighter, moment, null) > 0;
    }

    /** The names of what gives him his number. */
    public static String reason(Battlefield field, Fighter fighter, Moment moment, @Nullable Fighter against) {
        String own = fighter.member().reasonAt(moment);
        return added(field, fighter, moment, against) == 0 ? own : own.isEmpty() ? HOUSE : own + " and " + HOUSE;
    }

    /** The dice that house rules give him in a fight, or take. */
    public static int houseDice(Battlefield field, Fighter fighter) {
        return World.hooks(field).hears(Moments.CountingDice.class)
                ? sum(field, new Moments.CountingDice(fighter.id()))
                : 0;
    }

    /** Whether the number at a moment is added to a roll or to Grit, and so may be negative. */
    public static boolean isModifier(Moment moment) {
        return switch (moment) {
            case SPRINGING, CROSSING, AIMING, WOUNDING_BY_SHOT, WOUNDING_IN_MELEE, BEING_HIT -> true;
            default -> false;
        };
    }

    private static int added(Battlefield field, Fighter fighter, Moment moment, @Nullable Fighter against) {
        return World.hooks(field).hears(Moments.SkillNumber.class)
                ? sum(
                        field,
                        new Moments.SkillNumber(
                                fighter.id(), moment, Option.of(against).map(Fighter::id)))
                : 0;
    }

    private static int sum(Battlefield field, Object moment) {
        return Math.max(-MOST, Math.min(MOST, World.hooks(field).sum(World.of(field), moment)));
    }
}
