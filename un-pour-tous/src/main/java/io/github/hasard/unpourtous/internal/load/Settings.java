package io.github.hasard.unpourtous.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.game.Setting;
import io.github.hasard.unpourtous.internal.world.CampaignTables;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.skirmish.Terms;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The options of the four games. Their values and defaults follow the data. */
public record Settings(Rulebook rules) {
    static final Seq<Ruling> OF_A_SKIRMISH =
            Array.of(Ruling.DIVE_FOR_COVER, Ruling.TRAPPED, Ruling.BOTTE_SKIPS_FIRST_FOE, Ruling.DAGGER_ADDS_A_DIE);
    static final Seq<Ruling> OF_A_DUEL = OF_A_SKIRMISH.tail();
    static final Seq<Ruling> OF_A_CAMPAIGN = Array.of(Ruling.values());
    static final Setting<Terms> TERMS = Setting.choice("terms", Terms.FIRST_BLOOD, "what ends the duel");
    static final Setting<Option<Node>> REPORT = Setting.file(
            "report",
            Array.empty(),
            "how the game went, as won, enemy-renown and members (name, out-of-action, lamed, victims, duels-won)");

    static final Setting<Option<Node>> POSITION = Setting.file(
            "position", Array.empty(), "where play begins, as the turn, the phase and how each fighter stands");
    static final Setting<Option<Node>> COURSE = Setting.file(
            "position",
            Array.empty(),
            "where play begins, as the game, the victories so far and perhaps that game's skirmish");

    public Seq<Setting<?>> ofSkirmish() {
        return ofTwoSides(OF_A_SKIRMISH, Array.of(skirmishTable(), POSITION));
    }

    public Seq<Setting<?>> ofDuel() {
        return ofTwoSides(OF_A_DUEL, Array.of(hero(Side.FIRST), hero(Side.SECOND), TERMS, duelTable(), POSITION));
    }

    public Seq<Setting<?>> ofCampaign() {
        CampaignTables campaign = CampaignReader.of(rules);
        return ofTwoSides(OF_A_CAMPAIGN, Array.of(games(campaign), campaignTable(campaign), COURSE));
    }

    public Seq<Setting<?>> ofAftermath() {
        return Array.of(ownRoster(), REPORT, ruling(Ruling.UNDERDOG));
    }

    private Seq<Setting<?>> ofTwoSides(Seq<Ruling> rulings, Seq<Setting<?>> own) {
        return Array.<Setting<?>>of(roster(Side.FIRST), roster(Side.SECOND))
                .appendAll(own)
                .append(turnLimit())
                .appendAll(rulings.map(this::ruling));
    }

    Setting<Option<Node>> roster(Side side) {
        return Setting.file(side.seat().name(), rules.rosters().keySet(), "that side's roster")
                .showingDefault(side == Side.FIRST ? "musketeers" : "guards");
    }

    Setting<Option<Node>> ownRoster() {
        return Setting.file("roster", rules.rosters().keySet(), "the roster that played")
                .showingDefault("musketeers");
    }

    static Setting<Option<Node>> hero(Side side) {
        return Setting.text(
                side.seat().name() + "-hero",
                "the name of that roster's duellist, if not its first Hero with a rapier");
    }

    Setting<Option<Node>> skirmishTable() {
        return table("the table").showingDefault("street");
    }

    Setting<Option<Node>> duelTable() {
        return table("the table").showingDefault("duelling-ground");
    }

    Setting<Option<Node>> campaignTable(CampaignTables campaign) {
        return table(campaign.grounds().mkString("one table for every game, instead of ", ", ", " in turn"));
    }

    private Setting<Option<Node>> table(String help) {
        return Setting.file("table", rules.tables().keySet(), help);
    }

    static Setting<Integer> games(CampaignTables campaign) {
        return Setting.whole("games", 1, 100, campaign.games(), "how many skirmishes are played");
    }

    Setting<Integer> turnLimit() {
        return Setting.whole(
                "turn-limit", 1, 1000, rules.get(Figure.TURN_LIMIT), "the turns after which a game is drawn");
    }

    Setting<Boolean> ruling(Ruling ruling) {
        return Setting.flag(Names.of(ruling), rules.follows(ruling), "whether " + ruling.summary());
    }
}
