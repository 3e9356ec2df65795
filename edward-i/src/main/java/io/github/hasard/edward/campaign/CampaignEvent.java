package io.github.hasard.edward.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.words.Words;
import io.github.hasard.effect.Rolled;
import io.github.hasard.game.Event;
import io.vavr.collection.Seq;

/** Something that happened to the realm. Every seat sees it. */
public interface CampaignEvent extends Event {
    /** A season began: {@code savings} were added to the base, and {@code debt} was paid out of it. */
    record SeasonBegan(int season, int base, int savings, int debt) implements CampaignEvent {
        @Override
        public String text() {
            return "Season " + season + " begins with a base of " + base
                    + (savings > 0 ? ", " + savings + " of it from savings" : "")
                    + (debt > 0 ? "; " + debt + " goes to pay debts" : "") + ".";
        }
    }

    /** Edward fixed a region's tax and garrison. */
    record PolicySet(Region region, Tax tax, int garrison) implements CampaignEvent {
        @Override
        public String text() {
            return region + " is taxed at the " + Names.words(tax) + " rate, with "
                    + (garrison == 0 ? "no garrison." : "a garrison of " + garrison + ".");
        }
    }

    /** A region rolled for hostility, and paid its tax or kept it. */
    record HostilityRolled(Region region, Rolled roll, int modifier, int hostileOn, int tax) implements CampaignEvent {
        /** Whether the region rose. */
        public boolean hostile() {
            return roll.total() + modifier >= hostileOn;
        }

        @Override
        public String text() {
            return region + " rolls " + shown(roll, modifier) + ", hostile on " + hostileOn + ": it "
                    + (hostile() ? "rises, and keeps its tax of " : "stays quiet, and pays ") + tax + ".";
        }
    }

    /** A region that was beaten twice in a row ignored the cards' modifier. */
    record ModifierIgnored(Region region, int modifier) implements CampaignEvent {
        @Override
        public String text() {
            return region + " has been beaten twice in a row, and ignores the cards' " + Prose.signed(modifier) + ".";
        }
    }

    /** Edward sent an army. */
    record ArmySent(Region region, int points) implements CampaignEvent {
        @Override
        public String text() {
            return "Edward sends " + points + " points against the " + region.enemy() + " army.";
        }
    }

    /** Edward took command of one army. */
    record EdwardLeads(Region region) implements CampaignEvent {
        @Override
        public String text() {
            return "Edward leads the army in " + region + " himself.";
        }
    }

    /** A hostile region was left alone, at a cost to the base. */
    record LeftUnfought(Region region, int baseLost) implements CampaignEvent {
        @Override
        public String text() {
            return "The rising in " + region + " goes unanswered: the base falls by " + baseLost + ".";
        }
    }

    /** An army rolled for attrition on its way to battle. */
    record AttritionRolled(Side side, Region region, Rolled roll, int modifier, int before, int after)
            implements CampaignEvent {
        @Override
        public String text() {
            return (side == Side.EDWARD ? "The English army in " + region : "The " + region.enemy() + " army")
                    + " rolls " + shown(roll, modifier) + " for attrition, and fields "
                    + (after == before ? "all " : after + " of ") + before + " points.";
        }
    }

    /** The quick resolver weighed the armies; {@code edge} is what Edward adds to his roll. */
    record StrengthsWeighed(int edward, int opponent, int edge) implements CampaignEvent {
        @Override
        public String text() {
            return "The armies' strengths are " + edward + " to " + opponent
                    + (edge == 0 ? ": neither has an edge." : ": Edward rolls at " + Prose.signed(edge) + ".");
        }
    }

    /** A battle was settled. */
    record BattleEnded(Region region, Verdict verdict, int baseLost) implements CampaignEvent {
        @Override
        public String text() {
            return "The battle in " + region + " is " + (verdict == Verdict.DRAW ? "a " : "an English ")
                    + Names.words(verdict) + (baseLost > 0 ? ": the base falls by " + baseLost : "") + ".";
        }
    }

    /** A card took points; {@code shortfall} of them were not in the treasury. */
    record TreasuryReduced(int points, int shortfall) implements CampaignEvent {
        @Override
        public String text() {
            return "Edward's treasury loses " + points
                    + (shortfall > 0 ? ", which is " + shortfall + " more than it holds." : ".");
        }
    }

    /** A card changed a region's next Hostility roll. */
    record HostilityModified(Region region, int modifier) implements CampaignEvent {
        @Override
        public String text() {
            return "The next Hostility roll of " + region + " is at " + Prose.signed(modifier)
                    + ", unless it has then been beaten twice in a row.";
        }
    }

    /** A garrison left its post for the battle. */
    record GarrisonJoined(Region region, int points) implements CampaignEvent {
        @Override
        public String text() {
            return "The garrison in " + region + " joins Edward's army with " + points + " points.";
        }
    }

    /** Edward married on an Ace. */
    record Married(Region region, boolean again) implements CampaignEvent {
        @Override
        public String text() {
            return (again ? "Widowed, Edward marries" : "Edward marries") + " the daughter of " + region.ruler()
                    + ": it counts as a victory in " + region + ".";
        }
    }

    /** Cards left the deck for good. */
    record CardsRemoved(Seq<Card> cards) implements CampaignEvent {
        @Override
        public String text() {
            return cards.mkString(", ") + (cards.size() == 1 ? " leaves" : " leave") + " the deck.";
        }
    }

    private static String shown(Rolled roll, int modifier) {
        return Words.shown(roll) + (modifier == 0 ? "" : " at " + Prose.signed(modifier));
    }
}
