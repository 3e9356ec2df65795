package io.github.hasard.edward.internal.bot;

import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.ContestMove;
import io.github.hasard.edward.campaign.Tax;
import io.github.hasard.edward.internal.bot.field.Tactician;
import io.github.hasard.edward.internal.rules.combat.TableResult;
import io.github.hasard.edward.internal.rules.muster.HeroJoins;
import io.github.hasard.edward.internal.rules.muster.Join;
import io.github.hasard.edward.internal.show.SeatView;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Bot;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;

/**
 * A sensible player for either seat. Its strategy is {@link Conquest} in {@code edward-i}, and the {@link Planner} in the
 * two-player campaign. It buys what is worth most for its price, and settles a card's choices by trying each.
 */
public final class Heuristic implements Bot<EdwardView> {
    private static final int TRIES = 3;

    /** More than a campaign ever offers: it bounds the work on an umpire's largest armies. */
    private static final int MOST_MOVES_TRIED = 24;
    /** More than any printed card takes: it bounds the work on a card of a group's own. */
    private static final int MOST_STEPS_AHEAD = 30;

    /** A decision, which is known by the class of its first move. */
    private record Asked(Outlook outlook, SeatView view, Seq<Move> moves, RandomGenerator random) {
        World world() {
            return view.world();
        }

        Planner planner() {
            return new Planner(outlook, world());
        }

        <M> Seq<M> moves(Class<M> type) {
            return moves.map(type::cast);
        }
    }

    private static final ByClass<Asked, Move> IN_BATTLE = ByClass.<Asked, Move>none()
            .on(MusterMove.class, (asked, first) -> muster(asked))
            .on(ContestMove.Sally.class, (asked, first) -> muster(asked))
            .on(CampaignMove.Report.class, (asked, first) -> new CampaignMove.QuickBattle())
            .on(BattleMove.KeepAll.class, (asked, first) -> byTrial(asked, TRIES))
            .on(BattleMove.ShiftStorm.class, (asked, first) -> byTrial(asked, TRIES))
            .on(BattleMove.NoteEntry.class, (asked, first) -> entry(asked))
            .on(BattleMove.class, (asked, first) -> pick(asked));

    private static final ByClass<Asked, Move> ALONE = ByClass.<Asked, Move>none()
            .on(CampaignMove.SetTax.class, (asked, first) -> new CampaignMove.SetTax(first.region(), Tax.FULL))
            .on(CampaignMove.Garrison.class, (asked, first) -> new CampaignMove.Garrison(first.region(), 0))
            .on(CampaignMove.SendArmy.class, (asked, first) -> Conquest.army(asked.world(), first.region()))
            .on(
                    CampaignMove.Lead.class,
                    (asked, first) -> Conquest.lead(asked.world(), asked.moves(CampaignMove.Lead.class)));

    private static final ByClass<Asked, Move> IN_CONTEST = ByClass.<Asked, Move>none()
            .on(CampaignMove.SetTax.class, (asked, first) -> asked.planner().tax(first.region()))
            .on(CampaignMove.Garrison.class, (asked, first) -> asked.planner().garrison(first.region()))
            .on(CampaignMove.SendArmy.class, (asked, first) -> asked.planner().army(first.region()))
            .on(CampaignMove.Lead.class, (asked, first) -> asked.planner().lead(asked.moves(CampaignMove.Lead.class)))
            .on(ContestMove.Incite.class, (asked, first) -> asked.planner().intrigue(asked.moves()))
            .on(ContestMove.Spend.class, (asked, first) -> asked.planner().spend(first.region()));

    private final Outlook outlook;
    private final Tactician tactician = new Tactician();

    public Heuristic() {
        this(Outlook.FITTED);
    }

    Heuristic(Outlook outlook) {
        this.outlook = outlook;
    }

    @Override
    public Move choose(EdwardView view, Seq<Move> moves, RandomGenerator random) {
        if (view.field().isDefined()) {
            return tactician.choose(view.field().get(), moves, random);
        }
        var asked = new Asked(outlook, (SeatView) view, moves, random);
        World world = asked.world();
        return (world.battle().isDefined() ? IN_BATTLE : world.figures().isContest() ? IN_CONTEST : ALONE)
                .apply(asked, moves.head())
                .getOrElse(moves.head());
    }

    /** An umpire's garrison is filled in the usual proportions: there, no quick battle says what is best. */
    private static Move muster(Asked asked) {
        return asked.world().realm().season() == 0
                ? asked.moves().head()
                : Mustering.purchase(
                        asked.world(),
                        asked.view().side(),
                        asked.world().figures().quickBattle(),
                        asked.moves());
    }

    /** Where Edward can deploy against it, an entry point must not be foreseen. */
    private static Move entry(Asked asked) {
        if (!asked.world().figures().isContest()) {
            return byTrial(asked, 1);
        }
        Seq<BattleMove.NoteEntry> flanks = asked.moves(BattleMove.NoteEntry.class)
                .filter(move -> move.point().isOnAFlank());
        return flanks.get(asked.random().nextInt(flanks.size()));
    }

    /** A command or a unit, for a muster or for a card. */
    private static Move pick(Asked asked) {
        World world = asked.world();
        Step<World> step = asked.view().agenda().top();
        if (world.realm().season() > 0 && step instanceof Join join) {
            boolean onAField =
                    world.figures().isContest() || asked.view().agenda().steps().contains(new TableResult());
            return Mustering.command(world, join.side(), onAField);
        } else if (world.realm().season() > 0
                && step instanceof HeroJoins hero
                && (world.figures().isContest() || world.inHand().card().isEmpty())) {
            return Mustering.hero(world, hero.side());
        }
        return byTrial(asked, 1);
    }

    /** Plays the rest of the event a few times for each move, on the same dice, and keeps the best for this side. */
    private static Move byTrial(Asked asked, int tries) {
        SeatView view = asked.view();
        Seq<Move> moves = asked.moves();
        if (!view.battle().exists(battle -> battle.card().isDefined())) {
            return moves.head();
        }
        Seed seed = Seed.of(asked.random().nextLong());
        Seq<Double> worths = moves.take(MOST_MOVES_TRIED).map(move -> {
            double worth = 0;
            for (int i = 0; i < tries; i++) {
                worth += outcome(view, move, seed.branch(i).generator());
            }
            return view.side() == Side.EDWARD ? worth : -worth;
        });
        return moves.get(worths.indexOf(worths.max().get()));
    }

    private static double outcome(SeatView view, Move move, RandomGenerator random) {
        Position<World> position = view.imagine(random).play(move).get().state();
        // With fixed numbers for dice, the last choice of an event can run on past the battle.
        for (int step = 0;
                step < MOST_STEPS_AHEAD
                        && position.world()
                                .battle()
                                .exists(battle -> battle.card().isDefined() && !battle.ready());
                step++) {
            Move next = position.turn() instanceof Turn.Chance chance
                    ? chance.sample(random)
                    : ((Turn.Decision) position.turn()).moves().head();
            position = position.play(next).get().state();
        }
        return Evaluation.byStrength(position.world());
    }
}
