package io.github.hasard.unpourtous.internal.rules.campaign;

import io.github.hasard.effect.Ask;
import io.github.hasard.game.Seat;
import io.github.hasard.unpourtous.internal.world.Ledger;

/** A choice that the warband's player makes. */
interface LedgerDecision extends Ask<Ledger> {
    @Override
    default Seat seat(Ledger ledger) {
        return ledger.seat();
    }
}
