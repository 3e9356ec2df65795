package io.github.hasard.unpourtous.internal.show;

import io.github.hasard.data.Json;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.unpourtous.campaign.AftermathView;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What a seat sees of a warband's steps after a game. */
public record AftermathSeatView(Position<Ledger> position, Seat seat) implements AftermathView {
    @Override
    public Rulebook rules() {
        return ledger().rules();
    }

    @Override
    public Side side() {
        return Array.of(Side.values()).get(ledger().seat().index());
    }

    @Override
    public Seq<Member> departed() {
        return ledger().departed();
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
        Seq<Tuple2<String, String>> skills = roster().members()
                .flatMap(member -> Cards.rules(member, member.weapons()))
                .distinct();
        return rules().sheet(roster())
                + skills.map(rule -> Cards.wrapped(rule._1 + ": " + rule._2)).mkString("\n", "", "");
    }

    @Override
    public String explain(Move move) {
        return Glosses.of(ledger(), move);
    }

    @Override
    public Json toJson() {
        return ViewForms.AFTERMATH.write(this);
    }

    @Override
    public String toString() {
        return board();
    }
}
