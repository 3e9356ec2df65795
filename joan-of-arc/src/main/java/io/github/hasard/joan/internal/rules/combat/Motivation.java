package io.github.hasard.joan.internal.rules.combat;

import static io.github.hasard.joan.battle.BattleMove.PASS;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleMove.Motivate;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.UnitEvent.Moved;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.doom.DoomTest;
import io.github.hasard.joan.internal.rules.movement.Return;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Scenario;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** In a campaign, Scheme Points buy a Doom roll whose result replaces a unit's fall. */
record Motivation(Fall fall) implements Ask<World>, DoomTest {

    private static final Seq<Move> NO_CHOICE = List.of(PASS);

    @Override
    public Seat seat(World world) {
        return world.piece(fall.unit()).keeper();
    }

    @Override
    public String prompt(World world) {
        return "Spend Scheme Points on Motivation, or pass";
    }

    @Override
    public Seq<Move> moves(World world) {
        Piece piece = world.piece(fall.unit());
        boolean offered = world.scenario().schemes().isDefined()
                && piece.isStanding()
                && piece.side() != Side.NEUTRAL
                && Stock.affords(world, piece.keeper(), price(world));
        return offered ? List.of(new Motivate(fall.unit()), PASS) : NO_CHOICE;
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        if (move instanceof Motivate) {
            flow.then(new DoomRoll(seat(world), this));
            return Stock.pay(world, seat(world), price(world), "motivation", flow);
        }
        return fall.happen(world, fall.destroyed(), flow);
    }

    @Override
    public String reason() {
        return "the Motivation of " + fall.unit();
    }

    @Override
    public boolean isWelcome(World world, Doom face) {
        return face == Doom.RALLY || face == Doom.DELAYED_RALLY;
    }

    @Override
    public World settle(World world, Seat seat, Doom face, Flow<World> flow) {
        if (!isWelcome(world, face)) {
            return fall.happen(world, face == Doom.DEATH, flow);
        }
        Piece piece = world.piece(fall.unit());
        flow.emit(new Moved(piece.id(), Motion.RALLY, piece.at()));
        return Return.restored(world.with(piece.motivated(world.box().basics().ralliedHealth())), piece.id(), flow);
    }

    private Purse price(World world) {
        Scenario.Schemes schemes = world.scenario().schemes().get();
        return world.piece(fall.unit()).is(Kind.CHARACTER) ? schemes.motivateCharacter() : schemes.motivateTroop();
    }
}
