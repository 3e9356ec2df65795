package io.github.hasard.joan.internal.rules.liberation;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioMove.Hep;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Note;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;

/** Hep! Once a round, a French character may pay to recruit nearby Peasants. The English may attack them beforehand. */
public record Recruiting(Array<UnitId> peasants, Purse cost) implements SpecialRule.AddsUnitMoves {

    record LastCall(int round) implements Note {}

    @Override
    public String words() {
        return "Once a round, as a bonus action, a French character may recruit Peasants in or next to its area, for "
                + Words.amount(cost) + ". The English may attack them beforehand.";
    }

    @Override
    public World lay(World world) {
        return peasants.map(world::piece)
                .foldLeft(
                        world,
                        (w, piece) -> w.with(piece.with(piece.allegiance().huntedBy(Side.ENGLISH))))
                .with(new LastCall(0));
    }

    @Override
    public void unitMoves(World world, Seat seat, Piece piece, Actor actor, Menu<Move> menu) {
        if (piece.side() != Side.FRENCH
                || !piece.is(Kind.CHARACTER)
                || world.note(LastCall.class).round() == world.clock().round()
                || !Stock.affords(world, seat, cost)) {
            return;
        }
        for (UnitId id : peasants) {
            Piece recruit = world.piece(id);
            if (recruit.side() == Side.NEUTRAL
                    && recruit.isStanding()
                    && (recruit.standsIn(piece.at())
                            || (world.steps(piece.at(), recruit.at()) == 1 && world.room(piece.at()) > 0))) {
                menu.add(new Hep(piece.id(), id));
            }
        }
    }

    @Override
    public Answers<Seat, World> answers(Answers<Seat, World> others) {
        return others.on(Hep.class, this::recruit);
    }

    private World recruit(Seat seat, World world, Hep hep, Flow<World> flow) {
        World paid = Stock.pay(world, seat, cost, "hep", flow)
                .with(new LastCall(world.clock().round()));
        return Movement.enlist(paid, seat, world.piece(hep.peasants()), world.piece(hep.unit()), flow);
    }
}
