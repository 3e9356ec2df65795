package io.github.hasard.pictures;

import io.github.hasard.data.Json;
import io.github.hasard.pictures.ink.Lettering;
import io.github.hasard.pictures.ink.Pane;
import io.github.hasard.pictures.ink.Part;
import io.github.hasard.pictures.ink.Picture;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Packs pictures for {@code page.js}, so that whatever recurs is stored once. All numbers but sizes and places are
 * indexes:
 *
 * <ul>
 *   <li>a part is {@code [piece, markup, x, y]}, the first two in the strings;
 *   <li>a pane is {@code [width, height, earlier pane, ...parts]}, where {@code [from, count]} stands for a run of the
 *       earlier pane's parts;
 *   <li>a frame is {@code [title, caption, board, key, panel]}.
 * </ul>
 */
final class Reel {
    private record Layout(int width, int height, Seq<Integer> parts) {}

    private final Map<String, Integer> strings = new LinkedHashMap<>();
    private final Map<Seq<Integer>, Integer> parts = new LinkedHashMap<>();
    private final Map<Layout, Integer> layouts = new LinkedHashMap<>();
    private final ArrayList<Json> panes = new ArrayList<>();

    /** The layout that each of a picture's three panes had last. */
    private final Map<String, Layout> latest = new LinkedHashMap<>();

    Seq<Integer> frame(Picture picture) {
        return List.of(
                index(strings, Lettering.visible(picture.title())),
                index(strings, Lettering.visible(picture.caption())),
                pane("board", picture.board()),
                pane("key", picture.key()),
                pane("panel", picture.panel()));
    }

    /** All that the frames so far refer to. */
    Json tables() {
        return Json.object()
                .with("strings", strings.keySet())
                .with("parts", parts.keySet())
                .with("panes", panes);
    }

    private int pane(String slot, Pane pane) {
        var layout = new Layout(
                pane.width(), pane.height(), pane.parts().map(this::part).toArray());
        Layout earlier = latest.put(slot, layout);
        if (!layouts.containsKey(layout)) {
            var packed = new ArrayList<Object>();
            packed.add(layout.width());
            packed.add(layout.height());
            packed.add(earlier == null ? -1 : index(layouts, earlier));
            packed.addAll(runs(layout.parts(), earlier == null ? List.empty() : earlier.parts()));
            panes.add(Json.of(packed));
        }
        return index(layouts, layout);
    }

    private static java.util.List<Object> runs(Seq<Integer> now, Seq<Integer> earlier) {
        var runs = new ArrayList<Object>();
        int at = 0;
        while (at < now.size()) {
            int from = earlier.indexOf(now.get(at));
            int count = 1;
            while (from >= 0
                    && at + count < now.size()
                    && from + count < earlier.size()
                    && now.get(at + count).equals(earlier.get(from + count))) {
                count++;
            }
            runs.add(count == 1 ? now.get(at) : List.of(from, count));
            at += count;
        }
        return runs;
    }

    private int part(Part part) {
        return index(parts, List.of(index(strings, part.piece()), index(strings, part.markup()), part.x(), part.y()));
    }

    private static <T> int index(Map<T, Integer> table, T value) {
        return table.computeIfAbsent(value, absent -> table.size());
    }
}
