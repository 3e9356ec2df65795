package io.github.hasard.joan.properties;

import io.github.hasard.data.Json;
import io.github.hasard.joan.board.Cell;
import io.github.hasard.joan.board.Edge;
import io.github.hasard.joan.board.Scenery;
import io.github.hasard.joan.board.Terrain;
import io.vavr.collection.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** A legal map of a few hexes, each laid against an earlier one and split into areas. It shrinks to two open hexes. */
record Country(List<Hex> hexes) {

    /** @param turn how far round its first edge lies */
    record Hex(Edge beside, int turn, List<Part> parts) {}

    record Part(Terrain terrain, List<Scenery> scenery) {}

    static Arbitrary<Country> any() {
        Arbitrary<Part> part = Combinators.combine(
                        Arbitraries.of(Terrain.class),
                        Arbitraries.of(Scenery.class).list().ofMaxSize(1))
                .as((terrain, scenery) -> new Part(terrain, List.ofAll(scenery)));
        return Combinators.combine(
                        Arbitraries.of(Edge.class),
                        Arbitraries.integers().between(0, 5),
                        part.list().ofMinSize(1).ofMaxSize(3))
                .as((beside, turn, parts) -> new Hex(beside, turn, List.ofAll(parts)))
                .list()
                .ofMinSize(2)
                .ofMaxSize(4)
                .map(hexes -> new Country(List.ofAll(hexes)));
    }

    /** The name of an area. The last of the last hex is marked {@code goal}. */
    static String name(int hex, int part) {
        return "plot-" + hex + "-" + part;
    }

    /** What the base game lets an area hold. */
    int capacity(int hex, int part) {
        List<Part> parts = hexes.get(hex).parts();
        return List.of(8, 6, 4).get(parts.size() - 1)
                - parts.get(part)
                        .scenery()
                        .map(model -> model == Scenery.CHURCH || model == Scenery.LARGE_HOUSE ? 2 : 1)
                        .sum()
                        .intValue();
    }

    Json toJson() {
        Json all = Json.object();
        List<Cell> taken = List.empty();
        for (int h = 0; h < hexes.size(); h++) {
            Cell cell = taken.headOption().getOrElse(new Cell(0, 0));
            while (taken.contains(cell)) {
                cell = cell.across(hexes.get(h).beside());
            }
            taken = taken.prepend(cell);
            all = all.with(
                    "hex-" + h,
                    Json.object().with("at", List.of(cell.column(), cell.row())).with("areas", areas(h)));
        }
        return Json.object().with("hexes", all);
    }

    private Json areas(int h) {
        Hex hex = hexes.get(h);
        int edges = 6 / hex.parts().size();
        Json areas = Json.object();
        for (int p = 0; p < hex.parts().size(); p++) {
            Part part = hex.parts().get(p);
            Json area = Json.object().with("terrain", part.terrain()).with("scenery", part.scenery());
            if (edges < 6) {
                area = area.with(
                        "edges", List.range(p * edges, (p + 1) * edges).map(Edge.E.turned(hex.turn())::turned));
            }
            if (part.scenery().exists(Scenery::isBuilding)) {
                area = area.with("inside", Json.object().with("name", "inside-" + name(h, p)));
            }
            boolean goal = h == hexes.size() - 1 && p == hex.parts().size() - 1;
            areas = areas.with(name(h, p), goal ? area.with("marks", List.of("goal")) : area);
        }
        return areas;
    }
}
