package io.github.hasard.unpourtous.series;

import io.github.hasard.game.Result;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * Where a campaign has got to, apart from the skirmish or the steps being played.
 *
 * @param reports of the last game, for the sides that have yet to finish their steps after it, in order
 */
record Standing(int game, Seq<Roster> rosters, Seq<Integer> victories, Seq<Report> reports, Option<Result> result) {
    /** The side whose steps after the game come next. */
    Side side() {
        return reports.size() == rosters.size() ? Side.FIRST : Side.SECOND;
    }

    Standing with(Roster roster) {
        return new Standing(game, rosters.update(side().ordinal(), roster), victories, reports, result);
    }
}
