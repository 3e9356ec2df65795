package io.github.hasard.unpourtous;

import io.github.hasard.game.Game;
import io.github.hasard.unpourtous.campaign.AftermathState;
import io.github.hasard.unpourtous.campaign.AftermathView;
import io.github.hasard.unpourtous.campaign.Campaign;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.internal.game.AftermathGame;
import io.github.hasard.unpourtous.internal.game.CampaignGame;
import io.github.hasard.unpourtous.internal.game.SkirmishGame;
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
        return SkirmishGame.ofWarbands();
    }

    /** Their two leaders alone, to first blood, on the duelling ground. */
    public static Skirmish duel() {
        return SkirmishGame.ofHonour();
    }

    /** Five skirmishes between them, with injuries, experience and trading after each. */
    public static Campaign campaign() {
        return CampaignGame.standard();
    }

    /** The steps after a game for the Musketeers, after a bloodless defeat. Any such record can be replayed on it. */
    public static Game<AftermathState, AftermathView> aftermath() {
        return AftermathGame.standard();
    }

    /**
     * The steps after a game for one warband, from what its player reports of a game on his own table: injuries,
     * experience and advances, a new leader, income, retainers, trading, and the old wounds that may keep a man from
     * the next game. It is a game with one seat, {@code player}, whose score is the warband's renown.
     *
     * @throws io.github.hasard.data.DataException if the roster is not legal, or the report names someone who did not
     *     play
     */
    public static Game<AftermathState, AftermathView> aftermath(Roster roster, Report report) {
        return aftermath(rules(), roster, report);
    }

    /**
     * As {@link #aftermath(Roster, Report)}, under rules of your own.
     *
     * @throws io.github.hasard.data.DataException if the roster is not legal, or the report names someone who did not play
     */
    public static Game<AftermathState, AftermathView> aftermath(Rulebook rules, Roster roster, Report report) {
        return AftermathGame.of(rules, roster, report);
    }

    /** The weapons, skills, warbands, tables and figures as shipped. */
    public static Rulebook rules() {
        return Rulebook.standard();
    }
}
