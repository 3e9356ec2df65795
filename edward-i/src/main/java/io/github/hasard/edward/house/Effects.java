package io.github.hasard.edward.house;

import io.github.hasard.dice.Dice;
import io.github.hasard.edward.army.Entry;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.battle.Terrain;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.load.Limits;
import io.github.hasard.edward.internal.rules.cards.Battlefield;
import io.github.hasard.edward.internal.rules.cards.Church;
import io.github.hasard.edward.internal.rules.cards.Count;
import io.github.hasard.edward.internal.rules.cards.Deployments;
import io.github.hasard.edward.internal.rules.cards.Generals;
import io.github.hasard.edward.internal.rules.cards.InBattle;
import io.github.hasard.edward.internal.rules.cards.Politics;
import io.github.hasard.edward.internal.rules.cards.RaiseMorale;
import io.github.hasard.edward.internal.rules.cards.Reinforcements;
import io.github.hasard.edward.internal.rules.cards.Supply;
import io.github.hasard.edward.internal.rules.cards.TakeStands;
import io.github.hasard.edward.internal.rules.cards.WithAmount;
import io.github.hasard.edward.internal.rules.muster.HeroJoins;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Announced;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hooks;
import io.vavr.control.Option;

/**
 * What a house rule can do. Combine these with {@link Effect#andThen}, {@link Effect#when} and {@link Effect#choice}.
 *
 * <p>An amount is dice or {@link Dice#of a number}, and must always give from 1 to the limit that a card has, or the
 * factory throws an {@link IllegalArgumentException}. All but the first four need a battle in hand, and without one
 * report that they have no effect.
 */
public final class Effects {
    private Effects() {}

    /** A sentence in the story, which everyone sees. */
    public static Effect<Tabletop> say(String sentence) {
        return Effect.emit(new Announced(sentence));
    }

    /** Adds to a {@link Tabletop#counter counter}, which is how a rule remembers. */
    public static Effect<Tabletop> count(String key, int by) {
        return Hooks.forFace(new Count(key, by));
    }

    /** Edward's treasury gains points. */
    public static Effect<Tabletop> gain(Dice points) {
        return Hooks.forFace(within(Limits.MOST_POINTS_ROLLED, points, new Politics.RaiseTreasury()));
    }

    /** Edward's treasury loses points. */
    public static Effect<Tabletop> lose(Dice points) {
        return Hooks.forFace(within(Limits.MOST_POINTS_ROLLED, points, new Politics.ReduceTreasury()));
    }

    /** Adds to a region's next Hostility roll, as a card does. */
    public static Effect<Tabletop> hostility(Region region, int by) {
        return Hooks.forFace(new Politics.ModifyHostility(Option.some(region), by));
    }

    /** The garrison of the battle's region joins Edward's army. */
    public static Effect<Tabletop> garrison() {
        return inBattle(new Politics.GarrisonJoins());
    }

    /** Stands of a side's own choosing leave its army, within the two-stand minimum. */
    public static Effect<Tabletop> loseStands(Side side, Group troops, Dice stands) {
        return takeStands(side, troops, stands, TakeStands.Fate.LEAVE);
    }

    /** Stands of a side's own choosing drop a morale class. */
    public static Effect<Tabletop> lowerMorale(Side side, Group troops, Dice stands) {
        return takeStands(side, troops, stands, TakeStands.Fate.LOSE_MORALE);
    }

    /** Stands of Edward's choosing go over to the opponent. */
    public static Effect<Tabletop> changeSides(Group troops, Dice stands) {
        return takeStands(Side.EDWARD, troops, stands, TakeStands.Fate.CHANGE_SIDES);
    }

    /** A side picks a unit, which rises a morale class. */
    public static Effect<Tabletop> raiseMorale(Side side, Group troops) {
        return inBattle(new RaiseMorale(side, troops, false));
    }

    /** A side picks a unit, which becomes fanatic. */
    public static Effect<Tabletop> makeFanatic(Side side, Group troops) {
        return inBattle(new RaiseMorale(side, troops, true));
    }

    /** The opponent gains a unit. */
    public static Effect<Tabletop> newUnit(Troops troops, Dice stands) {
        return inBattle(within(Limits.MOST_STANDS_ROLLED, stands, new Reinforcements.Raise(troops)));
    }

    /** The opponent gains a unit, which comes on at his baseline on a later turn. */
    public static Effect<Tabletop> lateUnit(Troops troops, Dice stands, Dice turn) {
        return inBattle(within(Limits.MOST_STANDS_ROLLED, stands, new Reinforcements.Raise(troops))
                .andThen(within(Limits.MOST_TURNS, turn, new Reinforcements.Arrive(Entry.BASELINE))));
    }

    /** A hero joins the unit that his side picks. */
    public static Effect<Tabletop> hero(Side side) {
        return inBattle(new HeroJoins(side));
    }

    /** A side picks one of its leaders, who rises a level. */
    public static Effect<Tabletop> promoteLeader(Side side) {
        return inBattle(new Generals.RegradeChosen(side, Generals.Change.UP));
    }

    /** A side picks one of its leaders, who drops a level. */
    public static Effect<Tabletop> demoteLeader(Side side) {
        return inBattle(new Generals.RegradeChosen(side, Generals.Change.DOWN));
    }

    /** Edward leaves the army, if he is with it, and a stand-in rolls for quality. */
    public static Effect<Tabletop> recallEdward() {
        return inBattle(new Generals.Recall());
    }

    /** A side picks one of Edward's commands, which deploys at mid-table and must advance. */
    public static Effect<Tabletop> rush(Side by, Dice turns) {
        return hamper(by, turns, Deployments.Hamper.RUSH);
    }

    /** A side picks one of Edward's commands, which moves at half rate. */
    public static Effect<Tabletop> halfRate(Side by, Dice turns) {
        return hamper(by, turns, Deployments.Hamper.HALF_RATE);
    }

    /** A side picks one of Edward's commands, which arrives late at a marked point. */
    public static Effect<Tabletop> arriveLate(Side by, Dice turn) {
        return hamper(by, turn, Deployments.Hamper.ARRIVE_LATE);
    }

    /** A side gains a full supply wagon. */
    public static Effect<Tabletop> wagon(Side side) {
        return inBattle(new Supply.AddWagon(side));
    }

    /** Edward loses a supply wagon. */
    public static Effect<Tabletop> loseWagon() {
        return inBattle(new Supply.LoseWagon());
    }

    /** Each of Edward's wagons is cut to a capacity. */
    public static Effect<Tabletop> capEachWagon(Dice capacity) {
        return inBattle(within(Limits.MOST_CAPACITY, capacity, new Supply.CapEach()));
    }

    /** The opponent gains a relic, which goes with his commander-in-chief. */
    public static Effect<Tabletop> relic(String name) {
        return inBattle(new Church.GainRelic(name, false));
    }

    /** A side's priests come on a later turn. */
    public static Effect<Tabletop> delayPriests(Side side, Dice turn) {
        return inBattle(within(Limits.MOST_TURNS, turn, new Church.DelayPriests(side)));
    }

    /** A side's priests miss the battle. */
    public static Effect<Tabletop> losePriests(Side side) {
        return inBattle(new Church.LosePriests(side));
    }

    /** Adds a feature to the table. */
    public static Effect<Tabletop> terrain(Terrain terrain) {
        return inBattle(new Battlefield.Place(terrain, false));
    }

    /** Sets the weather. */
    public static Effect<Tabletop> weather(Weather weather) {
        return inBattle(new Battlefield.SetWeather(weather));
    }

    private static Effect<Tabletop> takeStands(Side side, Group troops, Dice stands, TakeStands.Fate fate) {
        return inBattle(within(
                Limits.MOST_STANDS_ROLLED, stands, new TakeStands(side, troops, Option.none(), side, fate, false)));
    }

    private static Effect<Tabletop> hamper(Side by, Dice turns, Deployments.Hamper hamper) {
        return inBattle(new Deployments.SingleOut(by, false, within(Limits.MOST_TURNS, turns, hamper)));
    }

    private static Effect<Tabletop> inBattle(Effect<World> effect) {
        return Hooks.forFace(new InBattle(effect));
    }

    private static Effect<World> within(int most, Dice amount, WithAmount effect) {
        if (amount.min() < 1 || amount.max() > most) {
            throw new IllegalArgumentException(
                    effect.question() + " must always be from 1 to " + most + ", unlike " + amount + ".");
        }
        return effect.of(amount);
    }
}
