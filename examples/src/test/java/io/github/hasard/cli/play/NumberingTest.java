package io.github.hasard.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.Run;
import io.github.hasard.effect.Pick;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Move;
import io.vavr.collection.List;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberingTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            bid 0,bid 1,bid 2,bid 3;       2;  bid 2
            bid 0,bid 1,bid 2,bid 3;       0;  bid 0
            bid 0,bid 1,bid 2,bid 3;       4;
            keep all,cancel 1,cancel 2;    2;  cancel 2
            keep all,cancel 1,cancel 2;    3;
            army 0,army 200,army 250;      2;  army 200
            army 0,army 200,army 250;      250; army 250
            spend 1,spend 2,pass;          3;  pass
            outfit Man 1,recruit,done;     2;  recruit
            """)
    void anAmountMeansItselfAndAnyOtherNumberALine(String menu, int typed, String meant) {
        var numbering = new Numbering(List.of(menu.split(",", -1)).map(Pick::new));
        assertThat(numbering.move(typed).map(Move::text).getOrNull()).isEqualTo(meant);
    }

    @Test
    void aReportOfFourIsFour(@TempDir Path folder) {
        Path file = folder.resolve("game.json");
        String shown = Run.withInput(
                        "4\n", "play", "joan-of-arc/campaign", "--option", "others=report", "--save", file.toString())
                .ok();
        assertThat(shown).contains("report 0 to report 30: type the number").doesNotContain("report 17");
        assertThat(GameRecord.read(file).entries().head()).endsWith(": report 4");
    }
}
