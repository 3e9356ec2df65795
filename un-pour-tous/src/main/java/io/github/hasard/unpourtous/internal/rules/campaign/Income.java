package io.github.hasard.unpourtous.internal.rules.campaign;

import io.github.hasard.data.Prose;
import io.github.hasard.dice.Die;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.unpourtous.campaign.CampaignEvent;
import io.github.hasard.unpourtous.internal.world.Correction;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * Dice for each Hero who played and lives, for a victory, and for each courtier.
 *
 * @param heroes the names of the Heroes among those who {@code played}
 */
record Income(Seq<String> heroes, Seq<String> played) implements Rolling<Ledger, Integer> {
    private Seq<Share> dice(Ledger ledger) {
        Roster roster = ledger.roster();
        int living = heroes.flatMap(roster::member).size();
        Seq<Member> courtiers = Correction.COURTISAN.isIn(ledger.rules())
                ? roster.members()
                : played.filter(name -> !ledger.report().of(name).outOfAction()).flatMap(roster::member);
        return Array.of(
                        Share.of(
                                living * ledger.tables().dicePerHero(),
                                "heroes",
                                living,
                                Prose.count(living, "Hero", "Heroes")),
                        Share.of(ledger.report().won() ? ledger.tables().diceForVictory() : 0, "victory", 1, "victory"))
                .appendAll(courtiers.map(Income::ofSkills));
    }

    private static Share ofSkills(Member member) {
        String skill = member.reasonAt(Moment.COLLECTING_INCOME);
        return new Share(
                new CampaignEvent.Portion(
                        member.at(Moment.COLLECTING_INCOME),
                        "skill",
                        1,
                        Option.some(member.name()),
                        Option.some(skill)),
                member.name() + "'s " + skill);
    }

    @Override
    public String what(Ledger ledger) {
        return "The income of " + ledger.roster().name();
    }

    @Override
    public Roll<Integer> roll(Ledger ledger) {
        return Die.D6.times(Share.total(dice(ledger))).sum(face -> face);
    }

    @Override
    public Ledger settle(Ledger ledger, Throw<Integer> thrown, Flow<Ledger> flow) {
        Seq<Share> earned = Share.earned(dice(ledger));
        String what = thrown.faces().isEmpty()
                ? "of income"
                : "of income, on dice of " + thrown.text()
                        + earned.map(Share::text).mkString(" (", ", ", ")");
        return ledger.enter(
                new CampaignEvent.Transacted(
                        CampaignEvent.Account.INCOME,
                        thrown.result(),
                        what,
                        ledger.roster().treasury() + thrown.result(),
                        Option.none(),
                        Option.none(),
                        thrown.faces().map(Integer::valueOf),
                        earned.map(Share::portion)),
                flow);
    }
}
