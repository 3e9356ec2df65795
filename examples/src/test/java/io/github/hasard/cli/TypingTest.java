package io.github.hasard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Dice and moves as people type them. */
class TypingTest {
    @Test
    void aCountThatNoDieCanReachWarnsOnStandardErrorAndShowsTheSpellingForTheTotal() {
        Run run = Run.of("odds", "dice", "2d6>=7");
        assertThat(run.err()).contains("(2d6)>=7");
        assertThat(run.out()).contains("how many of 2 six-sided dice show 7 or more");
    }

    @Test
    void anExplosionSaysTheChanceThatItsDepthCutsOff() {
        assertThat(Run.of("odds", "dice", "d6!").err()).contains("1/1296");
        Run shallow = Run.of("odds", "dice", "d6!", "--depth", "1", "--format", "tsv");
        assertThat(shallow.err()).contains("1/36");
        assertThat(shallow.out()).endsWith("12\t1\t36\n");
    }

    @Test
    void bBesideAFrenchInitialIsSaidToBeBlack() {
        assertThat(Run.of("odds", "attack", "--dice", "2R 1J", "--defence", "1B")
                        .err())
                .contains("black");
        assertThat(Run.of("odds", "attack", "--dice", "2R 1Y", "--defence", "1B")
                        .err())
                .isEmpty();
    }

    @Test
    void aPipedBeginningIsPlayedOrAnsweredWithItsCandidates() {
        Run run = Run.withInput("dep\ndep Castelnau 3 5.5\n", "play", "un-pour-tous/skirmish", "--seed", "1");
        assertThat(run.out()).contains("Read as: deploy A1 3,5.5");
        assertThat(run.err()).contains("\"dep\" could be any of these:\n  deploy ");
    }
}
