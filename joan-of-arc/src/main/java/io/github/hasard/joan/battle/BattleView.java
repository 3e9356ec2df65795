package io.github.hasard.joan.battle;

import io.github.hasard.game.View;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.internal.show.scene.BattleScene;
import io.github.hasard.scene.Scene;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/**
 * What one seat knows: the battlefield, its own hand, and in {@link #markers()} the face-down tokens that it has seen.
 * Only the library implements it.
 */
public interface BattleView extends Battlefield, View {

    /** The side that this seat plays for. The spectator is neutral. */
    default Side side() {
        return Side.of(seat());
    }

    /** This seat's Legend cards. */
    Array<LegendCard> hand();

    /** The attack that is being resolved, if any. */
    default Option<Underway> action() {
        return Option.none();
    }

    /** The Doom die, while it lies on the table and may be rerolled. */
    default Option<RoundEvent.DoomRolled> doomDie() {
        return Option.none();
    }

    @Override
    default Scene scene() {
        return BattleScene.full(this);
    }

    @Override
    default Scene bareScene() {
        return BattleScene.bare(this);
    }
}
