package io.github.hasard.edward.battle;

import io.github.hasard.data.Json;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.world.words.Forms;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** Two orders of battle and the table that they meet on. None of it is secret. */
@Value.Immutable(builder = false)
public interface Battle extends Json.Writable {
    /** Where it is fought. */
    @Value.Parameter
    Region region();

    /** Edward's army, whether or not he leads it. */
    @Value.Parameter
    Army edward();

    /** The army that it meets. */
    @Value.Parameter
    Army opponent();

    /** Fair, unless the event says otherwise. */
    @Value.Default
    default Weather weather() {
        return Weather.FAIR;
    }

    /** What the event adds to the players' own terrain, in the order of placing within each timing. */
    @Value.Default
    default Seq<Terrain> terrain() {
        return Array.empty();
    }

    /** The event card, once it is drawn. */
    @Value.Default
    default Option<Card> card() {
        return Option.none();
    }

    /** The number, from 1, of the card's condition that Edward cancelled. */
    @Value.Default
    default Option<Integer> cancelled() {
        return Option.none();
    }

    /** What the event did that outlasts the battle. */
    @Value.Default
    default Seq<CampaignEvent> consequences() {
        return Array.empty();
    }

    /** Whether the event has been applied whole, so that the table can be set up. */
    @Value.Default
    default boolean ready() {
        return false;
    }

    /** One side's army. */
    default Army army(Side side) {
        return side == Side.EDWARD ? edward() : opponent();
    }

    /** This battle with one side's army replaced. */
    default Battle withArmy(Side side, Army army) {
        return side == Side.EDWARD ? withEdward(army) : withOpponent(army);
    }

    @Override
    default Json toJson() {
        return Forms.BATTLE.write(this);
    }

    /** A battle in fair weather, before its event is drawn. */
    static Battle of(Region region, Army edward, Army opponent) {
        return ImmutableBattle.of(region, edward, opponent);
    }

    Battle withRegion(Region region);

    Battle withEdward(Army edward);

    Battle withOpponent(Army opponent);

    Battle withWeather(Weather weather);

    Battle withTerrain(Seq<Terrain> terrain);

    Battle withCard(Option<Card> card);

    Battle withCancelled(Option<Integer> cancelled);

    Battle withConsequences(Seq<CampaignEvent> consequences);

    Battle withReady(boolean ready);
}
