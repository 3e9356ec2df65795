package io.github.hasard.joan.house;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Announced;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hooks;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.internal.load.ValueReader;
import io.github.hasard.joan.internal.rules.cards.About;
import io.github.hasard.joan.internal.rules.cards.AttackEffects;
import io.github.hasard.joan.internal.rules.cards.Counting;
import io.github.hasard.joan.internal.rules.cards.OnDie;
import io.github.hasard.joan.internal.rules.cards.OnDoom;
import io.github.hasard.joan.internal.rules.cards.StockEffects;
import io.github.hasard.joan.internal.rules.cards.UnitEffects;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.scoring.Ending;
import io.github.hasard.joan.internal.rules.sequence.Obey;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/**
 * What a house rule can do. Combine these with {@link Effect#andThen}, {@link Effect#when} and {@link Effect#choice}. An
 * effect on a unit that it does not suit, such as one that has fallen, changes nothing.
 *
 * <p>A factory throws an {@link IllegalArgumentException} for a figure that a data file could not give either. A card is
 * named by its key, such as {@code bowmen}; an unknown one throws when the effect runs.
 */
public final class Effects {
    private Effects() {}

    /** A sentence in the story, which everyone sees. */
    public static Effect<Tabletop> say(String sentence) {
        return Effect.emit(new Announced(sentence));
    }

    /** Adds to a {@link Tabletop#counter counter}, which is how a rule remembers. Everyone may know it. */
    public static Effect<Tabletop> count(String key, int by) {
        return Hooks.forFace(new Counting.Count(key, by));
    }

    /** Returns to 0 every counter whose key begins like this. */
    public static Effect<Tabletop> reset(String prefix) {
        return Hooks.forFace(new Counting.Reset(prefix));
    }

    /** A player gains orders, tokens or Legend cards. */
    public static Effect<Tabletop> gain(Seat seat, Purse amount) {
        return by(seat, new StockEffects.Gain(checked(amount)));
    }

    /** A player loses orders or tokens, if they have them all. */
    public static Effect<Tabletop> lose(Seat seat, Purse amount) {
        require(amount.get(Resource.CARDS) == 0, "Legend cards cannot be lost.");
        return by(seat, new StockEffects.Lose(checked(amount)));
    }

    /** A unit adds dice to its attack and its defence until the round ends. */
    public static Effect<Tabletop> boost(UnitId unit, CombatDice attack, CombatDice defence) {
        require(!attack.isEmpty() || !defence.isEmpty(), "A boost needs dice.");
        return on(unit, new UnitEffects.Boost(attack, defence));
    }

    /** A unit recovers from a wound. */
    public static Effect<Tabletop> heal(UnitId unit) {
        return on(unit, new UnitEffects.Heal());
    }

    /** A unit that either side may attack takes a Kill, a Disrupt or a Push, with no defence roll and no reward. */
    public static Effect<Tabletop> hit(UnitId unit, Face face) {
        require(face != Face.SHIELD && face != Face.BLANK, "A hit is a Kill, a Disrupt or a Push, not a " + face + ".");
        return on(unit, new AttackEffects.Strike(face));
    }

    /** A unit that either side may attack is captured, and leaves the board for good. */
    public static Effect<Tabletop> capture(UnitId unit) {
        return on(unit, new AttackEffects.TakeCaptive());
    }

    /** A fallen unit returns where it lies, or else at a rally point. */
    public static Effect<Tabletop> rally(UnitId unit) {
        return on(unit, new UnitEffects.Rally());
    }

    /** A unit joins the activation under way, as a commanded one does. */
    public static Effect<Tabletop> activate(UnitId unit) {
        return on(unit, new Obey());
    }

    /** A player may move a unit one area. */
    public static Effect<Tabletop> move(UnitId unit, Seat by) {
        return on(unit, by, new UnitEffects.Shift());
    }

    /** A unit may make a melee attack that costs no action. */
    public static Effect<Tabletop> attack(UnitId unit) {
        return on(unit, new AttackEffects.Assault(false));
    }

    /** A player shoots from off the board, with a card that can shoot, at the area of an enemy unit. */
    public static Effect<Tabletop> volley(UnitId unit, Seat by, String card) {
        return on(unit, by, new AttackEffects.Volley(card));
    }

    /**
     * A beast from off the board attacks one unit, with a card's attack dice and no Terror, Retaliation or reward. The unit's
     * enemy rolls for it.
     *
     * @param name what moves call the beast, such as {@code bear}, which sentences then call The Bear
     * @param blank what its Blanks count as
     */
    public static Effect<Tabletop> maul(UnitId unit, String name, String card, Face blank) {
        require(Words.isName(name), Words.notAName(name));
        return on(unit, new AttackEffects.Maul(name, card, blank));
    }

    /** Up to 8 new units of a card join a unit, as far as its area has room. */
    public static Effect<Tabletop> summon(UnitId unit, String card, int count) {
        require(
                count >= 1 && count <= UnitEffects.Summon.MOST,
                "A summons is for 1 to " + UnitEffects.Summon.MOST + " units, not " + count + ".");
        return on(unit, new UnitEffects.Summon(card, count));
    }

    /** A unit plants stakes in its area. */
    public static Effect<Tabletop> plantStakes(UnitId unit) {
        return on(unit, new UnitEffects.PlantStakes());
    }

    /** The rally point of a unit's side moves to its area. */
    public static Effect<Tabletop> moveRallyPoint(UnitId unit) {
        return on(unit, new UnitEffects.MoveRallyPoint());
    }

    /**
     * A player rolls the Doom die, and may spend the Reroll token or Destiny on a face that is not good.
     *
     * @param reason what the roll is for, to follow "rolls the Doom die for"
     */
    public static Effect<Tabletop> doom(
            Seat seat, String reason, Iterable<Doom> good, Effect<Tabletop> then, Effect<Tabletop> otherwise) {
        return Hooks.forFace(new DoomRoll(
                seat, new OnDoom(reason, Array.ofAll(good), Hooks.forWorld(then), Hooks.forWorld(otherwise))));
    }

    /**
     * A unit rolls one combat die, which cannot be rerolled, and an effect follows if it shows a face.
     *
     * @param reason what the roll is for, to follow "rolls for"
     */
    public static Effect<Tabletop> die(UnitId unit, String reason, CombatDie colour, Face on, Effect<Tabletop> then) {
        return on(unit, new OnDie(reason, new Pip(colour, on), Hooks.forWorld(then)));
    }

    /**
     * The battle ends, and is scored.
     *
     * @param how one word for the result, such as {@code capture}, to follow "The French win after the"
     * @param winner the side that wins outright; with none, points decide
     */
    public static Effect<Tabletop> end(String how, Option<Side> winner) {
        require(Words.isName(how), "An ending is one word, unlike " + Names.quote(how) + ".");
        require(!winner.contains(Side.NEUTRAL), "Only the French or the English can win.");
        return Hooks.forFace(new Ending(how, winner));
    }

    private static Effect<Tabletop> by(Seat seat, Effect<World> effect) {
        return Hooks.forFace(new About(Option.some(seat), Option.none(), effect));
    }

    private static Effect<Tabletop> on(UnitId unit, Effect<World> effect) {
        return Hooks.forFace(new About(Option.none(), Option.some(unit), effect));
    }

    private static Effect<Tabletop> on(UnitId unit, Seat by, Effect<World> effect) {
        return Hooks.forFace(new About(Option.some(by), Option.some(unit), effect));
    }

    private static Purse checked(Purse amount) {
        require(
                amount.held().forAll(kind -> amount.get(kind) > 0 && amount.get(kind) <= ValueReader.MOST_TOKENS),
                "Each amount is from 0 to " + ValueReader.MOST_TOKENS + ", unlike " + amount + ".");
        return amount;
    }

    private static void require(boolean holds, String cause) {
        if (!holds) {
            throw new IllegalArgumentException(cause);
        }
    }
}
