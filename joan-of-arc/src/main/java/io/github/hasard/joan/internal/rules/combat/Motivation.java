package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Motivate;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.UnitEvent.Moved;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.doom.DoomTest;
import io.github.hasard.joan.internal.rules.movement.Return;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Offer;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/** In a campaign, Scheme Points buy a Doom roll whose result replaces a unit's fall. */
record Motivation(Fall fall) implements Offer<Motivate>, DoomTest {

    @Override
    public Seat seat(World world) {
        return world.piece(fall.unit()).keeper();
    }

    @Override
    public String prompt(World world) {
        return "Spend Scheme Points on Motivation, or pass";
    }

    @Override
    public Description question(World world) {
        return Decisions.MOTIVATE.describe(fall);
    }

    @Override
    public Array<Motivate> offers(World world) {
        Piece piece = world.piece(fall.unit());
        boolean offered = world.scenario().schemes().isDefined()
                && piece.isStanding()
                && piece.side() != Side.NEUTRAL
                && Stock.affords(world, piece.keeper(), price(world));
        return offered ? Array.of(new Motivate(fall.unit())) : Array.empty();
    }

    @Override
    public World decided(World world, Motivate motivate, Flow<World> flow) {
        flow.then(new DoomRoll(seat(world), this));
        return Stock.pay(world, seat(world), price(world), "motivation", flow);
    }

    @Override
    public World passed(World world, Flow<World> flow) {
        return fall.happen(world, fall.destroyed(), flow);
    }

    @Override
    public String reason() {
        return "the Motivation of " + fall.unit();
    }

    @Override
    public Option<UnitId> fallen() {
        return Option.some(fall.unit());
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
        return world.scenario().schemes().get().motivate(world.piece(fall.unit()));
    }
}
