package io.github.hasard.unpourtous.internal.bot;

import io.github.hasard.unpourtous.campaign.CampaignState;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.table.Side;

/** An estimate of who will win, if both sides play on as the heuristic does. */
public final class Evaluation {
    private static final Network LEARNT = Network.learnt();

    private Evaluation() {}

    /** Roughly the chance that a side wins. */
    public static double of(Battlefield field, Side side) {
        double first = LEARNT.chance(new Outlook(field));
        return side == Side.FIRST ? first : 1 - first;
    }

    /** In a campaign it counts the games won, the prospects of the one being played, and a little for renown. */
    public static double of(Rulebook rules, CampaignState state, Side side) {
        double present = state.skirmish()
                .map(skirmish -> 2 * of(skirmish.field(), side) - 1)
                .getOrElse(0.0);
        double renown = (rules.renown(state.roster(side)) - rules.renown(state.roster(side.enemy()))) / 100.0;
        double lead = state.victories(side) - state.victories(side.enemy()) + present + renown;
        return 0.5 + lead / (2 * (1.5 + Math.abs(lead)));
    }
}
