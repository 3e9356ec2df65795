package io.github.hasard.joan.battle;

import io.github.hasard.game.View;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.internal.show.scene.BattleScene;
import io.github.hasard.scene.Scene;
import io.vavr.collection.Array;

/**
 * What one seat knows: the battlefield, its own hand, and in {@link #markers()} the face-down tokens that it has seen.
 * Only the library implements it.
 */
public interface BattleView extends Battlefield, View {

    /** The side that this seat plays for. */
    default Side side() {
        return Side.of(seat());
    }

    /** This seat's Legend cards. */
    Array<LegendCard> hand();

    @Override
    default Scene scene() {
        return BattleScene.full(this);
    }

    @Override
    default Scene bareScene() {
        return BattleScene.bare(this);
    }
}
