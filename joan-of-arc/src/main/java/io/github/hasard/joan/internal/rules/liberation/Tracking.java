package io.github.hasard.joan.internal.rules.liberation;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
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
import io.github.hasard.joan.internal.world.Offer;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** An English unit with Track may pay to search for those who hid in or next to its area, as an action. */
public record Tracking(Purse cost, Seq<Doom> reveals, Seq<Doom> narrows, Purse reroll)
        implements SpecialRule.AddsUnitMoves {

    @Override
    public String words() {
        return "As an action, and for " + Words.amount(cost)
                + ", an English unit with Track may search for those who hid in or next to its area. On a Doom roll of "
                + Words.either(reveals) + " they come out and it may give chase; on " + Words.either(narrows)
                + " their reach falls by 1. It may reroll for " + Words.amount(reroll) + ".";
    }

    @Override
    public void unitMoves(World world, Seat seat, Piece piece, Actor actor, Menu<Move> menu) {
        if (actor.isFree()
                && piece.side() == Side.ENGLISH
                && piece.knows(Skill.TRACK)
                && Stock.affords(world, seat, cost)
                && !Hideouts.of(world).isEmpty()) {
            for (Area origin : Hideouts.of(world).map(Hideouts.Band::origin).distinct()) {
                if (world.steps(piece.at(), origin) <= 1) {
                    menu.add(new Track(piece.id(), origin));
                }
            }
        }
    }

    @Override
    public Answers<Seat, World> answers(Answers<Seat, World> others) {
        return others.on(Track.class, this::track);
    }

    private World track(Seat seat, World world, Track track, Flow<World> flow) {
        flow.emit(new Tracked(track.unit(), track.area()));
        flow.then(new DoomRoll(seat, new TrackingRoll(this, track)));
        return Stock.pay(world.withActor(track.unit(), Actor::acted), seat, cost, "tracking", flow);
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
    record Chase(Seat seat, UnitId tracker, List<UnitId> quarry) implements Offer<Go> {

        @Override
        public Seat seat(World world) {
            return seat;
        }

        @Override
        public String prompt(World world) {
            return "Give chase, or pass to stay";
        }

        @Override
        public Description question(World world) {
            return Decisions.CHASE.describe(this);
        }

        @Override
        public Array<Go> offers(World world) {
            Piece piece = world.piece(tracker);
            var menu = new Menu<Go>();
            if (piece.isStanding()) {
                Seq<Area> beside = found(world)
                        .flatMap(world.scenario().board()::neighbours)
                        .distinct()
                        .remove(piece.at());
                Movement.offer(world, Motion.PURSUE, piece, beside, menu);
            }
            return menu.list();
        }

        @Override
        public World decided(World world, Go go, Flow<World> flow) {
            return passed(Movement.go(world, seat, go, flow), flow);
        }

        @Override
        public World passed(World world, Flow<World> flow) {
            if (!found(world).isEmpty()) {
                flow.then(new FreeAttack(seat, tracker, found(world)));
            }
            return world;
        }

        private List<Area> found(World world) {
            return quarry.map(world::piece)
                    .filter(Piece::isStanding)
                    .map(Piece::at)
                    .distinct();
        }
    }
}
