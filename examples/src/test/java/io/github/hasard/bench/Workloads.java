package io.github.hasard.bench;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Forecast;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Ply;
import io.github.hasard.game.Seed;
import io.github.hasard.game.TooManyOutcomesException;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.battle.BattleMove;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** What {@link Versus} times. It is loaded once for each build, so it gives only the JDK's types, and but for Edward's battle uses only the API of 0.1.0. */
public final class Workloads {
    private static final int ITERATIONS = 100;
    private static final int KEPT = 5000;

    private Workloads() {}

    /** Makes so many random decisions. */
    public static IntConsumer play(String name) {
        Walk<?, ?> walk = new Walk<>(game(name));
        return decisions -> {
            for (int i = 0; i < decisions; i++) {
                walk.decide(events -> {});
            }
        };
    }

    /** Runs so many iterations of the search, a hundred at each of a game's decisions in turn. */
    public static IntConsumer search(String record) {
        return search(replay(record));
    }

    /** Has the heuristic make so many of a game's decisions, in turn. */
    public static IntConsumer choose(String record) {
        return choose(replay(record));
    }

    /** Plays on, and gives each state. */
    public static Supplier<Object[]> kept(String name) {
        Walk<?, ?> walk = new Walk<>(game(name));
        return () -> {
            var kept = new Object[KEPT];
            for (int i = 0; i < KEPT; i++) {
                walk.decide(events -> {});
                kept[i] = walk.state();
            }
            return kept;
        };
    }

    /** Records of games between heuristic players. */
    public static Function<Integer, String> records(String name) {
        return seed -> record(game(name), seed);
    }

    /**
     * For each attack of a saved game, its exact odds; null if they are refused. Given true, they are those of a fixed
     * policy, as text that two builds can compare. Given false, the policy is the build's own.
     */
    public static List<Function<Boolean, Object>> attacks(String record) {
        return attacks(replay(record));
    }

    private static <S, V extends View> List<Function<Boolean, Object>> attacks(Match<S, V> match) {
        Bot<View> fixed = (view, moves, random) ->
                moves.minBy((Move move) -> move.text().hashCode() % 101).get();
        Forecast<S, V> forecast = Forecast.of(match.game());
        return steps(match)
                .filter(step -> isAttack(step._2))
                .<Function<Boolean, Object>>map(step -> comparable -> {
                    try {
                        if (!comparable) {
                            return forecast.after(step._1, step._2);
                        }
                        var odds = forecast.withPolicy(fixed)
                                .after(step._1, step._2)
                                .by(Workloads::standing);
                        return odds.outcomes()
                                .sorted()
                                .map(end -> end + odds.probability(end))
                                .mkString();
                    } catch (TooManyOutcomesException refused) {
                        return null;
                    }
                })
                .toJavaList();
    }

    private static <S, V extends View> IntConsumer search(Match<S, V> match) {
        Game<S, V> game = match.game();
        Bot<V> search = Bots.search(game, ITERATIONS);
        Seq<S> states = decisions(match);
        return iterations -> {
            int stops = iterations / ITERATIONS;
            for (int i = 0; i < stops; i++) {
                ask(search, game, states.get(i * states.size() / stops), i);
            }
        };
    }

    private static <S, V extends View> IntConsumer choose(Match<S, V> match) {
        Bot<V> heuristic = Bots.heuristic(match.game());
        Seq<S> states = decisions(match);
        return count -> {
            for (int i = 0; i < count; i++) {
                ask(heuristic, match.game(), states.get(i % states.size()), i);
            }
        };
    }

    private static <S, V extends View> void ask(Bot<V> bot, Game<S, V> game, S state, int seed) {
        var at = (Turn.Decision) game.turn(state);
        var unused = bot.choose(
                game.view(state, at.seat()), at.moves(), Seed.of(seed).generator());
    }

    private static <S> Seq<S> decisions(Match<S, ?> match) {
        return steps(match)
                .map(Tuple2::_1)
                .filter(state -> match.game().turn(state) instanceof Turn.Decision at
                        && at.moves().size() > 1);
    }

    /** Each move, with the state in which it was played. */
    private static <S> Seq<Tuple2<S, Move>> steps(Match<S, ?> match) {
        Seq<Ply<S>> history = Array.ofAll(match.history());
        return history.map(ply -> ply.transition().state()).zip(history.tail().map(Ply::move));
    }

    private static String standing(Object state) {
        return state instanceof BattleState battle
                ? battle.units()
                        .map(unit -> unit.status() + " " + unit.health() + unit.area())
                        .mkString()
                : ((SkirmishState) state)
                        .field()
                        .fighters()
                        .map(man -> man.wounds() + " " + man.isAwake() + man.at())
                        .mkString();
    }

    private static boolean isAttack(Move move) {
        return move instanceof BattleMove.Attack
                || move instanceof BattleMove.Shoot
                || move instanceof SkirmishMove.Shoot
                || move instanceof Fencing.Split;
    }

    private static <S, V extends View> String record(Game<S, V> game, int seed) {
        return Match.start(game, Seed.of(seed))
                .playOut(Bots.heuristic(game))
                .record()
                .toString();
    }

    private static Match<?, ?> replay(String text) {
        GameRecord record = GameRecord.fromJson(Json.parse(text, "record"));
        return record.replay(game(record.setup().game().replaceFirst(".*/", "")));
    }

    private static Game<?, ?> game(String name) {
        return switch (name) {
            case "meung" -> JoanOfArc.meung();
            case "compiegne" -> JoanOfArc.compiegne();
            case "chinon" -> JoanOfArc.chinon();
            case "liberation" -> JoanOfArc.liberation();
            case "skirmish" -> UnPourTous.skirmish();
            case "edward" -> EdwardI.battle();
            case "lines" -> Sizes.battle(1);
            case "lines-x10" -> Sizes.battle(10);
            case "street" -> Sizes.skirmish(1);
            case "street-x10" -> Sizes.skirmish(10);
            default -> throw new IllegalArgumentException("There is no workload for " + name + ".");
        };
    }
}
