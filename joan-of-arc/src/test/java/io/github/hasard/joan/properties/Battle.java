package io.github.hasard.joan.properties;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.internal.load.Ford;
import io.vavr.collection.List;
import java.util.HashMap;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A legal scenario with its options. The first army stands in the first hex, and the second in the others.
 *
 * @param homeMade the card that {@code company} names
 * @param swapped whether the first army, which also moves first, is the English
 */
record Battle(
        Country country,
        List<Levy> first,
        List<Levy> second,
        Json homeMade,
        ScenarioNames terms,
        Table table,
        boolean swapped) {

    /** Units with one card. Those for whom the area has no room are left out. */
    record Levy(String card, int count, int area, boolean allys) {}

    record ScenarioNames(int rounds, boolean shareUnits, boolean shareLegend, boolean bear, boolean rallyPoints) {}

    static Arbitrary<Battle> any() {
        Arbitrary<Boolean> flag = Arbitraries.of(false, true);
        Arbitrary<String> card = Arbitraries.frequencyOf(
                net.jqwik.api.Tuple.of(4, Cards.inTheBox()), net.jqwik.api.Tuple.of(1, Arbitraries.just("company")));
        Arbitrary<List<Levy>> army = Combinators.combine(
                        card,
                        Arbitraries.integers().between(1, 3),
                        Arbitraries.integers().between(0, 3),
                        flag)
                .as(Levy::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .map(List::ofAll);
        Arbitrary<ScenarioNames> terms = Combinators.combine(
                        Arbitraries.integers().between(1, 3), flag, flag, flag, flag)
                .as(ScenarioNames::new);
        return Combinators.combine(Country.any(), army, army, Cards.homeMade(), terms, Table.any(), flag)
                .as(Battle::new);
    }

    Battle mirrored() {
        return new Battle(country, first, second, homeMade, terms, table, !swapped);
    }

    Game<BattleState, BattleView> game() {
        Json cards = Cards.needed(first.appendAll(second).map(Levy::card).appendAll(List.of("bowmen", "bear")))
                .with("company", homeMade);
        Json data =
                Cards.GAME.data().json().without("example").with("cards", cards).with("scenario", scenario());
        return Cards.GAME.with(table.applyTo(Cards.GAME.setup().withData(new Data(data))));
    }

    private Json scenario() {
        String one = swapped ? "english" : "french";
        String other = swapped ? "french" : "english";
        Json scoring = Json.object().with("goal", Ford.json("{'rule': 'majority', 'mark': 'goal', 'points': 2}"));
        for (String side : List.of(one, other)) {
            scoring = scoring.with(
                    side,
                    Ford.json("{'rule': 'casualties', 'kind': 'troop', 'points': 1}")
                            .with("side", side));
        }
        return Ford.json("{'title': 'A field', 'rewards': {'troop': 1, 'character': 2}}")
                .with("rounds", Json.object().with("count", terms.rounds()))
                .with("map", country.toJson())
                .with("units", enlist("second", second, 1, enlist("first", first, 0, Json.object())))
                .with("turnOrder", Json.object().with("seats", List.range(0, 4).map(this::player)))
                .with("start", table.tokens())
                .with(
                        "allies",
                        Json.object().with("shareUnits", terms.shareUnits()).with("shareLegend", terms.shareLegend()))
                .with(
                        "rallyPoints",
                        terms.rallyPoints()
                                ? Json.object().with(one, Country.name(0, 0)).with(other, Country.name(1, 0))
                                : Json.object())
                .with(
                        "rules",
                        Ford.json(
                                terms.bear()
                                        ? "{'bear': {'card': 'bear', 'attacks': ['death'], 'blank': 'push'}}"
                                        : "{}"))
                .with("scoring", scoring);
    }

    private String player(int place) {
        return List.of("french-1", "english-2", "french-3", "english-4").get(swapped ? place ^ 1 : place);
    }

    private Json enlist(String army, List<Levy> levies, int place, Json others) {
        Json units = others;
        var filled = new HashMap<String, Integer>();
        for (int i = 0; i < levies.size(); i++) {
            Levy levy = levies.get(i);
            int hex = place == 0 ? 0 : 1 + levy.area() / 3 % (country.hexes().size() - 1);
            int part = levy.area() % country.hexes().get(hex).parts().size();
            String area = Country.name(hex, part);
            int count = Math.min(levy.count(), country.capacity(hex, part) - filled.getOrDefault(area, 0));
            filled.merge(area, count, Integer::sum);
            units = units.with(
                    army + "-" + (char) ('a' + i),
                    Json.object()
                            .with("card", levy.card())
                            .with("count", count)
                            .with("at", List.of(area))
                            .with("player", player(levy.allys() ? place + 2 : place)));
        }
        return units;
    }

    /** A failing case, as a data file that plays it. */
    @Override
    public String toString() {
        return table + " "
                + Json.object()
                        .with("cards", Json.object().with("company", homeMade))
                        .with("scenario", scenario());
    }
}
