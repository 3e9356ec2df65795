package io.github.hasard.unpourtous.internal.rules.campaign;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.unpourtous.campaign.AftermathMove;
import io.github.hasard.unpourtous.campaign.CampaignEvent;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A hired sword stays only if he is paid. */
enum Retainer implements LedgerDecision, Decide<Ledger, AftermathMove.Plain>, Effect<Ledger> {
    DUE;

    static int due(Ledger ledger) {
        return ledger.member().get().type().retainer();
    }

    @Override
    public String prompt(Ledger ledger) {
        return ledger.subject() + " asks his retainer of " + Words.ecus(due(ledger));
    }

    @Override
    public Description question(Ledger ledger) {
        return CampaignDecisions.RETAINER.describe(ledger);
    }

    @Override
    public Seq<AftermathMove.Plain> moves(Ledger ledger) {
        return due(ledger) <= ledger.roster().treasury()
                ? Array.of(AftermathMove.Plain.PAY, AftermathMove.Plain.DISMISS)
                : Array.of(AftermathMove.Plain.DISMISS);
    }

    @Override
    public Ledger decided(Ledger ledger, AftermathMove.Plain move, Flow<Ledger> flow) {
        if (move == AftermathMove.Plain.PAY) {
            return ledger.transact(
                    CampaignEvent.Account.RETAINER,
                    -due(ledger),
                    "to retain " + ledger.subject(),
                    ledger.subject(),
                    Option.none(),
                    flow);
        }
        flow.emit(new CampaignEvent.Unpaid(ledger.subject(), due(ledger)));
        return Outfitting.dismiss(ledger, flow);
    }

    @Override
    public String describe() {
        return "he is paid his retainer, or leaves";
    }
}
