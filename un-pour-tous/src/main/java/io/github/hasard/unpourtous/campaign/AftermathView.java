package io.github.hasard.unpourtous.campaign;

import io.github.hasard.data.Json;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.game.View;
import io.github.hasard.unpourtous.career.Ledger;
import io.github.hasard.unpourtous.career.Market;
import io.github.hasard.unpourtous.play.Words;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Skill;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** What a seat sees of a warband's steps after a game, which is all of it. */
public final class AftermathView implements View {
    final AftermathState state;
    private final Seat seat;

    AftermathView(AftermathState state, Seat seat) {
        this.state = state;
        this.seat = seat;
    }

    @Override
    public Seat seat() {
        return seat;
    }

    /** The rules in force. */
    public Rulebook rules() {
        return ledger().rules();
    }

    /** The roster as it now stands. */
    public Roster roster() {
        return state.roster();
    }

    /** The member whom the roll or the decision at hand is about. */
    public Option<Member> subject() {
        return ledger().member();
    }

    private Ledger ledger() {
        return state.position.world();
    }

    @Override
    public String board() {
        return rules().sheet(roster());
    }

    @Override
    public String explain(Move move) {
        if (move instanceof AftermathMove.Learn learn) {
            return rules().skills()
                    .find(skill -> skill.key().equals(learn.skill()))
                    .map(Skill::summary)
                    .getOrElse("");
        }
        return Market.price(ledger(), move).map(Words::ecus).getOrElse("");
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
    public boolean equals(@Nullable Object other) {
        return other instanceof AftermathView that && seat.equals(that.seat) && state.equals(that.state);
    }

    @Override
    public int hashCode() {
        return state.hashCode() + seat.index();
    }

    @Override
    public String toString() {
        return board();
    }
}
