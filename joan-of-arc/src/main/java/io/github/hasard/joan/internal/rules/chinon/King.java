package io.github.hasard.joan.internal.rules.chinon;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hook;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.RoundEvent.Scored.Goal;
import io.github.hasard.joan.battle.ScenarioEvent.Abducted;
import io.github.hasard.joan.battle.ScenarioMove.Abduct;
import io.github.hasard.joan.battle.ScenarioMove.FollowMe;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.rules.scoring.Ending;
import io.github.hasard.joan.internal.rules.sequence.Reactions;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Objective;
import io.github.hasard.joan.internal.world.Offer;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * The face-up King: any activated unit may lead him or call him, and an English one may abduct him from an exit.
 *
 * @param held the points for an English unit in his area at the end
 */
public record King(Array<Area> exits, int held) implements SpecialRule.AddsUnitMoves {

    private static final String FOLLOW_ME = "follow-me";
    private static final String ABDUCTION = "abduction";

    /** The King, if he has been found. */
    public static Option<Piece> of(World world) {
        return Focus.standing(world, world.note(Court.Crown.class).king());
    }

    @Override
    public String words() {
        return "Once the King is face up, an activated unit next to him may call him to its area. As an action, an English unit may abduct him from "
                + Words.anyOf(exits)
                + " if no French unit is there, and the English win. At any other ending they score " + held
                + " for a unit in his area.";
    }

    @Override
    public Seq<Hook<World>> hooks() {
        return List.of(
                Hook.on(
                        Moments.Entered.class,
                        "An activated unit that leaves his area may bring him along.",
                        King::lead),
                Hook.on(
                        Moments.CampEnds.class,
                        "After the last round, agents have a last chance to reveal themselves, and he is turned up.",
                        (world, now) -> now.round() == world.rounds() ? new LastChance() : Effect.nothing()));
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
    public void unitMoves(World world, Seat seat, Piece piece, Actor actor, Menu<Move> menu) {
        Piece king = of(world).getOrNull();
        if (king != null) {
            Area here = piece.at();
            if (world.steps(here, king.at()) == 1 && world.room(here) > 0 && actor.timesTaken(FOLLOW_ME) == 0) {
                menu.add(new FollowMe(piece.id()));
            }
            if (actor.isFree()
                    && piece.side() == Side.ENGLISH
                    && king.standsIn(here)
                    && Lists.has(exits, here)
                    && world.count(Side.FRENCH, here) == 0) {
                menu.add(new Abduct(piece.id()));
            }
        }
    }

    @Override
    public Answers<Seat, World> answers(Answers<Seat, World> others) {
        return others.on(FollowMe.class, King::call).on(Abduct.class, King::abduct);
    }

    private static World call(Seat seat, World world, FollowMe call, Flow<World> flow) {
        var follow = new Go(
                Motion.FOLLOW, of(world).get().id(), world.piece(call.unit()).at());
        return Movement.go(world.withActor(call.unit(), actor -> actor.withBonus(FOLLOW_ME)), seat, follow, flow);
    }

    private static World abduct(Seat seat, World world, Abduct abduct, Flow<World> flow) {
        flow.emit(new Abducted(abduct.unit()));
        flow.then(new Ending(ABDUCTION, Option.some(Side.ENGLISH)));
        return world;
    }

    private static Effect<World> lead(World world, Moments.Entered now) {
        if (!now.motion().travels()
                || now.motion() == Motion.PUSH
                || world.actor(now.unit()).isEmpty()) {
            return Effect.nothing();
        }
        Option<Piece> king = of(world);
        return king.isDefined() && now.from().contains(king.get().at())
                ? new Leading(now.mover(), new Go(Motion.FOLLOW, king.get().id(), now.to()))
                : Effect.nothing();
    }

    private record LastChance() implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            flow.then(Reactions.ofAll(world));
            flow.then(new Unveiling());
            return world;
        }

        @Override
        public String describe() {
            return "agents may reveal themselves, and the King is turned up";
        }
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

    private record Leading(Seat seat, Go follow) implements Effect<World>, Offer<Go> {

        @Override
        public Seat seat(World world) {
            return seat;
        }

        @Override
        public String prompt(World world) {
            return "Bring the King along, or pass";
        }

        @Override
        public Description question(World world) {
            return Decisions.LEAD_KING.describe(follow);
        }

        @Override
        public Array<Go> offers(World world) {
            return world.room(follow.to()) > 0 && world.piece(follow.unit()).isStanding()
                    ? Array.of(follow)
                    : Array.empty();
        }

        @Override
        public World decided(World world, Go go, Flow<World> flow) {
            return Movement.go(world, seat, go, flow);
        }

        @Override
        public String describe() {
            return "the King may follow to " + Words.place(follow.to());
        }
    }

    /** An abducted King has left the castle, and is in no area. */
    private record Custody(int worth) implements Objective {
        @Override
        public Goal goal() {
            return Objective.goal("custody", Array.empty());
        }

        @Override
        public String describe() {
            return Objective.earning(Side.ENGLISH, worth) + name() + " at the end";
        }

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
