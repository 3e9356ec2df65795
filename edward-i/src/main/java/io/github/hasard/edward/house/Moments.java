package io.github.hasard.edward.house;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Verdict;
import io.github.hasard.effect.Hook;

/**
 * The moments that a hook can wait for, in the order of a season. Answer with {@link Hook#on} where an effect counts, and
 * with {@link Hook#adding} where a number does. A game of one event has only {@link ArmiesReady}, {@link EventApplied}
 * and {@link Weighing}.
 *
 * <p>A number is also asked for whenever a view or a bot looks ahead, and the rule's own part is told as {@link Adjusted}.
 */
public final class Moments {
    private Moments() {}

    /** The treasury has been filled, and no tax is yet set. An effect runs after. */
    public record SeasonBegins(int season) {}

    /** A number is added to the points that a region pays, or keeps for its army if it rises. They stop at 0. */
    public record TaxDue(Region region) {}

    /** A number is added to a region's Hostility roll, even if it has been beaten twice in a row. */
    public record HostilityRoll(Region region) {}

    /** A region has risen. An effect runs after. */
    public record Risen(Region region) {}

    /** Edward sends no army against a rising. An effect runs instead of the cut to his base. */
    public record RisingUnanswered(Region region) {}

    /** A number is added to an army's attrition roll, on which higher is worse. No battle is yet in hand. */
    public record AttritionRoll(Side side, Region region) {}

    /** Both armies are mustered, and the card is not yet drawn. An effect runs after. */
    public record ArmiesReady(Region region) {}

    /** The card's conditions have been applied. An effect runs after, in time for the briefing. */
    public record EventApplied(Card card) {}

    /** A number is added to a side's strength for the quick battle, in points. It stops at 1. */
    public record Weighing(Side side) {}

    /** A battle is over and no longer in hand. An effect runs after, unless it has made a triumph. */
    public record BattleEnds(Region region, Verdict verdict) {}

    /** The season's battles are over. An effect runs after, before ruin or victory is judged. */
    public record SeasonEnds(int season) {}
}
