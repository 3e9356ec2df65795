package io.github.hasard.joan.internal.rules.chinon;

import io.github.hasard.data.Prose;
import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Description;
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
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Note;
import io.github.hasard.joan.internal.world.Offer;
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
public record Hints(Array<Area> areas, int looks) implements SpecialRule.AddsUnitMoves {

    /** The Hints that have not been taken. */
    public record Left(Array<Area> areas) implements Note {

        @Override
        public void mark(World world, Consumer<Marker> out) {
            areas.forEach(area -> out.accept(new Marker("hint", Option.some(area), Option.none(), "")));
        }
    }

    @Override
    public String words() {
        return "Where no French unit stands, an English unit or a face-down Protagonist may pick up a Hint as its action. Its player looks at "
                + Prose.count(looks, "token") + " in secret, and must turn up the King.";
    }

    @Override
    public Seq<Hook<World>> hooks() {
        return List.of(Hook.on(Moments.Entered.class, "It may do so for nothing as it enters.", this::onTheWay));
    }

    @Override
    public World lay(World world) {
        return world.with(new Left(areas));
    }

    @Override
    public void unitMoves(World world, Seat seat, Piece piece, Actor actor, Menu<Move> menu) {
        if (actor.isFree() && mayTake(world, piece)) {
            menu.add(new TakeHint(piece.id()));
        }
    }

    @Override
    public Answers<Seat, World> answers(Answers<Seat, World> others) {
        return others.on(
                TakeHint.class,
                (seat, world, hint, flow) -> take(world.withActor(hint.unit(), Actor::acted), seat, hint.unit(), flow));
    }

    private Effect<World> onTheWay(World world, Moments.Entered now) {
        Piece piece = world.piece(now.unit());
        return now.motion().travels() && mayTake(world, piece)
                ? new HintOnTheWay(this, piece.obeys(now.mover()) ? now.mover() : piece.keeper(), now.unit())
                : Effect.nothing();
    }

    private static boolean mayTake(World world, Piece piece) {
        return piece.side() != Side.FRENCH
                && piece.allegiance().masters() != 0
                && piece.isStanding()
                && Lists.has(world.note(Left.class).areas(), piece.at())
                && world.count(Side.FRENCH, piece.at()) == 0;
    }

    private World take(World world, Seat seat, UnitId unit, Flow<World> flow) {
        Area area = world.piece(unit).at();
        flow.emit(new HintTaken(unit, area));
        flow.then(new Looking(seat, looks, List.of(unit)));
        return world.with(new Left(world.note(Left.class).areas().remove(area)));
    }

    private record HintOnTheWay(Hints rule, Seat seat, UnitId unit) implements Effect<World>, Offer<TakeHint> {

        @Override
        public Seat seat(World world) {
            return seat;
        }

        @Override
        public String prompt(World world) {
            return "Pick up the Hint, or pass";
        }

        @Override
        public Description question(World world) {
            return Decisions.TAKE_HINT.describe(unit);
        }

        @Override
        public Array<TakeHint> offers(World world) {
            return mayTake(world, world.piece(unit)) ? Array.of(new TakeHint(unit)) : Array.empty();
        }

        @Override
        public World decided(World world, TakeHint hint, Flow<World> flow) {
            return rule.take(world, seat, unit, flow);
        }

        @Override
        public String describe() {
            return unit + " may pick up the Hint";
        }
    }

    /** @param barred the taker, and those already looked at with this Hint */
    private record Looking(Seat seat, int left, List<UnitId> barred) implements Decide<World, Look> {

        @Override
        public Seat seat(World world) {
            return seat;
        }

        @Override
        public String prompt(World world) {
            return "Look at a token";
        }

        @Override
        public Description question(World world) {
            return Decisions.LOOK.describe(left);
        }

        @Override
        public Seq<Look> moves(World world) {
            return left == 0
                    ? Array.empty()
                    : Lists.map(Lists.filter(Court.faceDown(world), id -> !Lists.has(barred, id)), Look::new)
                            .toArray();
        }

        @Override
        public World decided(World world, Look look, Flow<World> flow) {
            UnitId protagonist = look.protagonist();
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
