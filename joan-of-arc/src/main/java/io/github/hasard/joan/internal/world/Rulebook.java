package io.github.hasard.joan.internal.world;

import io.github.hasard.data.DataException;
import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hook;
import io.github.hasard.effect.Hooks;
import io.github.hasard.game.Extensions;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.house.JoanOfArcRule;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The rules that one battle adds to the order of play. Hooks answer in this order: those of skills and powers, the
 * scenario's, and the house rules'. Hooks cannot be compared, so rulebooks are equal by what theirs were made from.
 */
public final class Rulebook {
    private final SpecialRule[] special;
    private final SpecialRule.AddsTurnMoves[] ofTurn;
    private final SpecialRule.AddsActivationMoves[] ofActivation;
    private final SpecialRule.AddsAnyTimeMoves[] ofAnyTime;
    private final SpecialRule.AddsUnitMoves[] ofUnit;
    private final Extensions extensions;
    private final Hooks<World> hooks;
    private final Map<String, Hooks<World>> hooksByHouseRule;
    private final Answers<Seat, World> answers;
    private final Seq<String> endings;
    private final Map<String, String> words;
    private final boolean sharedAreas;
    private final Option<Side> winnerAtLast;

    /** @throws DataException naming an extension that is missing, or is another game's */
    public Rulebook(Seq<Hook<World>> ofCards, Map<String, SpecialRule> named, Extensions extensions) {
        Seq<JoanOfArcRule> house = extensions.as(JoanOfArcRule.class);
        Seq<SpecialRule> all = named.values().appendAll(house.map(SpecialRule.OfHooks::new));
        this.special = named.values().toJavaArray(SpecialRule[]::new);
        this.ofTurn = rules(SpecialRule.AddsTurnMoves.class).toJavaArray(SpecialRule.AddsTurnMoves[]::new);
        this.ofActivation =
                rules(SpecialRule.AddsActivationMoves.class).toJavaArray(SpecialRule.AddsActivationMoves[]::new);
        this.ofAnyTime = rules(SpecialRule.AddsAnyTimeMoves.class).toJavaArray(SpecialRule.AddsAnyTimeMoves[]::new);
        this.ofUnit = rules(SpecialRule.AddsUnitMoves.class).toJavaArray(SpecialRule.AddsUnitMoves[]::new);
        this.extensions = extensions;
        this.hooks = all.foldLeft(Hooks.<World>none().plus(ofCards), (sum, rule) -> sum.plus(rule.hooks()));
        this.hooksByHouseRule =
                house.toLinkedMap(JoanOfArcRule::id, rule -> Hooks.<World>none().plus(rule.hooks()));
        this.answers = all.foldLeft(Answers.none(), (sum, rule) -> rule.answers(sum));
        this.endings = all.flatMap(SpecialRule::endings).prepend(Objective.LAST_ROUND);
        this.words = named.mapValues(SpecialRule::describe)
                .merge(
                        house.toLinkedMap(JoanOfArcRule::id, JoanOfArcRule::describe),
                        (one, other) -> one + " " + other);
        this.sharedAreas = all.exists(SpecialRule::sharesAreas);
        this.winnerAtLast = all.flatMap(SpecialRule::winnerAtLast).headOption();
    }

    /** The scenario's own rules. Shared for speed: never write to it. */
    public SpecialRule[] special() {
        return special;
    }

    /** The scenario's rule of a class, which it must have. */
    public <R extends SpecialRule> R rule(Class<R> type) {
        for (SpecialRule rule : special) {
            if (type.isInstance(rule)) {
                return type.cast(rule);
            }
        }
        throw new IllegalStateException("The scenario has no rule " + type.getSimpleName() + ".");
    }

    /** The scenario's rules of a class. */
    public <R extends SpecialRule> Array<R> rules(Class<R> type) {
        return Array.of(special).filter(type::isInstance).map(type::cast);
    }

    public void offerTurnMoves(World world, Seat seat, Menu<Move> menu) {
        for (var rule : ofTurn) {
            rule.turnMoves(world, seat, menu);
        }
    }

    public void offerActivationMoves(World world, Seat seat, Menu<Move> menu) {
        for (var rule : ofActivation) {
            rule.activationMoves(world, seat, menu);
        }
    }

    public void offerAnyTimeMoves(World world, Seat seat, Menu<Move> menu) {
        for (var rule : ofAnyTime) {
            rule.anyTimeMoves(world, seat, menu);
        }
    }

    public void offerUnitMoves(World world, Seat seat, Piece piece, Actor actor, Menu<Move> menu) {
        for (var rule : ofUnit) {
            rule.unitMoves(world, seat, piece, actor, menu);
        }
    }

    /** Plays a move that one of the scenario's rules added. */
    public World play(World world, Seat seat, Move move, Flow<World> flow) {
        return answers.play(seat, world, move, flow);
    }

    /** Every way in which the battle can end. */
    public Seq<String> endings() {
        return endings;
    }

    /** The side that wins after the last round, if points do not decide. */
    public Option<Side> winnerAtLast() {
        return winnerAtLast;
    }

    /** Whether enemies stand together, and fight within an area rather than across an edge. */
    public boolean sharesAreas() {
        return sharedAreas;
    }

    public Hooks<World> hooks() {
        return hooks;
    }

    /** The ids of the house rules that answer a moment with a number of the same sign as {@code by}. */
    public Seq<String> behind(World world, Object moment, int by) {
        return hooksByHouseRule
                .filterValues(own -> Integer.signum(own.sum(world, moment)) * Integer.signum(by) > 0)
                .keysIterator()
                .toList();
    }

    /** The names of the scenario's rules, and then the ids of the house rules. */
    public Seq<String> names() {
        return words.keySet().toList();
    }

    Map<String, String> words() {
        return words;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rulebook that
                && Arrays.equals(special, that.special)
                && extensions.equals(that.extensions);
    }

    @Override
    public int hashCode() {
        return 31 * special.length + extensions.hashCode();
    }
}
