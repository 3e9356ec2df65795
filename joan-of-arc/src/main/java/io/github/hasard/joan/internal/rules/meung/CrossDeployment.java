package io.github.hasard.joan.internal.rules.meung;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Each side deploys the other's troops in that side's areas, so many an area at most. The English place first. */
public record CrossDeployment(Array<Area> french, Array<Area> english, int perArea) implements SpecialRule {

    @Override
    public World setUp(World world, Flow<World> flow) {
        for (Side side : List.of(Side.FRENCH, Side.ENGLISH)) {
            Seat deployer = world.scenario().leader(side.enemy());
            world.pieces(piece -> isToDeploy(piece, side))
                    .forEach(piece -> flow.then(new Placing(this, deployer, piece.id())));
        }
        return world;
    }

    public Array<Area> areas(Side side) {
        return side == Side.FRENCH ? french : english;
    }

    public static boolean isToDeploy(Piece piece, Side side) {
        return piece.side() == side && piece.status() == Status.RESERVE && piece.isIn("");
    }

    private record Placing(CrossDeployment rule, Seat seat, UnitId unit) implements Ask<World> {

        @Override
        public Seat seat(World world) {
            return seat;
        }

        @Override
        public String prompt(World world) {
            return "Deploy the enemy's troop";
        }

        @Override
        public Seq<Move> moves(World world) {
            Piece piece = world.piece(unit);
            var menu = new Menu();
            for (Area area : rule.areas(piece.side())) {
                if (Movement.mayEnter(world, piece, area) && troopsIn(world, area) < rule.perArea()) {
                    menu.add(new Go(Motion.DEPLOY, unit, area));
                }
            }
            return menu.list();
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            return Movement.go(world, seat, (Go) move, flow);
        }

        private static int troopsIn(World world, Area area) {
            int troops = 0;
            for (Piece piece : world.at(area)) {
                troops += piece.is(Kind.TROOP) ? 1 : 0;
            }
            return troops;
        }
    }
}
