package io.github.hasard.unpourtous.internal.rules.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.unpourtous.campaign.AftermathMove;
import io.github.hasard.unpourtous.campaign.CampaignEvent;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.internal.world.words.Words;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The member at hand buys, sells and hands over kit, or is dismissed. A leader is never dismissed, and a hired sword parts with nothing. */
record Outfitting(int movesLeft) implements LedgerDecision {
    private static final Pattern GIVE = Pattern.compile("give\\s+(\\S+)\\s+to\\s+(.+)", Pattern.CASE_INSENSITIVE);

    static Option<Integer> cost(Rulebook rules, String item) {
        return weapon(rules, item)
                .map(Weapon::cost)
                .orElse(rules.armours().find(piece -> piece.key().equals(item)).map(Armour::cost));
    }

    static Ledger dismiss(Ledger ledger, Flow<Ledger> flow) {
        return ledger.tell(CampaignEvent.Lot.LEFT, flow).with(ledger.roster().without(ledger.subject()));
    }

    private static Option<Weapon> weapon(Rulebook rules, String item) {
        return rules.weapons().find(weapon -> weapon.key().equals(item));
    }

    private static String name(Rulebook rules, String item) {
        return weapon(rules, item)
                .map(Weapon::name)
                .getOrElse(() -> rules.armour(item).name());
    }

    private static Seq<String> keys(Seq<Weapon> weapons, Seq<Armour> armour) {
        return weapons.map(Weapon::key).appendAll(armour.map(Armour::key)).distinct();
    }

    private static Seq<String> spare(Member member) {
        return member.rank() == Rank.HIRED_SWORD ? Array.empty() : keys(member.weapons(), member.armour());
    }

    private static Member with(Rulebook rules, Member member, String item) {
        return weapon(rules, item).map(member::carrying).getOrElse(() -> member.wearing(rules.armour(item)));
    }

    private static Member without(Rulebook rules, Member member, String item) {
        return weapon(rules, item)
                .map(weapon -> member.withWeapons(member.weapons().remove(weapon)))
                .getOrElse(() -> member.withArmour(member.armour().remove(rules.armour(item))));
    }

    @Override
    public String prompt(Ledger ledger) {
        return "Outfit " + ledger.subject() + ", with "
                + Words.ecus(ledger.roster().treasury()) + " in hand";
    }

    @Override
    public Seq<Move> moves(Ledger ledger) {
        Rulebook rules = ledger.rules();
        Member member = ledger.member().get();
        Seq<Move> buys = keys(rules.weapons(), rules.armours())
                .filter(item -> cost(rules, item).get() <= ledger.roster().treasury()
                        && rules.mayCarry(ledger.roster().band(), with(rules, member, item)))
                .map(AftermathMove.Buy::new);
        Seq<Move> sales = spare(member).map(AftermathMove.Sell::new);
        Seq<Move> trades = buys.appendAll(sales).appendAll(Option.when(!member.leads(), AftermathMove.Plain.DISMISS));
        return movesLeft > 0 ? trades.append(AftermathMove.Plain.DONE) : Array.empty();
    }

    @Override
    public boolean isOpenEnded() {
        return true;
    }

    @Override
    public Option<Move> read(Ledger ledger, String text) {
        Matcher match = GIVE.matcher(text);
        if (!match.matches()) {
            return Option.none();
        }
        String taker = Names.<String>find(
                        match.group(2), ledger.roster().members().map(Member::name), name -> name)
                .getOrElse(match.group(2));
        return Option.some(new AftermathMove.Give(match.group(1).toLowerCase(Locale.ROOT), taker));
    }

    @Override
    public Option<Refusal> refusal(Ledger ledger, Move move) {
        if (!(move instanceof AftermathMove.Give give)) {
            return Option.some(new Refusal(
                    "illegal-move", "Play a listed move, or hand kit over, as in \"give dagger to Jean\"."));
        }
        Rulebook rules = ledger.rules();
        Seq<Member> others = ledger.roster().without(ledger.subject()).members();
        Member taker = others.find(other -> other.name().equals(give.member())).getOrNull();
        if (taker == null) {
            return Option.some(new Refusal(
                    "no-such-member", Names.unknown("other member", give.member(), others.map(Member::name))));
        } else if (!spare(ledger.member().get()).contains(give.item())) {
            return Option.some(new Refusal(
                    "no-such-item", ledger.subject() + " has no " + Names.quote(give.item()) + " to give."));
        }
        return Option.when(
                !rules.mayCarry(ledger.roster().band(), with(rules, taker, give.item())),
                () -> new Refusal("illegal-roster", taker.name() + " may not carry that as well."));
    }

    @Override
    public Ledger resume(Ledger ledger, Move move, Flow<Ledger> flow) {
        Rulebook rules = ledger.rules();
        Member member = ledger.member().get();
        Option<Integer> price = Market.price(ledger, move);
        flow.then(
                (price.isDefined() || move instanceof AftermathMove.Give)
                        ? new Outfitting(movesLeft - 1)
                        : new Market(movesLeft - 1));
        if (move instanceof AftermathMove.Buy buy) {
            return ledger.with(with(rules, member, buy.item()))
                    .transact(
                            CampaignEvent.Account.PURCHASE,
                            -price.get(),
                            "for " + member.name() + "'s new " + name(rules, buy.item()),
                            flow);
        } else if (move instanceof AftermathMove.Give give) {
            flow.emit(new CampaignEvent.HandedOver(member.name(), name(rules, give.item()), give.member()));
            return ledger.with(without(rules, member, give.item()))
                    .with(with(rules, ledger.roster().member(give.member()).get(), give.item()));
        } else if (move instanceof AftermathMove.Sell sell) {
            return ledger.with(without(rules, member, sell.item()))
                    .transact(
                            CampaignEvent.Account.SALE,
                            price.get(),
                            "for " + member.name() + "'s " + name(rules, sell.item()),
                            flow);
        }
        return move == AftermathMove.Plain.DISMISS ? dismiss(ledger, flow) : ledger;
    }
}
