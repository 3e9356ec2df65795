package io.github.hasard.unpourtous.internal.rules.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Template;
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
    private static final ByClass<Ledger, Option<Refusal>> FAULTS = ByClass.<Ledger, Option<Refusal>>none()
            .on(AftermathMove.Give.class, Outfitting::fault)
            .on(
                    Move.class,
                    (ledger, other) -> Option.some(new Refusal(
                            "illegal-move", "Play a listed move, or hand kit over, as in \"give dagger to Jean\".")));
    private static final Answers<Outfitting, Ledger> ANSWERS = Answers.<Outfitting, Ledger>none()
            .on(AftermathMove.Buy.class, Outfitting::buy)
            .on(AftermathMove.Sell.class, Outfitting::sell)
            .on(AftermathMove.Give.class, Outfitting::give)
            .on(AftermathMove.Plain.class, Outfitting::finish);

    static Option<Integer> cost(Rulebook rules, String item) {
        return weapon(rules, item)
                .map(Weapon::cost)
                .orElse(rules.armours().find(piece -> piece.key().equals(item)).map(Armour::cost));
    }

    static Ledger dismiss(Ledger ledger, Flow<Ledger> flow) {
        return ledger.tell(CampaignEvent.Lot.LEFT, flow).struckOff();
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
    public Description question(Ledger ledger) {
        return CampaignDecisions.OUTFIT.describe(ledger);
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
    public Seq<Template> templates(Ledger ledger) {
        Seq<String> items = spare(ledger.member().get());
        Seq<String> others = ledger.roster().without(ledger.subject()).members().map(Member::name);
        return items.isEmpty() || others.isEmpty()
                ? Array.empty()
                : Array.of(new Template(
                        "give",
                        "give {item} to {member}",
                        Array.of(ledger.subject()),
                        Array.of(Template.Blank.words("item", items), Template.Blank.words("member", others))));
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
        return FAULTS.apply(ledger, move).get();
    }

    private static Option<Refusal> fault(Ledger ledger, AftermathMove.Give give) {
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
        return ANSWERS.play(this, ledger, move, flow);
    }

    private Ledger buy(Ledger ledger, AftermathMove.Buy buy, Flow<Ledger> flow) {
        Member member = ledger.member().get();
        String item = name(ledger.rules(), buy.item());
        flow.then(new Outfitting(movesLeft - 1));
        return ledger.with(with(ledger.rules(), member, buy.item()))
                .transact(
                        CampaignEvent.Account.PURCHASE,
                        -Market.price(ledger, buy).get(),
                        "for " + member.name() + "'s new " + item,
                        member.name(),
                        Option.some(item),
                        flow);
    }

    private Ledger sell(Ledger ledger, AftermathMove.Sell sell, Flow<Ledger> flow) {
        Member member = ledger.member().get();
        String item = name(ledger.rules(), sell.item());
        flow.then(new Outfitting(movesLeft - 1));
        return ledger.with(without(ledger.rules(), member, sell.item()))
                .transact(
                        CampaignEvent.Account.SALE,
                        Market.price(ledger, sell).get(),
                        "for " + member.name() + "'s " + item,
                        member.name(),
                        Option.some(item),
                        flow);
    }

    private Ledger give(Ledger ledger, AftermathMove.Give give, Flow<Ledger> flow) {
        Rulebook rules = ledger.rules();
        flow.emit(new CampaignEvent.HandedOver(ledger.subject(), name(rules, give.item()), give.member()));
        flow.then(new Outfitting(movesLeft - 1));
        return ledger.with(without(rules, ledger.member().get(), give.item()))
                .with(with(rules, ledger.roster().member(give.member()).get(), give.item()));
    }

    private Ledger finish(Ledger ledger, AftermathMove.Plain move, Flow<Ledger> flow) {
        flow.then(new Market(movesLeft - 1));
        return move == AftermathMove.Plain.DISMISS ? dismiss(ledger, flow) : ledger;
    }
}
