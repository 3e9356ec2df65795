package io.github.hasard.project;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.Catalogue;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TranscriptsTest {
    /** Set to another JDK's folder to compare across versions too. */
    private static final String OTHER_JAVA = System.getProperty("other.java.home", System.getProperty("java.home"));

    @ParameterizedTest
    @ValueSource(strings = {"tr", "fr"})
    void oneSeedGivesOneTranscriptInAnotherJvmWithOtherHashesAndAnotherLocale(String language) throws Exception {
        Process other = new ProcessBuilder(
                        Path.of(OTHER_JAVA, "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UnlockExperimentalVMOptions",
                        "-XX:hashCode=3",
                        "-Duser.language=" + language,
                        "-Dfile.encoding=ISO-8859-1",
                        "-cp",
                        System.getProperty("surefire.test.class.path"),
                        Transcripts.class.getName())
                .redirectErrorStream(true)
                .start();
        String here = Printed.by(Transcripts.class);
        assertThat(new String(other.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualTo(here);
        assertThat(here.lines()).hasSize(Catalogue.games().size());
    }
}
