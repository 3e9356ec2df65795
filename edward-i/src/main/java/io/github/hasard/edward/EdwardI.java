package io.github.hasard.edward;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.field.FieldState;
import io.github.hasard.edward.field.FieldView;
import io.github.hasard.edward.internal.game.BattleGame;
import io.github.hasard.edward.internal.game.CampaignGame;
import io.github.hasard.edward.internal.game.ContestGame;
import io.github.hasard.edward.internal.game.EventGame;
import io.github.hasard.edward.internal.game.State;
import io.github.hasard.edward.internal.load.BattleWriter;
import io.github.hasard.edward.internal.load.DataReader;
import io.github.hasard.game.Game;
import io.vavr.Lazy;

/**
 * Terry Gore's Edward I: the ten-season campaign, and its event deck for battles of your own.
 *
 * <p>Both games have two seats. {@code edward} takes every strategic decision; {@code opponent} musters the enemy and
 * makes the choices that cards give it. Change figures and rulings with {@link Game#withData}.
 */
public final class EdwardI {
    private static final Data DATA = DataReader.bundled();
    private static final Game<EdwardState, EdwardView> CAMPAIGN = CampaignGame.of(DATA);
    private static final Game<EdwardState, EdwardView> EVENT = EventGame.of(DATA);

    private static final Lazy<Game<EdwardState, EdwardView>> CONTEST = Lazy.of(ContestGame::bundled);

    private EdwardI() {}

    /** The campaign, with every battle settled by the quick house resolver. */
    public static Game<EdwardState, EdwardView> campaign() {
        return CAMPAIGN;
    }

    /** The campaign, stopping after each event for the battle to be fought on a table and reported. */
    public static Game<EdwardState, EdwardView> tableCampaign() {
        return CAMPAIGN.withOption("battles", "table");
    }

    /**
     * The campaign as a contest of two players, {@code edward-i/campaign}: risings last, and the opponent has intrigue and
     * a war chest. Its option {@code battles} says whether they are {@code fought}, {@code quick} or on a {@code table}.
     */
    public static Game<EdwardState, EdwardView> contest() {
        return CONTEST.get();
    }

    /**
     * One event for two usual armies in Scotland. It ends, with no winner, when the {@link EdwardState#briefing
     * briefing} is ready. Its options are a battle file.
     */
    public static Game<EdwardState, EdwardView> event() {
        return EVENT;
    }

    /**
     * One event for armies of your own, from a full deck and with no garrison.
     *
     * @throws io.github.hasard.data.DataException if an army is not legal
     */
    public static Game<EdwardState, EdwardView> event(Region region, Army edward, Army opponent) {
        return event(battle(region, edward, opponent));
    }

    /**
     * One event for armies of your own, in a realm that says what the garrison is and which cards have gone. Pass the
     * last event's {@link EdwardState#realm realm} to keep the deck from battle to battle.
     *
     * @throws io.github.hasard.data.DataException if an army is not legal
     */
    public static Game<EdwardState, EdwardView> event(Region region, Army edward, Army opponent, Realm realm) {
        return event(battle(region, edward, opponent).with("realm", realm));
    }

    /**
     * One event for the battle that a battle file describes, such as {@code Json.read(file)} gives.
     *
     * @throws io.github.hasard.data.DataException with all that is wrong with the file
     */
    public static Game<EdwardState, EdwardView> event(Json battle) {
        return EVENT.with(EVENT.setup().withOptions(battle));
    }

    /**
     * The armies and the realm after an event, as a battle file for {@link #event(Json) the next}. Each army's points
     * change by the cost of what it gained and lost. Late arrivals, forced moves, terrain and weather are left out.
     *
     * @throws IllegalArgumentException unless the state is the end of a game of one event
     * @throws io.github.hasard.data.DataException if the card took an army past a limit of battle files
     */
    public static Json battleAfter(EdwardState end) {
        if (!(end instanceof State state
                && state.world().figures().setup().game().equals(EVENT.id())
                && end.briefing().isDefined())) {
            throw new IllegalArgumentException("Only a finished game of one event leaves a battle file.");
        }
        return BattleWriter.after(state.world(), State.of(EVENT.start()).world().figures());
    }

    /**
     * A battle for two players on a grid, between two usual armies in Scotland, with an event drawn for it. Its options
     * are a battle file, the {@code card} and a {@code position}.
     */
    public static Game<FieldState, FieldView> battle() {
        return BattleGame.usual();
    }

    private static Json battle(Region region, Army edward, Army opponent) {
        return Json.object().with("region", region).with("edward", edward).with("opponent", opponent);
    }
}
