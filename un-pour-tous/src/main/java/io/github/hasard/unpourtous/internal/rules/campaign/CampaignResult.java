package io.github.hasard.unpourtous.internal.rules.campaign;

import io.github.hasard.data.Prose;
import io.github.hasard.game.Result;
import io.github.hasard.unpourtous.internal.rules.victory.Victory;
import io.github.hasard.unpourtous.internal.world.CampaignWorld;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Who wins a campaign. */
final class CampaignResult {
    private CampaignResult() {}

    /** A warband with nobody left to lead it has lost. Otherwise victories decide, and then renown. */
    static Result of(CampaignWorld world) {
        Seq<Roster> rosters = world.rosters();
        Seq<Integer> won = world.victories();
        int alive = Boolean.compare(
                rosters.head().leader().isDefined(), rosters.last().leader().isDefined());
        int renown = world.rules().renown(rosters.head()) - world.rules().renown(rosters.last());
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
        return Victory.result(ending, winner, won.head(), won.last(), summary);
    }
}
