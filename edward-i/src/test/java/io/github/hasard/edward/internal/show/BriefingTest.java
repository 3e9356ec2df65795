package io.github.hasard.edward.internal.show;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.edward.Field;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.battle.Briefing;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sheet for the table: each card's conditions with the book's dice, and what the players must do and when. */
class BriefingTest {
    private final Field field = Field.usual().with("garrison", "0");

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            2C;  1; ½D+1 stands of Edward's knights drop a morale class
            2C;  2; the opponent gains a hero
            2C;  3; Edward's treasury loses ½Dx10
            2C;  4; the local garrison joins Edward
            2D;  1; Edward picks a subordinate's command: it deploys at mid-table, and must advance or charge for ½D turns
            2D;  1; the other commands start off the table, in reserve
            2H;  1; 1D stands of Edward's Welsh (or Irish, if he has none), picked by the opponent, leave the army
            2H;  3; the opponent's priests arrive on turn 1D
            2H;  4; +1 to the next Hostility roll of Wales
            2S;  2; the weather is muddy
            3C;  1; the opponent gains a relic (a papal banner)
            3C;  2; Edward's wagons are cut to a capacity of ½D+2 in all, which he allots
            3D;  2; after deployment, the opponent places a bog, up to 1D" in radius, at tactical distance from the English
            3H;  1; the opponent gains 1D+1 stands of highlanders (3HI, fanatic, irregular, axe and shield)
            3H;  1; they arrive on turn ½D, at any table edge
            3H;  1; they roll for attrition
            3S;  3; a storm comes if 1D makes 4 or more, and each side may first shift that roll by 1
            4C;  1; one of Edward's subordinates, at random, becomes poor
            4D;  1; the opponent picks one of his leaders, who rises a level
            4D;  2; the opponent gains a supply wagon
            4H;  1; Edward loses a supply wagon
            4S;  4; one unit of the opponent's knights becomes fanatic
            5H;  1; 1D stands of Edward's Irish change sides (at least 2, and all if one would be left)
            5H;  1; a hero joins them
            6H;  1; after terrain, the opponent places a patch of potholes, 5" wide, 1D" long
            6H;  2; each of Edward's wagons is cut to a capacity of ½D
            7H;  1; before terrain, Edward places a road, 2" wide
            10D; 1; only Edward's supply train deploys, as a camp 12" from his baseline
            10H; 2; the opponent picks an English command: it moves at half rate for ½D turns
            10S; 1; the opponent gains ½D+1 stands of his commonest kind of knights
            JC;  1; they are fanatic
            JC;  1; the opponent secretly notes their entry point, off the English baseline
            QC;  6; +1 to the next Hostility roll of the applicable region
            KC;  1; Edward is called away, and a stand-in rolls for quality with no modifier or reroll
            AC;  1; Edward marries into the region of the card's suit
            """)
    void aConditionIsDescribedWithItsPrintedDice(String card, int number, String clause) {
        Script offered = field.withArmy("edward", "points", "449").draw(card);
        assertThat(offered.match().view(Side.EDWARD.seat()).explain(new BattleMove.Cancel(number)))
                .contains(clause);
    }

    @Test
    void theSheetNumbersTheConditionsAndListsBothArmiesAsTheEventLeftThem() {
        Script script = field.withArmy("edward", "points", "400")
                .withArmy("edward", "relics", "['a cross']")
                .withArmy(
                        "edward",
                        "commands",
                        "[{'leader': 'Edward', 'quality': 'poor', 'heroes': 2,"
                                + " 'units': [{'troops': 'knights', 'stands': 4, 'heroes': 1}]}]")
                .withOnly("opponent", "6 Islesmen")
                .withArmy("opponent", "wagons", "0")
                .draw("4H")
                .then("edward: cancel 1");
        assertThat(briefing(script)).hasToString("""
                Battle in Scotland

                Event 4H
                  1. [cancelled] Edward loses a supply wagon.
                  2. Edward's priests miss the battle.

                English army: 400 points, 4 stands
                  Command 1: Edward, poor, with 2 heroes
                    E1  4 stands of knights (3FMC, warrior, irregular, lance and shield), with 1 hero
                  0 priests; 2 supply wagons (capacity 4, 4); relic: a cross, with the commander-in-chief

                Scottish army: 450 points, 6 stands
                  Command 1: Alone, average
                    O1  6 stands of Islesmen (3HI, veteran, irregular, axe)
                  1 priest; no supply wagons

                Weather
                  Fair.""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            2D;  edward: command 3 | 4;        Deployment;        The command of Lincoln deploys at mid-table.
            2D;  edward: command 3 | 4;        During the battle; Turn 1: the command of Lincoln must advance or charge for 2 turns.
            2D;  edward: command 3 | 4;        During the battle; Turn 2: the command of Surrey rolls a die each turn from now, and comes on at the baseline with 5 or more.
            7D;  1 | 4 | 5 6;                  During the battle; Turn 11: Edward's priests come on.
            7D;  1 | 4 | 5 6;                  For the campaign;  Edward's treasury loses 40.
            8C;  1 | opponent: command 1 | 6;  Deployment;        Unit O4 stays off the table.
            8C;  1 | opponent: command 1 | 6;  During the battle; Turn 3: unit O4 comes on anywhere on the opponent's baseline.
            9D;  edward: command 3 | 2;        During the battle; Turn 2: the command of Lincoln comes on at its marker.
            6H;  4 | 3;                        After the other terrain; The opponent places a patch of potholes, 5" wide, 4" long.
            """)
    void eachInstructionStandsAtTheStageWhenItIsCarriedOut(String card, String script, String stage, String line) {
        assertThat(briefing(field.draw(card).then(script))
                        .sections()
                        .filter(section -> section.heading().equals(stage))
                        .flatMap(Briefing.Section::lines))
                .contains(line);
    }

    @Test
    void thereIsNoBriefingUntilTheEventIsApplied() {
        assertThat(field.draw("9D").match().state().briefing()).isEmpty();
    }

    @Test
    void aLongLineIsBrokenBetweenWordsToFitAHundredColumns() {
        String fits = "x".repeat(48) + " " + "y".repeat(49);
        assertThat(sheet(fits)).isEqualTo("T\n\nH\n  " + fits);
        assertThat(sheet(fits + " z")).isEqualTo("T\n\nH\n  " + fits + "\n     z");
        assertThat(sheet("abcdefghi ".repeat(40)).lines()).allMatch(line -> line.length() <= 100);
    }

    private static String sheet(String line) {
        return new Briefing("T", List.of(new Briefing.Section("H", List.of(line)))).toString();
    }

    private static Briefing briefing(Script script) {
        return script.match().state().briefing().get();
    }
}
