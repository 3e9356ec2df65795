package io.github.hasard.unpourtous.internal.show;

import io.github.hasard.data.Json;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.unpourtous.campaign.AftermathView;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.control.Option;

/** What a seat sees of a warband's steps after a game. */
public record AftermathSeatView(Position<Ledger> position, Seat seat) implements AftermathView {
    @Override
    public Rulebook rules() {
        return ledger().rules();
    }

    @Override
    public Roster roster() {
        return ledger().roster();
    }

    @Override
    public Option<Member> subject() {
        return ledger().member();
    }

    private Ledger ledger() {
        return position.world();
    }

    @Override
    public String board() {
        return rules().sheet(roster());
    }

    @Override
    public String explain(Move move) {
        return Glosses.of(ledger(), move);
    }

    @Override
    public Json toJson() {
        return Json.object()
                .with("seat", seat)
                .with("roster", rules().write(roster()))
                .with("renown", rules().renown(roster()))
                .with("subject", subject().map(Member::name));
    }

    @Override
    public String toString() {
        return board();
    }
}
