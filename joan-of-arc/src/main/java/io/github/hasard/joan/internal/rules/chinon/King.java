package io.github.hasard.joan.internal.rules.chinon;

import static io.github.hasard.joan.battle.BattleMove.PASS;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.ScenarioEvent.Abducted;
import io.github.hasard.joan.battle.ScenarioMove.Abduct;
import io.github.hasard.joan.battle.ScenarioMove.FollowMe;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.rules.scoring.Ending;
import io.github.hasard.joan.internal.rules.sequence.Reactions;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Entry;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Objective;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * The face-up King: any activated unit may lead him or call him, and an English one may abduct him from an exit.
 *
 * @param held the points for an English unit in his area at the end
 */
public record King(Array<Area> exits, int held) implements SpecialRule {

    private static final String FOLLOW_ME = "follow-me";
    private static final String ABDUCTION = "abduction";

    /** The King, if he has been found. */
    public static Option<Piece> of(World world) {
        return world.note(Court.Crown.class).king().map(world::piece).filter(Piece::isStanding);
    }

    @Override
    public Seq<String> endings() {
        return List.of(ABDUCTION);
    }

    @Override
    public Seq<Objective> objectives() {
        return List.of(new Custody(held));
    }

    @Override
    public void unitMoves(World world, Seat seat, Piece piece, Actor actor, Menu menu) {
        for (Piece king : of(world)) {
            Area here = piece.at();
            if (world.steps(here, king.at()) == 1 && world.room(here) > 0 && actor.timesTaken(FOLLOW_ME) == 0) {
                menu.add(new FollowMe(piece.id()));
            }
            if (actor.isFree()
                    && piece.side() == Side.ENGLISH
                    && king.standsIn(here)
                    && exits.contains(here)
                    && world.count(Side.FRENCH, here) == 0) {
                menu.add(new Abduct(piece.id()));
            }
        }
    }

    @Override
    public Option<World> play(World world, Seat seat, Move move, Flow<World> flow) {
        if (move instanceof FollowMe call) {
            var follow = new Go(
                    Motion.FOLLOW,
                    of(world).get().id(),
                    world.piece(call.unit()).at());
            return Option.some(
                    Movement.go(world.withActor(call.unit(), actor -> actor.withBonus(FOLLOW_ME)), seat, follow, flow));
        } else if (move instanceof Abduct abduct) {
            flow.emit(new Abducted(abduct.unit()));
            flow.then(new Ending(ABDUCTION, Option.some(Side.ENGLISH)));
            return Option.some(world);
        }
        return Option.none();
    }

    @Override
    public World entered(World world, Entry entry, Flow<World> flow) {
        if (entry.motion().travels()
                && entry.motion() != Motion.PUSH
                && world.actor(entry.unit()).isDefined()) {
            of(world)
                    .filter(king -> entry.from().contains(king.at()))
                    .forEach(king ->
                            flow.then(new Leading(entry.mover(), new Go(Motion.FOLLOW, king.id(), entry.to()))));
        }
        return world;
    }

    /** Before the game ends, agents have a last chance to reveal themselves, and a King who is still hidden is shown. */
    @Override
    public World campEnds(World world, Flow<World> flow) {
        if (world.clock().round() == world.scenario().rounds()) {
            flow.then(Reactions.ofAll(world));
            flow.then(new Unveiling());
        }
        return world;
    }

    private record Unveiling() implements Step<World> {

        @Override
        public World run(World world, Flow<World> flow) {
            return Court.faceDown(world)
                    .find(id ->
                            world.note(CourtTokens.class).of(world, id).face().equals(CourtToken.KING))
                    .map(king -> Court.reveal(world, king, Option.none(), flow))
                    .getOrElse(world);
        }
    }

    private record Leading(Seat seat, Go follow) implements Ask<World> {

        @Override
        public Seat seat(World world) {
            return seat;
        }

        @Override
        public String prompt(World world) {
            return "Bring the King along, or pass";
        }

        @Override
        public Seq<Move> moves(World world) {
            return world.room(follow.to()) > 0 ? List.of(follow, PASS) : List.empty();
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            return move instanceof Go ? Movement.go(world, seat, follow, flow) : world;
        }
    }

    /** An abducted King has left the castle, and is in no area. */
    private record Custody(int worth) implements Objective {

        @Override
        public String name() {
            return "standing with the King";
        }

        @Override
        public int points(World world, Side side, String ending) {
            return side == Side.ENGLISH
                            && !ending.equals(ABDUCTION)
                            && of(world).exists(king -> world.count(side, king.at()) > 0)
                    ? worth
                    : 0;
        }
    }
}
