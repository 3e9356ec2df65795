package io.github.hasard.joan.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.joan.army.Arm;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.Phase;
import io.github.hasard.joan.battle.Underway;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.github.hasard.joan.board.Scenery;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The stable keys of a scene, spelt once, as a bare scene has no time to spell them. */
final class Tags {
    static final Array<String> SKILLS = spelt("", Skill.values());
    static final Array<String> STATUSES = spelt("", Status.values());
    static final Array<String> ARMS = spelt("", Arm.values());
    static final Array<String> KINDS = spelt("", Kind.values());
    static final Array<String> RESOURCES = spelt("", Resource.values());
    static final Array<String> STAGES = spelt("attack-at-", Underway.Stage.values());
    static final Array<String> PHASES = spelt("phase-", Phase.values());

    /** By a seat's index. */
    static final Array<String> OBEYS = players("obeys-player-");

    static final Array<String> ORDERS = players("order-of-player-");
    static final Array<String> TURNS = players("turn-of-player-");
    static final Array<String> FIRST = players("first-is-player-");

    static final String TO_ACT = "to-act";
    static final String POWER_USED = "power-used";
    static final String ARCING = "arcing";
    static final String INDOORS = "indoors";

    private static final Array<Option<String>> SIDES =
            Array.of(Side.values()).map(side -> Option.when(side != Side.NEUTRAL, Names.of(side)));

    private Tags() {}

    /** Neutrals have no side. */
    static Option<String> side(Side side) {
        return SIDES.get(side.ordinal());
    }

    static Seq<String> of(Area area) {
        return area.scenery()
                .distinct()
                .map(Names::of)
                .appendAll(Option.when(area.isIndoors(), INDOORS))
                .appendAll(area.marks().map(Tags::mark));
    }

    static Seq<String> vocabulary(Board map) {
        return Array.of(
                        PHASES,
                        STAGES,
                        TURNS,
                        FIRST,
                        STATUSES,
                        ARMS,
                        SKILLS,
                        OBEYS,
                        Array.of(TO_ACT, POWER_USED, ARCING, INDOORS),
                        ORDERS,
                        spelt("", Scenery.values()),
                        map.areas().flatMap(Area::marks).distinct().map(Tags::mark))
                .flatMap(tags -> tags);
    }

    private static String mark(String mark) {
        return "mark-" + mark;
    }

    private static Array<String> spelt(String prefix, Enum<?>[] constants) {
        return Array.of(constants).map(constant -> prefix + Names.of(constant));
    }

    private static Array<String> players(String prefix) {
        return Array.rangeClosed(1, 4).map(player -> prefix + player);
    }
}
