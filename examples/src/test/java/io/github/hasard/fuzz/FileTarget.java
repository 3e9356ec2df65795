package io.github.hasard.fuzz;

import io.github.hasard.bot.Bots;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Data;
import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.github.hasard.pictures.Pictures;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.Report;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.nio.file.Path;
import java.util.function.Function;

/** The readers of files. A file is refused with a {@link DataException}, or else gives a game that can be played. */
final class FileTarget implements Target {
    private static final int DECISIONS = 60;

    private record Sample(String name, Function<Input, Json> spoil, Function<Json, Match<?, ?>> open) {
        Sample(String name, Edits edits, Function<Json, Match<?, ?>> open) {
            this(name, edits::spoil, open);
        }
    }

    private final Seq<Sample> samples;

    private FileTarget(Seq<Sample> samples) {
        this.samples = samples.toArray();
    }

    /** Records, but for their data, which has a target of its own. */
    static FileTarget records() {
        return new FileTarget(Catalogue.games().map(game -> {
            Json record = onward(Match.start(game, Seed.of(1)), DECISIONS / 3)
                    .record()
                    .toJson();
            return new Sample(
                    game.id(),
                    new Edits(record.without("data")),
                    json -> GameRecord.fromJson(json.with("data", game.data().json()))
                            .replay(game));
        }));
    }

    /** Compact records: their keys, their packed entries and their patch, in one game of each book. */
    static FileTarget compact() {
        return new FileTarget(Array.<Game<?, ?>>of(
                        EdwardI.contest().withData(Path.of("samples/stronger-france.json")),
                        Catalogue.game("joan-of-arc/meung"),
                        UnPourTous.duel())
                .flatMap(game -> {
                    GameRecord record =
                            onward(Match.start(game, Seed.of(1)), DECISIONS / 3).recordWithDice();
                    Json sound = record.toCompactJson();
                    var data = new Edits(game.data().json());
                    return Array.<Function<Input, Json>>of(
                                    new Edits(sound)::spoil,
                                    input -> sound.with("packed", Packing.spoilt(record.entries(), input)),
                                    input -> sound.with("patch", data.spoil(input)))
                            .map(spoil -> new Sample(
                                    game.id(),
                                    spoil,
                                    json -> GameRecord.fromJson(json).replay(game)));
                }));
    }

    /** Rosters, with the tables and reports that go with them. */
    static FileTarget rosters() {
        Json veterans = Json.read(Path.of("samples/roster-veteran.json"));
        Json sides = Json.object().with("first", veterans).with("second", Json.read(Path.of("samples/roster.json")));
        var rules = UnPourTous.rules();
        var roster = rules.readRoster(veterans);
        var aftermath = UnPourTous.aftermath(
                roster, Report.victory().withFallen(roster.members().head().name()));
        return new FileTarget(Array.of(
                options(UnPourTous.skirmish(), sides),
                options(UnPourTous.skirmish(), Json.object().with("table", rules.write(rules.table("tavern")))),
                options(UnPourTous.duel(), sides),
                options(aftermath, aftermath.setup().options())));
    }

    static FileTarget battles() {
        return new FileTarget(Array.of(options(EdwardI.event(), Json.read(Path.of("samples/battle.json")))));
    }

    /** A game's data, as overrides and as the whole that a record holds. */
    static FileTarget data() {
        return new FileTarget(Catalogue.games().flatMap(game -> {
            var edits = new Edits(game.data().json());
            return Array.of(
                    new Sample(game.id(), edits, json -> Match.startWithRealDice(game.withData(json))),
                    new Sample(
                            game.id(),
                            edits,
                            json -> Match.startWithRealDice(
                                    game.with(game.setup().withData(new Data(json))))));
        }));
    }

    /** A game's data with one figure at an extreme. */
    static FileTarget figures() {
        return new FileTarget(Catalogue.games()
                .map(game -> new Sample(
                        game.id(),
                        Edits.ofFigures(game.data().json()),
                        json -> Match.startWithRealDice(game.withData(json)))));
    }

    @Override
    public void feed(Input input) {
        Sample sample = input.oneOf(samples);
        String text = sample.spoil().apply(input).toString();
        Seed seed = Seed.of(input.below(256));
        Fuzz.show(sample.name(), text);
        Match<?, ?> opened;
        try {
            opened = sample.open().apply(Json.parse(text, "file"));
        } catch (DataException refused) {
            return;
        }
        check(onward(opened.withSeededDice(seed), DECISIONS));
    }

    private static Sample options(Game<?, ?> game, Json sound) {
        return new Sample(
                game.id(),
                new Edits(sound),
                json -> Match.startWithRealDice(game.with(game.setup().withOptions(json))));
    }

    private static <S, V extends View> Match<S, V> onward(Match<S, V> start, int decisions) {
        Bot<? super V> heuristic = Bots.heuristic(start.game());
        Match<S, V> match = start;
        for (int i = 0; i < decisions && !match.isOver(); i++) {
            match = match.play(i % 3 == 0 ? match.ask(heuristic) : match.ask(Bots.random()))
                    .get();
        }
        return match;
    }

    private static <S, V extends View> void check(Match<S, V> match) {
        V view = match.view(match.game().seats().head());
        String shown = view.board() + view.toJson() + match.events().map(Event::text) + Pictures.svg(view);
        Fuzz.require(
                shown.endsWith("</svg>\n") || shown.endsWith("</svg>"),
                "It cannot be shown",
                match.game().id());
        Fuzz.require(
                match.record().replay(match.game()).state().equals(match.state()),
                "Its record replays to another state",
                match.game().id());
    }
}
