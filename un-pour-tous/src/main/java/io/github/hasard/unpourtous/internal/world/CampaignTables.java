package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Table;
import io.github.hasard.effect.Effect;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;

/** The campaign's part of the data. */
public record CampaignTables(
        int games,
        Seq<String> grounds,
        CampaignTables.Awards awards,
        int dicePerHero,
        int diceForVictory,
        int resalePercent,
        int mostMoves,
        int promotedPanache,
        int promotedFaith,
        CampaignTables.Injury jarnac,
        CampaignTables.DiceTable<Seq<String>> heroAdvances,
        CampaignTables.DiceTable<Seq<String>> henchmanAdvances,
        CampaignTables.DiceTable<CampaignTables.Injury> heroInjuries,
        CampaignTables.DiceTable<CampaignTables.Injury> henchmanInjuries) {
    public static final String PREFERRED_SKILL = "preferred-skill";
    public static final String ANY_SKILL = "any-skill";
    public static final String PROMOTION = "promotion";

    /** What earns experience, and the totals that earn an advance. */
    public record Awards(
            int surviving,
            int winningLeader,
            int eachVictim,
            Seq<Integer> hero,
            Seq<Integer> henchman,
            Seq<Integer> underdog) {}

    /**
     * A row of an injury table.
     *
     * @param marks whether its name stays on the member's record
     * @param firstRollOnly whether it is rolled again when it comes up as one of several injuries
     */
    public record Injury(String name, boolean marks, boolean firstRollOnly, Effect<Ledger> effect) {}

    /** A table, and the dice that are rolled on it. They can reach every row. */
    public record DiceTable<T>(Dice dice, Table<T> table) {
        public T row(int total) {
            return table.get(total).get();
        }

        public Seq<T> rows() {
            return table.rows().map(Tuple2::_2);
        }
    }

    /** The names of the injuries that may stand on a member's record. */
    public Seq<String> injuries() {
        return heroInjuries
                .rows()
                .appendAll(henchmanInjuries.rows())
                .append(jarnac)
                .map(Injury::name)
                .distinct();
    }
}
