package io.github.hasard.unpourtous;

import io.github.hasard.unpourtous.campaign.Aftermath;
import io.github.hasard.unpourtous.campaign.Campaign;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.warband.Roster;

/**
 * The games of Un pour tous!, each ready to play as it comes.
 *
 * <pre>{@code
 * var game = UnPourTous.skirmish().withOption("table", "tavern").withOption("second", "plotters");
 * var match = Match.start(game, Seed.of(7)).playOut(Bots.heuristic(game), Bots.random());
 * }</pre>
 */
public final class UnPourTous {
    private UnPourTous() {}

    /** The King's Musketeers against the Cardinal's Guards, eight a side, in a street. */
    public static Skirmish skirmish() {
        return Skirmish.ofWarbands();
    }

    /** Their two leaders alone, to first blood, on the duelling ground. */
    public static Skirmish duel() {
        return Skirmish.ofHonour();
    }

    /** Five skirmishes between them, with injuries, experience and trading after each. */
    public static Campaign campaign() {
        return Campaign.standard();
    }

    /**
     * The steps after a game for one warband, from what its player reports of a game on his own table.
     *
     * @throws io.github.hasard.data.DataException if the roster is not legal, or the report names someone who did not
     *     play
     */
    public static Aftermath aftermath(Roster roster, Report report) {
        return Aftermath.of(rules(), roster, report);
    }

    /** The weapons, skills, warbands, tables and figures as shipped. */
    public static Rulebook rules() {
        return Rulebook.standard();
    }
}
