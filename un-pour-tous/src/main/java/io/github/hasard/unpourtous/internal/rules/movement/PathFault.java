package io.github.hasard.unpourtous.internal.rules.movement;

import io.github.hasard.data.Names;
import io.github.hasard.game.Refusal;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** The rules that a path can break. */
public enum PathFault {
    NO_PATH("A path has from 1 to " + PathJudge.MOST_POINTS + " points."),
    OFF_THE_TABLE("That point is off the table, or too near its edge: a base must stay wholly on it."),
    TOO_FAR("That is further than he can move. Difficult ground and climbing count double."),
    TERRAIN("Terrain is in the way: go round it, or pass over, climb or spring."),
    NO_SUCH_FEAT("The last leg is not one that this feat can make."),
    BASE_IN_THE_WAY("No base may pass through another."),
    CONTROL_ZONE("Only a fighter who is charging him may enter an enemy's control zone."),
    CONTACT("Only a charge may end against an enemy's base, and nobody else may touch a duellist."),
    NO_CONTACT("A charge must end with the two bases touching."),
    NO_WAY("No way to that enemy was found: give the path."),
    NO_TARGET("That is no enemy whom he may charge."),
    UNSEEN("He must be able to pick his enemy out before he charges."),
    ONLY_WALK("A fighter who is lying down or dashing cannot charge, attempt a feat or lie down."),
    NOT_AWAY("The move must be straight, an inch at most, and away from the fight. A push is a full inch.");

    private final String message;

    PathFault(String message) {
        this.message = message;
    }

    public static Option<Refusal> refusal(@Nullable PathFault foul) {
        return foul == null ? Option.none() : Option.some(new Refusal(Names.of(foul), foul.message));
    }
}
