package io.github.hasard.edward.field;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Verdict;

/** How a battle ended. Casualties are in points: the cost of dead stands, and half that of routed ones. */
public record Aftermath(Verdict verdict, int edwardsCasualties, int opponentsCasualties) {
    /** One side's casualties. */
    public int casualties(Side side) {
        return side == Side.EDWARD ? edwardsCasualties : opponentsCasualties;
    }
}
