package io.github.hasard.joan.scenario.liberation;

import io.github.hasard.data.Node;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioMove.Hep;
import io.github.hasard.joan.movement.Movement;
import io.github.hasard.joan.scenario.Terms;
import io.github.hasard.joan.stock.Stock;
import io.github.hasard.joan.text.Figures;
import io.github.hasard.joan.world.Actor;
import io.github.hasard.joan.world.Menu;
import io.github.hasard.joan.world.Note;
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.Rule;
import io.github.hasard.joan.world.World;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/** Hep! Once a round, a French character may pay to recruit nearby Peasants. The English may attack them beforehand. */
public record Recruiting(Array<UnitId> peasants, Purse cost) implements Rule {

    record LastCall(int round) implements Note {}

    public static Rule read(Node node, Terms terms) {
        return new Recruiting(terms.group(node.get("group")), Figures.price(node.get("cost")));
    }

    @Override
    public World setUp(World world, Flow<World> flow) {
        return peasants.map(world::piece)
                .foldLeft(
                        world,
                        (w, piece) -> w.with(piece.with(piece.allegiance().huntedBy(Side.ENGLISH))))
                .with(new LastCall(0));
    }

    @Override
    public void unitMoves(World world, Seat seat, Piece piece, Actor actor, Menu menu) {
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
    public Option<World> play(World world, Seat seat, Move move, Flow<World> flow) {
        if (!(move instanceof Hep hep)) {
            return Option.none();
        }
        World paid = Stock.pay(world, seat, cost, "hep", flow)
                .with(new LastCall(world.clock().round()));
        return Option.some(Movement.enlist(paid, seat, world.piece(hep.peasants()), world.piece(hep.unit()), flow));
    }
}
