package io.github.hasard.edward.internal.rules.muster;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Json;
import io.github.hasard.edward.Field;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.game.Event;
import io.github.hasard.game.Turn;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Buying troops, shown on a garrison's points. The 4C has no other effect on an army with one leader. */
class MusterTest {
    private static Script garrison(int points, String... units) {
        return Field.usual()
                .with("garrison", String.valueOf(points))
                .withOnly("edward", units)
                .draw("4C");
    }

    private static Seq<String> units(Script script) {
        return script.battle().edward().units().map(Unit::describe);
    }

    /** An English list of knights at 20 and shire militia at 5, with three shares to one. */
    private static Script twoTypes(int points, String commands) {
        String gone = List.of(
                        "household knights",
                        "mounted sergeants",
                        "foot sergeants",
                        "English archers",
                        "Gascon crossbowmen",
                        "Welsh longbowmen",
                        "Welsh spearmen")
                .map(name -> "'" + name + "': null")
                .mkString(", ");
        Json list =
                Script.json("{'lists': {'edward': {'troops': {'knights': {'share': 3}, 'shire militia': {'share': 1},"
                        + " 'Irish kerns': {'share': 0}, " + gone
                        + "}}}, 'cards': {'4C': {'conditions': [{'do': 'garrison'}]}}}");
        Json battle = Field.usual()
                .with("garrison", String.valueOf(points))
                .withArmy("edward", "commands", commands)
                .battle();
        return new Field(battle, list).draw("4C").then("edward: fill");
    }

    private static String command(String units) {
        return "{'leader': 'A', 'quality': 'poor', 'units': [" + units + "]}";
    }

    @Test
    void whatCanBePaidForIsOfferedInTheListsOrder() {
        // Two stands of militia cost 10, of Welsh spearmen 12, and of kerns 8. One of longbowmen costs 8.
        assertThat(garrison(12, "2 knights", "2 Welsh longbowmen").moves())
                .containsExactly(
                        "fill",
                        "done",
                        "raise shire militia",
                        "raise Welsh spearmen",
                        "raise Irish kerns",
                        "enlarge E2");
    }

    @Test
    void aGarrisonThatCanBuyNothingAsksNothing() {
        Script script = garrison(7, "2 knights");
        assertThat(script.match().isOver()).isTrue();
        assertThat(script.match().events()).contains(new BattleEvent.Mustered(Side.EDWARD, 2, 1, 7));
    }

    @Test
    void aNewUnitCostsItsTwoStands() {
        Script script = garrison(75, "2 knights").then("edward: raise foot sergeants");
        assertThat(((Turn.Decision) script.match().turn()).prompt())
                .isEqualTo("Spend the garrison's 55 points on troops");
        assertThat(units(script)).containsExactly("2 stands of knights", "2 stands of foot sergeants");
    }

    @Test
    void aUnitThatIsOffTheListOrNotThereCannotBeEnlarged() {
        Script script = garrison(75, "2 highlanders", "2 knights");
        assertThat(script.refusal("enlarge E1").code()).isEqualTo("not-listed");
        assertThat(script.match()
                        .play(new MusterMove.Enlarge(Side.EDWARD, 9))
                        .getLeft()
                        .code())
                .isEqualTo("not-listed");
        assertThat(script.match()
                        .play(new MusterMove.Enlarge(Side.OPPONENT, 2))
                        .getLeft()
                        .code())
                .isEqualTo("illegal-move");
    }

    @Test
    void fillSpendsInTheListsProportionsAndSkipsATypeWithNoShare() {
        // Three quarters of 160 buy 6 knights, and one quarter 8 militia, who make two even units.
        assertThat(units(twoTypes(160, "[" + command("") + "]")))
                .containsExactly("6 stands of knights", "4 stands of shire militia", "4 stands of shire militia");
    }

    @Test
    void whatFillBuysIsToldUnitByUnit() {
        assertThat(twoTypes(160, "[" + command("") + "]").match().events().map(Event::text))
                .contains(
                        "Edward spends 160 points filling the ranks: under A, 6 stands of knights (E1), 4 of shire militia (E2) and 4 of shire militia (E3).");
    }

    @Test
    void fillStopsAtTheListsMaximaAndLosesTheChange() {
        Script script = twoTypes(1000, "[" + command("") + "]");
        assertThat(script.match().events())
                .contains(new BattleEvent.Mustered(Side.EDWARD, 12 + 18, 2 + 3, 1000 - 12 * 20 - 18 * 5));
    }

    @ParameterizedTest
    @CsvSource({"5, 4", "15, 6", "20, 7", "25, 6 2", "50, 6 4 3"})
    void fillTopsAUnitUpToSixAndNeverFormsOneOfASingleStand(int points, String militia) {
        Script script = twoTypes(
                points,
                "[" + command("{'troops': 'knights', 'stands': 12}, {'troops': 'shire militia', 'stands': 3}") + "]");
        assertThat(script.battle().edward().units().tail().map(unit -> String.valueOf(unit.stands())))
                .containsExactlyInAnyOrder(militia.split(" ", -1));
    }

    @Test
    void aNewUnitGoesToTheSmallestCommand() {
        Script script = twoTypes(
                10,
                "[" + command("{'troops': 'knights', 'stands': 4}") + ", "
                        + command("{'troops': 'knights', 'stands': 2}") + "]");
        assertThat(script.battle().edward().commands().map(Command::stands)).containsExactly(4, 4);
    }
}
