package io.github.hasard.edward.internal.rules.field;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.field.FieldEvent;
import io.github.hasard.edward.field.FieldState;
import io.github.hasard.edward.field.FieldView;
import io.github.hasard.edward.field.Skirmish;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.internal.rules.field.setup.Entries;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.game.Game;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Laying the ground and deploying, on the usual field of 18 columns by 12 rows. */
class SettingUpTest {
    private final Game<FieldState, FieldView> wales =
            EdwardI.battle().withOption("card", "none").withOption("region", "wales");

    @Test
    void eachSideLaysTheRegionsPiecesTwoByTwoOnOpenGroundInRowsThreeToTen() {
        var laying = Skirmish.of(wales);
        assertThat(laying.moves()).hasSize(17 * 7).contains("wood 1,3 to 2,4", "wood 17,9 to 18,10");
        assertThat(laying.then("wood 5,5 to 6,6").moves()).hasSize(17 * 7 - 3 * 3);
        for (int piece = 0; piece < 6; piece++) {
            laying = laying.then(laying.moves().head());
        }
        assertThat(laying.events(FieldEvent.GroundLaid.class)
                        .map(laid -> laid.side().seat().name() + " "
                                + laid.piece().text().substring(0, 4) + " "
                                + laid.squares().size()))
                .containsExactly(
                        "opponent wood 4",
                        "edward wood 4",
                        "opponent wood 4",
                        "edward wood 4",
                        "opponent hill 4",
                        "edward hill 4");
        assertThat(laying.moves()).contains("line up");
    }

    /** The dice give tens of inches, so 13 squares for a 5, and 18 for a 7. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            1 2; 18,3 to 13,1;  true
            1 2; 1,10 to 6,12;  true
            1 2; 4,1 to 4,12;   false
            2 3; 4,1 to 4,12;   true
            2 3; 1,5 to 18,5;   false
            3 4; 1,5 to 18,5;   true
            """)
    void theNineOfSpadesStreamIsABendAColumnOrARowAsItsLengthAllows(String dice, String course, boolean offered) {
        var laying = Skirmish.of(EdwardI.battle().withOption("card", "9S")).then(dice);
        assertThat(laying.moves().contains("stream " + course)).isEqualTo(offered);
    }

    /** The opponent faces south, so his left is the east. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            BASELINE_LEFT;            13; 18; 12; 12
            BASELINE_CENTRE;          7;  12; 12; 12
            BASELINE_RIGHT;           1;  6;  12; 12
            LEFT_FLANK_OWN_HALF;      18; 18; 7;  12
            LEFT_FLANK_ENGLISH_HALF;  18; 18; 2;  6
            RIGHT_FLANK_OWN_HALF;     1;  1;  7;  12
            RIGHT_FLANK_ENGLISH_HALF; 1;  1;  2;  6
            """)
    void aSecretEntryIsAThirdOfTheBaselineOrHalfAFlank(EntryPoint point, int west, int east, int south, int north) {
        var field = (Field) Skirmish.of(wales).field();
        Seq<Square> squares = field.land().squares();
        assertThat(squares.filter(square -> Entries.isOn(field, Side.OPPONENT, point, Grid.at(square))))
                .isEqualTo(squares.filter(square -> square.column() >= west
                        && square.column() <= east
                        && square.row() >= south
                        && square.row() <= north));
    }

    @Test
    void theUsualLineRunsFromFootOutToSkirmishersOnEachWingAndAGeneralJoinsHisOwn() {
        var lined = Skirmish.of(wales.withData(Script.json("{'field':{'scenery':{'wales':[]}}}"))
                        .withOption("edward", Script.json("""
                                {'commands':[
                                  {'leader':'Edward','quality':'average','units':[{'troops':'bidets','stands':2},
                                    {'troops':'knights','stands':2},{'troops':'English archers','stands':2},
                                    {'troops':'foot sergeants','stands':2},{'troops':'foot sergeants','stands':2}]},
                                  {'leader':'Surrey','quality':'average','units':[{'troops':'knights','stands':2},
                                    {'troops':'foot sergeants','stands':2}]}]}""")))
                .then("line up");
        while (!lined.moves().contains("line up")) {
            lined = lined.then(lined.moves().head());
        }
        assertThat(List.of("E6", "E7", "E4", "E5", "E3", "E2", "E1").map(lined.then("line up")::square))
                .containsExactly("8,2", "9,2", "10,2", "11,2", "12,2", "13,2", "14,2");
        assertThat(lined.then("line up | ride with E1").moves()).containsExactly("ride with E6", "ride with E7");
    }
}
