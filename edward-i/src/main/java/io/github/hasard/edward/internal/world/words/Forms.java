package io.github.hasard.edward.internal.world.words;

import io.github.hasard.data.Form;
import io.github.hasard.data.Names;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Arrival;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Deployment;
import io.github.hasard.edward.army.Entry;
import io.github.hasard.edward.army.Kind;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.Nationality;
import io.github.hasard.edward.army.Protection;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Relic;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Training;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.army.Wagon;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.battle.Terrain;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.Front;
import io.github.hasard.edward.campaign.Opposition;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Tax;
import io.vavr.collection.Array;

/** The JSON of the values that decisions, moves and events hold, with the ids of the pieces and places among them. */
public final class Forms {
    /** The id of Edward himself among the pieces. */
    public static final String KING = "king";

    public static final Form<Number> POINTS = Form.whole("points");
    public static final Form<Number> STANDS = Form.whole("stands");
    public static final Form<Number> HEROES = Form.whole("heroes");
    public static final Form<Number> INCHES = Form.whole("inches");
    public static final Form<Number> CAPACITY = Form.whole("resupplies");
    public static final Form<Number> TURNS = Form.whole("turns");
    public static final Form<Number> TURN = Form.whole("turn of the battle, from 1");
    public static final Form<Number> TOTAL = Form.whole("total of the dice");
    public static final Form<Number> MODIFIER = Form.whole("added to the dice");
    public static final Form<Number> UNIT_NUMBER = Form.whole("number of a unit in its army");
    public static final Form<Number> CONDITION = Form.whole("number of a card's condition, from 1");

    public static final Form<Number> BATTLES = Form.whole("battles");
    public static final Form<Object> CARD = Form.text().help("A rank and the initial of a suit, such as 5H.");
    public static final Form<Object> EFFECT = Form.any().help("The condition's entry under cards in the game's data.");
    public static final Form<Side> SIDE = Form.constant(Side.class);
    public static final Form<Morale> MORALE = Form.constant(Morale.class);
    public static final Form<Quality> QUALITY = Form.constant(Quality.class);
    public static final Form<Region> REGION = Form.constant(Region.class).place(Names::of);
    public static final Form<EntryPoint> ENTRY_POINT =
            Form.constant(EntryPoint.class).place(Names::of);

    public static final Form<Troops> TROOPS = Form.object("Troops", Troops.class)
            .field("name", Troops::name, Form.text())
            .field("kind", Troops::kind, Form.constant(Kind.class))
            .field("figures", Troops::figures, Form.whole("figures on a stand"))
            .field(
                    "protection",
                    troops -> troops.protection().name(),
                    Form.oneOf(
                            Array.of(Protection.values()).map(Protection::name).toJavaArray(String[]::new)))
            .field("morale", Troops::morale, MORALE)
            .field("training", Troops::training, Form.constant(Training.class))
            .field("weapons", Troops::weapons, Form.text())
            .field("nationality", Troops::nationality, Form.constant(Nationality.class))
            .field("points", Troops::points, Form.whole("points a stand"));

    public static final Form<Arrival> ARRIVAL = Form.object("Arrival", Arrival.class)
            .field("turn", Arrival::turn, TURN)
            .field("entry", Arrival::entry, Form.constant(Entry.class));

    public static final Form<Unit> UNIT = Form.object("Unit", Unit.class)
            .field("number", Unit::number, UNIT_NUMBER)
            .field("troops", Unit::troops, TROOPS)
            .field("stands", Unit::stands, STANDS)
            .field("heroes", Unit::heroes, HEROES)
            .field("arrival", Unit::arrival, ARRIVAL.orNull());

    public static final Form<Leader> LEADER = Form.object("Leader", Leader.class)
            .field("name", Leader::name, Form.text())
            .field("quality", Leader::quality, QUALITY)
            .field("king", Leader::king, Form.flag());

    public static final Form<Command> COMMAND = Form.object("Command", Command.class)
            .field("leader", command -> command.leader().name(), Form.text())
            .field("quality", command -> command.leader().quality(), QUALITY)
            .field("king", command -> command.leader().king(), Form.flag())
            .field("heroes", Command::heroes, HEROES)
            .field("deployment", Command::deployment, Form.constant(Deployment.class))
            .field("arrivalTurn", Command::arrivalTurn, TURN.help("0 if it has none."))
            .field("advanceTurns", Command::advanceTurns, TURNS)
            .field("haltedTurns", Command::haltedTurns, TURNS)
            .field("halfRateTurns", Command::halfRateTurns, TURNS)
            .field("units", Command::units, UNIT.list());

    public static final Form<Relic> RELIC = Form.object("Relic", Relic.class)
            .field("name", Relic::name, Form.text())
            .field("withPriest", Relic::withPriest, Form.flag());

    public static final Form<Terrain> TERRAIN = Form.object("Terrain", Terrain.class)
            .field("feature", Terrain::feature, Form.constant(Terrain.Feature.class))
            .field("placedBy", Terrain::placedBy, SIDE)
            .field("timing", Terrain::timing, Form.constant(Terrain.Timing.class))
            .field("course", Terrain::course, Form.constant(Terrain.Course.class))
            .field("inches", Terrain::inches, INCHES.table());

    public static final Form<Army> ARMY = Form.object("OrderOfBattle", Army.class)
            .field("points", Army::points, POINTS.help("Its size before the event."))
            .field("priests", Army::priests, Form.whole("priests"))
            .field("priestsArrivalTurn", Army::priestsArrivalTurn, TURN.help("0 if they deploy with the army."))
            .field("relics", Army::relics, RELIC.list())
            .field("wagons", Army::wagons, CAPACITY.of(Wagon::capacity).list())
            .field("camp", Army::camp, INCHES.orNull().help("How far from the baseline the supply train is camped."))
            .field("commands", Army::commands, COMMAND.list());

    public static final Form<Battle> BATTLE = Form.object("BattleInHand", Battle.class)
            .field("region", Battle::region, REGION)
            .field("edward", Battle::edward, ARMY)
            .field("opponent", Battle::opponent, ARMY)
            .field("weather", Battle::weather, Form.constant(Weather.class))
            .field("terrain", Battle::terrain, TERRAIN.list())
            .field("card", Battle::card, CARD.orNull())
            .field("cancelled", Battle::cancelled, CONDITION.orNull())
            .field(
                    "consequences",
                    Battle::consequences,
                    Form.text().<CampaignEvent>of(CampaignEvent::text).list())
            .field("ready", Battle::ready, Form.flag().help("Whether the event has been applied whole."));

    public static final Form<Province> PROVINCE = Form.object("Province", Province.class)
            .field("region", Province::region, REGION)
            .field("tax", Province::tax, Form.constant(Tax.class))
            .field("garrison", Province::garrison, POINTS)
            .field("hostile", Province::hostile, Form.flag())
            .field("army", Province::army, POINTS.help("The army sent there, until its battle begins."))
            .field("hostilityModifier", Province::hostilityModifier, MODIFIER)
            .field("wins", Province::wins, BATTLES)
            .field("winsInARow", Province::winsInARow, BATTLES)
            .field("marriages", Province::marriages, Form.whole("marriages"));

    public static final Form<Realm> REALM = Form.object("Realm", Realm.class)
            .field("season", Realm::season, Form.whole("season, from 1").help("0 when the deck is used alone."))
            .field("base", Realm::base, POINTS)
            .field("treasury", Realm::treasury, POINTS)
            .field("debt", Realm::debt, POINTS)
            .field("provinces", Realm::provinces, PROVINCE.list())
            .field("wife", Realm::wife, REGION.orNull())
            .field("removedCards", Realm::removedCards, CARD.list())
            .field("discards", Realm::discards, CARD.list())
            .field("edwardIn", Realm::edwardIn, REGION.orNull())
            .field("battles", Realm::battles, BATTLES);

    public static final Form<Front> FRONT = Form.object("Front", Front.class)
            .field("region", Front::region, REGION)
            .field("intrigue", Front::intrigue, MODIFIER)
            .field("hired", Front::hired, POINTS)
            .field("losses", Front::losses, POINTS);

    public static final Form<Opposition> OPPOSITION = Form.object("Opposition", Opposition.class)
            .field("warChest", Opposition::warChest, POINTS)
            .field("fronts", Opposition::fronts, FRONT.list());

    private Forms() {}

    /** A command's id among the pieces, such as {@code edward-command-2}. A unit's is its {@link Side#label label}. */
    public static String commandId(Side side, int index) {
        return Names.of(side) + "-command-" + (index + 1);
    }
}
