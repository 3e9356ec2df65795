package io.github.hasard.cli.joan;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.Run;
import io.vavr.collection.List;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EveningTest {

    @Test
    void theLineThatSaysHowToCarryOnKeepsThePeopleAndTheirDice(@TempDir Path folder) {
        String flags = " --seat french=human --seat english=human --dice manual";
        String file = folder.resolve("campaign.json").toString();
        Run first = Run.withInput(
                "report\n2\nquit\n",
                List.of(("play joan-of-arc/campaign --option scenarios=ask" + flags).split(" ", -1))
                        .append("--save")
                        .append(file)
                        .toJavaArray(String[]::new));

        assertThat(first.out())
                .contains(
                        "Scenario 2 of 9. Scheme Points: French 4, English 2.",
                        "The English score 5 for the abduction");
        assertThat(first.err()).contains("hasard play --resume " + file + flags);
    }

    @Test
    void theCardsAreDrawnOnceAndAgainWhenAskedFor() {
        String shown = Run.withInput("1\n1\nboard\n", "play", "joan-of-arc/meung", "--seed", "1")
                .ok();

        assertThat(shown.lines()
                        .filter(line -> line.startsWith("Cards") || line.startsWith("Type board"))
                        .map(line -> line.substring(0, 4)))
                .containsExactly("Card", "Type", "Type", "Card");
    }
}
