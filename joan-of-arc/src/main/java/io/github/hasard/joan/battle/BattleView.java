package io.github.hasard.joan.battle;

import io.github.hasard.game.View;
import io.vavr.collection.Array;

/** What one seat knows: the table, its own hand, and in {@link #markers()} the face-down tokens that it has seen. */
public interface BattleView extends Battlefield, View {

    /** This seat's Legend cards. */
    Array<LegendCard> hand();
}
