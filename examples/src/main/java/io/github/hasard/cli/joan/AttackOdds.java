package io.github.hasard.cli.joan;

import io.github.hasard.cli.odds.OddsTable;
import io.github.hasard.dice.Distribution;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Forecast;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.TooManyOutcomesException;
import io.github.hasard.game.View;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.BattleMove;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.campaign.CampaignView;
import io.vavr.control.Option;

/** The exact odds of an attack in a few words, for a menu. */
final class AttackOdds {

    /** Few enough steps that a menu of attacks does not keep a player waiting. */
    private static final int BUDGET = 20_000;

    /** Whether an action hurts the enemy, takes an enemy out of the fight, and hurts the player's own side. */
    private record Toll(boolean hurts, boolean fells, boolean costs) {}

    private AttackOdds() {}

    /** The odds for the unit by itself: nobody joins in, and nobody spends tokens or Scheme Points. */
    static <S, V extends View> Option<String> of(Game<S, V> game, V view, Move move) {
        if (!(move instanceof BattleMove.Attack || move instanceof BattleMove.Shoot)) {
            return Option.none();
        }
        Bot<V> heuristic = game.heuristic().get();
        Bot<V> thrifty = (seen, moves, random) -> heuristic.choose(seen, moves.reject(AttackOdds::isLeftOut), random);
        BattleView before = battle(view).get();
        try {
            Distribution<Toll> odds = Forecast.of(game)
                    .withPolicy(thrifty)
                    .withBudget(BUDGET)
                    .seen(view, move, after -> toll(before, after))
                    .odds();
            return Option.some("alone: wounds " + OddsTable.percent(odds.probabilityOf(Toll::hurts))
                    + ", fells " + OddsTable.percent(odds.probabilityOf(Toll::fells))
                    + ", is hurt " + OddsTable.percent(odds.probabilityOf(Toll::costs)));
        } catch (TooManyOutcomesException e) {
            return Option.some("too many dice for exact odds");
        }
    }

    private static boolean isLeftOut(Move move) {
        return move instanceof BattleMove.Join
                || move instanceof BattleMove.Motivate
                || move instanceof BattleMove.RerollDoom
                || (move instanceof BattleMove.Amend amend && amend.means().matches("token|destiny"));
    }

    private static Toll toll(BattleView before, View later) {
        Option<BattleView> after = battle(later).filter(view -> view.title().equals(before.title()));
        // In a campaign, an attack that ends the battle leaves no view of it. Only felling a unit does that.
        if (after.isEmpty()) {
            return new Toll(true, true, false);
        }
        Side own = Side.of(before.seat());
        var standing = before.units().filter(unit -> unit.status() == Status.STANDING);
        var fallen = standing.filter(unit -> after.get().unit(unit.id()).status() != Status.STANDING);
        var hurt = standing.filter(unit -> after.get().unit(unit.id()).health() < unit.health())
                .appendAll(fallen);
        return new Toll(
                hurt.exists(unit -> unit.side() != own),
                fallen.exists(unit -> unit.side() != own),
                hurt.exists(unit -> unit.side() == own));
    }

    private static Option<BattleView> battle(View view) {
        return view instanceof CampaignView campaign ? campaign.battle() : Option.some((BattleView) view);
    }
}
