package io.github.hasard.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTest {
    private static final Json TOWN = Json.object().with("town", "Compiègne").with("ecus", List.of(1, 2));

    @ParameterizedTest
    @CsvSource({
        "UTF-8, false",
        "UTF-8, true",
        "UTF-16LE, true",
        "UTF-16LE, false",
        "UTF-16BE, true",
        "UTF-16BE, false",
        "windows-1252, false"
    })
    void aFileReadsTheSameInAnyUsualEncoding(String encoding, boolean mark, @TempDir Path folder) throws IOException {
        String text = (mark ? "\uFEFF" : "")
                + "// saved by hand\r\n{\"ecus\": [1, 2.0,], /* a town */ \"town\": \"Compiègne\",}\r\n";
        assertThat(Json.read(Files.write(folder.resolve("f.json"), text.getBytes(Charset.forName(encoding)))))
                .isEqualTo(TOWN);
    }

    @Property(seed = "1", tries = 300)
    void anyTextSurvivesPrintingAndIsPrintedWithoutControlCharacters(@ForAll String text, @ForAll long number) {
        Json json = Json.object().with("items", List.of(text, number, true, Option.none()));
        assertThat(Json.parse(json.toString(), "compact")).isEqualTo(json);
        assertThat(Json.parse(json.pretty(), "pretty")).isEqualTo(json);
        assertThat(json.toString().chars()).noneMatch(Character::isISOControl);
    }

    @Test
    void recordsEnumsAndVavrCollectionsBecomeJson() {
        var entry = new Data.Entry("a.b", Source.HOUSE, Option.none());
        assertThat(Json.of(TreeMap.of(Source.BASE, List.of(entry))))
                .hasToString("{\"base\":[{\"path\":\"a.b\",\"source\":\"house\",\"note\":null}]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            '';                      the input is empty
            {"a": 1} {};             f:1:10: There is more after
            {"cost": 1, "Cost": 2};  The key "Cost" is repeated
            {"a": [1, 2;             a[1]: The JSON stops before its end
            {a: 1};                  f:1:2: This is not valid JSON
            [1e99999999999];         out of range
            """)
    void whatIsNotJsonIsRefusedWithItsPlace(String text, String message) {
        assertThatThrownBy(() -> Json.parse(text, "f"))
                .isInstanceOf(DataException.class)
                .hasMessageContaining(message);
    }

    @Test
    void depthAndSizeHaveLimits() {
        assertThat(Json.parse("[".repeat(64) + "]".repeat(64), "f").isArray()).isTrue();
        assertThatThrownBy(() -> Json.parse("[".repeat(100_000), "f")).hasMessageContaining("64 levels");
        assertThatThrownBy(() -> Json.parse("[" + "0,".repeat(200_000) + "]", "f"))
                .hasMessageContaining("limit of 200000");
        assertThatThrownBy(() -> Json.parse(" ".repeat(9 << 20), "f")).hasMessageContaining("8 MB");
    }

    @Test
    void aMissingFileOrAFolderIsNamed(@TempDir Path folder) {
        assertThatThrownBy(() -> Json.read(folder.resolve("gone.json")))
                .hasMessageEndingWith("gone.json: There is no such file.");
        assertThatThrownBy(() -> Json.read(folder)).hasMessageContaining("folder");
    }
}
