package io.github.hasard.cli.unpourtous;

import io.github.hasard.cli.odds.OddsTable;
import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.game.Forecast;
import io.github.hasard.game.Move;
import io.github.hasard.game.TooManyOutcomesException;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.table.Point;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Predicate;

/** The exact odds of a shot, a split, a charge or a feat, in a few words. Everyone's later choices are the heuristic player's. */
final class MoveOdds {
    private static final int BUDGET = 30_000;

    /** Larger fights have too many splits, and too many outcomes, for a menu to wait for. */
    private static final int LARGEST_FIGHT = 3;

    /** One skirmish plays the states of any. */
    private static final Forecast<SkirmishState, SkirmishView> FORECAST =
            Forecast.of(UnPourTous.skirmish()).withBudget(BUDGET);

    private MoveOdds() {}

    static Option<String> of(SkirmishView view, Move move) {
        try {
            return view.actor().flatMap(actor -> of(view, actor, move));
        } catch (TooManyOutcomesException tooMany) {
            return Option.none();
        }
    }

    private static Option<String> of(SkirmishView view, Fighter actor, Move move) {
        Battlefield field = view.field();
        if (move instanceof SkirmishMove.Shoot shoot) {
            Seq<Fighter> target = List.of(field.fighter(shoot.target()));
            Distribution<Battlefield> after = after(view, move);
            return Option.some("wounds " + chance(after, end -> isWounded(end, target)) + ", fells "
                    + chance(after, end -> isFelled(end, target)));
        } else if (move instanceof Fencing.Split
                && field.foes(actor).size() == 1
                && field.fight(actor).size() <= LARGEST_FIGHT) {
            Distribution<Battlefield> after = after(view, move);
            return Option.some("wounds " + chance(after, end -> isWounded(end, field.foes(actor))) + ", is wounded "
                    + chance(after, end -> isWounded(end, List.of(actor))) + " (other splits guessed)");
        } else if (move instanceof Movement.Cross cross) {
            Point landing = cross.path().last();
            return Option.some("gets there "
                    + chance(
                            after(view, move),
                            end -> end.fighter(actor.id()).at().equals(landing)));
        } else if (move instanceof Movement.Charge charge) {
            Fraction home = after(view, move)
                    .probabilityOf(end ->
                            end.fighter(actor.id()).at().equals(charge.path().last()));
            return Option.when(!home.equals(Fraction.ONE), () -> "gets there " + OddsTable.percent(home));
        }
        return Option.none();
    }

    private static Distribution<Battlefield> after(SkirmishView view, Move move) {
        return FORECAST.seen(view, move, SkirmishView::field).odds();
    }

    private static String chance(Distribution<Battlefield> ends, Predicate<Battlefield> outcome) {
        return OddsTable.percent(ends.probabilityOf(outcome));
    }

    private static boolean isWounded(Battlefield end, Seq<Fighter> any) {
        return any.exists(before -> end.fighter(before.id()).wounds() < before.wounds());
    }

    private static boolean isFelled(Battlefield end, Seq<Fighter> any) {
        return any.exists(before -> !end.fighter(before.id()).isInPlay()
                || (before.isAwake() && !end.fighter(before.id()).isAwake()));
    }
}
