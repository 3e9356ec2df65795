package io.github.hasard.edward.internal.rules.cards;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.Field;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.Briefing;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The general rules that bend a card's conditions to the armies at hand. */
class ConditionsTest {
    private final Field field = Field.usual().with("garrison", "0");

    @ParameterizedTest
    @CsvSource({"2, 1, 2", "2, 2, 0", "3, 2, 2", "3, 1, 2", "5, 4, 2", "4, 6, 0"})
    void aLossThatWouldLeaveOneStandTakesOneFewer(int held, int rolled, int left) {
        Script script =
                field.withOnly("edward", held + " shire militia").draw("6C").then(String.valueOf(rolled));
        assertThat(script.battle().edward().stands()).isEqualTo(left);
    }

    @ParameterizedTest
    @CsvSource({"6, 1, 2", "4, 5, 2", "3, 3, 3", "3, 1, 3", "2, 1, 2", "5, 5, 3"})
    void knightsWhoChangeSidesAndThoseWhoStayAreBothWholeUnits(int held, int face, int gone) {
        Script script = field.withOnly("edward", held + " knights").draw("2S").then(face + " | opponent: command 1");
        assertThat(script.battle().opponent().unit(4).get().stands()).isEqualTo(gone);
        assertThat(script.battle().edward().stands()).isEqualTo(held - gone);
    }

    @ParameterizedTest
    @CsvSource({"6, 1, 2", "6, 5, 6", "4, 3, 4", "3, 1, 3", "2, 6, 2"})
    void atLeastTwoIrishGoOverAndAllIfOneWouldStayLoyal(int held, int rolled, int gone) {
        Script script =
                field.withOnly("edward", held + " Irish kerns").draw("5H").then(rolled + " | opponent: command 1");
        assertThat(script.battle().opponent().unit(4).get().stands()).isEqualTo(gone);
    }

    @Test
    void aStandLeftAloneClosesUpWithAnotherUnitOfItsType() {
        field.withOnly("edward", "2 knights", "4 knights")
                .draw("8D")
                .then("6 | 1 | 1 | edward: unit E1")
                .changes("E wagons 3 3", "O leader1 exceptional", "no E1", "E2 5 warrior knights in 1");
    }

    @Test
    void noPickIsOfferedThatWouldStrandAStand() {
        Script script = field.withOnly("edward", "2 household knights", "6 knights")
                .draw("8D")
                .then("6 | 1 | 1");
        assertThat(script.changes()).contains("E2 5 warrior knights in 1").noneMatch(change -> change.startsWith("E1"));
    }

    @Test
    void aHeroStaysWithHisLeaderWhenHisUnitIsGone() {
        field.withArmy(
                        "edward",
                        "commands",
                        "[{'leader': 'A', 'quality': 'poor', 'units': [{'troops': 'Irish kerns', 'stands': 2, 'heroes': 1}]}]")
                .draw("5H")
                .then("2 | opponent: command 1")
                .changes(
                        "no E1",
                        "no E1 heroes",
                        "E command1 usual heroes 1",
                        "O4 2 warband Irish kerns in 1",
                        "O4 heroes 1");
    }

    @Test
    void irishDesertOnTheTwoOfHeartsOnlyIfThereAreNoWelsh() {
        assertThat(field.withOnly("edward", "6 Irish kerns")
                        .draw("2H")
                        .then("2")
                        .battle()
                        .edward()
                        .stands())
                .isEqualTo(4);
        Script few = field.withOnly("edward", "2 Welsh spearmen", "6 Irish kerns")
                .draw("2H")
                .then("6");
        assertThat(few.battle().edward().units().map(Unit::describe)).containsExactly("6 stands of Irish kerns");
    }

    @Test
    void welshDesertOnTheNineOfClubsIfThereAreNoIrish() {
        assertThat(field.withOnly("edward", "6 Welsh spearmen")
                        .draw("9C")
                        .then("6")
                        .battle()
                        .edward()
                        .stands())
                .isEqualTo(3);
    }

    @Test
    void theScotPicksWhichWelshDesert() {
        Script script = field.withOnly("edward", "4 Welsh spearmen", "4 Welsh longbowmen")
                .draw("2H")
                .then("1 | opponent: unit E2");
        assertThat(script.battle().edward().unit(2).get().stands()).isEqualTo(3);
    }

    @Test
    void withNoIrishTheFiveOfHeartsGivesNoHero() {
        assertThat(field.withOnly("edward", "4 knights").draw("5H").then("3").changes())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2D", "5D", "9D", "4C"})
    void aCardThatNeedsASubordinateDoesNothingWithoutOne(String card) {
        assertThat(field.withOnly("edward", "4 knights").draw(card).changes()).isEmpty();
    }

    @Test
    void theKingRecallsNobodyIfEdwardIsAway() {
        field.withOnly("edward", "4 knights")
                .draw("KC")
                .then("opponent: unit O3")
                .changes("O wagons 4 4", "O3 2 elite household knights in 2", "removed KC KD KH KS");
    }

    @Test
    void leadersStopAtTheEndsOfTheScale() {
        Field best = field.withArmy("opponent", "commands", "[{'leader': 'A', 'quality': 'charismatic', 'units': []}]");
        assertThat(best.draw("7H")
                        .then("edward: unit E1")
                        .battle()
                        .opponent()
                        .commanderInChief()
                        .quality())
                .isEqualTo(Quality.CHARISMATIC);
    }

    @Test
    void aWarbandRisesAsIfItWereWarriors() {
        assertThat(field.withOnly("opponent", "4 Galwegians")
                        .draw("KH")
                        .then("3 3")
                        .changes())
                .contains("O1 4 veteran Galwegians in 1");
    }

    @Test
    void fanaticKnightsDropToElite() {
        assertThat(field.withOnly("edward", "2 zealous knights")
                        .draw("2C")
                        .then("1 | opponent: unit O1 | 1")
                        .changes())
                .contains("E1 2 elite zealous knights in 1");
    }

    @Test
    void aCapNeverRaisesAWagon() {
        assertThat(field.withArmy("edward", "wagons", "[1, 4]")
                        .draw("6H")
                        .then("1 | 6")
                        .changes())
                .contains("E wagons 1 3");
    }

    @Test
    void edwardPicksTheWagonThatHeLoses() {
        field.withArmy("edward", "wagons", "[1, 4]")
                .draw("4H")
                .then("edward: capacity 1")
                .changes("E wagons 4", "E priests 0");
    }

    @Test
    void theBannerGoesWithTheCommanderIfThereIsNoPriest() {
        assertThat(field.withArmy("opponent", "priests", "0")
                        .draw("3C")
                        .then("6 | edward: capacity 1")
                        .changes())
                .contains("O relic with commander");
    }

    @Test
    void theRebelBreaksATieBetweenKindsOfKnightsAndGetsPlainOnesIfHeHasNone() {
        Script tie = field.withOnly("opponent", "4 knights", "4 household knights")
                .draw("10S")
                .then("1 | opponent: unit O2");
        assertThat(tie.battle().opponent().unit(3).get().describe()).isEqualTo("2 stands of household knights");
        Script none = field.withOnly("opponent", "4 bidets").draw("10S").then("1");
        assertThat(none.battle().opponent().unit(2).get().describe()).isEqualTo("2 stands of knights");
    }

    @Test
    void theSameCardsSideRollCanStrikeTheRebel() {
        assertThat(field.draw("5S")
                        .then("1 | opponent: command 1 | 4 | 2 | opponent: unit O1")
                        .changes())
                .contains("O leader2 poor", "O1 heroes 1");
    }

    @ParameterizedTest
    @CsvSource({
        "leave the roll, leave the roll, 3, FAIR",
        "leave the roll, leave the roll, 4, STORM",
        "add 1, add 1, 2, STORM",
        "subtract 1, add 1, 4, STORM",
        "subtract 1, subtract 1, 5, FAIR"
    })
    void bothSidesShiftTheStormRoll(String edward, String opponent, int face, Weather weather) {
        Script script = atTheStorm().then("edward: " + edward + " | opponent: " + opponent + " | " + face);
        assertThat(script.battle().weather()).isEqualTo(weather);
    }

    @Test
    void theOpponentShiftsTheStormRollWithoutSeeingEdwardsShift() {
        Match<EdwardState, EdwardView> up = atTheStorm().then("edward: add 1").match();
        Match<EdwardState, EdwardView> down =
                atTheStorm().then("edward: subtract 1").match();
        assertThat(up.view(Side.OPPONENT.seat())).isEqualTo(down.view(Side.OPPONENT.seat()));
        assertThat(up.eventsSeenBy(Side.OPPONENT.seat())).isEqualTo(down.eventsSeenBy(Side.OPPONENT.seat()));
        assertThat(up.view(Side.EDWARD.seat())).isNotEqualTo(down.view(Side.EDWARD.seat()));
    }

    @Test
    void theJacksEntryPointIsNotedBeforeItsTurnIsRolledAndEdwardNeverSeesIt() {
        Match<EdwardState, EdwardView> match = field.draw("JS")
                .then(
                        "1 | opponent: command 1 | 4 | opponent: enter right-flank-own-half | 2 | 6 | edward: unit E1 | opponent: neither")
                .match();
        EdwardView edward = match.view(Side.EDWARD.seat());
        assertThat(edward.toJson()
                        + edward.board()
                        + match.eventsSeenBy(Side.EDWARD.seat()).map(Event::text))
                .doesNotContain("right");
        assertThat(match.view(Side.OPPONENT.seat()).briefing().get().toString())
                .contains("right flank, in his own half");
        assertThat(match.state().battle().get().opponent().unit(4).get().describe())
                .as("attrition leaves a unit")
                .isEqualTo("2 stands of hobilars");
    }

    @Test
    void theBriefingFollowsTheOrderOfSettingUp() {
        Briefing ridge = field.draw("10H")
                .then("2 6 | opponent: command 1 | 3")
                .match()
                .state()
                .briefing()
                .get();
        assertThat(ridge.sections().map(Briefing.Section::heading).drop(3))
                .containsExactly("Weather", "Before any other terrain", "During the battle");
        Briefing bog = field.draw("9H")
                .then("4 5 | opponent: unit O2")
                .match()
                .state()
                .briefing()
                .get();
        assertThat(bog.sections().map(Briefing.Section::heading).drop(3))
                .containsExactly("Weather", "After deployment", "For the campaign");
    }

    private Script atTheStorm() {
        return field.withOnly("edward", "4 bidets")
                .withOnly("opponent", "4 bidets")
                .draw("3S")
                .then("1");
    }
}
