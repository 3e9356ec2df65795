package io.github.hasard.edward.field;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.army.Kind;
import io.github.hasard.edward.army.Side;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;

/** Seeded battles between bots, and the simple bots that the heuristic must beat. */
public final class Trials {
    /** Edward's wins, the draws and his defeats, and the turns fought in all. */
    public record Tally(int wins, int draws, int defeats, int turns) {
        public int games() {
            return wins + draws + defeats;
        }

        /** A side's wins, in percent. A draw is a win for neither. */
        public double percent(Side side) {
            return 100.0 * (side == Side.EDWARD ? wins : defeats) / games();
        }

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "Edward %.0f%%, opponent %.0f%% of %d; %.1f turns",
                    percent(Side.EDWARD),
                    percent(Side.OPPONENT),
                    games(),
                    (double) turns / games());
        }
    }

    private Trials() {}

    public static Tally play(
            Game<FieldState, FieldView> game,
            int games,
            Bot<? super FieldView> edward,
            Bot<? super FieldView> opponent) {
        Seq<Bot<? super FieldView>> bots = Array.of(edward, opponent);
        int[] verdicts = new int[3];
        int turns = 0;
        for (int seed = 0; seed < games; seed++) {
            RandomGenerator random = Seed.of(seed).generator();
            FieldState state = game.start();
            while (!(game.turn(state) instanceof Turn.Over)) {
                Move move = game.turn(state) instanceof Turn.Decision decision
                        ? bots.get(decision.seat().index())
                                .choose(game.view(state, decision.seat()), decision.moves(), random)
                        : ((Turn.Chance) game.turn(state)).sample(random);
                state = game.play(state, move)
                        .getOrElseThrow(refusal -> new AssertionError(move.text() + ": " + refusal))
                        .state();
            }
            verdicts[state.aftermath().get().verdict().ordinal()]++;
            turns += state.field().get().turn();
        }
        return new Tally(verdicts[0], verdicts[1], verdicts[2], turns);
    }

    /** The usual battle, with a card that has only one of its conditions, counted from 1. */
    public static Game<FieldState, FieldView> withOnly(String card, int condition) {
        Json kept = conditions(card).get(condition - 1);
        Json cards = Json.object().with(card, Json.object().with("conditions", Array.of(kept)));
        return EdwardI.battle().withData(Json.object().with("cards", cards)).withOption("card", card);
    }

    /** A card's conditions, as the data has them. */
    public static Seq<Json> conditions(String card) {
        return EdwardI.battle()
                .data()
                .json()
                .get("cards")
                .flatMap(cards -> cards.get(card))
                .flatMap(it -> it.get("conditions"))
                .get()
                .items();
    }

    /** Sets up as the heuristic does, and then gives no orders. */
    public static Bot<FieldView> passive() {
        return ordering((field, moves) -> new FieldMove.Done());
    }

    /** Stands on its baseline, and has the units nearest the enemy defend, archers aside. */
    public static Bot<FieldView> hedgehog() {
        return ordering((field, moves) -> selections(field, moves)
                .filter(unit -> unit.mustered().troops().kind() != Kind.ARCHERS)
                .minBy(unit -> gap(field, unit, unit.square().get()))
                .<Move>map(unit -> new Order.Defend(unit.id()))
                .getOrElse(new FieldMove.Done()));
    }

    /** Charges whenever it can, and otherwise makes for the enemy with its dearest free units. */
    public static Bot<FieldView> rush() {
        return ordering((field, moves) -> {
            if (!(moves.head() instanceof Order first)) {
                return selections(field, moves)
                        .filter(unit -> gap(field, unit, unit.square().get()) > 1)
                        .maxBy(unit -> unit.stands() * unit.mustered().troops().points())
                        .<Move>map(unit -> new FieldMove.Select(unit.id()))
                        .getOrElse(new FieldMove.Done());
            }
            FieldUnit unit = field.unit(first.unit().label()).get();
            return moves.find(Order.Charge.class::isInstance)
                    .orElse(() -> moves.filter(Order.Go.class::isInstance)
                            .minBy(move -> gap(field, unit, ((Order.Go) move).to())))
                    .getOrElse(first);
        });
    }

    private static Bot<FieldView> ordering(BiFunction<Battlefield, Seq<Move>, Move> orders) {
        Bot<FieldView> heuristic = Bots.heuristic(EdwardI.battle());
        return (view, moves, random) -> view.field()
                .filter(field -> field.phase() == Phase.ORDERS)
                .map(field -> orders.apply(field, moves))
                .getOrElse(() -> heuristic.choose(view, moves, random));
    }

    private static Seq<FieldUnit> selections(Battlefield field, Seq<Move> moves) {
        return field.units().filter(unit -> moves.contains(new FieldMove.Select(unit.id())));
    }

    /** How far a square is from a unit's nearest enemy. */
    private static int gap(Battlefield field, FieldUnit unit, Square square) {
        int least = 99;
        for (FieldUnit other : field.units()) {
            if (other.id().side() != unit.id().side() && other.square().isDefined()) {
                least = Math.min(least, other.square().get().distanceTo(square));
            }
        }
        return least;
    }
}
