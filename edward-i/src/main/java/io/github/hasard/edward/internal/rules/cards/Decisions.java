package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.game.Kinds;

/** The decisions that cards give. Each is declared beside its rule. */
public final class Decisions {
    public static final Kinds ALL = Kinds.none()
            .withDecisions(
                    DrawEvent.Cancel.DECISION,
                    Battlefield.ShiftStorm.DECISION,
                    Deployments.SingleOut.DECISION,
                    TakeStands.PickStand.DECISION,
                    Generals.RegradeChosen.DECISION,
                    RaiseMorale.DECISION,
                    OrderOfMarch.DECISION,
                    Reinforcements.PickKnights.DECISION,
                    Reinforcements.NoteEntry.DECISION,
                    Supply.LoseWagon.DECISION,
                    Supply.Allot.DECISION);

    private Decisions() {}
}
