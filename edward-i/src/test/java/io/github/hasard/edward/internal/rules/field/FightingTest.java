package io.github.hasard.edward.internal.rules.field;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.dice.Fraction;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Verdict;
import io.github.hasard.edward.field.Aftermath;
import io.github.hasard.edward.field.Battlefield;
import io.github.hasard.edward.field.Exchange;
import io.github.hasard.edward.field.Facing;
import io.github.hasard.edward.field.FieldEvent;
import io.github.hasard.edward.field.FieldMove;
import io.github.hasard.edward.field.FieldUnit;
import io.github.hasard.edward.field.FightEvent;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.field.Skirmish;
import io.github.hasard.game.Odds;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Turn;
import io.github.hasard.host.Protocol;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shooting, close combat, morale and the end. Each expected roll is worked out from the tables on the battle's page. */
class FightingTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            Welsh longbowmen 4 at 9,3;              Scottish spearmen;   'edward':{'supply':1};                          E1 8 dice for 7+
            Welsh longbowmen 5 at 9,3;              Scottish spearmen;   'turn':1;                                       E1 3 dice for 7+
            Welsh longbowmen 9 at 9,3;              Scottish knights;    'edward':{'supply':1};                          E1 12 dice for 10+
            Welsh longbowmen 4 at 9,3,'disorder':1; Islesmen;            'edward':{'supply':1};                          E1 4 dice for 9+
            English archers 4 at 9,3;               Scottish spearmen;   'ground':{'9,8':'wood'};                        E1 2 dice for 10+
            Welsh longbowmen 4 at 9,3;              bidets;              'turn':1;                                       E1 2 dice for 9+
            bolt shooters 2 at 9,1;                 Angevin crossbowmen; 'edward':{'supply':1};                          E1 8 dice for 8+
            Welsh longbowmen 4 at 9,5;              Scottish spearmen;   'weather':'storm','edward':{'supply':1};        E1 4 dice for 7+
            """)
    void aVolleyRollsByStandsSupplyOrderAndWeatherAgainstArmourAndShelter(
            String archers, String target, String more, String roll) {
        assertThat(Skirmish.of("E " + archers + "| O " + target + " 6 at 9,8", more)
                        .orders("", "")
                        .roll())
                .isEqualTo(roll);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"9,9; fair; 1", "9,10; fair; 0", "12,6; fair; 1", "12,5; fair; 0", "9,6; storm; 1", "9,7; storm; 0"
            })
    void aTargetMustBeInRangeAndAsFarAheadAsAside(String square, String weather, int shots) {
        var turn =
                Skirmish.of("E Welsh longbowmen 4 at 9,3 | O Islesmen 4 at " + square, "'weather':'" + weather + "'");
        assertThat(turn.orders("", "").quietly().events(FightEvent.Shot.class)).hasSize(shots);
    }

    @Test
    void archersShootTheNearestUnlessToldAndSpendSupplyAndShootWorseAfterMoving() {
        var turn = Skirmish.of(
                "E Welsh longbowmen 4 at 9,3 | O Islesmen 4 at 9,8 | O Scottish spearmen 4 at 10,8",
                "'edward':{'supply':2}");
        assertThat(turn.orders("", "").roll()).isEqualTo("E1 8 dice for 9+");
        assertThat(turn.orders("hold E1 O2", "").roll()).isEqualTo("E1 8 dice for 7+");
        assertThat(turn.orders("hold E1 O2", "defend O2").roll()).isEqualTo("E1 8 dice for 6+");
        assertThat(turn.orders("move E1 10,3", "").roll()).isEqualTo("E1 8 dice for 8+");
        assertThat(turn.orders("", "").field().supply(Side.EDWARD)).isEqualTo(1);
        assertThat(turn.orders("defend E1", "").field().turn()).isEqualTo(2);
    }

    @Test
    void theLastSupplyServesOneVolleyAndEachVolleyReportsWhatIsLeftOfItsTarget() {
        var shot = Skirmish.of(
                        "E Welsh longbowmen 2 at 9,3 | E Welsh longbowmen 2 at 10,3 | O Scottish spearmen 6 at 9,8",
                        "'edward':{'supply':1}")
                .orders("", "")
                .then("7 1 1 1 | 7");
        assertThat(shot.events(FightEvent.Shot.class)
                        .map(volley -> volley.supplied() + " " + volley.attack().left()))
                .containsExactly("true 23", "false 22");
        assertThat(shot.field().supply(Side.EDWARD)).isZero();
    }

    @Test
    void threeHitsFromShootingForceATestAndTwoDoNot() {
        var volley = Skirmish.of("E Welsh longbowmen 6 at 9,3 | O Scottish spearmen 6 at 9,8")
                .orders("", "");
        assertThat(volley.then("7 7 6").field().turn()).isEqualTo(2);
        assertThat(volley.then("7 7 7").roll()).isEqualTo("O1 tests for 5+");
        assertThat(volley.then("7 7 7 | 4").unit("O1"))
                .returns(21, FieldUnit::figures)
                .returns(1, FieldUnit::disorder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            knights 4 at 9,5;              Galwegians 6 at 9,8;                     'turn':1;                  recover O1; E1 8 dice for 4+;  O1 6 dice for 9+
            knights 4 at 9,5;              Scottish spearmen 6 at 9,8;              'turn':1;                  recover O1; E1 8 dice for 7+;  O1 6 dice for 9+
            knights 4 at 9,5;              Scottish spearmen 6 at 9,8;              'turn':1;                  defend O1;  E1 4 dice for 9+;  O1 6 dice for 7+
            knights 4 at 6,8;              Scottish spearmen 6 at 9,8;              'turn':1;                  defend O1;  E1 4 dice for 9+;  O1 6 dice for 7+
            knights 4 at 6,8;              Scottish spearmen 6 at 9,8;              'turn':1;                  recover O1; E1 8 dice for 2+;  O1 3 dice for 9+
            knights 4 at 9,5;              Scottish spearmen 6 at 9,8,'disorder':1; 'turn':1;                  defend O1;  E1 8 dice for 5+;  O1 6 dice for 10+
            knights 4 at 9,5;              Islesmen 4 at 9,8;                       'weather':'mud';           recover O1; E1 8 dice for 10+; O1 4 dice for 8+
            knights 4 at 9,5;              Ettrick archers 4 at 9,8;                'ground':{'9,8':'hill'};   recover O1; E1 8 dice for 8+;  O1 4 dice for 10+
            knights 4 at 9,5;              Ettrick archers 4 at 9,8;                'ground':{'9,8':'ditch'};  recover O1; E1 8 dice for 9+;  O1 4 dice for 10+
            Islesmen 4 at 9,6;             Scottish spearmen 8 at 9,8;              'ground':{'9,7':'stream'}; recover O1; E1 4 dice for 7+;  O1 6 dice for 9+
            Islesmen 4 at 9,6;             Scottish spearmen 6 at 9,8;              'turn':1;                  recover O1; E1 4 dice for 4+;  O1 6 dice for 9+
            Islesmen 4 at 9,6;             Scottish spearmen 6 at 9,8;              'turn':1;                  defend O1;  E1 4 dice for 6+;  O1 6 dice for 9+
            Islesmen 4 at 9,6,'heroes':3;  Ettrick archers 4 at 9,8;                'turn':1;                  recover O1; E1 10 dice for 4+; O1 4 dice for 10+
            Islesmen 4 at 9,6,'weary':true; foot sergeants 4 at 9,8;                'turn':1;                  defend O1;  E1 4 dice for 8+;  O1 4 dice for 9+
            """)
    void aChargeRollsByArmsGroundAndFormation(
            String charger, String target, String more, String order, String blow, String answer) {
        var home = Skirmish.of("E " + charger + "| O " + target, more).orders("charge E1 O1", order);
        assertThat(home.roll()).isEqualTo(blow);
        assertThat(home.then(Skirmish.faces((Turn.Chance) home.match().turn(), "1")
                                .get())
                        .roll())
                .isEqualTo(answer);
    }

    @Test
    void blowsFallTogetherAndTheLoserTestsAtHalfTheDifference() {
        var struck = Skirmish.of("E knights 3 at 9,5 | O Islesmen 4 at 9,8,'figures':10")
                .orders("charge E1 O1", "")
                .then("6 6 6 6 6 5");
        assertThat(struck.roll()).isEqualTo("O1 4 dice for 8+");
        // Veterans need 4; losing by 4 adds 2, and being down to two stands of four adds 2 more.
        var testing = struck.then("8 7 7 7");
        assertThat(testing.roll()).isEqualTo("O1 tests for 8+");
        assertThat(List.of("8", "7", "4", "3")
                        .map(face -> testing.then(face).unit("O1").disorder()))
                .containsExactly(0, 1, 1, 2);
    }

    @Test
    void aUnitTakenInTheFlankTurnsAfterTheRoundAndAWarbandCoolsDown() {
        var after = Skirmish.of("E foot sergeants 4 at 7,8 | O Galwegians 4 at 9,8")
                .orders("charge E1 O1", "recover O1")
                .quietly();
        assertThat(after.unit("O1")).returns(Facing.WEST, FieldUnit::facing).returns(false, FieldUnit::isFrenzied);
    }

    private static Skirmish wavering(String more) {
        return Skirmish.of(
                        "E Welsh longbowmen 6 at 9,3 | O Scottish spearmen 6 at 9,8,'disorder':2 | O foot sergeants 6 at 11,8 | O Islesmen 6 at 9,11",
                        more)
                .orders("", "")
                .then("7 7 7");
    }

    @Test
    void aThirdDisorderRoutsShakesItsGeneralAndTestsFriendsWithinTwo() {
        var routed = wavering("").then("4");
        assertThat(routed.unit("O1").status()).isEqualTo(FieldUnit.Status.ROUTED);
        assertThat(routed.field().escort(routed.unit("O1").general()))
                .contains(routed.unit("O2").id());
        // Warriors need 5: the general is now poor, and they are trained.
        assertThat(routed.roll()).isEqualTo("O2 tests for 5+");
        assertThat(routed.then("5").field().turn()).isEqualTo(2);
    }

    @Test
    void aBlessingRerollsATestThatWouldRoutOnce() {
        var again = wavering("'opponent':{'blessings':2}").then("4");
        assertThat(again.field().blessings(Side.OPPONENT)).isEqualTo(1);
        assertThat(again.then("5").unit("O1").disorder()).isEqualTo(2);
        assertThat(again.then("4").unit("O1").status()).isEqualTo(FieldUnit.Status.ROUTED);
    }

    @Test
    void anArmyBreaksAtHalfItsCostAndRoutedStandsCountHalfAsCasualties() {
        var over = Skirmish.of(
                        "E Welsh longbowmen 6 at 9,3 | O Scottish spearmen 6 at 9,8,'disorder':2,'figures':23 | O Islesmen 4 at 1,12")
                .orders("", "")
                .then("7 7 7 | 4")
                .match();
        assertThat(over.result()).returns("broken", Result::ending).returns(List.of("edward"), Result::winners);
        assertThat(over.state().aftermath()).contains(new Aftermath(Verdict.VICTORY, 0, 8 + 5 * 8 / 2));
    }

    @ParameterizedTest
    @CsvSource({"10, 30, 30, DRAW", "10, 27, 30, DEFEAT", "10, 30, 27, VICTORY", "11, 33, 30, DRAW"})
    void atNightfallASideWinsByTenPointsOfLoss(int stands, int edwards, int opponents, Verdict verdict) {
        var last = Skirmish.of(
                "E knights " + stands + " at 1,1,'figures':" + edwards + "| O knights " + stands + " at 9,12,'figures':"
                        + opponents,
                "'turn':12");
        assertThat(last.orders("", "").match().state().aftermath().get().verdict())
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"3; 1,5; 18,9; 2", "2; 1,5; 18,9; 0", "3; 1,4; 18,9; 0", "3; 1,11; 18,8; 2", "3; 1,4; 18,8; -2"})
    void fromTurnThreeTwiceTheEnemysPointsInTheMiddleOrBeyondCostHimTwoPercent(
            int turn, String edwards, String opponents, int lead) {
        Battlefield field = Skirmish.of(
                        "E knights 10 at " + edwards + "| O knights 5 at " + opponents, "'turn':" + turn)
                .orders("", "")
                .field();
        assertThat(field.loss(Side.OPPONENT) - field.loss(Side.EDWARD)).isEqualTo(lead);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            30; 30; Night falls with neither army beaten
            30; 24; Edward has the better of it at nightfall
            30; 15; Edward breaks the enemy on turn 12
            15; 15; Both armies break
            """)
    void aSideScoresItsEnemysLossAndTheSummarySaysHowItEnded(int edwards, int opponents, String how) {
        Result result = Skirmish.of(
                        "E knights 10 at 1,1,'figures':" + edwards + "| O knights 10 at 9,12,'figures':" + opponents,
                        "'turn':12")
                .orders("", "")
                .match()
                .result();
        assertThat(result.summary()).startsWith(how);
        assertThat(List.of("edward", "opponent").flatMap(result.scores()::get))
                .containsExactly(100 - opponents * 100 / 30, 100 - edwards * 100 / 30);
    }

    @Test
    void aTurnIsToldInItsOrder() {
        var turn = Skirmish.of(
                        "E knights 2 at 5,4 | E knights 9 at 9,4 | E Welsh longbowmen 2 at 15,4"
                                + "| O Scottish spearmen 2 at 5,8 | O Islesmen 4 at 15,10",
                        "'turn':3")
                .orders("move E2 9,6 | charge E1 O1", "defend O1")
                .quietly();
        assertThat(turn.match().events().map(event -> event.getClass().getSimpleName()))
                .endsWith(
                        "OrderGiven",
                        "OrdersRevealed",
                        "OrdersRevealed",
                        "InitiativeWon",
                        "Charged",
                        "Disordered",
                        "Moved",
                        "Shot",
                        "Struck",
                        "Struck",
                        "MiddleHeld",
                        "TurnBegan");
    }

    @Test
    void nobodyHoldsTheMiddleWithLessThanTwiceTheEnemysPoints() {
        var even = Skirmish.of("E knights 9 at 1,5 | O knights 5 at 18,8", "'turn':3")
                .orders("", "");
        assertThat(even.events(FieldEvent.MiddleHeld.class)).isEmpty();
    }

    @Test
    void theOddsOfAVolleyAreTheBinomialsAndATest() {
        var turn = Skirmish.of("E Welsh longbowmen 6 at 9,3 | O Scottish spearmen 6 at 9,8");
        var odds = turn.match()
                .view(Seat.SPECTATOR)
                .oddsOfVolley(turn.unit("E1").id(), turn.unit("O1").id(), false)
                .get()
                .map(Exchange::target);
        assertThat(odds.probabilityOf(toll -> toll.figures() == 2)).isEqualTo(Fraction.of(3 * 4 * 4 * 6, 1000));
        assertThat(odds.probabilityOf(toll -> toll.disorder() == 1)).isEqualTo(Fraction.of(4 * 4 * 4 * 4, 10_000));
    }

    @Test
    void oddsCountOnlyTheDisorderThatIsGained() {
        var turn = Skirmish.of("E Welsh longbowmen 2 at 9,3 | O Scottish spearmen 6 at 9,8,'disorder':1");
        assertThat(turn.match()
                        .view(Seat.SPECTATOR)
                        .oddsOfVolley(turn.unit("E1").id(), turn.unit("O1").id(), false)
                        .get()
                        .probabilityOf(end -> end.target().disorder() == 0))
                .isEqualTo(Fraction.ONE);
    }

    @Test
    void aVolleyWithNoOddsSaysWhichTestItFails() {
        var turn = Skirmish.of("E Welsh longbowmen 6 at 9,3 | E knights 2 at 10,5"
                + "| O Islesmen 4 at 9,11 | O Islesmen 4 at 13,4 | O Islesmen 4 at 10,6");
        var view = turn.match().view(Side.EDWARD.seat());
        var archers = turn.unit("E1").id();
        assertThat(List.of("O1", "O2", "O3")
                        .map(target -> view.oddsOfVolley(
                                        archers, turn.unit(target).id(), false)
                                .getLeft()
                                .message()))
                .containsExactly(
                        "O1 is 8 squares away; the range is 6.",
                        "O2 is more than 45 degrees from the way that E1 faces.",
                        "O3 is engaged, so nobody may shoot at it.");
        assertThat(view.explain(new Order.Hold(archers, turn.unit("O1").id())))
                .isEqualTo("no shot as it stands: O1 is 8 squares away; the range is 6");
    }

    @Test
    void theProtocolsOddsOfAnOrderAreCertainAndItsGlossGivesTheMeanLoss() {
        var turn = Skirmish.of("E Welsh longbowmen 6 at 9,3 | O Scottish spearmen 6 at 9,8");
        var odds = Protocol.of(turn.match().game())
                .odds(
                        turn.match().view(Side.EDWARD.seat()),
                        new Order.Hold(turn.unit("E1").id(), turn.unit("O1").id()));
        assertThat(odds.get("outcomes").get().items()).hasSize(1);
        // Three dice, each of which hits four times in ten.
        assertThat(odds.get("gloss").get().text().get()).startsWith("kills 1.2 (");
    }

    @Test
    void theOddsOfAChargeAreThoseOfPlayingTheTurn() {
        var turn = Skirmish.of("E knights 2 at 9,5 | O Scottish spearmen 3 at 9,8");
        var view = turn.match().view(Side.EDWARD.seat());
        var played = Odds.after(
                turn.match().game(),
                turn.then("charge E1 O1 | done | defend O1").match().state(),
                new FieldMove.Done());
        var odds = view.oddsOfCharge(turn.unit("E1").id(), turn.unit("O1").id(), true)
                .get();
        for (int disorder = 1; disorder <= 3; disorder++) {
            int gained = disorder;
            assertThat(odds.probabilityOf(end -> end.attacker().disorder() == gained))
                    .isEqualTo(played.of(
                            state -> state.field().get().unit("E1").get().disorder() == gained))
                    .isGreaterThan(Fraction.ZERO);
        }
        assertThat(odds.probabilityOf(end -> end.attacker().figures() == 3)).isEqualTo(Fraction.of(4 * 4 * 4, 1000));
        assertThat(view.oddsOfVolley(turn.unit("E1").id(), turn.unit("O1").id(), false)
                        .getLeft()
                        .code())
                .isEqualTo("no-missiles");
    }
}
