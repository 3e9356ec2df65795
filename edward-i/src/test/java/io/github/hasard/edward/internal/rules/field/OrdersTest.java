package io.github.hasard.edward.internal.rules.field;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.Facing;
import io.github.hasard.edward.field.FieldEvent;
import io.github.hasard.edward.field.Skirmish;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Template;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Giving orders, and moving by them. */
class OrdersTest {
    private static final String FAR = "O Islesmen 4 at 1,12";

    @Test
    void aGeneralSpendsHisOrdersOneAUnitAndTwoBeyondFourSquares() {
        var turn = Skirmish.of(
                        "E knights 2 at 5,1 | E knights 2 at 9,1 | E knights 2 at 10,1 | E knights 2 at 11,1 |" + FAR)
                .then("defend E2");
        assertThat(turn.refusal("recover E2")).isEqualTo("already-ordered");
        assertThat(turn.refusal("defend O1")).isEqualTo("no-such-unit");
        var third = turn.then("defend E3");
        assertThat(third.moves()).containsExactly("order E1", "done");
        assertThat(third.refusal("defend E4")).isEqualTo("no-orders-left");
    }

    @Test
    void ordersAreHiddenUntilBothSidesAreDone() {
        var start = Skirmish.of("E knights 2 at 5,1 |" + FAR);
        var written = start.then("move E1 5,3 | done");
        for (Seat seat : List.of(Side.OPPONENT.seat(), Seat.SPECTATOR)) {
            assertThat(written.match().view(seat))
                    .isEqualTo(start.then("done").match().view(seat));
            assertThat(written.match().eventsSeenBy(seat)).isEmpty();
        }
        assertThat(written.then("done")
                        .match()
                        .view(Seat.SPECTATOR)
                        .field()
                        .get()
                        .orders(Side.EDWARD)
                        .map(Move::text))
                .containsExactly("move E1 5,3 north");
    }

    @Test
    void aPickedUnitListsItsOrdersAndAnyFacingMayBeTyped() {
        var picked = Skirmish.of("E foot sergeants 2 at 1,1 |" + FAR).then("order E1");
        assertThat(picked.moves().filter(move -> move.endsWith("north")))
                .containsExactlyInAnyOrder(
                        "move E1 1,2 north",
                        "move E1 1,3 north",
                        "move E1 2,1 north",
                        "move E1 3,1 north",
                        "move E1 2,2 north");
        assertThat(picked.then("MOVE e1 2, 2 e | done | done | 9 1").unit("E1").facing())
                .isEqualTo(Facing.EAST);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            move E1 9,8      | out-of-reach
            move E1 10,4     | occupied
            move E1 7,5      | beside-enemy
            move E1 19,4     | off-field
            retire E1 10,5   | not-back
            charge E1 O2     | out-of-reach
            charge E1 O3     | behind
            charge E1 E2     | no-such-unit
            move E99 1,1     | no-such-unit
            retire e0 1,1 s  | no-such-unit
            charge E1 O99    | no-such-unit
            hold E99 O1      | no-such-unit
            defend O99       | no-such-unit
            order E99        | no-such-unit
            march E1 9,5     | illegal-move
            charge E2 O1     | cannot-charge
            charge E3 O1     | cannot-charge
            hold E1 O1       | no-missiles
            """)
    void anOrderThatBreaksARuleIsRefusedByIt(String order, String code) {
        var turn = Skirmish.of("E knights 2 at 9,4 | E knights 2 at 10,4,'disorder':2 | E bolt shooters 1 at 8,4"
                + "| O Islesmen 4 at 7,6 | O Islesmen 4 at 9,10 | O Islesmen 4 at 11,2");
        assertThat(turn.refusal(order)).isEqualTo(code);
    }

    @Test
    void roughGroundCostsTwoAndDisordersHorseAndCloseOrderFootButNotLooseFoot() {
        var turn = Skirmish.of(
                "E knights 2 at 5,1 | E foot sergeants 2 at 6,1 | E Welsh spearmen 2 at 7,1 |" + FAR,
                "'ground':{'1,2 to 18,2':'wood'}");
        assertThat(turn.refusal("move E2 6,3")).isEqualTo("out-of-reach");
        var moved = turn.orders("move E1 5,3 | move E2 6,2 | move E3 7,2", "");
        assertThat(List.of("E1", "E2", "E3").map(label -> moved.unit(label).disorder()))
                .containsExactly(1, 1, 0);
    }

    @Test
    void oneSquareIsAlwaysAffordableAndMovingNeverRouts() {
        var moved = Skirmish.of(
                        "E bolt shooters 1 at 15,1 | E knights 2 at 16,1,'disorder':2 |" + FAR,
                        "'ground':{'1,2 to 18,2':'bog'}")
                .orders("move E1 15,2 | move E2 16,2", "");
        assertThat(moved.square("E1")).isEqualTo("15,2");
        assertThat(moved.unit("E2").disorder()).isEqualTo(2);
    }

    @Test
    void aUnitPassesThroughFriendsAndStopsShortOfATakenSquare() {
        var moved = Skirmish.of("E knights 2 at 1,1 | E knights 2 at 1,2 | E knights 2 at 2,3 | O Islesmen 4 at 18,12")
                .orders("move E3 1,4 | move E1 1,4", "");
        assertThat(moved.square("E1")).isEqualTo("1,3");
    }

    /** A record does not say where a blocked unit stopped, so this order must never change. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"4,4; 4,5", "6,4; 5,4", "4,6; 4,5", "6,6; 5,6"})
    void ofSquaresAsNearAndAsCheapABlockedUnitTakesTheWesternmost(String from, String stop) {
        var moved = Skirmish.of("E knights 2 at " + from + "| E knights 2 at 5,2 |" + FAR)
                .orders("move E2 5,5 | move E1 5,5", "");
        assertThat(moved.square("E1")).isEqualTo(stop);
    }

    @Test
    void retiringComesBeforeChargesWhichComeBeforeMoves() {
        var turn = Skirmish.of("E knights 4 at 9,3 | O Islesmen 4 at 9,8");
        var caught = turn.orders("charge E1 O1", "move O1 11,8");
        assertThat(List.of(caught.square("E1"), caught.square("O1"))).containsExactly("9,7", "9,8");
        var evaded = turn.orders("charge E1 O1", "retire O1 9,10");
        assertThat(List.of(evaded.square("E1"), evaded.square("O1"))).containsExactly("9,6", "9,10");
    }

    @Test
    void theInitiativeAddsTheCommandersBonusAndTheOpponentWinsATie() {
        var ordered = Skirmish.of("E knights 4 at 9,4 | O knights 4 at 9,8")
                .then("charge E1 O1 | done | charge O1 E1 | done");
        assertThat(ordered.then("5 5").square("E1")).isEqualTo("9,7");
        assertThat(ordered.then("4 5").square("O1")).isEqualTo("9,5");
    }

    @Test
    void theOpponentsCommanderAddsHisBonusToo() {
        var ordered = Skirmish.of(
                        "E knights 4 at 9,1 |" + FAR, "'generals':{'opponent-command-1':{'quality':'charismatic'}}")
                .then("done | done");
        assertThat(ordered.then("6 5").events(FieldEvent.InitiativeWon.class))
                .containsExactly(new FieldEvent.InitiativeWon(Side.OPPONENT, 6 + 1, 5 + 2));
    }

    @Test
    void anOrderLastsForOneTurn() {
        var next = Skirmish.of("E foot sergeants 4 at 9,1,'disorder':2 | E foot sergeants 4 at 10,1 |" + FAR)
                .orders("recover E1 | defend E2", "");
        assertThat(next.unit("E2").isDefending()).isFalse();
        assertThat(next.orders("", "").events(FieldEvent.Recovered.class))
                .containsExactly(new FieldEvent.Recovered(next.unit("E1").id(), 1));
    }

    @Test
    void breakingOffDisordersAllButSkirmishers() {
        var turn = Skirmish.of(
                "E foot sergeants 4 at 9,4 | E bidets 4 at 11,4,'facing':'south' | O Islesmen 4 at 9,5 | O Islesmen 4 at 11,5");
        assertThat(turn.refusal("move E1 8,4")).isEqualTo("engaged");
        var away = turn.orders("retire E1 9,2 | retire E2 11,1", "");
        assertThat(List.of(away.unit("E1").disorder(), away.unit("E2").disorder()))
                .containsExactly(1, 0);
    }

    @Test
    void aFrenziedUnitChargesUnlessItHasAnOrder() {
        var turn = Skirmish.of("E foot sergeants 4 at 9,4 | O highlanders 4 at 9,8");
        assertThat(turn.orders("", "").square("O1")).isEqualTo("9,5");
        assertThat(turn.orders("", "defend O1").square("O1")).isEqualTo("9,8");
    }

    @Test
    void recoveringShedsADisorderUnlessTheUnitIsCharged() {
        var turn = Skirmish.of("E foot sergeants 4 at 9,4,'disorder':2 | O Islesmen 4 at 9,7");
        assertThat(turn.orders("recover E1", "").unit("E1").disorder()).isEqualTo(1);
        assertThat(turn.orders("recover E1", "charge O1 E1")
                        .quietly()
                        .unit("E1")
                        .disorder())
                .isEqualTo(2);
    }

    @Test
    void aChargerMetHeadOnStillCountsAsChargingButNotOneTakenInTheFlank() {
        var met = Skirmish.of("E knights 1 at 9,4 | O knights 1 at 9,8").orders("charge E1 O1", "charge O1 E1");
        assertThat(met.then("1 1").roll()).isEqualTo("O1 2 dice for 7+");
        var flanked = Skirmish.of("E knights 1 at 5,8 | E knights 1 at 9,4 | O knights 1 at 9,8")
                .orders("charge E1 O1", "charge O1 E2");
        assertThat(flanked.then("1 1").roll()).isEqualTo("O1 1 dice for 10+");
        assertThat(List.of(met, flanked)
                        .flatMap(turn -> turn.events(FieldEvent.OrderLost.class))
                        .map(FieldEvent.OrderLost::headOn))
                .containsExactly(true, false);
    }

    @Test
    void aChargeStopsBesideTheFirstEnemyThatItPasses() {
        String line = "E knights 2 at 1,1 | O Islesmen 4 at 1,6 | O Islesmen 4 at ";
        assertThat(Skirmish.of(line + "2,3").refusal("charge E1 O1")).isEqualTo("out-of-reach");
        assertThat(Skirmish.of(line + "3,3").orders("charge E1 O1", "").square("E1"))
                .isEqualTo("1,5");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"8,6; open; 9,7", "10,6; open; 9,7", "8,6; wood; 8,8"})
    void aChargeTakesTheCheapestSquareAndTheFrontOnATie(String from, String front, String to) {
        var turn = Skirmish.of("E knights 2 at " + from + "| O Islesmen 4 at 9,8", "'ground':{'9,7':'" + front + "'}");
        assertThat(turn.orders("charge E1 O1", "").square("E1")).isEqualTo(to);
    }

    @Test
    void anEngagedUnitWhoseWayBackIsTakenLosesItsOrderAndIsNotDisordered() {
        var stuck = Skirmish.of("E bolt shooters 1 at 1,2 | E knights 2 at 3,2 | O Islesmen 4 at 1,3")
                .orders("retire E2 1,1 | retire E1 1,1", "");
        assertThat(stuck.events(FieldEvent.OrderLost.class)).hasSize(1);
        assertThat(stuck.unit("E1").disorder()).isZero();
    }

    @Test
    void archersAreOfferedToRecoverToTurnAndToHoldForEnemiesWhomAMoveCouldBringIntoRange() {
        String enemies = "| O Islesmen 4 at 9,11 | O Islesmen 4 at 9,12 | O Islesmen 4 at 9,1";
        var shaken = Skirmish.of("E Welsh longbowmen 4 at 9,3,'disorder':1" + enemies);
        assertThat(shaken.then("order E1").moves())
                .contains("recover E1", "hold E1 O1", "move E1 9,3 east", "move E1 9,3 south", "move E1 9,3 west")
                .doesNotContain("hold E1 O2", "hold E1 O3", "move E1 9,3 north");
        assertThat(Skirmish.of("E Welsh longbowmen 4 at 9,3" + enemies)
                        .then("order E1")
                        .moves())
                .doesNotContain("recover E1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"9,4; defend retire", "9,5; charge defend hold move recover retire"})
    void anEngagedUnitMayOnlyDefendOrRetire(String enemy, String kinds) {
        var picked = Skirmish.of("E Welsh longbowmen 4 at 9,3,'disorder':1 | O Islesmen 4 at " + enemy)
                .then("order E1");
        assertThat(picked.moves()
                        .map(move -> move.substring(0, move.indexOf(' ')))
                        .distinct()
                        .sorted()
                        .mkString(" "))
                .isEqualTo(kinds);
        assertThat(picked.match()
                        .game()
                        .templates(picked.match().state())
                        .map(Template::kind)
                        .sorted()
                        .mkString(" "))
                .isEqualTo(kinds);
    }

    @Test
    void theDecisionCountsTheOrdersThatItsOwnSideHasLeft() {
        var turn = Skirmish.of("E knights 2 at 5,1 | E knights 2 at 6,1 |" + FAR);
        assertThat(List.of(turn, turn.then("defend E1"), turn.then("done"))
                        .map(now -> now.match()
                                .game()
                                .question(now.match().state())
                                .get()
                                .details()
                                .toString()))
                .containsExactly("{\"left\":4}", "{\"left\":3}", "{\"left\":3}");
    }
}
