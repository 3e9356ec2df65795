package io.github.hasard.joan.campaign;

import io.github.hasard.data.Prose;
import io.github.hasard.game.Event;
import io.github.hasard.game.Result;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What happens between battles. */
public interface CampaignEvent extends Event {

    /** A scenario begins, on the board or at the players' own table. */
    record ChapterBegan(String title, boolean atTheTable) implements CampaignEvent {
        @Override
        public String text() {
            return (atTheTable ? "Play at your own table: " : "Next: ") + title + ".";
        }
    }

    /** A scenario is over, and each side has earned so many Scheme Points. */
    record ChapterEnded(String key, int french, int english) implements CampaignEvent {
        @Override
        public String text() {
            return "The scenario earns the French " + Resource.SCHEME.text(french) + " and the English " + english
                    + ".";
        }
    }

    /**
     * A battle ends.
     *
     * @param result what the summary says, as data, which plays no part in equality
     */
    record BattleEnded(String summary, Option<Result> result) implements CampaignEvent {

        /** An ending that is given in words alone. */
        public BattleEnded(String summary) {
            this(summary, Option.none());
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof BattleEnded that && summary.equals(that.summary);
        }

        @Override
        public int hashCode() {
            return summary.hashCode();
        }

        @Override
        public String text() {
            return summary;
        }
    }

    /** An optional scenario is left out. */
    record ChapterSkipped(String title) implements CampaignEvent {
        @Override
        public String text() {
            return title + " is left out.";
        }
    }

    /**
     * A figure is reported from the players' own table.
     *
     * @param figure {@code loot}, {@code points}, enemy {@code characters} out of the fight, or Scheme Points {@code spent}
     */
    record Reported(Side side, String figure, int number) implements CampaignEvent {
        @Override
        public String text() {
            return "The " + side.adjective()
                    + switch (figure) {
                        case "loot" -> " took " + Prose.count(number, "Loot Point");
                        case "characters" ->
                            " left " + Prose.count(number, "enemy character") + " Disrupted or destroyed";
                        case "spent" -> " spent " + Resource.SCHEME.text(number);
                        default -> " scored " + Prose.count(number, "Victory Point");
                    }
                    + ".";
        }
    }

    /**
     * Part of what a side earns, where that is not simply its score. The last two say the reason as data, and play no part
     * in equality.
     *
     * @param basis {@code loot}, {@code victory} or {@code characters}
     * @param outOf the total that the English Loot is taken from
     */
    record Converted(Side side, int points, String reason, Option<String> basis, Option<Integer> outOf)
            implements CampaignEvent {

        /** Points whose reason is given in words alone. */
        public Converted(Side side, int points, String reason) {
            this(side, points, reason, Option.none(), Option.none());
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Converted that
                    && side == that.side
                    && points == that.points
                    && reason.equals(that.reason);
        }

        @Override
        public int hashCode() {
            return Objects.hash(side, points, reason);
        }

        @Override
        public String text() {
            return "The " + side.adjective() + " earn " + Resource.SCHEME.text(points) + " for " + reason + ".";
        }
    }

    /** What each side holds after a scenario. */
    record Banked(int french, int english) implements CampaignEvent {
        @Override
        public String text() {
            return "The French now hold " + Resource.SCHEME.text(french) + ", and the English " + english + ".";
        }
    }
}
