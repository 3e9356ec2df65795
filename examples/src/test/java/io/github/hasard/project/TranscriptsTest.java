package io.github.hasard.project;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.Jvm;
import io.github.hasard.cli.setup.Catalogue;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TranscriptsTest {
    /** Set to another JDK's folder to compare across versions too. */
    private static final String OTHER_JAVA = System.getProperty("other.java.home", System.getProperty("java.home"));

    private static String here;

    @BeforeAll
    static void playHere() throws ReflectiveOperationException {
        here = Printed.by(Transcripts.class);
        assertThat(here.lines()).hasSize(Catalogue.games().size() + Transcripts.COMMANDS.size());
    }

    @Test
    void oneSeedGivesOneTranscriptInAnotherJvmWithOtherHashesAndInTurkish() throws Exception {
        assertSameIn("tr");
    }

    @Test
    @Tag("soak")
    void andInFrench() throws Exception {
        assertSameIn("fr");
    }

    private static void assertSameIn(String language) throws Exception {
        Jvm other = Jvm.usual()
                .at(OTHER_JAVA)
                .with(
                        "-XX:+UnlockExperimentalVMOptions",
                        "-XX:hashCode=3",
                        "-Duser.language=" + language,
                        "-Dfile.encoding=ISO-8859-1");
        assertThat(other.print(Transcripts.class)).isEqualTo(here);
    }
}
