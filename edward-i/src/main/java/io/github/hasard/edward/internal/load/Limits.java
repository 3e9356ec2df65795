package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Json;
import io.github.hasard.data.Limit;
import io.github.hasard.data.Node;

/** The stated limits on a battle file and on the data. */
public final class Limits {
    public static final int MOST_STANDS_ROLLED = 30;
    public static final int MOST_TURNS = 30;
    public static final int MOST_POINTS_ROLLED = 10_000;
    public static final int MOST_CAPACITY = 100;
    static final int MOST_MODIFIER = 20;
    static final int MOST_COUNT = 10_000;
    static final int MOST_INCHES = 500;
    static final int MOST_POINTS = 100_000;
    static final int MOST_GARRISON = 2000;
    static final int MOST_STANDS = 200;
    static final int MOST_FOLLOWERS = 50;

    static final Limit BATTLE_VALUES = new Limit("A battle", 20_000, "values");
    static final Limit COMMANDS = new Limit("An army", 20, "commands");
    static final Limit UNITS = new Limit("An army", 200, "units");
    static final Limit WAGONS = new Limit("An army", MOST_FOLLOWERS, "wagons");
    static final Limit RELICS = new Limit("An army", MOST_FOLLOWERS, "relics");

    static final Limit DATA_VALUES = new Limit("The data", 20_000, "values");
    static final Limit TROOP_TYPES = new Limit("The data", 200, "troop types");
    static final Limit LIST_ENTRIES = new Limit("A list", 50, "entries");
    static final Limit LIST_STANDS = new Limit("A list", 400, "stands in the sum of its maxima");
    static final Limit CHEST_SUMS = new Limit("The war chest", 10, "sums");
    static final Limit CONDITIONS = new Limit("A card", 20, "conditions");
    static final Limit EFFECTS = new Limit("A card", 50, "effects");

    private Limits() {}

    /** A number from 0 that may be left out. */
    static int count(Node node, String key, int most) {
        return node.or(key, 0, given -> given.whole(0, most));
    }

    /** The values in a file, however deep. */
    static int values(Json json) {
        int inItems = json.items().foldLeft(1, (sum, item) -> sum + values(item));
        return json.entries().foldLeft(inItems, (sum, member) -> sum + values(member._2));
    }
}
