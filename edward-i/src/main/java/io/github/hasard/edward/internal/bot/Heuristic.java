package io.github.hasard.edward.internal.bot;

import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Tax;
import io.github.hasard.edward.internal.rules.campaign.Hostility;
import io.github.hasard.edward.internal.show.SeatView;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Bot;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;

/**
 * A sensible player for either seat. As Edward it provokes the regions that it has yet to beat, as many at a time as it
 * can pay for, calms the rest, and sends armies a little larger than the enemy's. It musters by the list's usual
 * proportions, and settles a card's choices by trying each.
 */
public final class Heuristic implements Bot<EdwardView> {
    private static final int LEAD_PERCENT = 108;
    private static final int TRIES = 3;

    /** More than a campaign ever offers: it bounds the work on an umpire's largest armies. */
    private static final int MOST_MOVES_TRIED = 24;
    /** More than any printed card takes: it bounds the work on a card of a group's own. */
    private static final int MOST_STEPS_AHEAD = 30;

    /** A decision, which is known by the class of its first move. */
    private record Asked(SeatView view, Seq<Move> moves, RandomGenerator random) {
        <M> Seq<M> moves(Class<M> type) {
            return moves.map(type::cast);
        }
    }

    private static final ByClass<Asked, Move> CHOICES = ByClass.<Asked, Move>none()
            .on(CampaignMove.SetTax.class, (asked, first) -> tax(asked.view(), first.region()))
            .on(CampaignMove.Garrison.class, (asked, first) -> garrison(asked.view(), first.region(), asked.moves()))
            .on(
                    CampaignMove.SendArmy.class,
                    (asked, first) -> army(asked.view(), first.region(), asked.moves(CampaignMove.SendArmy.class)))
            .on(CampaignMove.Lead.class, (asked, first) -> lead(asked.view(), asked.moves(CampaignMove.Lead.class)))
            .on(CampaignMove.Report.class, (asked, first) -> new CampaignMove.QuickBattle())
            .on(BattleMove.KeepAll.class, (asked, first) -> byTrial(asked, TRIES))
            .on(BattleMove.ShiftStorm.class, (asked, first) -> byTrial(asked, TRIES))
            .on(BattleMove.class, (asked, first) -> byTrial(asked, 1));

    @Override
    public Move choose(EdwardView view, Seq<Move> moves, RandomGenerator random) {
        return CHOICES.apply(new Asked((SeatView) view, moves, random), moves.head())
                .getOrElse(moves.head());
    }

    private static Move tax(SeatView view, Region region) {
        World taxed = view.world().with(view.realm().province(region).withTax(Tax.FULL));
        boolean full = isWanted(view, region)
                || Hostility.chanceOfRising(taxed, region).signum() == 0;
        return new CampaignMove.SetTax(region, full ? Tax.FULL : Tax.HALF);
    }

    private static Move garrison(SeatView view, Region region, Seq<Move> moves) {
        boolean calm = !isWanted(view, region) && view.chanceOfRising(region).doubleValue() > 0.4;
        return moves.get(calm && moves.size() > 1 ? 1 : 0);
    }

    /** Whether a victory there would still count. */
    private static boolean isWanted(SeatView view, Region region) {
        Figures.Victory victory = view.figures().victory();
        return victory.wins(view.realm().province(region)) < victory.winsPerRegion();
    }

    /** A full-sized army if it can be paid for, unless that would starve a later battle that matters more. */
    private static Move army(SeatView view, Region region, Seq<CampaignMove.SendArmy> moves) {
        int enemy = view.enemyPoints(region);
        int reserved = view.realm()
                .provinces()
                .filter(other ->
                        other.hostile() && other.region().compareTo(region) > 0 && isWanted(view, other.region()))
                .map(other -> view.enemyPoints(other.region()))
                .min()
                .getOrElse(0);
        int treasury = view.realm().treasury();
        boolean both = treasury >= enemy + reserved;
        int budget = both ? treasury - reserved : isWanted(view, region) ? treasury : 0;
        Seq<CampaignMove.SendArmy> sound =
                moves.filter(move -> move.points() <= budget && move.points() >= enemy * 9 / 10);
        return sound.find(move -> move.points() * 100 >= enemy * LEAD_PERCENT)
                .orElse(sound.lastOption())
                .getOrElse(moves.head());
    }

    /** Edward goes where a victory counts and is most in doubt. */
    private static Move lead(SeatView view, Seq<CampaignMove.Lead> moves) {
        return moves.minBy(move -> view.realm().province(move.region()).army()
                        - view.enemyPoints(move.region())
                        + (isWanted(view, move.region()) ? 0 : 10_000))
                .get();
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
        return Evaluation.of(position.world());
    }
}
