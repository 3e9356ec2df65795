package io.github.hasard.joan.text;

import io.github.hasard.data.Json;
import io.github.hasard.data.Node;
import java.util.Locale;

/** How large the parts of a data file may be. Each is far above what a real table holds. */
public enum Limit {
    AREAS(1000, "A map", "areas"),
    WATER(1000, "A map", "hexes of water"),
    WALLS(2000, "A map", "walls"),
    MARKS(100, "A map", "different marks"),
    UNITS(1000, "A battle", "units"),
    OBJECTIVES(50, "A scenario", "objectives"),
    PROTAGONISTS(50, "A court", "Protagonists"),
    SITES(50, "A prison", "sites"),
    CHAPTERS(30, "A campaign", "chapters"),
    CARDS(500, "The box", "cards of troops and characters"),
    DECK(500, "A deck", "cards"),
    TRAITS(10, "A card", "traits"),
    POWERS(10, "A card", "powers"),
    EFFECTS(50, "A power or card", "effects"),
    /** The dice under any one key, and all that boosts may add to a unit's attack or defence. */
    HANDFUL(20, "A handful", "dice"),
    ROLL(40, "A card's roll, with all that its traits can add,", "dice"),
    LIST(50, "This list", "items");

    private final int most;
    private final String whole;
    private final String parts;

    Limit(int most, String whole, String parts) {
        this.most = most;
        this.whole = whole;
        this.parts = parts;
    }

    public int most() {
        return most;
    }

    /** Notes a problem if a count is past this limit. */
    public void check(Node node, int count) {
        if (count > most) {
            node.problem(breach());
        }
    }

    /** As {@link #check}, and then gives the reading up, so that no time or memory goes on what is too large. */
    public void enforce(Node node, int count) {
        node.stopUnless(count <= most, breach());
    }

    private String breach() {
        return String.format(Locale.ROOT, "%s has at most %,d %s.", whole, most, parts);
    }

    /** A list or table, once its length has been {@link #enforce enforced}. */
    public Node on(Node node) {
        Json json = node.json();
        int remarks =
                (json.get("source").isDefined() ? 1 : 0) + (json.get("note").isDefined() ? 1 : 0);
        enforce(node, json.items().size() + json.entries().size() - remarks);
        return node;
    }
}
