package io.github.hasard.joan.internal.rules.liberation;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.ScenarioEvent.ConcealmentEnded;
import io.github.hasard.joan.battle.ScenarioMove.Conceal;
import io.github.hasard.joan.battle.ScenarioMove.Distract;
import io.github.hasard.joan.battle.ScenarioMove.Emerge;
import io.github.hasard.joan.battle.UnitEvent.StatusChanged;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.rules.combat.Fall;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.doom.DoomTest;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * Until Joan is freed, some characters may hide in a forest or a village, for a few rounds. Their reach grows each turn,
 * and while hidden they may pay to distract the enemy.
 *
 * @param doubles the Doom faces on which reach grows by 2 rather than 1
 */
public record Concealment(Array<UnitId> able, int rounds, Seq<Doom> doubles, Purse distraction) implements SpecialRule {

    @Override
    public World setUp(World world, Flow<World> flow) {
        return world.with(new Hideouts(List.empty()));
    }

    @Override
    public void unitMoves(World world, Seat seat, Piece piece, Actor actor, Menu menu) {
        if (actor.isFree()
                && piece.at().terrain().givesCover()
                && able.contains(piece.id())
                && !Prison.isAlarmRaised(world)) {
            menu.add(new Conceal(piece.id()));
        }
    }

    @Override
    public World turnBegins(World world, Seat seat, Flow<World> flow) {
        bandsOf(world, seat).forEach(band -> flow.then(new DoomRoll(seat, new ReachRoll(this, band))));
        return world;
    }

    @Override
    public void turnMoves(World world, Seat seat, Menu menu) {
        List<Hideouts.Band> bands = bandsOf(world, seat);
        bands.forEach(band -> band.hidden(world).forEach(unit -> menu.add(new Emerge(unit))));
        if (!bands.isEmpty() && Stock.affords(world, seat, distraction)) {
            for (Piece piece : world.pieces()) {
                if (piece.isStanding() && piece.isEnemyOf(Side.of(seat)) && hasWayOut(world, piece)) {
                    menu.add(new Distract(piece.id()));
                }
            }
        }
    }

    @Override
    public Option<World> play(World world, Seat seat, Move move, Flow<World> flow) {
        if (move instanceof Conceal conceal) {
            flow.emit(new StatusChanged(conceal.unit(), Status.HIDDEN));
            return Option.some(
                    Hideouts.hide(world.withActor(conceal.unit(), Actor::acted), world.piece(conceal.unit()), seat));
        } else if (move instanceof Emerge emerge) {
            flow.then(new ComingOut(emerge.unit()));
            return Option.some(world);
        } else if (move instanceof Distract distract) {
            flow.then(new Luring(seat, distract.unit()));
            return Option.some(Stock.pay(world, seat, distraction, "distraction", flow));
        }
        return Option.none();
    }

    /** Revision 1 ends a concealment early, with its player's turn, and so never in Camp. */
    @Override
    public World turnEnds(World world, Seat seat, Flow<World> flow) {
        if (endsWithTheTurn(world)) {
            forceOut(world, bandsOf(world, seat), flow);
        }
        return world;
    }

    /** Those whose time is up come out after the round. After the last one it is too late, and they are destroyed. */
    @Override
    public World campEnds(World world, Flow<World> flow) {
        if (world.clock().round() == world.scenario().rounds()) {
            return world.pieces(piece -> piece.status() == Status.HIDDEN).foldLeft(world, (w, piece) -> {
                flow.emit(new ConcealmentEnded(piece.id()));
                return Fall.destroy(w, piece, Blame.NOBODY, flow);
            });
        }
        if (!endsWithTheTurn(world)) {
            forceOut(world, Hideouts.of(world), flow);
        }
        return world;
    }

    private static boolean endsWithTheTurn(World world) {
        return world.scenario().revision() == 1;
    }

    private void forceOut(World world, List<Hideouts.Band> bands, Flow<World> flow) {
        for (Hideouts.Band band : bands) {
            if (world.clock().round() - band.round() + 1 >= rounds) {
                for (UnitId unit : band.hidden(world)) {
                    flow.emit(new ConcealmentEnded(unit));
                    flow.then(new ComingOut(unit));
                }
            }
        }
    }

    private static List<Hideouts.Band> bandsOf(World world, Seat seat) {
        return Hideouts.of(world).filter(band -> band.seat().equals(seat));
    }

    private static boolean hasWayOut(World world, Piece piece) {
        for (Area area : world.neighbours(piece.at())) {
            if (Movement.mayEnter(world, piece, area)) {
                return true;
            }
        }
        return false;
    }

    private record ReachRoll(Concealment rule, Hideouts.Band band) implements DoomTest {

        @Override
        public String reason() {
            return "Concealment";
        }

        @Override
        public boolean isWelcome(World world, Doom face) {
            return rule.doubles().contains(face);
        }

        @Override
        public World settle(World world, Seat seat, Doom face, Flow<World> flow) {
            return Hideouts.stretch(world, band, isWelcome(world, face) ? 2 : 1, flow);
        }
    }

    private record Luring(Seat seat, UnitId unit) implements Ask<World> {

        @Override
        public Seat seat(World world) {
            return seat;
        }

        @Override
        public String prompt(World world) {
            return "Move the distracted unit";
        }

        @Override
        public Seq<Move> moves(World world) {
            var menu = new Menu();
            Movement.offerAround(
                    world, Motion.LURE, world.piece(unit), world.piece(unit).at(), menu);
            return menu.list();
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            return Movement.go(world, seat, (Go) move, flow);
        }
    }
}
