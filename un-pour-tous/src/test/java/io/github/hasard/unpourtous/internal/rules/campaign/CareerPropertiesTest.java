package io.github.hasard.unpourtous.internal.rules.campaign;

import static io.github.hasard.unpourtous.Scene.RULES;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.unpourtous.CampaignLaws;
import io.github.hasard.unpourtous.Generators;
import io.github.hasard.unpourtous.Generators.Case;
import io.github.hasard.unpourtous.Sentences;
import io.github.hasard.unpourtous.campaign.AftermathState;
import io.github.hasard.unpourtous.campaign.AftermathView;
import io.github.hasard.unpourtous.campaign.Campaign;
import io.github.hasard.unpourtous.campaign.CampaignEvent;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Seq;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;

/** Campaigns between any warbands, and the steps after any game. */
@Tag("whole-games")
class CareerPropertiesTest {
    @Provide
    Arbitrary<Case<Campaign>> campaigns() {
        return Generators.campaigns();
    }

    @Provide
    Arbitrary<Case<Game<AftermathState, AftermathView>>> aftermaths() {
        return Generators.aftermaths();
    }

    @Property(seed = "1", tries = 3)
    void anyCampaignKeepsTheLawsAndConservesEcus(@ForAll("campaigns") Case<Campaign> given) {
        var match = CampaignLaws.of(given.game()).every(29).check(given.seed(), Bots.heuristic(given.game()));
        CampaignLaws.checkEcus(match);
        Sentences.checkWords(match);
    }

    @Property(seed = "2", tries = 40)
    void menEcusAndFiguresAreConservedButForWhatIsTold(
            @ForAll("aftermaths") Case<Game<AftermathState, AftermathView>> given) {
        Roster before =
                RULES.readRoster(given.game().setup().options().get("roster").get());
        var match = Match.start(given.game(), given.seed()).playOut(Bots.heuristic(given.game()));
        Roster after = match.state().roster();
        Seq<CampaignEvent.Transacted> deals = all(match, CampaignEvent.Transacted.class);
        int opening = before.games() == 0 ? 200 - before.cost() : before.treasury();
        assertThat(after.treasury())
                .isNotNegative()
                .isEqualTo(deals.foldLeft(opening, (sum, deal) -> sum + deal.ecus()));

        Seq<String> gone = all(match, CampaignEvent.Befell.class)
                .filter(told -> told.lot() == CampaignEvent.Lot.LOST || told.lot() == CampaignEvent.Lot.LEFT)
                .map(CampaignEvent.Befell::member);
        int recruits = deals.count(deal -> deal.account() == CampaignEvent.Account.RECRUITING);
        assertThat(after.members()).hasSize(before.members().size() - gone.size() + recruits);

        for (Member member : before.members().reject(each -> gone.contains(each.name()))) {
            Profile told = all(match, CampaignEvent.FigureChanged.class)
                    .filter(change -> change.member().equals(member.name()))
                    .foldLeft(member.profile(), (profile, change) -> profile.with(change.figure(), change.to()));
            assertThat(after.member(member.name()).get().profile()).isEqualTo(told);
        }
    }

    @Property(seed = "3", tries = 30)
    void anyStepsLeaveARosterThatReadsBackAndAreToldWithEveryDieAndNoKey(
            @ForAll("aftermaths") Case<Game<AftermathState, AftermathView>> given) {
        var match = Match.start(given.game(), given.seed()).playOut(Bots.random());
        assertThat(RULES.readRoster(RULES.write(match.state().roster())))
                .isEqualTo(match.state().roster());
        Sentences.checkDice(match);
        Sentences.checkWords(match);
    }

    private static <E> Seq<E> all(Match<?, ?> match, Class<E> kind) {
        return match.events().filter(kind::isInstance).map(kind::cast);
    }
}
