package io.github.hasard.edward.internal.rules.muster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardLaws;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.Field;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class OwnForcesTest {
    private static final String LANCES = "{'like': 'knights', 'name': 'lances', 'points': 20}";
    private static final String BILLS = "{'like': 'foot sergeants', 'name': 'bills', 'points': 10}";

    /** 10 stands at 20 and 12 at 10: 320 points. */
    private static final String HOST =
            "'commands': [{'leader': 'Edward', 'quality': 'charismatic', 'units': [{'troops': " + LANCES
                    + ", 'stands': 10}]}, {'leader': 'Bek', 'quality': 'poor', 'units': [{'troops': " + BILLS
                    + ", 'stands': 10}, {'troops': " + BILLS + ", 'stands': 2}]}]";

    private static final String WELSH =
            "'wales': {'commands': [{'leader': 'Madog', 'quality': 'poor', 'units': [{'troops': 'Welsh spearmen', 'stands': 8}]}]}";

    private static Game<EdwardState, EdwardView> sent(int points, String edwardIn, String force) {
        return EdwardI.tableCampaign()
                .withOption("armies", Script.json("{'edward': {" + force + "}, " + WELSH + "}"))
                .withOption(
                        "position",
                        Script.json("{'realm': {'season': 10, 'edwardIn': '" + edwardIn
                                + "', 'provinces': [{'region': 'wales', 'army': " + points + "}]}}"));
    }

    /** Both armies roll a 1 for attrition, and lose nothing. */
    private static Script marched(int points, String force) {
        return Script.of(sent(points, "wales", force)).then("1 | 1");
    }

    private static Seq<String> units(Army army) {
        return army.units().map(unit -> unit.stands() + " " + unit.troops().name());
    }

    @Test
    void anArmyWithinItsPointsIsFieldedAsItIsWithItsOwnLeaders() {
        Script ready = marched(400, HOST);
        assertThat(ready.question()).isEqualTo("The event in Wales");
        assertThat(units(ready.battle().edward())).containsExactly("10 lances", "10 bills", "2 bills");
        assertThat(ready.battle().edward().points()).isEqualTo(320);
        assertThat(ready.battle().edward().commanderInChief()).isEqualTo(Leader.edward(Quality.CHARISMATIC));
        assertThat(ready.battle().opponent().commanderInChief().name()).isEqualTo("Madog");
        assertThat(ready.match().events()).contains(new BattleEvent.Mustered(Side.EDWARD, 22, 3, 80));
    }

    @Test
    void anArmyOverItsPointsDropsStandsUntilItFitsAndASmallestUnitGoesWhole() {
        Script over = marched(290, HOST);
        assertThat(over.moves()).containsExactly("trim", "drop E1", "drop E2", "drop E3");
        Script fits = over.then("edward: drop E3 | edward: drop E2");
        assertThat(units(fits.battle().edward())).containsExactly("10 lances", "9 bills");
        assertThat(fits.question()).isEqualTo("The event in Wales");
    }

    @Test
    void trimmingThinsUnitsEvenlyAndKeepsThemAll() {
        // Four stands of each large unit are 120 points.
        assertThat(units(marched(200, HOST).then("edward: trim").battle().edward()))
                .containsExactly("6 lances", "6 bills", "2 bills");
    }

    @Test
    void trimmingLeavesNoStandBehindThatThePointsStillAllow() {
        // Dropping a stand of bills and then one of lances would leave 290.
        assertThat(units(marched(300, HOST).then("edward: trim").battle().edward()))
                .containsExactly("9 lances", "10 bills", "2 bills");
    }

    @Test
    void theLastUnitIsNeverLeftBehind() {
        assertThat(marched(5, HOST).then("edward: trim").battle().edward().stands())
                .isEqualTo(2);
    }

    @Test
    void whereEdwardIsNotARolledCommanderLeadsHisCommand() {
        // 2D of 7, and 2 as commander, is average.
        Army army = Script.of(sent(400, "france", HOST))
                .then("1 | 3 4 | 1")
                .battle()
                .edward();
        assertThat(army.commands().map(Command::leader))
                .containsExactly(Leader.of("the English commander", Quality.AVERAGE), Leader.of("Bek", Quality.POOR));
    }

    @Test
    void spareIsSpentOnTheOwnListWithinItsMaxima() {
        Army army = marched(400, HOST + ", 'list': [{'troops': 'bills', 'max': 15}]")
                .then("edward: fill")
                .battle()
                .edward();
        assertThat(army.stands()).isEqualTo(25);
        assertThat(army.units().map(unit -> unit.troops().name())).containsOnly("lances", "bills");
    }

    @Test
    void aListAloneMustersTheArmyInPlaceOfTheDatas() {
        var game = sent(400, "wales", "'list': [{'troops': " + LANCES + ", 'min': 4, 'max': 9}]");
        var match = Match.start(game, Seed.of(1));
        assertThat(match.view(Side.EDWARD.seat()).explain(new MusterMove.Raise("lances")))
                .endsWith("40 points");
        assertThat(match.play("raise knights").getLeft().code()).isEqualTo("not-listed");
        Army army = match.withRealDice(Seed.of(1))
                .play("fill")
                .get()
                .state()
                .battle()
                .get()
                .edward();
        assertThat(army.stands()).isEqualTo(9);
        assertThat(army.units().map(unit -> unit.troops().name())).containsOnly("lances");
    }

    @Test
    @Tag("whole-games")
    void aCampaignWithOwnArmiesKeepsTheLaws() {
        var game = sent(250, "wales", HOST + ", 'list': [{'troops': 'bills', 'max': 15}]");
        assertThat(EdwardLaws.of(game)
                        .every(3)
                        .check(Seed.of(1), Bots.random())
                        .state()
                        .realm()
                        .battles())
                .isEqualTo(1);
    }

    @Test
    void troopsWithNoCostAndAnEntryListedTwiceAreRefused() {
        assertThatThrownBy(() -> sent(
                        400,
                        "wales",
                        "'points': 300, " + HOST.replace("'points': 20", "'points': 0")
                                + ", 'list': [{'troops': 'bills', 'max': 4}, {'troops': 'bills', 'max': 6}]"))
                .hasMessageContaining("Give \"lances\" their \"points\"")
                .hasMessageContaining("\"bills\" is listed twice");
    }

    @Test
    void aGarrisonBuysOnlyFromTheArmysOwnList() {
        // 4C: a subordinate is picked, and then the garrison of 50 joins.
        Script buying = Field.usual()
                .withArmy("edward", "list", "[{'troops': " + BILLS + ", 'max': 4}, {'troops': 'knights', 'max': 6}]")
                .draw("4C")
                .then("1");
        assertThat(buying.moves()).containsExactly("fill", "done", "raise bills");
        assertThat(units(buying.then("edward: fill").battle().edward())).contains("4 bills");
    }
}
