package io.github.hasard.joan.campaign;

import io.github.hasard.game.View;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.internal.show.scene.CampaignScene;
import io.github.hasard.scene.Scene;
import io.vavr.control.Option;

/**
 * What one seat knows of a campaign: its progress, and its view of the battle in progress. Only the library implements
 * it.
 */
public interface CampaignView extends Progress, View {

    /** The side that this seat plays for. */
    default Side side() {
        return Side.of(seat());
    }

    /** What the seat knows of the battle in progress. */
    Option<BattleView> battle();

    @Override
    default Scene scene() {
        return CampaignScene.full(this);
    }

    @Override
    default Scene bareScene() {
        return CampaignScene.bare(this);
    }
}
