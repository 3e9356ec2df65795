package io.github.hasard.unpourtous.career;

import io.github.hasard.effect.Ask;
import io.github.hasard.game.Seat;

/** A choice that the warband's player makes. */
interface Decision extends Ask<Ledger> {
    @Override
    default Seat seat(Ledger ledger) {
        return ledger.seat();
    }
}
