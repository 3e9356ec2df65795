package io.github.hasard.promises;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Json;
import io.vavr.Lazy;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Try;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A program written against a release keeps working. If this fails, mend the code: the files are never written again. */
class PromisesTest {
    static Seq<Release> releases() {
        return Release.all();
    }

    static Seq<Path> conversations() {
        return releases().flatMap(Release::conversations);
    }

    @ParameterizedTest
    @MethodSource("releases")
    void everyExportedTypeAndMemberStaysAndNoMethodMustNewlyBeWritten(Release release) {
        assertThat(release.api()).isNotEmpty();
        assertThat(Api.breaks(release.api(), Api.ofLibrary())).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("releases")
    void everyCommandFlagGameSeatAndOptionStays(Release release) {
        assertThat(release.command()).isNotEmpty();
        assertThat(release.command().removeAll(Wire.ofCommand())).isEmpty();
    }

    @Test
    void everyTypeKindFieldAndWordOfEachGamesSchemaStays() {
        var now = Lazy.of(() -> Schemas.ofGames().toJavaSet());
        for (Release release : releases().filter(Release::hasSchemaAndProgramBots)) {
            assertThat(release.schema()).isNotEmpty();
            assertThat(release.schema().reject(now.get()::contains).take(20)).isEmpty();
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void everyKeyThatAProgramBotIsSentStays(@TempDir Path scratch) throws IOException {
        Seq<String> now = Wire.ofProgramBot(scratch);
        assertThat(now)
                .contains(
                        "status 1: .layout is an object",
                        "status 2: .features is an object",
                        "status 3: .turn = \"over\"");
        for (Release release : releases().filter(Release::hasSchemaAndProgramBots)) {
            assertThat(release.programBot()).isNotEmpty().isSubsetOf(now);
        }
    }

    @ParameterizedTest
    @MethodSource("conversations")
    void everyKeyMoveTextEventTypeEndingAndRefusalCodeOfTheProtocolStays(Path conversation) {
        assertThat(Release.breaks(Release.lines(conversation)).take(20)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("releases")
    void aRefusalCodeThatNoConversationMeetsIsStillInItsModule(Release release) {
        var byModule =
                release.rareCodes().map(line -> List.of(line.split(" ", -1))).groupBy(List::head);
        assertThat(byModule).isNotEmpty().allSatisfy(module -> {
            String source = source(module._1);
            assertThat(module._2.map(List::last))
                    .allMatch(code -> source.contains('"' + code + '"')
                            || source.contains(
                                    " " + code.toUpperCase(Locale.ROOT).replace('-', '_') + "("));
        });
    }

    @Test
    @SuppressWarnings("UnusedMethod") // They are read by reflection.
    void aLostMethodAndANewAbstractOneAreBreaksButANewDefaultIsNot() {
        interface Before {
            int kept();

            int changed(int number);
        }
        interface After {
            int kept();

            int changed(long number);

            default int added() {
                return 0;
            }
        }
        assertThat(Api.breaks(
                        TreeMap.of("T", Api.of(Before.class), "U", List.empty()), TreeMap.of("T", Api.of(After.class))))
                .containsExactly(
                        "T: lost changed(int): int", "T: now changed(long) must be written", "U: no longer exported");
    }

    @Test
    void aKeyThatAReplyLacksAndAMoveThatIsRefusedAreBreaks() {
        assertThat(Release.breaks(List.of(
                        "{\"op\":\"new\",\"game\":\"edward-i\"}\t.prompt is text\t.view.gold is a number",
                        "{\"op\":\"play\",\"move\":\"levy france\"}")))
                .satisfiesExactly(
                        lost -> assertThat(lost).isEqualTo("line 1: .view.gold is a number"),
                        refused -> assertThat(refused).startsWith("line 2: ").contains("illegal-move"));
    }

    @Test
    void aSchemaBreaksIfItLosesAWordOrAFieldMayNowBeMissingOrNullButNotIfItGains() {
        Seq<String> before = fieldsOfAUnit("""
                "required": ["side", "wounds", "name"], "properties": {
                  "side": {"enum": ["french", "english"]}, "wounds": {"type": "integer"}, "name": {"type": "string"}}""");
        Seq<String> after = fieldsOfAUnit("""
                "required": ["side", "name", "level"], "properties": {
                  "side": {"enum": ["french", "neutral"]}, "wounds": {"type": "integer"}, "level": {"type": "integer"},
                  "name": {"anyOf": [{"type": "string"}, {"type": "null"}]}}""");
        assertThat(before.removeAll(after))
                .containsExactlyInAnyOrder(
                        "Unit.side may be \"english\"", "Unit.wounds is always there", "Unit.name is never null");
    }

    private static Seq<String> fieldsOfAUnit(String fields) {
        return Schemas.of(Json.parse("{\"$defs\": {\"Unit\": {\"type\": \"object\", " + fields + "}}}", "schema"));
    }

    private static String source(String module) throws IOException {
        try (var files = Files.walk(Path.of("..", module, "src/main/java"))) {
            return List.ofAll(files)
                    .filter(Files::isRegularFile)
                    .map(file -> Try.of(() -> Files.readString(file)).get())
                    .mkString();
        }
    }
}
