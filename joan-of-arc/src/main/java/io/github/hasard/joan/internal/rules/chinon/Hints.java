package io.github.hasard.joan.internal.rules.chinon;

import static io.github.hasard.joan.battle.BattleMove.PASS;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.ScenarioEvent.HintTaken;
import io.github.hasard.joan.battle.ScenarioEvent.Looked;
import io.github.hasard.joan.battle.ScenarioEvent.TokenSeen;
import io.github.hasard.joan.battle.ScenarioMove.Look;
import io.github.hasard.joan.battle.ScenarioMove.TakeHint;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Entry;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Note;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Consumer;

/**
 * Where no French unit stands, an English unit or a face-down Protagonist may pick up a Hint: for nothing as it enters,
 * or else as an action. Its player looks at some tokens in private, and must turn up the King.
 */
public record Hints(Array<Area> areas, int looks) implements SpecialRule {

    /** The Hints that have not been taken. */
    public record Left(Array<Area> areas) implements Note {

        @Override
        public void mark(World world, Consumer<Marker> out) {
            areas.forEach(area -> out.accept(new Marker("hint", Option.some(area), Option.none(), "")));
        }
    }

    @Override
    public World setUp(World world, Flow<World> flow) {
        return world.with(new Left(areas));
    }

    @Override
    public void unitMoves(World world, Seat seat, Piece piece, Actor actor, Menu menu) {
        if (actor.isFree() && mayTake(world, piece)) {
            menu.add(new TakeHint(piece.id()));
        }
    }

    @Override
    public Option<World> play(World world, Seat seat, Move move, Flow<World> flow) {
        return move instanceof TakeHint hint
                ? Option.some(take(world.withActor(hint.unit(), Actor::acted), seat, hint.unit(), flow))
                : Option.none();
    }

    @Override
    public World entered(World world, Entry entry, Flow<World> flow) {
        Piece piece = world.piece(entry.unit());
        if (entry.motion().travels() && mayTake(world, piece)) {
            flow.then(
                    new HintOnTheWay(this, piece.obeys(entry.mover()) ? entry.mover() : piece.keeper(), entry.unit()));
        }
        return world;
    }

    private static boolean mayTake(World world, Piece piece) {
        return piece.side() != Side.FRENCH
                && piece.allegiance().masters() != 0
                && piece.isStanding()
                && world.note(Left.class).areas().contains(piece.at())
                && world.count(Side.FRENCH, piece.at()) == 0;
    }

    private World take(World world, Seat seat, UnitId unit, Flow<World> flow) {
        Area area = world.piece(unit).at();
        flow.emit(new HintTaken(unit, area));
        flow.then(new Looking(seat, looks, List.of(unit)));
        return world.with(new Left(world.note(Left.class).areas().remove(area)));
    }

    private record HintOnTheWay(Hints rule, Seat seat, UnitId unit) implements Ask<World> {

        @Override
        public Seat seat(World world) {
            return seat;
        }

        @Override
        public String prompt(World world) {
            return "Pick up the Hint, or pass";
        }

        @Override
        public Seq<Move> moves(World world) {
            return mayTake(world, world.piece(unit)) ? List.of(new TakeHint(unit), PASS) : List.empty();
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            return move instanceof TakeHint ? rule.take(world, seat, unit, flow) : world;
        }
    }

    /** @param barred the taker, and those already looked at with this Hint */
    private record Looking(Seat seat, int left, List<UnitId> barred) implements Ask<World> {

        @Override
        public Seat seat(World world) {
            return seat;
        }

        @Override
        public String prompt(World world) {
            return "Look at a token";
        }

        @Override
        public Seq<Look> moves(World world) {
            return left == 0
                    ? List.empty()
                    : Court.faceDown(world).reject(barred::contains).map(Look::new);
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            UnitId protagonist = ((Look) move).protagonist();
            CourtTokens masks = world.note(CourtTokens.class);
            CourtToken mask = masks.of(world, protagonist);
            flow.emit(new Looked(seat, protagonist));
            flow.then(new Looking(seat, left - 1, barred.prepend(protagonist)));
            if (mask.face().equals(CourtToken.KING)) {
                return Court.reveal(world, protagonist, Option.some(Side.ENGLISH), flow);
            }
            flow.emit(new TokenSeen(List.of(seat), protagonist.title(), mask.face()));
            return world.with(masks.with(world, protagonist, mask.lookedAtBy(seat)));
        }
    }
}
