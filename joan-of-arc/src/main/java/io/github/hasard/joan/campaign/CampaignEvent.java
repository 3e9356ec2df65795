package io.github.hasard.joan.campaign;

import io.github.hasard.game.Event;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.text.Words;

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
            return Words.title(key) + " earns the French " + Resource.SCHEME.text(french) + " and the English "
                    + english + ".";
        }
    }

    /** A battle ends. */
    record BattleEnded(String summary) implements CampaignEvent {
        @Override
        public String text() {
            return summary;
        }
    }
}
