package io.github.hasard.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Game;
import io.github.hasard.game.Setting;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Holds two pages of the manual to the games' declarations. With {@code -Ddocs.write} it rewrites them. */
class GeneratedPagesTest {
    private static final Seq<Game<?, ?>> GAMES = Catalogue.games();

    private static final String NOTICE =
            "This page is generated from the code. `mvn test -Dtest=GeneratedPagesTest -Ddocs.write` rewrites it.";

    private static final String OPTIONS = """
            # Options

            An **option** is a choice that is made before a game starts. Give it to the command as `--option KEY=VALUE`, or from Java
            as `game.withOption(key, value)`. Where an option takes a file, write `KEY=@FILE`; [Formats](formats.md) leads to each kind of file.

            ```sh
            examples/hasard play un-pour-tous/skirmish --option table=tavern
            ```
            """;

    private static final String KINDS = """
            # Kinds of decision, move and event

            A program need not read a game's sentences. Each decision, move and event has a **kind**, a word that never changes, and
            **details**, which are that kind's fields. [The protocol](protocol.md#a-status) shows where they appear.

            The tables name the fields, and `?` marks one that may be absent or null. A field that holds an object is followed by its
            keys, as in `fighter {id, name}`, and a list of objects by `[{id, name}]`. The schema adds each field's type, unit and values:

            ```sh
            examples/hasard schema joan-of-arc/meung --format ts
            ```
            """;

    /** A table's row, under the lines that head that table. */
    private record Row(String head, String text) {}

    private record Section(String game, Seq<Row> rows) {}

    @Test
    void theOptionsPageIsCurrent() throws IOException {
        check("options.md", OPTIONS, game -> game.settings().map(GeneratedPagesTest::option));
    }

    @Test
    void theKindsPageIsCurrent() throws IOException {
        check(
                "kinds.md",
                KINDS,
                game -> kinds("Decision", game.kinds().decisions())
                        .appendAll(kinds("Move", game.kinds().moves()))
                        .appendAll(kinds("Event", game.kinds().events())));
    }

    private static void check(String name, String opening, Function<Game<?, ?>, Seq<Row>> rows) throws IOException {
        Seq<Section> sections = GAMES.map(game -> new Section(game.id(), rows.apply(game)));
        String text = opening + "\n" + NOTICE + "\n"
                + sections.map(section -> text(section, sections)).mkString();
        Path page = Checkout.ROOT.resolve("docs").resolve(name);
        if (Boolean.getBoolean("docs.write")) {
            Files.writeString(page, text);
        }
        assertThat(Checkout.read(page)).as("%s is stale. %s", name, NOTICE).isEqualTo(text);
    }

    /** A game that has all the rows of another refers to it. Of games with the same rows, the first gives them. */
    private static String text(Section section, Seq<Section> all) {
        Seq<Row> rows = section.rows();
        Option<Section> base = all.filter(other -> !other.rows().isEmpty() && rows.containsAll(other.rows()))
                .filter(other -> other.rows().size() < rows.size() || all.indexOf(other) < all.indexOf(section))
                .maxBy(other -> other.rows().size());
        Seq<Row> own = rows.removeAll(base.map(Section::rows).getOrElse(List.empty()));
        String lead = base.map(other -> "\nThose of [%s](#%s)%s\n"
                        .formatted(other.game(), Page.anchor(other.game()), own.isEmpty() ? "." : ", and these:"))
                .getOrElse(rows.isEmpty() ? "\nNone.\n" : "");
        return "\n## " + section.game() + "\n" + lead
                + own.map(Row::head)
                        .distinct()
                        .map(head -> own.filter(row -> row.head().equals(head))
                                .map(Row::text)
                                .mkString("\n" + head + "\n", "\n", "\n"))
                        .mkString();
    }

    private static Row option(Setting<?> setting) {
        Seq<String> words = setting.values().map(GeneratedPagesTest::code);
        String takes = switch (setting.type()) {
            case FLAG -> "`true`, `false`";
            case WHOLE -> setting.min() + " to " + setting.max();
            case CHOICE -> words.mkString(", ");
            case TEXT -> "text";
            case FILE -> words.append("a file").mkString(", ");
        };
        String usual =
                setting.defaultValue().text().map(GeneratedPagesTest::code).getOrElse("");
        return new Row(
                "| Option | Sets | Takes | Default |\n|---|---|---|---|",
                cells(code(setting.key()), setting.help(), takes, usual));
    }

    private static Seq<Row> kinds(String what, Seq<Declaration<?>> declared) {
        return declared.map(
                each -> new Row("| " + what + " | Details |\n|---|---|", cells(code(each.kind()), fields(each))));
    }

    private static String fields(Declaration<?> declared) {
        Json schema = declared.form().jsonSchema();
        return schema.get("properties")
                .get()
                .entries()
                .map(field -> marked(field._1, schema)
                        + keys(field._2, schema).map(keys -> " " + keys).getOrElse(""))
                .mkString(", ");
    }

    private static String marked(String key, Json object) {
        boolean required = object.get("required").exists(keys -> keys.items().contains(Json.of(key)));
        return required && !mayBeNull(object.get("properties").get().get(key).get()) ? key : key + "?";
    }

    /** The keys of a field that holds one kind of object, or a list of them. */
    private static Option<String> keys(Json field, Json schema) {
        return field.get("properties")
                .map(own -> own.entries().map(key -> marked(key._1, field)).mkString("{", ", ", "}"))
                .orElse(() ->
                        field.get("items").flatMap(item -> keys(item, schema)).map(keys -> "[" + keys + "]"))
                .orElse(() -> field.get("$ref")
                        .flatMap(Json::text)
                        .flatMap(path -> schema.get("$defs").get().get(path.substring(path.lastIndexOf('/') + 1)))
                        .flatMap(named -> keys(named, schema)))
                .orElse(() -> field.get("anyOf")
                        .flatMap(cases -> cases.items()
                                .flatMap(each -> keys(each, schema))
                                .singleOption()));
    }

    private static boolean mayBeNull(Json schema) {
        return schema.get("anyOf")
                .exists(cases -> cases.items().contains(Json.object().with("type", "null")));
    }

    private static String code(String word) {
        return "`" + word + "`";
    }

    private static String cells(String... cells) {
        return List.of(cells).map(cell -> cell.replace("|", "\\|")).mkString("| ", " | ", " |");
    }
}
