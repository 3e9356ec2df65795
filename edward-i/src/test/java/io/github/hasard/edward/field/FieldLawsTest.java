package io.github.hasard.edward.field;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.army.Entry;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.internal.game.BattleGame;
import io.github.hasard.edward.internal.rules.field.orders.Orders;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Host;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.laws.Laws;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The laws of every game, with the battle's own secrets and invariants. */
public class FieldLawsTest {
    private static final Game<FieldState, FieldView> GAME = EdwardI.battle();

    FieldLawsTest() {}

    static Laws<FieldState, FieldView> laws(Game<FieldState, FieldView> game) {
        return Laws.of(game)
                .secrets(FieldLawsTest::disguise)
                .invariant(
                        "a square holds one unit",
                        state -> state.field().forAll(field -> {
                            Seq<Square> squares = field.units().flatMap(FieldUnit::square);
                            return squares.distinct().size() == squares.size();
                        }))
                .invariant(
                        "no unit stays to take orders with no figures or three disorders",
                        state -> state.field()
                                .filter(field -> field.phase() == Phase.ORDERS)
                                .forAll(field -> field.units()
                                        .filter(unit -> unit.square().isDefined())
                                        .forAll(unit -> unit.figures() > 0 && unit.disorder() < 3)))
                .invariant(
                        "losses never shrink, and supply never grows",
                        (before, after) -> before.field().forAll(was -> {
                            Battlefield now = after.field().get();
                            return Array.of(Side.values())
                                    .forAll(side ->
                                            now.loss(side) >= was.loss(side) && now.supply(side) <= was.supply(side));
                        }));
    }

    /** The other side's orders are secret until both are done, and the Jack's entry until its unit is due. */
    public static FieldState disguise(FieldState state, Seat seat, RandomGenerator random) {
        if (!(state instanceof BattleGame.OnField fought)) {
            return state;
        }
        Field field = fought.position().world();
        if (GAME.turn(state) instanceof Turn.Decision writing && field.phase() == Phase.ORDERS) {
            for (Side side : Side.values()) {
                if (!side.seat().equals(seat)
                        && side.seat().index() <= writing.seat().index()) {
                    Seq<Body> units = Array.ofAll(Orders.awaiting(field.hiding(side), side));
                    List<Order> orders = units.take(random.nextInt(2))
                            .<Order>map(unit -> new Order.Defend(unit.id()))
                            .toList();
                    boolean picking = side.seat().equals(writing.seat()) && orders.isEmpty() && random.nextBoolean();
                    field = field.with(
                            side,
                            field.host(side)
                                    .withOrders(orders, picking ? units.last().index() : Host.NOBODY));
                }
            }
        }
        int turn = field.turn();
        boolean hidden = field.battle()
                .opponent()
                .units()
                .flatMap(Unit::arrival)
                .exists(arrival -> arrival.entry() == Entry.SECRET && arrival.turn() > turn);
        if (hidden && !seat.equals(Side.OPPONENT.seat())) {
            EntryPoint point = EntryPoint.values()[random.nextInt(EntryPoint.values().length)];
            field = field.with(
                    Side.OPPONENT,
                    field.opponent()
                            .withEntry(Option.some(point), field.opponent().entryShown()));
        }
        return new BattleGame.OnField(Position.of(field, fought.position().agenda()));
    }

    @Test
    @Tag("whole-games")
    void randomPlayWithAnAmbushKeepsTheLaws() {
        assertThat(laws(GAME.withOption("card", "J"))
                        .every(37)
                        .check(Seed.of(1), Bots.random())
                        .isOver())
                .isTrue();
    }

    @Test
    @Tag("whole-games")
    void theHeuristicKeepsTheLaws() {
        assertThat(laws(GAME).every(29).check(Seed.of(2), Bots.heuristic(GAME)).isOver())
                .isTrue();
    }

    @Test
    @Tag("soak")
    void everyCardKeepsTheLaws() {
        Card.PACK.map(Card::event).distinct().forEachWithIndex((card, seed) -> {
            var laws = laws(GAME.withOption("card", card));
            assertThat(laws.every(23)
                            .check(Seed.of(seed), seed % 2 == 0 ? Bots.random() : Bots.heuristic(GAME))
                            .isOver())
                    .isTrue();
            for (int i = 0; i < 20; i++) {
                assertThat(laws.soak(Seed.of(i), i % 2 == 0 ? Bots.random() : Bots.heuristic(GAME))
                                .isOver())
                        .isTrue();
            }
        });
    }
}
