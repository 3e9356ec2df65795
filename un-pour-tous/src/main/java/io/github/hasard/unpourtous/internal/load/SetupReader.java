package io.github.hasard.unpourtous.internal.load;

import io.github.hasard.data.Node;
import io.github.hasard.game.Setting;
import io.github.hasard.game.Setup;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.internal.rules.duel.CallingOut;
import io.github.hasard.unpourtous.internal.rules.muster.RosterCheck;
import io.github.hasard.unpourtous.internal.world.CampaignTables;
import io.github.hasard.unpourtous.internal.world.CampaignWorld;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Stakes;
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
    private SetupReader() {}

    public static Battlefield skirmish(Setup setup) {
        return OptionsReader.read(setup, SetupReader::readSkirmish).get();
    }

    public static Battlefield duel(Setup setup) {
        return OptionsReader.read(setup, SetupReader::readDuel).get();
    }

    public static CampaignWorld campaign(Setup setup) {
        return OptionsReader.read(setup, SetupReader::readCampaign).get();
    }

    public static Ledger aftermath(Setup setup) {
        return OptionsReader.read(setup, SetupReader::readAftermath).get();
    }

    private static Option<Battlefield> readSkirmish(OptionsReader given) {
        OptionsReader options = given.with(Settings.OF_A_SKIRMISH).withTurnLimit();
        Option<Roster> first = options.roster(Side.FIRST);
        Option<Roster> second = options.roster(Side.SECOND);
        return options.table(options.settings().skirmishTable())
                .flatMap(table -> first.flatMap(one -> second.flatMap(other -> options.muster(table, one, other))));
    }

    private static Option<Battlefield> readDuel(OptionsReader given) {
        OptionsReader options = given.with(Settings.OF_A_DUEL).withTurnLimit();
        Terms terms = Settings.TERMS.read(options.node());
        Option<Roster> first = duellist(options, Side.FIRST);
        Option<Roster> second = duellist(options, Side.SECOND);
        return options.table(options.settings().duelTable())
                .flatMap(table -> first.flatMap(one -> second.flatMap(other -> options.muster(table, one, other))))
                .map(ground -> CallingOut.agree(
                        ground.withStakes(Stakes.HONOUR),
                        new FighterId(Side.FIRST, 1),
                        new FighterId(Side.SECOND, 1),
                        terms));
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

    private static Option<CampaignWorld> readCampaign(OptionsReader given) {
        OptionsReader options = given.with(Settings.OF_A_CAMPAIGN).withTurnLimit();
        Rulebook rules = options.rules();
        CampaignTables tables = options.campaign();
        int games = Settings.games(tables).read(options.node());
        Setting<Option<Node>> table = options.settings().campaignTable(tables);
        Seq<Table> grounds = table.read(options.node()).isDefined()
                ? options.table(table).toArray()
                : tables.grounds().map(rules::table);
        return Option.sequence(Array.of(options.roster(Side.FIRST), options.roster(Side.SECOND)))
                .map(rosters -> {
                    // Each table must have room for the largest warbands that recruiting could make.
                    Seq<Roster> largest = rosters.map(roster -> roster.withMembers(roster.members()
                            .take(1)
                            .flatMap(member -> Array.fill(RosterCheck.mostFighters(rules), member.withAbsence(0)))));
                    grounds.forEach(ground -> {
                        var unused = options.muster(ground, largest.head(), largest.last());
                    });
                    return CampaignWorld.of(new CampaignWorld.Schedule(rules, tables, grounds, games), rosters);
                });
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
