package io.github.hasard.unpourtous.internal.load;

import io.github.hasard.data.Node;
import io.github.hasard.data.Prose;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Setting;
import io.github.hasard.game.Setup;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.internal.rules.campaign.CampaignSequence;
import io.github.hasard.unpourtous.internal.rules.duel.CallingOut;
import io.github.hasard.unpourtous.internal.rules.muster.RosterCheck;
import io.github.hasard.unpourtous.internal.world.CampaignTables;
import io.github.hasard.unpourtous.internal.world.CampaignWorld;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.internal.world.Opening;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.skirmish.Terms;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Turns a set-up into the world that its game starts from. */
public final class SetupReader {
    /** A campaign so far, and the step that plays its next game. */
    public record Course(CampaignWorld world, Step<CampaignWorld> next) {}

    private SetupReader() {}

    public static Opening skirmish(Setup setup) {
        return OptionsReader.read(setup, SetupReader::readSkirmish).get();
    }

    public static Opening duel(Setup setup) {
        return OptionsReader.read(setup, SetupReader::readDuel).get();
    }

    public static Course campaign(Setup setup) {
        return OptionsReader.read(setup, SetupReader::readCampaign).get();
    }

    public static Ledger aftermath(Setup setup) {
        return OptionsReader.read(setup, SetupReader::readAftermath).get();
    }

    private static Option<Opening> readSkirmish(OptionsReader given) {
        OptionsReader options = given.with(Settings.OF_A_SKIRMISH).withTurnLimit();
        Seq<Option<Roster>> rosters = Array.of(Side.values()).map(options::roster);
        return open(options, options.table(options.settings().skirmishTable()), rosters, Option.none());
    }

    private static Option<Opening> readDuel(OptionsReader given) {
        OptionsReader options = given.with(Settings.OF_A_DUEL).withTurnLimit();
        Terms terms = Settings.TERMS.read(options.node());
        Seq<Option<Roster>> rosters = Array.of(Side.values()).map(side -> duellist(options, side));
        return open(options, options.table(options.settings().duelTable()), rosters, Option.some(terms));
    }

    /** The position that the options give, or else both sides drawn up for a skirmish or for a duel on some terms. */
    private static Option<Opening> open(
            OptionsReader options, Option<Table> ground, Seq<Option<Roster>> sides, Option<Terms> duel) {
        Option<Node> position = Settings.POSITION.read(options.node());
        return ground.flatMap(table -> Option.sequence(sides)
                .flatMap(rosters -> position.isDefined()
                        ? new PositionReader(options, position.get(), duel, false).read(table, rosters)
                        : options.muster(table, rosters.head(), rosters.last())
                                .map(field -> Opening.of(duel.map(terms -> PositionReader.forHonour(field, terms))
                                        .getOrElse(field)))));
    }

    /** The Hero that a side names, or else its first who can duel, as a warband of one. */
    private static Option<Roster> duellist(OptionsReader options, Side side) {
        Option<Node> named = Settings.hero(side).read(options.node());
        return options.roster(side).flatMap(roster -> {
            Seq<Member> gentlemen =
                    roster.members().filter(member -> member.absence() == 0 && CallingOut.isGentleman(member));
            options.node()
                    .require(
                            !gentlemen.isEmpty(),
                            roster.name() + " has no fit Hero with a rapier, which a duel needs.");
            return named.map(name -> name.oneOf("Hero with a rapier", gentlemen, Member::name))
                    .getOrElse(gentlemen::headOption)
                    .map(hero -> Roster.of(hero.name(), roster.band(), hero));
        });
    }

    private static Option<Course> readCampaign(OptionsReader given) {
        OptionsReader options = given.with(Settings.OF_A_CAMPAIGN).withTurnLimit();
        Rulebook rules = options.rules();
        CampaignTables tables = options.campaign();
        int games = Settings.games(tables).read(options.node());
        Setting<Option<Node>> table = options.settings().campaignTable(tables);
        Seq<Table> grounds = table.read(options.node()).isDefined()
                ? options.table(table).toArray()
                : tables.grounds().map(rules::table);
        Option<Node> position = Settings.COURSE.read(options.node());
        return Option.sequence(Array.of(options.roster(Side.FIRST), options.roster(Side.SECOND)))
                .map(rosters -> {
                    // Each table must have room for the largest warbands that recruiting could make.
                    Seq<Roster> largest = rosters.map(roster -> roster.withMembers(roster.members()
                            .take(1)
                            .flatMap(member -> Array.fill(RosterCheck.mostFighters(rules), member.withAbsence(0)))));
                    grounds.forEach(ground -> {
                        var unused = options.muster(ground, largest.head(), largest.last());
                    });
                    var schedule = new CampaignWorld.Schedule(rules, tables, grounds, games);
                    return position.map(node -> course(options, node, schedule, rosters))
                            .getOrElse(() -> new Course(
                                    CampaignWorld.of(schedule, rosters, 0, Array.of(0, 0)),
                                    CampaignSequence.NEXT_GAME));
                });
    }

    private static Course course(
            OptionsReader options, Node node, CampaignWorld.Schedule schedule, Seq<Roster> rosters) {
        Seq<Integer> victories = Array.of(Side.values())
                .map(side -> node.find("victories")
                        .flatMap(won -> won.find(side.seat().name()))
                        .map(won -> won.whole(0, schedule.games() - 1))
                        .getOrElse(0));
        int won = victories.sum().intValue();
        int game = node.or("game", Math.min(schedule.games(), won + 1), number -> number.whole(1, schedule.games()));
        if (node.isClean() && won >= game) {
            node.get("victories").problem(Prose.count(won, "game") + " cannot have been won before game " + game + ".");
        }
        return new Course(
                CampaignWorld.of(schedule, rosters, game - 1, victories),
                node.find("skirmish")
                        .filter(skirmish -> !schedule.grounds().isEmpty())
                        .flatMap(skirmish -> new PositionReader(options, skirmish, Option.none(), true)
                                .read(schedule.ground(game), rosters))
                        .<Step<CampaignWorld>>map(CampaignSequence.Resume::new)
                        .getOrElse(CampaignSequence.NEXT_GAME));
    }

    private static Option<Ledger> readAftermath(OptionsReader given) {
        OptionsReader options = given.with(Array.of(Ruling.UNDERDOG));
        Option<Node> report = Settings.REPORT.read(options.node());
        return options.roster(options.settings().ownRoster())
                .map(roster -> Ledger.of(
                        options.rules(),
                        options.campaign(),
                        Ledger.PLAYER,
                        roster,
                        report.map(node -> ReportReader.read(node, roster)).getOrElse(Report.defeat())));
    }
}
