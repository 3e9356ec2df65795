package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Node;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setting;
import io.github.hasard.game.Setup;
import io.github.hasard.joan.internal.world.Players;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/** The options of a battle, and of the campaign. */
public final class Settings {

    /** How the campaign settles the scenarios from other boxes. */
    enum Others {
        STAND_IN,
        REPORT,
        ASK
    }

    /** How it settles any scenario. */
    enum Scenarios {
        PLAY,
        REPORT,
        ASK
    }

    static final Setting<Integer> PLAYERS = Setting.choice("players", List.of(2, 4), 2, "how many play");
    static final Setting<Others> OTHERS = Setting.choice(
            "others", Others.STAND_IN, "how the five scenarios from other boxes are settled, if not as the rest");
    static final Setting<Boolean> TOURELLES = Setting.flag("tourelles", true, "whether that scenario is played");

    static final Setting<Scenarios> SCENARIOS = Setting.choice(
            "scenarios", Scenarios.PLAY, "whether scenarios are played here, or reported from your own table");
    static final Setting<Option<Node>> POSITION =
            Setting.file("position", List.empty(), "where play starts, if not at the beginning");

    public static final Seq<Setting<?>> OF_BATTLE = List.of(PLAYERS, POSITION);
    public static final Seq<Setting<?>> OF_CAMPAIGN = List.of(PLAYERS, SCENARIOS, OTHERS, TOURELLES, POSITION);

    private Settings() {}

    /** The seats of a battle. Its position is read later, against the scenario. */
    public static Array<Seat> seatsOfBattle(Node options) {
        var unused = POSITION.read(options);
        return seats(options);
    }

    /** Reads the position, if one is given. The other options must have been read already. */
    static <T> Option<T> position(Setup setup, Function<Node, T> reader) {
        return setup.options().decode(options -> {
            options.abandon();
            return POSITION.read(options).map(reader);
        });
    }

    /** The seats for two or four players. */
    static Array<Seat> seats(Node options) {
        return PLAYERS.read(options) == 4 ? Players.FOUR : Players.TWO;
    }
}
