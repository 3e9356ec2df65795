package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Node;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setting;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The options of a battle, and of the campaign. */
public final class Settings {

    /** How the campaign settles the scenarios from other boxes. */
    enum Others {
        STAND_IN,
        REPORT,
        ASK
    }

    static final Setting<Integer> PLAYERS = Setting.choice("players", List.of(2, 4), 2, "how many play");
    static final Setting<Others> OTHERS =
            Setting.choice("others", Others.STAND_IN, "how the five scenarios from other boxes are settled");
    static final Setting<Boolean> TOURELLES = Setting.flag("tourelles", true, "whether that scenario is played");

    public static final Seq<Setting<?>> OF_BATTLE = List.of(PLAYERS);
    public static final Seq<Setting<?>> OF_CAMPAIGN = List.of(PLAYERS, OTHERS, TOURELLES);

    private Settings() {}

    /** The seats for two or four players. French and English alternate. */
    public static Array<Seat> seats(Node options) {
        Array<String> sides = Array.of("french", "english");
        return PLAYERS.read(options) == 4
                ? ScenarioNames.PLAYERS.zipWithIndex((name, i) -> new Seat(i, name, sides.get(i % 2)))
                : sides.zipWithIndex((name, i) -> Seat.of(i, name));
    }
}
