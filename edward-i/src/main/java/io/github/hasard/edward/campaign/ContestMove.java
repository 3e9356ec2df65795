package io.github.hasard.edward.campaign;

import io.github.hasard.data.Names;

/** A choice that only the two-player campaign has. */
public interface ContestMove extends CampaignMove {
    /** The opponent makes a quiet region likelier to rise this season. */
    record Incite(Region region) implements ContestMove {
        @Override
        public String text() {
            return "incite " + Names.of(region);
        }
    }

    /** The opponent makes a quiet region less likely to rise this season, so that Edward has no battle to win there. */
    record Restrain(Region region) implements ContestMove {
        @Override
        public String text() {
            return "restrain " + Names.of(region);
        }
    }

    /** The opponent leaves this season's Hostility rolls alone. */
    record Wait() implements ContestMove {
        @Override
        public String text() {
            return "wait";
        }
    }

    /** The opponent adds points from his war chest to an army that Edward attacks; 0 for none. */
    record Spend(Region region, int points) implements ContestMove {
        @Override
        public String text() {
            return "spend " + Names.of(region) + " " + points;
        }
    }

    /** Edward's garrison marches to the battle with a unit of the English list's troops of this name. */
    record Sally(int stands, String troops) implements ContestMove {
        @Override
        public String text() {
            return "sally " + stands + " " + troops;
        }
    }
}
