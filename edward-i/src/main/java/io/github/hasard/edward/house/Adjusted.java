package io.github.hasard.edward.house;

import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.Event;
import io.vavr.control.Option;

/**
 * House rules added a number to a figure, which the event that follows takes into account.
 *
 * @param side whose attrition or strength it is; none for a region's own figures
 */
public record Adjusted(Figure figure, Region region, Option<Side> side, int by) implements Event {

    /** What can be added to. */
    public enum Figure {
        TAX,
        HOSTILITY,
        ATTRITION,
        STRENGTH
    }

    @Override
    public String text() {
        String what = switch (figure) {
            case TAX -> "tax";
            case HOSTILITY -> "Hostility roll";
            case ATTRITION -> "attrition roll";
            case STRENGTH -> "strength";
        };
        return "House rules give " + Prose.signed(by) + " to "
                + side.map(whose -> whose + "'s ").getOrElse("the ") + what + " in " + region + ".";
    }
}
