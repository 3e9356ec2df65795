package io.github.hasard.unpourtous.internal.show;

import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.json;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Match;
import io.github.hasard.game.Seat;
import io.github.hasard.scene.Piece;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.CampaignState;
import io.github.hasard.unpourtous.campaign.CampaignView;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Member;
import io.vavr.collection.Array;
import org.junit.jupiter.api.Test;

class CampaignSceneTest {
    /** Two warbands that are alike in everything, after a last turn in which nothing happens, until the first trades. */
    private static Match<CampaignState, CampaignView> twins() {
        return Match.startWithRealDice(UnPourTous.campaign()
                        .withOption("first", "guards")
                        .withOption("position", json("{'skirmish': {'turn': 30, 'phase': 'fighting'}}")))
                .playAll("1 1 1 1 1 1");
    }

    @Test
    void ofTwoLikeWarbandsTheOneThatTakesItsStepsHasThePlainIds() {
        var second = twins().playAll("done", "1 1 1 1 1 1", "outfit Odon");
        CampaignView view = second.view(Seat.SPECTATOR);

        assertThat(view.roster(Side.FIRST)).isEqualTo(view.roster(Side.SECOND));
        assertThat(view.aftermath().get().side()).isEqualTo(Side.SECOND);
        assertThat(view.scene().piece("Odon").get().side()).contains("second");
        assertThat(view.scene().piece("Odon").get().tags()).contains("acting");
    }

    @Test
    void aMemberWhoHasLeftStaysInTheSceneAsGoneIntoTheNextGame() {
        var dismissed = twins().playAll("outfit Odon", "dismiss");
        CampaignView next = dismissed.playAll("done", "1 1 1 1 1 1", "done").view(Seat.SPECTATOR);

        assertThat(next.game()).isEqualTo(2);
        assertThat(next.departed(Side.FIRST).map(Member::name)).containsExactly("Odon");
        for (CampaignView view : Array.of(dismissed.view(Seat.SPECTATOR), next)) {
            assertThat(view.scene().piece("Odon").get().presence()).isEqualTo(Piece.Presence.GONE);
            assertThat(view.scene().piece("second:Odon").get().presence()).isEqualTo(Piece.Presence.WAITING);
            assertThat(view.scene().pieces().map(Piece::id))
                    .isEqualTo(view.bareScene().pieces().map(Piece::id));
        }
    }

    @Test
    void theStepsByThemselvesKeepHimToo() {
        var steps = Match.startWithRealDice(UnPourTous.aftermath(RULES.roster("guards"), Report.defeat()))
                .playAll("1 1 1 1 1 1", "outfit Odon", "dismiss");

        assertThat(steps.view(Seat.SPECTATOR).scene().piece("Odon").get().presence())
                .isEqualTo(Piece.Presence.GONE);
    }
}
