package io.github.hasard.edward.internal.bot;

import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Tax;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Move;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;

/** A strategy for Edward that can be said in one line. The heuristic makes all his other choices. */
record Policy(Taxing taxing, Guarding guarding, Sending sending) implements Bot<EdwardView> {
    static final Policy GREEDY = new Policy(Taxing.FULL, Guarding.NONE, Sending.LARGEST);

    static final Seq<Policy> ALL = Array.of(Taxing.values())
            .flatMap(taxing -> Array.of(Guarding.values())
                    .flatMap(guarding ->
                            Array.of(Sending.values()).map(sending -> new Policy(taxing, guarding, sending))));

    private static final Heuristic HEURISTIC = new Heuristic();

    enum Taxing {
        FULL,
        HALF,
        FULL_WHERE_A_VICTORY_COUNTS,
        FULL_WHERE_IT_COUNTS_WHILE_ALL_IS_QUIET
    }

    enum Guarding {
        NONE,
        EVERYWHERE,
        IN_RISINGS,
        IN_RISINGS_WITH_A_VICTORY,
        WHEREVER_HE_HAS_WON,
        LARGE_IN_RISINGS,
        IN_RISINGS_AND_COMPLETE_REGIONS
    }

    enum Sending {
        LARGEST,
        OF_450,
        OF_500,
        A_HUNDRED_MORE_THAN_THE_ENEMY,
        LARGEST_THAT_OUTNUMBERS_WHERE_IT_COUNTS,
        OF_450_WHERE_IT_COUNTS
    }

    @Override
    public Move choose(EdwardView view, Seq<Move> moves, RandomGenerator random) {
        if (moves.head() instanceof CampaignMove.SetTax tax) {
            return new CampaignMove.SetTax(
                    tax.region(), isFull(view, view.realm().province(tax.region())) ? Tax.FULL : Tax.HALF);
        } else if (moves.head() instanceof CampaignMove.Garrison garrison) {
            return moves.take(
                            isGuarded(view.realm().province(garrison.region()))
                                    ? guarding == Guarding.LARGE_IN_RISINGS ? 3 : 2
                                    : 1)
                    .last();
        } else if (moves.head() instanceof CampaignMove.SendArmy army) {
            return army(view, view.realm().province(army.region()), moves.map(CampaignMove.SendArmy.class::cast));
        }
        return HEURISTIC.choose(view, moves, random);
    }

    private boolean isFull(EdwardView view, Province province) {
        return switch (taxing) {
            case FULL -> true;
            case HALF -> false;
            case FULL_WHERE_A_VICTORY_COUNTS -> counts(province);
            case FULL_WHERE_IT_COUNTS_WHILE_ALL_IS_QUIET ->
                counts(province) && !view.realm().provinces().exists(Province::hostile);
        };
    }

    private boolean isGuarded(Province province) {
        return switch (guarding) {
            case NONE -> false;
            case EVERYWHERE -> true;
            case IN_RISINGS, LARGE_IN_RISINGS -> province.hostile();
            case IN_RISINGS_AND_COMPLETE_REGIONS -> province.hostile() || !counts(province);
            case IN_RISINGS_WITH_A_VICTORY -> province.hostile() && province.wins() > 0;
            case WHEREVER_HE_HAS_WON -> province.wins() > 0;
        };
    }

    private Move army(EdwardView view, Province province, Seq<CampaignMove.SendArmy> moves) {
        int enemy = view.enemyPoints(province.region());
        return switch (sending) {
            case LARGEST -> moves.last();
            case OF_450 -> moves.find(move -> move.points() == 450).getOrElse(moves.head());
            case OF_450_WHERE_IT_COUNTS ->
                moves.find(move -> move.points() == 450 && counts(province)).getOrElse(moves.head());
            case OF_500 -> moves.find(move -> move.points() == 500).getOrElse(moves.head());
            case A_HUNDRED_MORE_THAN_THE_ENEMY ->
                moves.find(move -> move.points() >= enemy + 100).getOrElse(moves.head());
            case LARGEST_THAT_OUTNUMBERS_WHERE_IT_COUNTS ->
                counts(province) && moves.last().points() > enemy ? moves.last() : moves.head();
        };
    }

    private static boolean counts(Province province) {
        return province.wins() + province.marriages() < 2;
    }
}
