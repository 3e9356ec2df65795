package io.github.hasard.unpourtous.campaign;

import io.github.hasard.game.Event;
import io.github.hasard.game.Result;
import io.github.hasard.unpourtous.internal.world.words.Words;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The events between games. */
public interface CampaignEvent extends Event {
    /**
     * Some of a man's experience or of a warband's dice of income, and what it is for.
     *
     * @param reason {@code surviving}, {@code leading-to-victory}, {@code victims}, {@code duels} or {@code underdog};
     *     {@code heroes}, {@code victory} or {@code skill}
     * @param count how many victims, duels or Heroes; otherwise 1
     * @param member whose skill it is
     * @param skill its name
     */
    record Portion(int amount, String reason, int count, Option<String> member, Option<String> skill) {}

    /** A game of a campaign begins. */
    record GameBegan(int game, int games) implements CampaignEvent {
        @Override
        public String text() {
            return "Game " + game + " of " + games + ".";
        }
    }

    /** A warband had nobody fit to field, and gave up a game. */
    record Forfeited(String warband) implements CampaignEvent {
        @Override
        public String text() {
            return "Nobody of " + warband + " is fit to take the field.";
        }
    }

    /** A warband begins its steps after a game. */
    record Regrouped(String warband) implements CampaignEvent {
        @Override
        public String text() {
            return "After the game: " + warband + ".";
        }
    }

    /**
     * A member rolled on a table.
     *
     * @param purpose what for: "for injury", "for an advance"
     * @param row what the table says there
     * @param results the injury's name, the skill's key, or the advances on offer as the data spells them
     * @param again whether he cannot take it, and rolls again
     */
    record RolledOnTable(
            String member, String purpose, Seq<String> dice, String row, Seq<String> results, boolean again)
            implements CampaignEvent {
        /** A roll that stands. */
        public RolledOnTable(String member, String purpose, Seq<String> dice, String row) {
            this(member, purpose, dice, row, Array.of(row), false);
        }

        @Override
        public String text() {
            return member + " rolls " + dice.mkString(" ") + " " + purpose + ": " + row + ".";
        }
    }

    /**
     * What a game has taught a member, when it is more than surviving it.
     *
     * @param awards each with its points, as in "1 for surviving"
     * @param portions the same as data
     */
    record Distinguished(String member, Seq<String> awards, Seq<Portion> portions) implements CampaignEvent {
        /** With the awards in words alone. */
        public Distinguished(String member, Seq<String> awards) {
            this(member, awards, Array.empty());
        }

        @Override
        public String text() {
            return member + " earns " + awards.mkString(", ") + ".";
        }
    }

    /** A member missed a game, and has so many more to miss. */
    record SatOut(String member, int games) implements CampaignEvent {
        @Override
        public String text() {
            return member + " missed this game, and "
                    + (games == 0 ? "is fit again." : "has " + games + " more to miss.");
        }
    }

    /** A warband begins its steps with so much in hand: after its first game, what it left of the purse. */
    record OpenedBooks(int treasury) implements CampaignEvent {
        @Override
        public String text() {
            return "The treasury holds " + Words.ecus(treasury) + ".";
        }
    }

    /** A hired sword was refused his retainer, or it could not be found. */
    record Unpaid(String member, int retainer) implements CampaignEvent {
        @Override
        public String text() {
            return member + " is not paid his retainer of " + Words.ecus(retainer) + ".";
        }
    }

    /** A member gained experience, and now has a total. */
    record GainedExperience(String member, int points, int total) implements CampaignEvent {
        @Override
        public String text() {
            return member + " gains " + points + " experience, and has " + total + ".";
        }
    }

    /** One of a member's figures changed for good. */
    record FigureChanged(String member, Characteristic figure, int from, int to) implements CampaignEvent {
        @Override
        public String text() {
            String sign = figure.isTarget() ? "+" : "";
            String ending = figure == Characteristic.ATTACKS || figure == Characteristic.WOUNDS ? "" : "s";
            String change = from == to
                    ? " stay" + ending + " at "
                    : (ending.isEmpty() ? " go" : " goes") + " from " + from + sign + " to ";
            return member + "'s " + figure.title() + change + to + sign + ".";
        }
    }

    /** A member gained a skill or a lasting effect. */
    record GainedSkill(String member, String skill) implements CampaignEvent {
        @Override
        public String text() {
            return member + " gains " + skill + ".";
        }
    }

    /** A member must miss so many games in all. */
    record LaidUp(String member, int games) implements CampaignEvent {
        @Override
        public String text() {
            return member + " will miss the next " + (games == 1 ? "game." : games + " games.");
        }
    }

    /** Something simple that may happen to a member. */
    enum Lot {
        /** An injury took him from the roster. */
        LOST("is lost to the warband, with all his kit"),
        /** He lost his weapons and armour. */
        STRIPPED("loses all his kit"),
        /** A Coup de Jarnac has marked him. */
        HAMSTRUNG("will always limp from that Coup de Jarnac"),
        /** He became a Hero. */
        PROMOTED("becomes a Hero"),
        /** He took a lost leader's place. */
        LEADS("now leads the warband"),
        /** He was dismissed, or not paid. */
        LEFT("leaves the warband"),
        /** No advance is left that he could take. */
        AT_HIS_PEAK("has nothing left to learn");

        private final String predicate;

        Lot(String predicate) {
            this.predicate = predicate;
        }
    }

    /** Something simple happened to a member. */
    record Befell(String member, Lot lot) implements CampaignEvent {
        @Override
        public String text() {
            return member + " " + lot.predicate + ".";
        }
    }

    /** A weapon or a piece of armour changed hands within the warband. */
    record HandedOver(String from, String item, String to) implements CampaignEvent {
        @Override
        public String text() {
            return from + " hands his " + item + " to " + to + ".";
        }
    }

    /** Why money changed hands. */
    enum Account {
        /** The takings after a game. */
        INCOME,
        /** A hired sword's pay. */
        RETAINER,
        /** A recruit's price or a hired sword's fee. */
        RECRUITING,
        /** Kit bought. */
        PURCHASE,
        /** Kit sold. */
        SALE
    }

    /**
     * The treasury changed. Nothing else changes it.
     *
     * @param ecus what came in; negative for what went out
     * @param what what it was for, to follow "écus"
     * @param member whom it was for
     * @param item the name of the kit bought or sold
     * @param dice the faces of the dice of income
     * @param portions what those dice were for
     */
    record Transacted(
            Account account,
            int ecus,
            String what,
            int treasury,
            Option<String> member,
            Option<String> item,
            Seq<Integer> dice,
            Seq<Portion> portions)
            implements CampaignEvent {
        /** With its purpose in words alone. */
        public Transacted(Account account, int ecus, String what, int treasury) {
            this(account, ecus, what, treasury, Option.none(), Option.none(), Array.empty(), Array.empty());
        }

        @Override
        public String text() {
            return (ecus < 0 ? "Paid " : "Received ") + Words.ecus(Math.abs(ecus)) + " " + what + "; " + treasury
                    + " in hand.";
        }
    }

    /** A warband finished its steps after a game. */
    record Tallied(String warband, int members, int treasury, int renown) implements CampaignEvent {
        @Override
        public String text() {
            return warband + ": " + members + " strong, " + Words.ecus(treasury) + ", renown " + renown + ".";
        }
    }

    /** The campaign is over. */
    record Ended(Result result) implements CampaignEvent {
        @Override
        public String text() {
            return result.summary();
        }
    }
}
