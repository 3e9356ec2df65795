package io.github.hasard.edward.campaign;

import io.github.hasard.data.Prose;

/** Something that happens only in the two-player campaign. Every seat sees it. */
public interface ContestEvent extends CampaignEvent {
    /** The opponent banked a season's points. */
    record ChestFilled(int points, int warChest) implements ContestEvent {
        @Override
        public String text() {
            return "The opponent banks " + points + ", and his war chest holds " + warChest + ".";
        }
    }

    /** The opponent changed a region's Hostility roll for this season. */
    record Intrigued(Region region, int modifier) implements ContestEvent {
        @Override
        public String text() {
            return "The opponent " + (modifier > 0 ? "incites " : "restrains ") + region + ": its Hostility roll takes "
                    + Prose.signed(modifier) + " for intrigue.";
        }
    }

    /** A region that had already risen did not roll, and kept its tax again. */
    record RisingWentOn(Region region, int tax) implements ContestEvent {
        @Override
        public String text() {
            return region + " is still in arms, and keeps its tax of " + tax + ".";
        }
    }

    /** Edward sent no army against a rising, but his garrison spared him the cost of neglect. */
    record RisingContained(Region region) implements ContestEvent {
        @Override
        public String text() {
            return "No army goes to " + region + ", but the garrison holds it.";
        }
    }

    /** Neglect erased one of Edward's battlefield victories, leaving {@code there} in the region. */
    record VictoryErased(Region region, int there, int inAll) implements ContestEvent {
        @Override
        public String text() {
            return "Neglect undoes a victory: " + region + " counts for " + there + ", and Edward has " + inAll
                    + " in all.";
        }
    }

    /** The opponent enlarged an army from his war chest. */
    record ChestSpent(Region region, int points, int warChest) implements ContestEvent {
        @Override
        public String text() {
            return "The opponent spends " + points + " on the " + region.enemy() + " army, and his war chest holds "
                    + warChest + ".";
        }
    }

    /** An army of Edward's was so large that its attrition grows by {@code percent}. */
    record ArmyStraggled(Region region, int percent) implements ContestEvent {
        @Override
        public String text() {
            return "The English army in " + region + " is hard to feed, and will lose a further " + percent
                    + "% on the march.";
        }
    }

    /** A card's loss to the treasury came off the base. */
    record BaseReduced(int points) implements ContestEvent {
        @Override
        public String text() {
            return "Edward's base falls by " + points + ".";
        }
    }

    /** A garrison that no card had called set out, to reach the field on a turn. */
    record GarrisonSallied(Region region, int points, int turn) implements ContestEvent {
        @Override
        public String text() {
            return "The garrison in " + region + " marches out with " + points + " points, to arrive on turn " + turn
                    + ".";
        }
    }

    /** A battle on the grid ended on a turn, with each side's loss as a percentage of its army. */
    record FightingEnded(Region region, int turn, int edwardsLoss, int opponentsLoss) implements ContestEvent {
        @Override
        public String text() {
            return "The fighting ends on turn " + turn + ". Edward has lost " + edwardsLoss
                    + "% of his army, and the opponent " + opponentsLoss + "%.";
        }
    }

    /** Each side's casualties in points, with what they take off the base and off the region's next army. */
    record CasualtiesCounted(Region region, int edward, int opponent, int baseLost, int armyLost)
            implements ContestEvent {
        @Override
        public String text() {
            return "Edward's casualties are " + edward + " points"
                    + (baseLost > 0 ? ", and the base falls by " + baseLost : "") + ". The opponent's are " + opponent
                    + (armyLost > 0 ? ", and the next " + region.enemy() + " army lacks " + armyLost : "") + ".";
        }
    }

    /** A victory ended a rising. */
    record RisingEnded(Region region) implements ContestEvent {
        @Override
        public String text() {
            return "The rising in " + region + " is over.";
        }
    }
}
