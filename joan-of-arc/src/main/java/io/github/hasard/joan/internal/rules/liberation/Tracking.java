package io.github.hasard.joan.internal.rules.liberation;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.RoundEvent.NothingFollowed;
import io.github.hasard.joan.battle.ScenarioEvent.Tracked;
import io.github.hasard.joan.battle.ScenarioMove.Track;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.rules.combat.FreeAttack;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.doom.DoomTest;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** An English unit with Track may pay to search for those who hid in or next to its area, as an action. */
public record Tracking(Purse cost, Seq<Doom> reveals, Seq<Doom> narrows, Purse reroll) implements SpecialRule {

    @Override
    public void unitMoves(World world, Seat seat, Piece piece, Actor actor, Menu menu) {
        if (actor.isFree()
                && piece.side() == Side.ENGLISH
                && piece.knows(Skill.TRACK)
                && Stock.affords(world, seat, cost)) {
            for (Area origin : Hideouts.of(world).map(Hideouts.Band::origin).distinct()) {
                if (world.steps(piece.at(), origin) <= 1) {
                    menu.add(new Track(piece.id(), origin));
                }
            }
        }
    }

    @Override
    public Option<World> play(World world, Seat seat, Move move, Flow<World> flow) {
        if (!(move instanceof Track track)) {
            return Option.none();
        }
        flow.emit(new Tracked(track.unit(), track.area()));
        flow.then(new DoomRoll(seat, new TrackingRoll(this, track)));
        return Option.some(Stock.pay(world.withActor(track.unit(), Actor::acted), seat, cost, "tracking", flow));
    }

    private record TrackingRoll(Tracking rule, Track track) implements DoomTest {

        @Override
        public String reason() {
            return "Tracking";
        }

        @Override
        public boolean isWelcome(World world, Doom face) {
            return rule.reveals().contains(face);
        }

        @Override
        public Option<String> ownReroll(World world, Seat seat) {
            return Option.when(Stock.affords(world, seat, rule.reroll()), "tracking");
        }

        @Override
        public World payOwnReroll(World world, Seat seat, Flow<World> flow) {
            return Stock.pay(world, seat, rule.reroll(), "tracking", flow);
        }

        @Override
        public World settle(World world, Seat seat, Doom face, Flow<World> flow) {
            List<Hideouts.Band> bands =
                    Hideouts.of(world).filter(band -> band.origin().equals(track.area()));
            if (isWelcome(world, face)) {
                List<UnitId> quarry = bands.flatMap(band -> band.hidden(world));
                quarry.forEach(unit -> flow.then(new ComingOut(unit)));
                flow.then(new Chase(seat, track.unit(), quarry));
                return world;
            }
            if (rule.narrows().contains(face)) {
                return Hideouts.stretch(world, bands.maxBy(Hideouts.Band::reach).get(), -1, flow);
            }
            flow.emit(new NothingFollowed());
            return world;
        }
    }

    /** The tracker may be placed next to those that it has found, and may then attack them. */
    private record Chase(Seat seat, UnitId tracker, List<UnitId> quarry) implements Ask<World> {

        @Override
        public Seat seat(World world) {
            return seat;
        }

        @Override
        public String prompt(World world) {
            return "Give chase, or pass to stay";
        }

        @Override
        public Seq<Move> moves(World world) {
            Piece piece = world.piece(tracker);
            var menu = new Menu();
            if (piece.isStanding()) {
                Seq<Area> beside = found(world)
                        .flatMap(world.scenario().board()::neighbours)
                        .distinct()
                        .remove(piece.at());
                Movement.offer(world, Motion.PURSUE, piece, beside, menu);
            }
            return menu.orPass();
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            World next = move instanceof Go go ? Movement.go(world, seat, go, flow) : world;
            if (!found(world).isEmpty()) {
                flow.then(new FreeAttack(seat, tracker, found(world)));
            }
            return next;
        }

        private List<Area> found(World world) {
            return quarry.map(world::piece)
                    .filter(Piece::isStanding)
                    .map(Piece::at)
                    .distinct();
        }
    }
}
