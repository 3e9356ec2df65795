package io.github.hasard.edward;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.Game;
import io.github.hasard.game.Setup;
import io.vavr.collection.List;

/** The battle that card tests start from. Its armies are of equal size, so Edward cancels nothing. */
public record Field(Json battle, Json overrides) {
    private static final Json USUAL = Script.json("""
            {'garrison': 50, 'realm': {'treasury': 100},
             'edward': {'points': 450, 'priests': 1, 'wagons': [4, 4], 'commands': [
               {'leader': 'Edward', 'quality': 'exceptional', 'units': [
                 {'troops': 'knights', 'stands': 6}, {'troops': 'shire militia', 'stands': 8},
                 {'troops': 'Welsh longbowmen', 'stands': 8}]},
               {'leader': 'Surrey', 'quality': 'average', 'units': [
                 {'troops': 'household knights', 'stands': 4}, {'troops': 'Irish kerns', 'stands': 6}]},
               {'leader': 'Lincoln', 'quality': 'average', 'units': [{'troops': 'foot sergeants', 'stands': 4}]}]},
             'opponent': {'points': 450, 'priests': 1, 'wagons': [4], 'commands': [
               {'leader': 'Chief', 'quality': 'average', 'units': [
                 {'troops': 'knights', 'stands': 4}, {'troops': 'Scottish spearmen', 'stands': 8}]},
               {'leader': 'Deputy', 'quality': 'average', 'units': [{'troops': 'household knights', 'stands': 2}]}]}}
            """);

    public static Field usual() {
        return new Field(USUAL, Json.object());
    }

    public Field with(String key, String json) {
        return new Field(battle.with(key, Script.json(json)), overrides);
    }

    public Field withArmy(String side, String key, String json) {
        return new Field(battle.with(side, battle.get(side).get().with(key, Script.json(json))), overrides);
    }

    /** A side with one command, of units such as "3 knights". */
    public Field withOnly(String side, String... units) {
        String listed = List.of(units)
                .map(unit -> "{'stands': " + unit.replaceFirst(" ", ", 'troops': '") + "'}")
                .mkString(", ");
        return withArmy(side, "commands", "[{'leader': 'Alone', 'quality': 'average', 'units': [" + listed + "]}]");
    }

    public Field ruling(String key, Object value) {
        return new Field(battle, Json.object().with("rulings", Json.object().with(key, value)));
    }

    public Game<EdwardState, EdwardView> in(Region region) {
        Setup setup = EdwardI.event().setup();
        Data data = overrides.entries().isEmpty() ? setup.data() : setup.data().overriddenBy(overrides);
        return EdwardI.event()
                .with(setup.withOptions(battle.with("region", region)).withData(data));
    }

    /** Draws a card under an earlier revision of the rules. */
    public Script draw(String card, int revision) {
        var game = in(Card.parse(card).suit());
        return Script.of(game.with(game.setup().withRevision(revision))).then(card);
    }

    /** Draws a card for a battle in its own suit's region. */
    public Script draw(String card) {
        return Script.of(in(Card.parse(card).suit())).then(card);
    }
}
