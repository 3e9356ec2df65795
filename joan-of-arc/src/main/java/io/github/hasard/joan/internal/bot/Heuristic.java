package io.github.hasard.joan.internal.bot;

import io.github.hasard.game.Bot;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.battle.BattleMove.Allocate;
import io.github.hasard.joan.battle.BattleMove.Amend;
import io.github.hasard.joan.battle.BattleMove.Attack;
import io.github.hasard.joan.battle.BattleMove.Command;
import io.github.hasard.joan.battle.BattleMove.Counsel;
import io.github.hasard.joan.battle.BattleMove.GiveOrder;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.BattleMove.Join;
import io.github.hasard.joan.battle.BattleMove.LevelUp;
import io.github.hasard.joan.battle.BattleMove.Motivate;
import io.github.hasard.joan.battle.BattleMove.Pass;
import io.github.hasard.joan.battle.BattleMove.PlayLegend;
import io.github.hasard.joan.battle.BattleMove.Pray;
import io.github.hasard.joan.battle.BattleMove.RerollDoom;
import io.github.hasard.joan.battle.BattleMove.Share;
import io.github.hasard.joan.battle.BattleMove.Shoot;
import io.github.hasard.joan.battle.BattleMove.Target;
import io.github.hasard.joan.battle.BattleMove.UsePower;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.ScenarioMove.Reinforce;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.rules.cards.Aiming;
import io.github.hasard.joan.internal.show.SeatView;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/** The heuristic player. It rates each move from its seat's view alone, and takes the best. */
public final class Heuristic implements Bot<BattleView> {

    /** Enough chance to break ties and vary its games, and too little to override a judgement. */
    private static final double WHIM = 0.03;

    private static final double WORTHWHILE = 0.05;

    /** A move with no row is worth as much as a pass. */
    private static final ByClass<Tactics, Double> RATINGS = ByClass.<Tactics, Double>none()
            .on(Go.class, Tactics::go)
            .on(GiveOrder.class, Tactics::order)
            .on(Attack.class, (now, it) -> now.attack(it.unit(), it.target(), false))
            .on(Shoot.class, (now, it) -> now.attack(it.unit(), it.target(), true))
            .on(Join.class, (now, it) -> 1.0)
            .on(Command.class, Heuristic::command)
            .on(Allocate.class, (now, it) -> allocation(now.at, it))
            .on(Share.class, (now, it) -> share(now.at.world, it))
            .on(Pray.class, (now, it) -> 0.5 * now.at.price(it.gain()))
            .on(RerollDoom.class, (now, it) -> it.means().equals("destiny") ? -1 : 0.5)
            .on(Motivate.class, (now, it) -> motivation(now.at, it))
            .on(LevelUp.class, (now, it) -> Gifts.level(now.at, it))
            .on(PlayLegend.class, Gifts::legend)
            .on(UsePower.class, (now, it) -> Gifts.power(now.at, it))
            .on(Reinforce.class, (now, it) -> Gifts.FIRST);

    private final double[] weights;

    public Heuristic() {
        this(Weight::tuned);
    }

    public Heuristic(ToDoubleFunction<Weight> weights) {
        this.weights = Weight.table(weights);
    }

    @Override
    public Move choose(BattleView view, Seq<Move> moves, RandomGenerator random) {
        Move best = moves.head();
        if (moves.size() == 1) {
            return best;
        }
        Array<Move> all = Array.ofAll(moves);
        var seen = (SeatView) view;
        var tactics = new Tactics(
                new Appraisal(seen.world(), seen.agenda(), view.seat(), weights), best instanceof GiveOrder);
        Rerolling rerolls = best instanceof Amend ? new Rerolling(tactics.at, all) : null;
        double highest = Double.NEGATIVE_INFINITY;
        // Orders and marches take longest to rate, and need not be if something else comes first.
        for (int pass = 0; pass < 2 && highest < Gifts.FIRST; pass++) {
            for (int i = 0; i < all.length(); i++) {
                Move move = all.get(i);
                if ((move instanceof Go || move instanceof GiveOrder) != (pass == 1)
                        || canWait(tactics.at, move, best, highest)) {
                    continue;
                }
                double worth =
                        rerolls != null && move instanceof Amend amend ? rerolls.rate(amend) : rate(tactics, move);
                double rating = worth + WHIM * (random.nextLong() >>> 11) / 0x1p53;
                if (rating > highest) {
                    highest = rating;
                    best = move;
                }
            }
        }
        return best;
    }

    /** Once one unit has somewhere worth going, the troops after it are left to the next decision. */
    private static boolean canWait(Appraisal at, Move move, Move best, double highest) {
        return highest > 2 * WORTHWHILE
                && move instanceof Go go
                && best instanceof Go chosen
                && go.unit().index() != chosen.unit().index()
                && at.piece(go.unit()).is(Kind.TROOP);
    }

    /** The moves that no plan has a view on come first, since plans take time to make. */
    private static double rate(Tactics tactics, Move move) {
        if (move instanceof Pass) {
            return 0;
        } else if (move instanceof Counsel counsel) {
            return Gifts.counsel(tactics.at, counsel);
        } else if (move instanceof Target target && tactics.at.agenda.top() instanceof Aiming aiming) {
            return Gifts.effect(tactics, aiming.effect(), tactics.at.piece(target.unit()));
        }
        for (Plan plan : tactics.at.plans()) {
            double rating = plan.rate(tactics, move);
            if (!Double.isNaN(rating)) {
                return rating;
            }
        }
        return RATINGS.apply(tactics, move).getOrElse(0.0);
    }

    /** Commands come before the commander moves out of range. Troops that stand with others commanded act with them. */
    private static double command(Tactics tactics, Command command) {
        World world = tactics.at.world;
        Piece piece = world.piece(command.unit());
        double best = tactics.bestAction(piece);
        for (Piece other : world.at(piece.at())) {
            best += tactics.at.mayAct(other) ? 0.2 : 0;
        }
        return best > WORTHWHILE ? Gifts.FIRST + 5 + best : -1;
    }

    /** A Kill goes where it destroys nobody, if it can, and a Push to whoever is least missed. */
    private static double allocation(Appraisal at, Allocate allocate) {
        Piece piece = at.piece(allocate.unit());
        boolean last = piece.health() == 1;
        double harm = allocate.hit() == Face.PUSH
                ? at.worth(piece)
                : at.wound(piece, last) * (last && allocate.hit() == Face.DISRUPT ? 0.7 : 1);
        return piece.side() == at.side ? -harm : harm;
    }

    private static double share(World world, Share share) {
        return -world.purse(share.to()).orders()
                + 0.2
                        * world.pieces(piece -> piece.isStanding() && piece.obeys(share.to()))
                                .size();
    }

    private static double motivation(Appraisal at, Motivate motivate) {
        return at.stock(Resource.SCHEME) > 12 && at.worth(at.piece(motivate.unit())) > 3 ? 1 : -1;
    }
}
