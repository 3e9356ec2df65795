package io.github.hasard.unpourtous.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.unpourtous.CampaignLaws;
import io.github.hasard.unpourtous.campaign.Campaign;
import io.github.hasard.unpourtous.campaign.CampaignState;
import io.github.hasard.unpourtous.campaign.CampaignView;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("soak")
class CampaignSoakTest {
    @Test
    void fiveHundredCampaignsKeepTheInvariantsAndConserveEcus() {
        Seq<Campaign> games = Array.tabulate(21, CampaignLaws::pairing);
        SortedMap<String, Integer> endings = TreeMap.empty();
        for (int seed = 0; seed < 504; seed++) {
            Campaign game = games.get(seed % 21);
            Match<CampaignState, CampaignView> match =
                    CampaignLaws.of(game).soak(Seed.of(seed), seed % 4 == 0 ? Bots.random() : Bots.heuristic(game));
            CampaignLaws.checkEcus(match);
            endings = endings.put(match.result().ending(), 1, Integer::sum);
        }
        System.out.println("504 campaigns, a quarter of them random: " + endings.mkString(" "));
        assertThat(endings.keySet()).contains("victories");
    }
}
