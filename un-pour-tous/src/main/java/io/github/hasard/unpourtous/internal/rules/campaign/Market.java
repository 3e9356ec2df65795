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
import io.github.hasard.unpourtous.warband.FighterType;
import io.github.hasard.unpourtous.warband.Member;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The warband recruits, hires, and turns to its members one at a time to outfit them, until its player is done.
 *
 * @param movesLeft what is left of the allowance of moves that makes trading end
 */
public record Market(int movesLeft) implements LedgerDecision {
    private static final Pattern NAMED =
            Pattern.compile("recruit\\s+(\\S+)(?:\\s+as\\s+(.+))?", Pattern.CASE_INSENSITIVE);
    private static final ByClass<Ledger, Option<Integer>> PRICES = ByClass.<Ledger, Option<Integer>>none()
            .on(
                    AftermathMove.Recruit.class,
                    (ledger, recruit) -> type(ledger, recruit).map(FighterType::cost))
            .on(AftermathMove.Buy.class, (ledger, buy) -> Outfitting.cost(ledger.rules(), buy.item()))
            .on(
                    AftermathMove.Sell.class,
                    (ledger, sell) -> Outfitting.cost(ledger.rules(), sell.item())
                            .map(cost -> cost * ledger.tables().resalePercent() / 100));
    private static final ByClass<Ledger, Option<Refusal>> FAULTS = ByClass.<Ledger, Option<Refusal>>none()
            .on(AftermathMove.Recruit.class, Market::fault)
            .on(
                    Move.class,
                    (ledger, other) -> Option.some(
                            new Refusal("illegal-move", "Recruit someone, outfit a member, or be \"done\".")));
    private static final Answers<Market, Ledger> ANSWERS = Answers.<Market, Ledger>none()
            .on(AftermathMove.Outfit.class, Market::outfit)
            .on(AftermathMove.Recruit.class, Market::recruit)
            .on(AftermathMove.Plain.class, (asked, ledger, done, flow) -> ledger);

    /** The écus that change hands if a move is a purchase, a sale or a recruitment. */
    public static Option<Integer> price(Ledger ledger, Move move) {
        return PRICES.apply(ledger, move).getOrElse(Option.none());
    }

    private static Seq<FighterType> types(Ledger ledger) {
        return ledger.roster().band().types().appendAll(ledger.rules().hiredSwords());
    }

    private static Option<FighterType> type(Ledger ledger, AftermathMove.Recruit recruit) {
        return types(ledger).find(type -> type.key().equals(recruit.type()));
    }

    @Override
    public String prompt(Ledger ledger) {
        return "Recruit and outfit, with " + Words.ecus(ledger.roster().treasury()) + " in hand";
    }

    @Override
    public Description question(Ledger ledger) {
        return CampaignDecisions.MARKET.describe(ledger);
    }

    @Override
    public boolean isOpenEnded() {
        return true;
    }

    @Override
    public Seq<Template> templates(Ledger ledger) {
        Seq<String> types = types(ledger)
                .map(FighterType::key)
                .filter(type -> fault(ledger, new AftermathMove.Recruit(type, Option.none()))
                        .isEmpty());
        return types.isEmpty()
                ? Array.empty()
                : Array.of(new Template(
                        "recruit",
                        "recruit {type} as {name}",
                        Array.empty(),
                        Array.of(Template.Blank.words("type", types), Template.Blank.words("name", Array.empty()))));
    }

    @Override
    public Seq<Move> moves(Ledger ledger) {
        if (movesLeft <= 0) {
            return Array.empty();
        }
        return types(ledger)
                .<Move>map(type -> new AftermathMove.Recruit(type.key(), Option.none()))
                .filter(recruit -> refusal(ledger, recruit).isEmpty())
                .appendAll(ledger.roster().members().map(member -> new AftermathMove.Outfit(member.name())))
                .append(AftermathMove.Plain.DONE);
    }

    @Override
    public Option<Move> read(Ledger ledger, String text) {
        Matcher match = NAMED.matcher(text);
        return match.matches()
                ? Option.some(
                        new AftermathMove.Recruit(match.group(1).toLowerCase(Locale.ROOT), Option.of(match.group(2))))
                : Option.none();
    }

    @Override
    public Option<Refusal> refusal(Ledger ledger, Move move) {
        return FAULTS.apply(ledger, move).get();
    }

    private static Option<Refusal> fault(Ledger ledger, AftermathMove.Recruit recruit) {
        FighterType type = type(ledger, recruit).getOrNull();
        if (type == null) {
            return Option.some(new Refusal(
                    "no-such-fighter",
                    Names.unknown("fighter", recruit.type(), types(ledger).map(FighterType::key))));
        } else if (type.cost() > ledger.roster().treasury()) {
            return Option.some(
                    new Refusal("too-dear", type.name() + ": the price is " + Words.ecus(type.cost()) + "."));
        } else if (recruit.name().exists(name -> !name.equals(name.strip()))) {
            return Option.some(new Refusal("illegal-roster", "A name neither begins nor ends with a space."));
        }
        return ledger.rules()
                .check(ledger.roster().plus(newcomer(ledger, type, recruit)))
                .headOption()
                .map(problem -> new Refusal("illegal-roster", problem.cause()));
    }

    private static Member newcomer(Ledger ledger, FighterType type, AftermathMove.Recruit recruit) {
        Seq<Member> members = ledger.roster().members();
        return Member.recruit(
                recruit.name()
                        .getOrElse(() -> Array.rangeClosed(1, members.size() + 1)
                                .map(number -> type.name() + " " + number)
                                .find(name -> !members.exists(member -> Names.same(member.name(), name)))
                                .get()),
                type);
    }

    @Override
    public Ledger resume(Ledger ledger, Move move, Flow<Ledger> flow) {
        return ANSWERS.play(this, ledger, move, flow);
    }

    private Ledger outfit(Ledger ledger, AftermathMove.Outfit outfit, Flow<Ledger> flow) {
        flow.then(new Outfitting(movesLeft - 1));
        return ledger.about(outfit.member());
    }

    private Ledger recruit(Ledger ledger, AftermathMove.Recruit recruit, Flow<Ledger> flow) {
        Member newcomer = newcomer(ledger, type(ledger, recruit).get(), recruit);
        flow.then(new Market(movesLeft - 1));
        return ledger.with(ledger.roster().plus(newcomer))
                .transact(
                        CampaignEvent.Account.RECRUITING,
                        -newcomer.type().cost(),
                        "to take on " + (recruit.name().isDefined() ? newcomer : newcomer.name()),
                        newcomer.name(),
                        Option.none(),
                        flow);
    }

    @Override
    public Ledger run(Ledger ledger, Flow<Ledger> flow) {
        return LedgerDecision.super.run(ledger.about(""), flow);
    }
}
