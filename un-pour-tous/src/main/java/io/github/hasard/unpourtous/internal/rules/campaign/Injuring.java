package io.github.hasard.unpourtous.internal.rules.campaign;

import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.unpourtous.campaign.CampaignEvent;
import io.github.hasard.unpourtous.internal.world.CampaignTables;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Rank;
import io.vavr.collection.Array;

/** The member at hand rolls on the injury table of his rank. */
enum Injuring implements MemberEffects.Personal {
    FIRST,
    /** One of several further injuries, which is never death or yet more of them. */
    AGAIN;

    @Override
    public Ledger apply(Ledger ledger, Member member, Flow<Ledger> flow) {
        flow.then(new Throwing(this, member.rank() == Rank.HERO));
        return ledger;
    }

    @Override
    public String describe() {
        return "he rolls for injury";
    }

    /** Gives the member at hand an injury. */
    private static Ledger suffer(Ledger ledger, CampaignTables.Injury injury, Flow<Ledger> flow) {
        flow.then(injury.effect());
        return ledger.member()
                .filter(member -> injury.marks())
                .map(member -> ledger.with(member.withInjuries(member.injuries().append(injury.name()))))
                .getOrElse(ledger);
    }

    private record Throwing(Injuring injuring, boolean hero) implements Rolling<Ledger, Integer> {
        private CampaignTables.DiceTable<CampaignTables.Injury> chart(Ledger ledger) {
            return hero ? ledger.tables().heroInjuries() : ledger.tables().henchmanInjuries();
        }

        @Override
        public String what(Ledger ledger) {
            return "The injury of " + ledger.subject();
        }

        @Override
        public Roll<Integer> roll(Ledger ledger) {
            return chart(ledger).dice();
        }

        @Override
        public Ledger settle(Ledger ledger, Throw<Integer> thrown, Flow<Ledger> flow) {
            CampaignTables.Injury injury = chart(ledger).row(thrown.result());
            boolean barred = injuring == AGAIN && injury.firstRollOnly();
            flow.emit(new CampaignEvent.RolledOnTable(
                    ledger.subject(),
                    "for injury",
                    thrown.faces(),
                    injury.name() + (barred ? ", which a further injury cannot be, so he rolls again" : ""),
                    Array.of(injury.name()),
                    barred));
            if (barred) {
                flow.then(this);
                return ledger;
            }
            return suffer(ledger, injury, flow);
        }
    }

    /** What a Coup de Jarnac leaves for good. */
    enum LegWound implements MemberEffects.Personal {
        OF_A_COUP_DE_JARNAC;

        @Override
        public Ledger apply(Ledger ledger, Member member, Flow<Ledger> flow) {
            return suffer(
                    ledger.tell(CampaignEvent.Lot.HAMSTRUNG, flow),
                    ledger.tables().jarnac(),
                    flow);
        }

        @Override
        public String describe() {
            return "he will always limp";
        }
    }
}
