package io.github.hasard.unpourtous.internal.rules.campaign;

import io.github.hasard.data.Prose;
import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.campaign.CampaignEvent;
import io.github.hasard.unpourtous.campaign.Deeds;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.internal.world.CampaignTables;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Rank;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** The experience that a game earns the member at hand. */
record ExperienceAward(Seq<Share> shares) implements MemberEffects.Personal {
    /** Worked out before anyone's injuries, which may change the leader and the renown. */
    static ExperienceAward of(Ledger ledger, Member member) {
        Rulebook rules = ledger.rules();
        CampaignTables.Awards awards = ledger.tables().awards();
        Report report = ledger.report();
        Deeds deeds = report.of(member.name());
        int gap = rules.follows(Ruling.UNDERDOG) ? report.enemyRenown() - rules.renown(ledger.roster()) : 0;
        return new ExperienceAward(Array.of(
                Share.of(awards.surviving(), "surviving", 1, "surviving"),
                Share.of(
                        report.won() && member.leads() ? awards.winningLeader() : 0,
                        "leading-to-victory",
                        1,
                        "leading to victory"),
                Share.of(
                        deeds.victims() * awards.eachVictim(),
                        "victims",
                        deeds.victims(),
                        Prose.count(deeds.victims(), "enemy", "enemies") + " put out of action"),
                Share.of(
                        deeds.duelsWon() * rules.get(Figure.DUEL_EXPERIENCE),
                        "duels",
                        deeds.duelsWon(),
                        Prose.count(deeds.duelsWon(), "duel") + " won"),
                Share.of(awards.underdog().count(least -> gap >= least), "underdog", 1, "being the underdog")));
    }

    @Override
    public Ledger apply(Ledger ledger, Member member, Flow<Ledger> flow) {
        if (member.rank() != Rank.HIRED_SWORD && Share.total(shares.tail()) > 0) {
            Seq<Share> earned = Share.earned(shares);
            flow.emit(new CampaignEvent.Distinguished(
                    member.name(), earned.map(Share::text), earned.map(Share::portion)));
        }
        flow.then(new MemberEffects.Experience(Share.total(shares)));
        return ledger;
    }

    @Override
    public String describe() {
        return "he gains " + Share.total(shares) + " experience";
    }
}
