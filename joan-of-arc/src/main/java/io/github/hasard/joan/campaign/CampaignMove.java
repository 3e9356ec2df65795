package io.github.hasard.joan.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.game.Move;
import io.github.hasard.joan.army.Side;
import io.vavr.control.Option;

/** The moves between battles. The first French player enters them for the whole table. */
public interface CampaignMove extends Move {

    /** How a scenario is settled, if not by {@link Play}. */
    enum Way {
        /** Play a house battle with the printed roster, in place of a scenario from another box. */
        STAND_IN,
        /** Play the real scenario at your table, and report its result. */
        REPORT,
        /** Leave an optional scenario out. */
        SKIP
    }

    /** Chooses how to settle the next scenario. */
    record Settle(Way way) implements CampaignMove {
        @Override
        public String text() {
            return Names.of(way);
        }
    }

    /** Chooses to play the next scenario here. It is one of the Compendium's own. */
    record Play() implements CampaignMove {
        @Override
        public String text() {
            return "play";
        }
    }

    /** Reports who won at the table, if anyone did. */
    record ReportWinner(Option<Side> side) implements CampaignMove {
        @Override
        public String text() {
            return "winner " + side.map(Names::of).getOrElse("none");
        }
    }

    /** Reports the number that the prompt asks for. */
    record ReportNumber(int number) implements CampaignMove {
        @Override
        public String text() {
            return "report " + number;
        }
    }
}
