package io.github.hasard.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Spot;
import io.vavr.collection.List;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShorthandTest {
    private static final Shorthand MENU = new Shorthand(
            List.of(
                    "select A1",
                    "select A10",
                    "select A2",
                    "select A3",
                    "shoot B1",
                    "shoot B1 aimed",
                    "move 6,10",
                    "move 61,0",
                    "bid 10",
                    "stand",
                    "stand-fast"),
            List.of(
                    Piece.of("A1", "man", "Castelnau"),
                    Piece.of("A10", "man", "La Hire"),
                    Piece.of("A2", "man", "Étienne Roux"),
                    Piece.of("A3", "man", "Jean Roux"),
                    Piece.of("B1", "man", "Valcourt"),
                    Piece.of("B2", "man", "Le Borgne")));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            select Castelnau  | select A1
            SEL cast          | select A1
            select la hire    | select A10
            se hire           | select A10
            select etienne    | select A2
            select a1         | select A1
            shoot Valcourt    | shoot B1
            sh val a          | shoot B1 aimed
            move 6 10         | move 6,10
            m 6, 10           | move 6,10
            b                 | bid 10
            stand             | stand
            """)
    void aNameAPointWithoutItsCommaOrABeginningPicksOutOneMove(String typed, String move) {
        assertThat(MENU.candidates(typed)).containsExactly(move);
    }

    @Test
    void anAmbiguousLineHasEveryCandidate() {
        assertThat(MENU.candidates("select Roux")).containsExactly("select A2", "select A3");
        assertThat(MENU.candidates("sta")).containsExactly("stand", "stand-fast");
    }

    @ParameterizedTest
    @CsvSource({"bid 1", "move 6 1", "select Valcourt", "stand up", "elect A1"})
    void aNumberIsNeverABeginningAndNoWordIsIgnored(String typed) {
        assertThat(MENU.candidates(typed)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mo 6.5 10 7 12   | move 6.5,10 7,12
            shoot le borgne  | shoot B2
            s Roux           | s Roux
            """)
    void anUnlistedMoveIsSpelledOutWhereThatIsCertain(String typed, String spelled) {
        assertThat(MENU.spelledOut(typed)).isEqualTo(spelled);
    }

    @Test
    void completionOffersOnlyWhatCanComeNext() {
        assertThat(MENU.nextWords(List.empty()))
                .containsExactly("select", "shoot", "move", "bid", "stand", "stand-fast");
        assertThat(MENU.nextWords(List.of("sh", "Valcourt"))).containsExactly("aimed");
    }

    @Test
    void aNameMayEndInANumberAndMeansTheNamesakeWhoIsOnTheBoard() {
        var menu = new Shorthand(
                List.of("deploy A1 3,10"),
                List.of(
                        Piece.of("A3", "fighter", "Swiss 1").withPosition(Option.some(Spot.ORIGIN)),
                        Piece.of("Swiss 1", "member", "Swiss 1")));

        assertThat(menu.spelledOut("deploy Swiss 1 3 8")).isEqualTo("deploy A3 3,8");
        assertThat(menu.spelledOut("split Swiss 1 attack 1 parry 0")).isEqualTo("split A3 attack 1 parry 0");
    }
}
