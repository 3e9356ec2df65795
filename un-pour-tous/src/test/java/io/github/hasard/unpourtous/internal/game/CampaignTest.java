package io.github.hasard.unpourtous.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.unpourtous.CampaignLaws;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.Campaign;
import io.github.hasard.unpourtous.campaign.CampaignState;
import io.github.hasard.unpourtous.campaign.CampaignView;
import io.github.hasard.unpourtous.campaign.Deeds;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CampaignTest {
    private static final Campaign GAME = UnPourTous.campaign();

    @net.jqwik.api.Tag("whole-games")
    @Property(seed = "1", tries = 4)
    void campaignsKeepTheLawsAndConserveEcus(@ForAll long seed, @ForAll boolean purposeful) {
        Campaign game = CampaignLaws.pairing(Math.floorMod(seed, 21))
                .withOption("games", 2)
                .withOption("turn-limit", 8);
        CampaignLaws.checkEcus(CampaignLaws.of(game)
                .every(19)
                .check(Seed.of(seed), purposeful ? Bots.heuristic(game) : Bots.random()));
    }

    @Tag("whole-games")
    @Test
    void aCampaignIsFiveGamesOnTheTablesInTurnAndGoesToWhoeverWinsMost() {
        Match<CampaignState, CampaignView> match = Match.start(GAME, Seed.of(2)).playOut(Bots.heuristic(GAME));
        Seq<String> tables = match.events()
                .filter(TurnEvent.Began.class::isInstance)
                .map(event -> ((TurnEvent.Began) event).table());
        assertThat(tables)
                .containsExactlyElementsOf(Array.of("street", "tavern", "duelling-ground", "street", "tavern")
                        .map(key -> Scene.RULES.table(key).name()));
        Seq<String> winners = match.events()
                .filter(TurnEvent.Ended.class::isInstance)
                .flatMap(event -> ((TurnEvent.Ended) event).result().winners());
        int first = winners.count("first"::equals);
        assertThat(match.result().scores().values()).containsExactly(first, winners.size() - first);
        assertThat(match.result().winners()).containsExactly(2 * first > winners.size() ? "first" : "second");
        assertThat(match.state().roster(Side.FIRST).games()).isEqualTo(5);
    }

    @Test
    void whatHappensOnTheTableIsWhatTheReportSays() {
        Scene scene = Scene.contact(
                        Scene.man("rapier", "coup-de-jarnac").withName("Cutter"),
                        Scene.man().withName("Victim"))
                .fight("split B1 attack 1 parry 0", "split A1 attack 0 parry 1", "4", "1", "4");
        assertThat(Report.of(scene.state().field(), Side.FIRST, true))
                .isEqualTo(Report.victory().withVictims("Cutter", 1));
        assertThat(Report.of(scene.state().field(), Side.SECOND, false).of("Victim"))
                .isEqualTo(Deeds.none().withOutOfAction(true).withLamed(true));
    }

    @Test
    void aMemberWhoMustMissAGameIsNotOnTheTable() {
        Roster guards = Scene.RULES.roster("guards").withGames(1);
        Campaign game = GAME.between(guards.updated(guards.leader().get().withAbsence(1)), guards);
        assertThat(game.start().skirmish().get().field().strength(Side.FIRST)).isEqualTo(7);
    }

    @Test
    void aWarbandWithNobodyFitForfeitsTheGame() {
        Roster guards = Scene.RULES.roster("guards").withGames(1);
        Campaign game = GAME.between(guards.withMembers(guards.members().map(member -> member.withAbsence(1))), guards);
        assertThat(game.start().victories(Side.SECOND)).isEqualTo(1);
    }
}
