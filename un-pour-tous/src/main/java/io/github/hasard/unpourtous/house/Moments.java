package io.github.hasard.unpourtous.house;

import io.github.hasard.effect.Hook;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Hand;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * The moments that a hook can wait for. Answer with {@link Hook#on} where an effect counts, and with {@link Hook#adding}
 * where a number does. Effects raise moments in their turn, so a rule must not answer its own effect for ever.
 *
 * <p>A number is also asked for whenever moves are listed or a view looks ahead. The sum of all the answers counts for
 * 24 at most, either way.
 */
public final class Moments {
    private Moments() {}

    /** What dealt a hit or a wound. */
    public enum Cause {
        /** A shot or a throw. */
        SHOT,
        /** A weapon in a fight. */
        BLADE,
        /** A fall. */
        FALL,
        /** The effect of a skill or a house rule. */
        OTHER
    }

    /** A turn has begun, and no rout test is yet taken. An effect runs after. */
    public record TurnBegins(int turn) {}

    /** The movement, shooting or fighting phase has begun, and nobody has acted. An effect runs after. */
    public record PhaseBegins(Phase phase) {}

    /** A fighter has come to a new place, by any gait but deploying. An effect runs after, before the rest of his move. */
    public record Moved(FighterId fighter, FieldEvent.Gait gait, Point from) {}

    /** A charge has struck home. An effect runs after. */
    public record Charged(FighterId charger, FighterId target) {}

    /** A shot or a throw is over, hit or miss, with all its wounds. An effect runs after. */
    public record Shot(FighterId shooter, FighterId target) {}

    /** A shot or an unparried attack has hit, and has not yet rolled to wound. An effect runs after. */
    public record Hit(FighterId by, FighterId victim, Weapon weapon, Cause cause) {}

    /**
     * A wound is past any dodge and armour, and Faith is not yet spent. The first effect runs instead of the wound.
     *
     * @param by who dealt it; the victim himself if nobody did
     */
    public record Wounding(FighterId by, FighterId victim, Cause cause) {}

    /**
     * A fighter has lost a wound. If it was his last, he is still on the table. An effect runs after.
     *
     * @param by who dealt it; the victim himself if nobody did
     */
    public record Wounded(FighterId by, FighterId victim, Cause cause) {}

    /** A fighter has been put out of action. An effect runs after, before a duel or the game is decided by it. */
    public record Felled(FighterId fighter) {}

    /**
     * A fight's wounds are all dealt. An effect runs after, before the winner's manoeuvre.
     *
     * @param members all who fought, the fallen included
     * @param winner none for a tie
     */
    public record FightEnds(Seq<FighterId> members, Option<Side> winner) {}

    /** A number is added to a fighter's dice in a fight. They stop at 0. */
    public record CountingDice(FighterId fighter) {}

    /**
     * A number is added to what a fighter's skills and armour give at one of their moments on the table: any but
     * {@link Moment#MUSTERING} and {@link Moment#COLLECTING_INCOME}. The total stops at 0, unless it modifies a roll or
     * Grit. At {@link Moment#LEADING} it changes a leader's reach, and makes nobody a leader.
     *
     * <p>Test {@code at} first: {@link Battlefield#picksOut} and {@link Hand#of} ask for such numbers themselves.
     *
     * @param against the other man, for a roll to hit or to wound, for Grit, and for being picked out
     */
    public record SkillNumber(FighterId fighter, Moment at, Option<FighterId> against) {}
}
