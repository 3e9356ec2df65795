package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.View;
import io.github.hasard.scene.Scene;
import io.github.hasard.unpourtous.internal.show.scene.SkirmishScene;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.control.Option;

/**
 * What one seat knows of a skirmish or a duel: the whole field, and its own fighters' unrevealed splits. Only the
 * library implements it.
 */
public interface SkirmishView extends View {
    /**
     * The seat's side.
     *
     * @throws IllegalArgumentException for the spectator, who has none
     */
    Side side();

    /** All that is public. */
    Battlefield field();

    /** The fighter whom the decision at hand is about: the one moving, shooting, splitting his dice or rolling. */
    Option<Fighter> actor();

    /** The fight, shot, charge, fall or roll that is being resolved; none between actions. */
    default Option<Underway> action() {
        return Option.none();
    }

    /** How one of the seat's own fighters has split his dice, if he has and they are not yet revealed. */
    Option<Fencing.Split> split(FighterId fighter);

    /**
     * The rule that an unlisted move would break, in a decision of this seat's that accepts unlisted moves; none if it
     * is legal. An app can ask this while its user drags a path.
     */
    Option<Refusal> refusal(Move move);

    @Override
    default Scene scene() {
        return SkirmishScene.full(this);
    }

    @Override
    default Scene bareScene() {
        return SkirmishScene.bare(this);
    }
}
