package io.github.hasard.examples;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.dice.Die;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.PositionGame;
import io.github.hasard.effect.Rolling;
import io.github.hasard.game.Event;
import io.github.hasard.game.Move;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Setting;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
import io.github.hasard.game.View;
import io.github.hasard.laws.Laws;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;

/**
 * A fourth game, on core alone: a push-your-luck dice game of our own. Each player in turn throws two dice as often as
 * he dares, and loses the turn's total on a double. The bigger bank after five turns each wins.
 */
public final class Doublets extends PositionGame<Doublets.Purses, Position<Doublets.Purses>, Doublets.Sight> {
    private static final Seq<Seat> SEATS = Array.of(Seat.of(0, "caster"), Seat.of(1, "setter"));
    private static final Roll<Seq<Integer>> TWO_DICE = Die.D6.times(2).each();
    private static final Setting<Integer> TURNS = Setting.whole("turns", 1, 100, 5, "the turns that each player has");

    /** A turn's total is banked when it gets this far, so that every game ends. */
    private static final int LIMIT = 50;

    /** The world: whose turn it is, counted from 0, what he has thrown so far, and each player's bank. */
    public record Purses(int turn, int stake, Seq<Integer> banks) {
        Seat mover() {
            return SEATS.get(turn % 2);
        }

        Purses endTurn(int banked) {
            return new Purses(turn + 1, 0, banks.update(turn % 2, bank -> bank + banked));
        }
    }

    /** The moves. */
    public enum Call implements Move {
        THROW,
        BANK;

        @Override
        public String text() {
            return Names.of(this);
        }
    }

    /** The one event. */
    public record Thrown(Seat seat, Seq<Integer> faces) implements Event {
        @Override
        public String text() {
            return seat + " throws " + faces.mkString(" and ") + ".";
        }
    }

    /** There are no secrets, so a view holds the whole position. */
    public record Sight(Seat seat, Purses purses, Agenda<Purses> agenda) implements View {
        @Override
        public String board() {
            return "Banks " + purses.banks().mkString(" to ") + ", with " + purses.stake() + " at stake";
        }

        @Override
        public Json toJson() {
            return Json.of(purses);
        }
    }

    /** The mover throws or banks. With no move left, the game is scored. */
    private record Dare(int turns) implements Decide<Purses, Call> {
        @Override
        public Seat seat(Purses purses) {
            return purses.mover();
        }

        @Override
        public String prompt(Purses purses) {
            return "Throw or bank";
        }

        @Override
        public Seq<Call> moves(Purses purses) {
            return Array.of(Call.values())
                    .filter(call -> purses.turn() < 2 * turns
                            && (call == Call.BANK ? purses.stake() > 0 : purses.stake() < LIMIT));
        }

        @Override
        public Purses decided(Purses purses, Call move, Flow<Purses> flow) {
            if (move == Call.THROW) {
                flow.then(new Cast());
            }
            flow.then(this);
            return move == Call.BANK ? purses.endTurn(purses.stake()) : purses;
        }

        @Override
        public Purses skip(Purses purses, Flow<Purses> flow) {
            Map<String, Integer> scores =
                    SEATS.toLinkedMap(Seat::side, seat -> purses.banks().get(seat.index()));
            Seq<String> winners = SEATS.map(Seat::side)
                    .filter(side -> purses.banks()
                            .exists(bank -> bank < scores.get(side).get()));
            flow.end(new Result(
                    winners.isEmpty() ? "tie" : "banked",
                    winners,
                    scores,
                    "The banks end at " + purses.banks().mkString(" to ") + "."));
            return purses;
        }
    }

    private record Cast() implements Rolling<Purses, Seq<Integer>> {
        @Override
        public String what(Purses purses) {
            return "The throw";
        }

        @Override
        public Roll<Seq<Integer>> roll(Purses purses) {
            return TWO_DICE;
        }

        @Override
        public Purses settle(Purses purses, Throw<Seq<Integer>> thrown, Flow<Purses> flow) {
            Seq<Integer> faces = thrown.result();
            flow.emit(new Thrown(purses.mover(), faces));
            return faces.distinct().size() == 1
                    ? purses.endTurn(0)
                    : new Purses(purses.turn(), purses.stake() + faces.sum().intValue(), purses.banks());
        }
    }

    private final Setup setup;
    private final int turns;

    private Doublets(Setup setup) {
        super(position -> position);
        this.setup = setup;
        turns = setup.options().decode(TURNS::read);
    }

    public static Doublets game() {
        return new Doublets(new Setup("doublets", 1, Json.object(), Data.none()));
    }

    public static void main(String[] args) {
        Doublets game = game();
        var laws = Laws.of(game)
                .invariant(
                        "banks only grow",
                        (before, after) -> after.world().banks().sum().intValue()
                                >= before.world().banks().sum().intValue());
        System.out.println(
                "The laws hold. " + laws.check(Seed.of(1), Bots.random()).result());
    }

    @Override
    public String title() {
        return "Doublets";
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public Doublets with(Setup other) {
        return new Doublets(other.requireRevisionUpTo(1));
    }

    @Override
    public Seq<Setting<?>> settings() {
        return Array.of(TURNS);
    }

    @Override
    public Seq<Seat> seats() {
        return SEATS;
    }

    @Override
    public Transition<Position<Purses>> opening() {
        return Position.start(new Purses(0, 0, Array.of(0, 0)), Agenda.of(new Dare(turns)));
    }

    @Override
    protected Position<Purses> position(Position<Purses> state) {
        return state;
    }

    @Override
    protected Sight seenBy(Seat seat, Position<Purses> position) {
        return new Sight(seat, position.world(), position.agenda());
    }

    @Override
    public Position<Purses> imagine(Sight view, RandomGenerator random) {
        return Position.of(view.purses(), view.agenda());
    }

    /** With no secrets, any seat's view will do for an onlooker. */
    @Override
    public boolean hasSpectator() {
        return true;
    }

    /** A throw adds at least 3, and takes a move and a roll. */
    @Override
    public int stepLimit() {
        return 2 * turns * LIMIT;
    }
}
