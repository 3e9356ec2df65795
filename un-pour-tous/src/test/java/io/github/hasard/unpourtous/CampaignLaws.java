package io.github.hasard.unpourtous;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Match;
import io.github.hasard.game.Ply;
import io.github.hasard.laws.Laws;
import io.github.hasard.unpourtous.campaign.AftermathMove;
import io.github.hasard.unpourtous.campaign.Campaign;
import io.github.hasard.unpourtous.campaign.CampaignEvent;
import io.github.hasard.unpourtous.campaign.CampaignState;
import io.github.hasard.unpourtous.campaign.CampaignView;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.function.ToIntFunction;

/** What must hold of every campaign. */
public final class CampaignLaws {
    private CampaignLaws() {}

    public static Campaign pairing(int number) {
        Tuple2<String, String> pairing = Setups.PAIRINGS.get(number % Setups.PAIRINGS.size());
        return UnPourTous.campaign().withOption("first", pairing._1).withOption("second", pairing._2);
    }

    public static Laws<CampaignState, CampaignView> of(Campaign game) {
        return Laws.of(game)
                .invariant(
                        "no two bases overlap",
                        state -> state.skirmish().forAll(skirmish -> FieldLaws.basesAreApart(skirmish.field())))
                .invariant(
                        "each game begins with legal rosters",
                        (before, after) -> before.game() == after.game()
                                || Array.of(Side.values())
                                        .forAll(side -> game.rules()
                                                .check(after.roster(side))
                                                .isEmpty()));
    }

    /**
     * Écus are conserved: a treasury changes only by what is announced, and a warband's cash and the price of its men
     * and kit together rise only by income. Buying and recruiting leave that sum as it was.
     */
    public static void checkEcus(Match<CampaignState, CampaignView> match) {
        Rulebook rules = Scene.RULES;
        CampaignState before = match.game().start();
        for (Ply<CampaignState> ply : match.history()) {
            CampaignState after = ply.transition().state();
            if (before.skirmish().isEmpty() || after.skirmish().isEmpty()) {
                Seq<CampaignEvent.Transacted> deals = ply.transition()
                        .events()
                        .filter(CampaignEvent.Transacted.class::isInstance)
                        .map(CampaignEvent.Transacted.class::cast);
                int cash = total(after, rules::treasury) - total(before, rules::treasury);
                int wealth = cash + total(after, Roster::cost) - total(before, Roster::cost);
                int income = deals.filter(deal -> deal.account() == CampaignEvent.Account.INCOME)
                        .map(CampaignEvent.Transacted::ecus)
                        .sum()
                        .intValue();
                assertThat(cash)
                        .isEqualTo(
                                deals.map(CampaignEvent.Transacted::ecus).sum().intValue());
                assertThat(deals).allMatch(deal -> deal.treasury() >= 0);
                assertThat(wealth).isLessThanOrEqualTo(income);
                if (deals.size() == 1
                        && ply.transition().events().size() == 1
                        && (ply.move() instanceof AftermathMove.Buy || ply.move() instanceof AftermathMove.Recruit)) {
                    assertThat(wealth).isZero();
                }
            }
            before = after;
        }
    }

    private static int total(CampaignState state, ToIntFunction<Roster> measure) {
        return measure.applyAsInt(state.roster(Side.FIRST)) + measure.applyAsInt(state.roster(Side.SECOND));
    }
}
