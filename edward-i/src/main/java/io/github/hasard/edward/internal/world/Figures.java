package io.github.hasard.edward.internal.world;

import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Table;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.Setup;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * The game's data, read and checked. Equality takes in every part: equal set-ups may still list a card's options in
 * different orders.
 */
public record Figures(
        Setup setup,
        HouseRules houseRules,
        Money money,
        Hostility hostility,
        Attrition attrition,
        Armies armies,
        Leaders leaders,
        Victory victory,
        QuickFigures quickBattle,
        Rulings rulings,
        Map<String, Troops> troops,
        ArmyList english,
        Map<Region, ArmyList> enemies,
        OwnForces own,
        Map<String, Seq<CardCondition>> cards,
        Option<ContestFigures> contest) {

    /** Revenues, and what failure costs the base. */
    public record Money(
            int openingBase,
            int savingsPercent,
            Map<Region, Integer> fullTax,
            int smallGarrison,
            int largeGarrison,
            int defeatCost,
            int unfoughtCost) {}

    /** The Hostility roll, its modifiers and what each region needs. */
    public record Hostility(
            Dice dice,
            int fullTax,
            int smallGarrison,
            int largeGarrison,
            int subdued,
            Map<Region, Integer> hostileOn) {}

    /** The attrition roll, with the percentage that each total loses. */
    public record Attrition(Dice dice, int edwardAbroad, Table<Integer> percentLost) {
        public int percent(int total) {
            return percentLost.get(total).get();
        }
    }

    /** The sizes and make-up of armies. */
    public record Armies(
            int smallest,
            int largest,
            int step,
            Map<Region, Integer> enemyPoints,
            int pointsPerLeader,
            int usualUnit,
            int wagonCapacity,
            Map<MusterMove.Hire, Integer> followerCosts) {}

    /** The quality roll, with the quality that each total gives. */
    public record Leaders(Dice dice, int commanderInChief, int edwardsRolls, Table<Quality> qualities) {
        public Quality quality(int total) {
            return qualities.get(total).get();
        }
    }

    /** What ends the campaign, and how. */
    public record Victory(int seasons, int winsPerRegion, int victoryOn, int ruinBelow) {
        public int wins(Province province) {
            return Math.min(winsPerRegion, province.wins() + province.marriages());
        }

        public int wins(Realm realm) {
            return realm.provinces().foldLeft(0, (sum, province) -> sum + wins(province));
        }

        /** The count after a victory or a marriage in a region. */
        public CampaignEvent counted(Realm realm, Region region) {
            return new CampaignEvent.VictoriesCounted(region, wins(realm.province(region)), wins(realm));
        }

        public int triumphOn() {
            return winsPerRegion * Region.values().length;
        }
    }

    /** These figures for another set-up with the same data, which need not be read again. */
    public Figures under(Setup other) {
        return under(other, OwnForces.NONE);
    }

    public Figures with(OwnForces brought) {
        return under(setup, brought);
    }

    private Figures under(Setup other, OwnForces brought) {
        return new Figures(
                other,
                HouseRules.of(other),
                money,
                hostility,
                attrition,
                armies,
                leaders,
                victory,
                quickBattle,
                rulings,
                troops,
                english,
                enemies,
                brought,
                cards,
                contest);
    }

    /** Whether these are for the two-player campaign. */
    public boolean isContest() {
        return contest.isDefined();
    }

    public ArmyList list(Side side, Region region) {
        return own.of(side, region)
                .list()
                .getOrElse(side == Side.EDWARD ? english : enemies.get(region).get());
    }

    public Seq<CardCondition> conditions(Card card) {
        return cards.get(card.event()).get();
    }

    /** The states of one game share their figures, so hashing them would tell none apart. */
    @Override
    public int hashCode() {
        return setup.game().hashCode();
    }

    @Override
    public String toString() {
        return setup.game();
    }
}
