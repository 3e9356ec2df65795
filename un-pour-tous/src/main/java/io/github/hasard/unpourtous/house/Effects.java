package io.github.hasard.unpourtous.house;

import io.github.hasard.effect.Announced;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hooks;
import io.github.hasard.unpourtous.internal.rules.cards.Count;
import io.github.hasard.unpourtous.internal.rules.cards.Counter;
import io.github.hasard.unpourtous.internal.rules.cards.FighterEffects;
import io.github.hasard.unpourtous.internal.rules.cards.Whom;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.warband.Characteristic;

/**
 * What a house rule can do. Combine these with {@link Effect#andThen}, {@link Effect#when}, {@link Effect#roll} and
 * {@link Effect#choice}. One about a fighter who has left the table does nothing.
 */
public final class Effects {
    private Effects() {}

    /** A sentence in the story, which everyone sees. */
    public static Effect<Tabletop> say(String sentence) {
        return Effect.emit(new Announced(sentence));
    }

    /** Adds to a {@link Tabletop#counter counter}, which is how a rule remembers. */
    public static Effect<Tabletop> count(String key, int by) {
        return Hooks.forFace(new Count(Counter.of(key), by));
    }

    /**
     * A fighter takes a hit that nobody dealt, and rolls to be hurt by it.
     *
     * @throws IllegalArgumentException unless the Strength is from 1 to 10
     */
    public static Effect<Tabletop> hit(FighterId victim, int strength) {
        return hit(victim, victim, strength);
    }

    /**
     * One fighter hits another, rolls to wound him and has the credit.
     *
     * @throws IllegalArgumentException unless the Strength is from 1 to 10
     */
    public static Effect<Tabletop> hit(FighterId by, FighterId victim, int strength) {
        return Hooks.forFace(new FighterEffects.Strike(Whom.of(by), Whom.of(victim), strength));
    }

    /** A fighter takes a Pluck test, with all that helps him in any other. One who is senseless fails it. */
    public static Effect<Tabletop> pluckTest(FighterId who, Effect<Tabletop> pass, Effect<Tabletop> fail) {
        return Hooks.forFace(new FighterEffects.TestPluck(
                Whom.of(who), Hooks.<Tabletop, World>forWorld(pass), Hooks.<Tabletop, World>forWorld(fail)));
    }

    /** A fighter loses a wound, unless his armour or his Faith saves him. */
    public static Effect<Tabletop> wound(FighterId who) {
        return suffer(who, FighterEffects.Harm.WOUND);
    }

    /** A fighter who is on his feet is thrown to the ground. */
    public static Effect<Tabletop> knockDown(FighterId who) {
        return suffer(who, FighterEffects.Harm.KNOCK_DOWN);
    }

    /** A fighter lies senseless until he comes round. */
    public static Effect<Tabletop> knockOut(FighterId who) {
        return suffer(who, FighterEffects.Harm.KNOCK_OUT);
    }

    /** A fighter is lamed, as by a Coup de Jarnac. */
    public static Effect<Tabletop> lame(FighterId who) {
        return suffer(who, FighterEffects.Harm.LAME);
    }

    /** A fighter loses a point of Pluck, as to a sermon. */
    public static Effect<Tabletop> shake(FighterId who) {
        return suffer(who, FighterEffects.Harm.SHAKE);
    }

    /** A fighter drops the weapon that he is fighting with, or else the first that he has. */
    public static Effect<Tabletop> disarm(FighterId who) {
        return suffer(who, FighterEffects.Harm.DISARM);
    }

    /** A fighter drops all his weapons. */
    public static Effect<Tabletop> dropWeapons(FighterId who) {
        return suffer(who, FighterEffects.Harm.DROP_WEAPONS);
    }

    /**
     * A fighter gets back Wounds, Pluck, Panache or Faith, up to what he began with.
     *
     * @throws IllegalArgumentException for any other figure, or unless the points are from 1 to 10
     */
    public static Effect<Tabletop> regain(FighterId who, Characteristic figure, int points) {
        return Hooks.forFace(new FighterEffects.Regain(Whom.of(who), figure, points));
    }

    private static Effect<Tabletop> suffer(FighterId who, FighterEffects.Harm harm) {
        return Hooks.forFace(new FighterEffects.Suffer(Whom.of(who), harm));
    }
}
