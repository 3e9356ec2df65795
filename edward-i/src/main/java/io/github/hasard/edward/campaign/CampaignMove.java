package io.github.hasard.edward.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.game.Move;

/** One of Edward's strategic choices. */
public interface CampaignMove extends Move {
    /** Sets a region's tax for the season. */
    record SetTax(Region region, Tax tax) implements CampaignMove {
        @Override
        public String text() {
            return "tax " + Names.of(region) + " " + Names.of(tax);
        }
    }

    /** Buys a region's garrison for the season; 0 for none. */
    record Garrison(Region region, int points) implements CampaignMove {
        @Override
        public String text() {
            return "garrison " + Names.of(region) + " " + points;
        }
    }

    /** Sends an army to a hostile region; 0 leaves it unfought. */
    record SendArmy(Region region, int points) implements CampaignMove {
        @Override
        public String text() {
            return "army " + Names.of(region) + " " + points;
        }
    }

    /** Has Edward lead one of his armies in person. */
    record Lead(Region region) implements CampaignMove {
        @Override
        public String text() {
            return "lead " + Names.of(region);
        }
    }

    /** Picks the battle to fight next. */
    record Fight(Region region) implements CampaignMove {
        @Override
        public String text() {
            return "fight " + Names.of(region);
        }
    }

    /** Reports how a battle went on the table. */
    record Report(Verdict verdict) implements CampaignMove {
        @Override
        public String text() {
            return "report " + Names.of(verdict);
        }
    }

    /** Leaves one battle to the quick resolver, in a campaign that is fought on a table. */
    record QuickBattle() implements CampaignMove {
        @Override
        public String text() {
            return "quick";
        }
    }
}
