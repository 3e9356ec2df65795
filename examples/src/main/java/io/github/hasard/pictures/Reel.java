package io.github.hasard.pictures;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.scene.Lettering;
import io.github.hasard.scene.Picture;
import io.github.hasard.scene.Picture.Pane;
import io.github.hasard.scene.Picture.Part;
import io.github.hasard.scene.Scene;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Packs pictures for {@code page.js}, so that whatever recurs is stored once. All numbers but sizes and places are
 * indexes:
 *
 * <ul>
 *   <li>a title is a list of strings, one for each line;
 *   <li>a part is {@code [role, id, title, markup, x, y]}, with the role, the id and the markup in the strings;
 *   <li>a pane is {@code [width, height, earlier pane, ...parts]}, where {@code [from, count]} stands for a run of the
 *       earlier pane's parts;
 *   <li>a frame is {@code [title, caption, board, legend, panel, action]}.
 * </ul>
 */
final class Reel {
    /** A pane is looked for among so many of the latest, which is enough for every seat's and bounds the memory. */
    private static final int REMEMBERED = 64;

    private record Layout(int width, int height, List<Integer> parts) {}

    /** What one of a picture's panes showed last. */
    private static final class Slot {
        Seq<Part> parts = Array.empty();
        List<Integer> packed = List.of();
        int pane = -1;
        final Map<Layout, Integer> recent = new LinkedHashMap<>();
    }

    private final Map<String, Integer> strings = new LinkedHashMap<>();
    private final Map<List<Integer>, Integer> titles = new LinkedHashMap<>();
    private final Map<List<Number>, Integer> parts = new LinkedHashMap<>();
    private final ArrayList<Json> panes = new ArrayList<>();
    private final Seq<Slot> slots = Array.fill(4, Slot::new);

    Seq<Integer> frame(Scene scene) {
        var picture = Picture.of(scene);
        return Array.of(scene.title(), scene.caption())
                .map(this::text)
                .appendAll(slots.zipWith(
                        Array.of(picture.board(), picture.legend(), picture.panel(), picture.action()), this::pane));
    }

    /** All that the frames so far refer to. */
    Json tables() {
        return Json.object()
                .with("strings", strings.keySet())
                .with("titles", titles.keySet())
                .with("parts", parts.keySet())
                .with("panes", panes);
    }

    private int pane(Slot slot, Pane pane) {
        Seq<Part> now = pane.parts();
        var packed = new ArrayList<Integer>(now.size());
        // Most parts are where they were, counting from one end or the other, and are not written out again.
        int shift = slot.parts.size() - now.size();
        for (int i = 0; i < now.size(); i++) {
            Part part = now.get(i);
            int was = isAt(slot, i, part) ? i : isAt(slot, i + shift, part) ? i + shift : -1;
            packed.add(was < 0 ? part(part) : slot.packed.get(was));
        }
        slot.pane = slot.recent.computeIfAbsent(new Layout(pane.width(), pane.height(), packed), layout -> {
            var entry = new ArrayList<Object>(List.of(pane.width(), pane.height(), slot.pane));
            entry.addAll(runs(packed, slot.packed));
            panes.add(Json.of(entry));
            return panes.size() - 1;
        });
        if (slot.recent.size() > REMEMBERED) {
            slot.recent.remove(slot.recent.keySet().iterator().next());
        }
        slot.parts = now;
        slot.packed = packed;
        return slot.pane;
    }

    private static boolean isAt(Slot slot, int index, Part part) {
        return index >= 0 && index < slot.parts.size() && slot.parts.get(index).equals(part);
    }

    private static List<Object> runs(List<Integer> now, List<Integer> earlier) {
        var places = new HashMap<Integer, Integer>();
        for (int i = 0; i < earlier.size(); i++) {
            places.putIfAbsent(earlier.get(i), i);
        }
        var runs = new ArrayList<Object>();
        int at = 0;
        while (at < now.size()) {
            int from = places.getOrDefault(now.get(at), -1);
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
        return index(
                parts,
                List.of(
                        text(part.role() == Picture.Role.NONE ? "" : Names.of(part.role())),
                        text(part.id()),
                        index(titles, part.title().lines().map(this::text).toList()),
                        index(strings, part.markup()),
                        hundredths(part.at().x()),
                        hundredths(part.at().y())));
    }

    private int text(String text) {
        return index(strings, Lettering.visible(text));
    }

    private static Number hundredths(double length) {
        return BigDecimal.valueOf(Math.round(100 * length), 2).stripTrailingZeros();
    }

    private static <T> int index(Map<T, Integer> table, T value) {
        return table.computeIfAbsent(value, absent -> table.size());
    }
}
