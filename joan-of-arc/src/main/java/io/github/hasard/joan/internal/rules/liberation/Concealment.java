package io.github.hasard.joan.internal.rules.liberation;

import io.github.hasard.data.Prose;
import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Description;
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
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.combat.Fall;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.doom.DoomTest;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * Until Joan is freed, some characters may hide in a forest or a village, for a few rounds. Their reach grows each turn,
 * and while hidden they may pay to distract the enemy.
 *
 * @param doubles the Doom faces on which reach grows by 2 rather than 1
 */
public record Concealment(Array<UnitId> able, int rounds, Seq<Doom> doubles, Purse distraction, int revision)
        implements SpecialRule.AddsTurnMoves, SpecialRule.AddsUnitMoves {

    @Override
    public String words() {
        return "Until Joan is freed, " + Words.list(able)
                + " may each hide in a forest or a village, as an action, and come out within their reach between their player's orders. While they hide, that player may move an enemy unit one area, for "
                + Words.amount(distraction) + ".";
    }

    @Override
    public Seq<Hook<World>> hooks() {
        return List.of(
                Hook.on(
                        Moments.TurnBegins.class,
                        "Their reach grows by 1 each turn, or by 2 on a Doom roll of " + Words.either(doubles) + ".",
                        this::creep),
                timeLimit(),
                Hook.on(
                        Moments.CampEnds.class,
                        "Any still hidden after the last round are destroyed.",
                        (world, now) -> now.round() == world.rounds() ? new TooLate() : Effect.nothing()));
    }

    @Override
    public World lay(World world) {
        return world.with(new Hideouts(List.empty()));
    }

    @Override
    public void unitMoves(World world, Seat seat, Piece piece, Actor actor, Menu<Move> menu) {
        if (actor.isFree()
                && piece.at().terrain().givesCover()
                && Lists.has(able, piece.id())
                && !Prison.isAlarmRaised(world)) {
            menu.add(new Conceal(piece.id()));
        }
    }

    @Override
    public void turnMoves(World world, Seat seat, Menu<Move> menu) {
        List<Hideouts.Band> bands = bandsOf(world, seat);
        for (Hideouts.Band band : Lists.each(bands)) {
            for (UnitId unit : Lists.each(band.hidden(world))) {
                menu.add(new Emerge(unit));
            }
        }
        if (!bands.isEmpty() && Stock.affords(world, seat, distraction)) {
            for (Piece piece : world.everyPiece()) {
                if (piece.isStanding() && piece.isEnemyOf(Side.of(seat)) && hasWayOut(world, piece)) {
                    menu.add(new Distract(piece.id()));
                }
            }
        }
    }

    @Override
    public Answers<Seat, World> answers(Answers<Seat, World> others) {
        return others.on(Conceal.class, Concealment::conceal)
                .on(Emerge.class, Concealment::emerge)
                .on(Distract.class, this::distract);
    }

    private static World conceal(Seat seat, World world, Conceal conceal, Flow<World> flow) {
        flow.emit(new StatusChanged(conceal.unit(), Status.HIDDEN));
        return Hideouts.hide(world.withActor(conceal.unit(), Actor::acted), world.piece(conceal.unit()), seat);
    }

    private static World emerge(Seat seat, World world, Emerge emerge, Flow<World> flow) {
        flow.then(new ComingOut(emerge.unit()));
        return world;
    }

    private World distract(Seat seat, World world, Distract distract, Flow<World> flow) {
        flow.then(new Luring(seat, distract.unit()));
        return Stock.pay(world, seat, distraction, "distraction", flow);
    }

    private Effect<World> creep(World world, Moments.TurnBegins now) {
        List<Hideouts.Band> bands = bandsOf(world, now.seat());
        return bands.isEmpty()
                ? Effect.nothing()
                : Effect.sequence(bands.map(band -> new DoomRoll(now.seat(), new ReachRoll(this, band))));
    }

    /** Revision 1 ends a concealment early, with its player's turn, and so never in Camp. */
    private Hook<World> timeLimit() {
        String words = "They must come out after " + Prose.count(rounds, "round");
        return revision == 1
                ? Hook.on(
                        Moments.TurnEnds.class,
                        words + ", as their player's turn ends.",
                        (world, now) -> forceOut(world, bandsOf(world, now.seat())))
                : Hook.on(
                        Moments.CampEnds.class,
                        words + ".",
                        (world, now) ->
                                now.round() == world.rounds() ? Effect.nothing() : forceOut(world, Hideouts.of(world)));
    }

    private Effect<World> forceOut(World world, List<Hideouts.Band> bands) {
        List<UnitId> due =
                bands.filter(band -> world.round() - band.round() + 1 >= rounds).flatMap(band -> band.hidden(world));
        return due.isEmpty()
                ? Effect.nothing()
                : Effect.sequence(due.map(unit -> Effect.<World>emit(new ConcealmentEnded(unit)))
                        .appendAll(due.map(ComingOut::new)));
    }

    private static List<Hideouts.Band> bandsOf(World world, Seat seat) {
        return Lists.filter(Hideouts.of(world), band -> band.seat().equals(seat));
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

    private record Luring(Seat seat, UnitId unit) implements Decide<World, Go> {

        @Override
        public Seat seat(World world) {
            return seat;
        }

        @Override
        public String prompt(World world) {
            return "Move the distracted unit";
        }

        @Override
        public Description question(World world) {
            return Decisions.LURE.describe(unit);
        }

        @Override
        public Seq<Go> moves(World world) {
            var menu = new Menu<Go>();
            Movement.offerAround(
                    world, Motion.LURE, world.piece(unit), world.piece(unit).at(), menu);
            return menu.list();
        }

        @Override
        public World decided(World world, Go go, Flow<World> flow) {
            return Movement.go(world, seat, go, flow);
        }
    }

    private record TooLate() implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            return world.pieces(piece -> piece.status() == Status.HIDDEN).foldLeft(world, (w, piece) -> {
                flow.emit(new ConcealmentEnded(piece.id()));
                return Fall.destroy(w, piece, Blame.NOBODY, flow);
            });
        }

        @Override
        public String describe() {
            return "those still hidden are destroyed";
        }
    }
}
