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
                        new Share(living * ledger.tables().dicePerHero(), Prose.count(living, "Hero", "Heroes")),
                        new Share(ledger.report().won() ? ledger.tables().diceForVictory() : 0, "victory"))
                .appendAll(courtiers.map(member -> new Share(
                        member.at(Moment.COLLECTING_INCOME),
                        member.name() + "'s " + member.reasonAt(Moment.COLLECTING_INCOME))));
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
        String what = thrown.faces().isEmpty()
                ? "of income"
                : "of income, on dice of " + thrown.text()
                        + Share.told(dice(ledger)).mkString(" (", ", ", ")");
        return ledger.transact(CampaignEvent.Account.INCOME, thrown.result(), what, flow);
    }
}
