package io.github.hasard.joan.internal.rules.meung;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Each side deploys the other's troops in that side's areas, so many an area at most. The English place first. */
public record CrossDeployment(Array<Area> french, Array<Area> english, int perArea) implements SpecialRule {

    @Override
    public Seq<Hook<World>> hooks() {
        return List.of(Hook.on(
                Moments.SetUp.class,
                "Each side deploys the other's troops, at most " + perArea + " in an area. The English place first.",
                (world, now) -> deploy(world, Side.FRENCH).andThen(deploy(world, Side.ENGLISH))));
    }

    private Effect<World> deploy(World world, Side side) {
        Seat deployer = world.scenario().leader(side.enemy());
        return Effect.sequence(
                world.pieces(piece -> isToDeploy(piece, side)).map(piece -> new Placing(this, deployer, piece.id())));
    }

    public Array<Area> areas(Side side) {
        return side == Side.FRENCH ? french : english;
    }

    public static boolean isToDeploy(Piece piece, Side side) {
        return piece.side() == side && piece.status() == Status.RESERVE && piece.isIn("");
    }

    private record Placing(CrossDeployment rule, Seat seat, UnitId unit) implements Effect<World>, Decide<World, Go> {

        @Override
        public Seat seat(World world) {
            return seat;
        }

        @Override
        public String prompt(World world) {
            return "Deploy the enemy's troop";
        }

        @Override
        public Description question(World world) {
            return Decisions.DEPLOY_ENEMY.describe(unit);
        }

        @Override
        public Seq<Go> moves(World world) {
            Piece piece = world.piece(unit);
            var menu = new Menu<Go>();
            for (Area area : rule.areas(piece.side())) {
                if (Movement.mayEnter(world, piece, area)
                        && (world.at(area).length < rule.perArea() || troopsIn(world, area) < rule.perArea())) {
                    menu.add(new Go(Motion.DEPLOY, unit, area));
                }
            }
            return menu.list();
        }

        @Override
        public World decided(World world, Go go, Flow<World> flow) {
            return Movement.go(world, seat, go, flow);
        }

        private static int troopsIn(World world, Area area) {
            int troops = 0;
            for (Piece piece : world.at(area)) {
                troops += piece.is(Kind.TROOP) ? 1 : 0;
            }
            return troops;
        }

        @Override
        public String describe() {
            return Words.player(seat) + " deploys " + unit;
        }
    }
}
