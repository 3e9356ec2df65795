package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Json;
import io.github.hasard.data.Node;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.Setting;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The options of the campaign, and those of one event, which are the keys of a battle file. */
public final class Settings {

    /** How a campaign's battles are settled. */
    public enum Battles {
        FOUGHT,
        QUICK,
        TABLE
    }

    public static final Setting<Battles> BATTLES = Setting.choice(
            "battles",
            List.of(Battles.QUICK, Battles.TABLE),
            Battles.QUICK,
            "whether the house resolver settles each battle, or you report its result");

    public static final Setting<Battles> BATTLES_OF_CONTEST = Setting.choice(
            "battles",
            Battles.FOUGHT,
            "whether each battle is fought on the grid, settled by one roll, or reported from your table");

    public static final Setting<Region> REGION =
            Setting.choice("region", Region.SCOTLAND, "where the battle is fought");
    public static final Setting<Integer> GARRISON = Setting.whole(
                    "garrison", 0, Limits.MOST_GARRISON, 0, "the points of Edward's garrison there")
            .showingDefault(Json.NULL);
    public static final Setting<Option<Node>> EDWARD = Setting.file("edward", List.empty(), "his order of battle");
    public static final Setting<Option<Node>> OPPONENT =
            Setting.file("opponent", List.empty(), "the other order of battle");
    public static final Setting<Option<Node>> REALM =
            Setting.file("realm", List.empty(), "the treasury, Edward's wife and the cards removed");

    public static final Setting<Option<Node>> COUNTERS =
            Setting.file("counters", List.empty(), "what your own cards and house rules have counted");
    public static final Setting<Option<Node>> POSITION_OF_EVENT =
            Setting.file("position", List.empty(), "a battle file, whose keys replace the other options");
    public static final Setting<Option<Node>> POSITION =
            Setting.file("position", List.empty(), "the season, the realm and any battle to start from");
    public static final Setting<Option<Node>> ARMIES =
            Setting.file("armies", List.empty(), "your own armies and army lists");

    public static final Seq<Setting<?>> OF_CAMPAIGN = List.of(BATTLES, ARMIES, POSITION);
    public static final Seq<Setting<?>> OF_CONTEST = List.of(BATTLES_OF_CONTEST, ARMIES, POSITION);
    public static final Seq<Setting<?>> OF_EVENT =
            List.of(REGION, GARRISON, EDWARD, OPPONENT, REALM, COUNTERS, POSITION_OF_EVENT);

    private Settings() {}
}
