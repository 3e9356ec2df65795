package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.effect.Position;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * The world of a campaign. Its only secrets are those of the skirmish in progress.
 *
 * @param game the one being played or just finished, from 1
 * @param rosters by side, as they stood before the skirmish or the steps in progress
 * @param victories by side
 * @param gone by side, those who left its roster before the steps in progress
 */
public record CampaignWorld(
        CampaignWorld.Schedule schedule,
        int game,
        Seq<Roster> rosters,
        Seq<Integer> victories,
        Seq<Seq<Member>> gone,
        Option<Position<World>> skirmish,
        Option<Position<Ledger>> aftermath) {
    /** What is fixed before the first game. The campaign's tables follow from the rules, so they are not compared. */
    public record Schedule(Rulebook rules, CampaignTables tables, Seq<Table> grounds, int games) {
        /** The table of a game, from 1. */
        public Table ground(int game) {
            return grounds.get((game - 1) % grounds.size());
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return this == other
                    || (other instanceof Schedule that
                            && games == that.games
                            && grounds.equals(that.grounds)
                            && rules.equals(that.rules));
        }

        @Override
        public int hashCode() {
            return 31 * rules.hashCode() + games;
        }
    }

    /** A campaign of which some games have been played. */
    public static CampaignWorld of(Schedule schedule, Seq<Roster> rosters, int played, Seq<Integer> victories) {
        return new CampaignWorld(
                schedule,
                played,
                rosters,
                victories,
                Array.of(Array.empty(), Array.empty()),
                Option.none(),
                Option.none());
    }

    public Rulebook rules() {
        return schedule.rules();
    }

    /** A side's roster as it now stands. */
    public Roster roster(Side side) {
        return steps(side).map(Ledger::roster).getOrElse(rosters.get(side.ordinal()));
    }

    public Seq<Member> departed(Side side) {
        return gone.get(side.ordinal())
                .appendAll(steps(side).map(Ledger::departed).getOrElse(Array.empty()));
    }

    private Option<Ledger> steps(Side side) {
        return aftermath.map(Position::world).filter(ledger -> Side.of(ledger.seat()) == side);
    }

    public int victories(Side side) {
        return victories.get(side.ordinal());
    }

    public CampaignWorld nextGame() {
        return new CampaignWorld(schedule, game + 1, rosters, victories, gone, skirmish, aftermath);
    }

    /** A side's steps are over, and what they did to its roster stands. */
    public CampaignWorld regrouped(Side side) {
        return new CampaignWorld(
                schedule,
                game,
                rosters.update(side.ordinal(), roster(side)),
                victories,
                gone.update(side.ordinal(), departed(side)),
                skirmish,
                Option.none());
    }

    public CampaignWorld withVictories(Seq<Integer> won) {
        return new CampaignWorld(schedule, game, rosters, won, gone, skirmish, aftermath);
    }

    public CampaignWorld withSkirmish(Option<Position<World>> played) {
        return new CampaignWorld(schedule, game, rosters, victories, gone, played, aftermath);
    }

    public CampaignWorld withAftermath(Option<Position<Ledger>> steps) {
        return new CampaignWorld(schedule, game, rosters, victories, gone, skirmish, steps);
    }
}
