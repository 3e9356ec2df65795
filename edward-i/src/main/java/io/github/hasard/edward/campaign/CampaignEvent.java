package io.github.hasard.edward.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.internal.world.words.Words;
import io.github.hasard.effect.Rolled;
import io.github.hasard.game.Event;
import io.vavr.Tuple;
import io.vavr.collection.List;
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

    /** A season gave way to the next: of the points {@code unspent}, those {@code saved} went to the base. */
    record SeasonEnded(int season, int unspent, int saved, Seq<Region> garrisonsLapsed) implements CampaignEvent {
        @Override
        public String text() {
            return "Season " + season + " ends with " + Prose.count(unspent, "point") + " unspent"
                    + (unspent == 0
                            ? "."
                            : ": the base gains " + saved + (saved < unspent ? ", and the rest is lost." : "."))
                    + (garrisonsLapsed.isEmpty()
                            ? ""
                            : " Edward's garrison goes home from " + Words.and(garrisonsLapsed.map(Region::toString))
                                    + ".");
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

    /** The parts of a region's modifier on the Hostility roll that follows, when there is more to it than the tax. */
    record HostilityWeighed(Region region, int tax, int garrison, int subdued, int cards) implements CampaignEvent {
        @Override
        public String text() {
            return "The Hostility roll of " + region + " takes "
                    + Words.and(List.of(
                                    Tuple.of(tax, "full tax"),
                                    Tuple.of(garrison, "the garrison"),
                                    Tuple.of(subdued, "being beaten twice in a row"),
                                    Tuple.of(cards, "the cards"))
                            .filter(part -> part._1 != 0)
                            .map(part -> Prose.signed(part._1) + " for " + part._2)
                            .orElse(List.of("no modifier")))
                    + ".";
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
            return region + " rolls " + Words.shown(roll) + (modifier == 0 ? "" : " at " + Prose.signed(modifier))
                    + ", hostile on " + hostileOn + ": it "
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
            return "The rising in " + region + " goes unanswered"
                    + (baseLost > 0 ? ": the base falls by " + baseLost : "") + ".";
        }
    }

    /** An army rolled for attrition on its way to battle. */
    record AttritionRolled(Side side, Region region, Rolled roll, int modifier, int before, int after)
            implements CampaignEvent {
        @Override
        public String text() {
            return (side == Side.EDWARD ? "The English army in " + region : "The " + region.enemy() + " army")
                    + " rolls " + Words.shown(roll) + " for attrition"
                    + (modifier == 0 ? "" : ", at " + Prose.signed(modifier) + " for being abroad") + ", and fields "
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

    /** The quick resolver compared the two rolls, with Edward's edge added to his. */
    record TotalsCompared(int edward, int opponent) implements CampaignEvent {
        @Override
        public String text() {
            return "In all, Edward has " + edward + " against the opponent's " + opponent + ".";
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

    /** A victory or a marriage in a region was counted towards winning the campaign, as far as the region's limit allows. */
    record VictoriesCounted(Region region, int there, int inAll) implements CampaignEvent {
        @Override
        public String text() {
            return region + " counts for " + Prose.count(there, "victory", "victories") + ", and Edward has " + inAll
                    + " in all.";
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

    /** A house rule, or a card of a group's own, gave points. */
    record TreasuryRaised(int points) implements CampaignEvent {
        @Override
        public String text() {
            return "Edward's treasury gains " + points + ".";
        }
    }

    /** What the treasury could not pay became a {@code debt}, or came off the base, or else was forgiven. */
    record ShortfallSettled(int debt, int baseLost) implements CampaignEvent {
        @Override
        public String text() {
            return debt > 0
                    ? "He owes " + debt + ", to be paid next season."
                    : baseLost > 0 ? "The base falls by " + baseLost + " to make it up." : "The rest is forgiven.";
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
            boolean wholeRank =
                    cards.size() == 4 && cards.distinctBy(Card::rank).size() == 1;
            String which = wholeRank
                    ? "all four " + Prose.capital(Names.words(cards.head().rank())) + "s"
                    : Words.cards(cards);
            return Prose.capital(which) + (cards.size() == 1 ? " leaves" : " leave") + " the deck.";
        }
    }

    /** The used numbered cards that are out of the deck changed: one more was set aside or, if none are left, all returned. */
    record DiscardsChanged(Seq<Card> discards) implements CampaignEvent {
        @Override
        public String text() {
            return discards.isEmpty()
                    ? "With no other event left, the used cards return to the deck."
                    : Prose.capital(Words.card(discards.last())) + " is set aside with the used cards.";
        }
    }
}
