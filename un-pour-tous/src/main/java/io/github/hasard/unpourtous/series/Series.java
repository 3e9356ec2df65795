package io.github.hasard.unpourtous.series;

import io.github.hasard.data.Prose;
import io.github.hasard.game.Event;
import io.github.hasard.game.Result;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.unpourtous.campaign.CampaignEvent;
import io.github.hasard.unpourtous.campaign.CampaignState;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.career.CampaignTables;
import io.github.hasard.unpourtous.career.Ledger;
import io.github.hasard.unpourtous.career.Reckon;
import io.github.hasard.unpourtous.play.Sides;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** The order of a campaign: a skirmish, each side's steps after it, and so on until the last. */
record Series(Rulebook rules, CampaignTables tables, Seq<Table> grounds, int games, Skirmish skirmishes) {
    Transition<CampaignState> open(Seq<Roster> founders) {
        return nextGame(new Standing(0, founders, Array.of(0, 0), Array.empty(), Option.none()), Array.empty());
    }

    /** The campaign after a step of a skirmish. */
    Transition<CampaignState> inSkirmish(Standing standing, SkirmishState state, Seq<Event> events) {
        if (!(skirmishes.turn(state) instanceof Turn.Over over)) {
            return new Transition<>(new FullCampaign(this, standing, Option.some(state), Option.none()), events);
        }
        return afterGame(
                standing,
                Sides.SEATS.map(seat ->
                        Report.of(state.field(), Side.of(seat), over.result().isWonBy(seat))),
                events);
    }

    /** The campaign after a step of a side's aftermath. */
    Transition<CampaignState> inAftermath(Standing before, FullAftermath state, Seq<Event> events) {
        Standing now = before.with(state.roster());
        if (!(state.position().turn() instanceof Turn.Over)) {
            return new Transition<>(new FullCampaign(this, now, Option.none(), Option.some(state)), events);
        }
        var next = new Standing(
                now.game(), now.rosters(), now.victories(), now.reports().tail(), Option.none());
        return next.reports().isEmpty() ? nextGame(next, events) : nextAftermath(next, events);
    }

    private Transition<CampaignState> afterGame(Standing standing, Seq<Report> reports, Seq<Event> events) {
        Seq<Integer> victories = standing.victories().zipWith(reports, (won, report) -> won + (report.won() ? 1 : 0));
        Seq<Report> full =
                reports.zipWith(standing.rosters().reverse(), (report, enemy) -> report.against(rules.renown(enemy)));
        return nextAftermath(new Standing(standing.game(), standing.rosters(), victories, full, Option.none()), events);
    }

    private Transition<CampaignState> nextAftermath(Standing standing, Seq<Event> events) {
        Side side = standing.side();
        var ledger = new Ledger(
                rules,
                tables,
                side.seat(),
                standing.rosters().get(side.ordinal()),
                standing.reports().head(),
                "");
        Transition<FullAftermath> begun = Reckon.start(ledger, FullAftermath::new);
        return inAftermath(standing, begun.state(), events.appendAll(begun.events()));
    }

    private Transition<CampaignState> nextGame(Standing last, Seq<Event> before) {
        if (last.game() == games
                || last.rosters().exists(roster -> roster.leader().isEmpty())) {
            Result result = verdict(last);
            var over = new Standing(last.game(), last.rosters(), last.victories(), Array.empty(), Option.some(result));
            return new Transition<>(
                    new FullCampaign(this, over, Option.none(), Option.none()),
                    before.append(new CampaignEvent.Ended(result)));
        }
        var standing = new Standing(last.game() + 1, last.rosters(), last.victories(), Array.empty(), Option.none());
        Seq<Event> events = before.append(new CampaignEvent.GameBegan(standing.game(), games));
        Seq<Roster> unfit = standing.rosters().filter(Series::isUnfit);
        if (!unfit.isEmpty()) {
            Seq<Report> walkover =
                    standing.rosters().map(roster -> isUnfit(roster) ? Report.defeat() : Report.victory());
            return afterGame(
                    standing,
                    walkover,
                    events.appendAll(unfit.map(roster -> new CampaignEvent.Forfeited(roster.name()))));
        }
        Table ground = grounds.get(last.game() % grounds.size());
        Transition<SkirmishState> begun = skirmishes.from(Battlefield.of(
                rules, ground, standing.rosters().head(), standing.rosters().last()));
        return inSkirmish(standing, begun.state(), events.appendAll(begun.events()));
    }

    private static boolean isUnfit(Roster roster) {
        return roster.members().forAll(member -> member.absence() > 0);
    }

    /** A warband with nobody left to lead it has lost. Otherwise victories decide, and then renown. */
    private Result verdict(Standing standing) {
        Seq<Roster> rosters = standing.rosters();
        Seq<Integer> won = standing.victories();
        int alive = Boolean.compare(
                rosters.head().leader().isDefined(), rosters.last().leader().isDefined());
        int renown = rules.renown(rosters.head()) - rules.renown(rosters.last());
        int lead = alive != 0 ? alive : won.head().equals(won.last()) ? renown : won.head() - won.last();
        String ending =
                alive != 0 ? "wiped-out" : lead == 0 ? "draw" : won.head().equals(won.last()) ? "renown" : "victories";
        boolean namesakes = rosters.head().name().equals(rosters.last().name());
        Option<Side> winner = Option.when(lead != 0, lead > 0 ? Side.FIRST : Side.SECOND);
        String summary = winner.map(side -> "The campaign goes to "
                        + rosters.get(side.ordinal()).name()
                        + (!namesakes ? ", " : side == Side.FIRST ? " (A), " : " (B), ")
                        + Prose.count(won.get(side.ordinal()), "game") + " to "
                        + won.get(side.enemy().ordinal())
                        + (alive != 0 ? ": the enemy is wiped out." : ending.equals("renown") ? ", on renown." : "."))
                .getOrElse("The campaign is drawn, on games and on renown.");
        return Sides.result(ending, winner, won.head(), won.last(), summary);
    }

    /** The tables follow from the rules, and one skirmish plays the states of all. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Series that
                        && games == that.games
                        && grounds.equals(that.grounds)
                        && rules.equals(that.rules));
    }

    @Override
    public int hashCode() {
        return 31 * rules.hashCode() + games;
    }
}
