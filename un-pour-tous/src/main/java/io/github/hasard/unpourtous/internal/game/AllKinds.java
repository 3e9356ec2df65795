package io.github.hasard.unpourtous.internal.game;

import io.github.hasard.game.Kinds;
import io.github.hasard.unpourtous.internal.rules.campaign.CampaignDecisions;
import io.github.hasard.unpourtous.internal.rules.combat.CombatDecisions;
import io.github.hasard.unpourtous.internal.rules.duel.DuelDecisions;
import io.github.hasard.unpourtous.internal.rules.movement.MovementDecisions;
import io.github.hasard.unpourtous.internal.rules.rolls.RollDecisions;
import io.github.hasard.unpourtous.internal.rules.sequence.SequenceDecisions;
import io.github.hasard.unpourtous.internal.rules.shooting.ShootingDecisions;
import io.github.hasard.unpourtous.internal.show.CampaignEventKinds;
import io.github.hasard.unpourtous.internal.show.EventKinds;
import io.github.hasard.unpourtous.internal.show.Keys;
import io.github.hasard.unpourtous.internal.show.MoveKinds;
import io.vavr.collection.Array;

/** The kinds of each game's decisions, moves and events. They are built when first asked for. */
final class AllKinds {
    private AllKinds() {}

    static Kinds ofASkirmish(Keys keys) {
        return Array.of(
                        SequenceDecisions.ALL,
                        MovementDecisions.ALL,
                        ShootingDecisions.ALL,
                        CombatDecisions.ALL,
                        DuelDecisions.ALL,
                        RollDecisions.ALL,
                        MoveKinds.OF_A_SKIRMISH,
                        EventKinds.of(keys))
                .reduce(Kinds::plus);
    }

    static Kinds afterAGame(Keys keys) {
        return CampaignDecisions.ALL.plus(MoveKinds.AFTER_A_GAME).plus(CampaignEventKinds.of(keys));
    }
}
