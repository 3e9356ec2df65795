package io.github.hasard.edward.internal.show;

import io.github.hasard.data.Prose;
import io.github.hasard.dice.Fraction;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.house.Moments;
import io.github.hasard.edward.internal.rules.campaign.BattleResult;
import io.github.hasard.edward.internal.rules.campaign.Hostility;
import io.github.hasard.edward.internal.rules.campaign.Taxes;
import io.github.hasard.edward.internal.rules.combat.Strength;
import io.github.hasard.edward.internal.rules.muster.LeaveBehind;
import io.github.hasard.edward.internal.world.ArmyList;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.words.Words;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;

/** A few words on each listed move, for people. */
final class Glosses {
    private static final ByClass<World, String> IN_COUNCIL = ByClass.<World, String>none()
            .on(CampaignMove.SetTax.class, Glosses::tax)
            .on(CampaignMove.Garrison.class, Glosses::garrison)
            .on(CampaignMove.SendArmy.class, Glosses::army)
            .on(CampaignMove.Lead.class, (world, move) -> forces(world, move.region()))
            .on(CampaignMove.Fight.class, (world, move) -> forces(world, move.region()));

    private static final ByClass<World, String> IN_BATTLE = ByClass.<World, String>none()
            .on(MusterMove.Drop.class, Glosses::drop)
            .on(MusterMove.Trim.class, (world, move) -> "thin the units evenly, until the army is within its points")
            .on(MusterMove.Enlarge.class, Glosses::enlarge)
            .on(MusterMove.Hire.class, Glosses::hire)
            .on(MusterMove.Finish.class, Glosses::finish)
            .on(BattleMove.ChooseUnit.class, Glosses::unit)
            .on(BattleMove.ChooseCommand.class, Glosses::command)
            .on(BattleMove.Cancel.class, Glosses::cancel)
            .on(
                    BattleMove.ShiftStorm.class,
                    (world, move) ->
                            move.shift() == 0 ? "" : "a storm is " + (move.shift() > 0 ? "more" : "less") + " likely")
            .on(BattleMove.NoteEntry.class, (world, move) -> Words.entry(move.point()))
            .on(CampaignMove.Report.class, (world, move) -> new BattleResult(move.verdict()).describe())
            .on(
                    CampaignMove.QuickBattle.class,
                    (world, move) -> "roll for it, at strengths of " + Strength.of(world, Side.EDWARD) + " to "
                            + Strength.of(world, Side.OPPONENT));

    private Glosses() {}

    static String of(SeatView view, Move move) {
        if (move instanceof MusterMove.Raise raise) {
            return raise(view, raise);
        }
        return (view.battle().isDefined() ? IN_BATTLE : IN_COUNCIL)
                        .apply(view.world(), move)
                        .getOrElse("")
                + (move instanceof BattleMove.ChooseUnit pick ? picked(view, pick) : "");
    }

    /** The army changes only after the last stand is picked, so the board does not show the earlier ones. */
    private static String picked(SeatView view, BattleMove.ChooseUnit move) {
        int stands = view.action()
                .filter(action -> action.standsLeft() > 0)
                .map(action -> action.picked().count(move.side().label(move.unit())::equals))
                .getOrElse(0);
        return stands == 0 ? "" : "; " + stands + " picked so far";
    }

    private static String tax(World world, CampaignMove.SetTax move) {
        World taxed = world.with(world.realm().province(move.region()).withTax(move.tax()));
        return "pays " + Taxes.due(taxed, move.region()) + " if quiet; with no garrison, "
                + rising(taxed, move.region());
    }

    private static String garrison(World world, CampaignMove.Garrison move) {
        return rising(world.with(world.realm().province(move.region()).withGarrison(move.points())), move.region());
    }

    private static String army(World world, CampaignMove.SendArmy move) {
        String unless = world.houseRules().hooks().hears(Moments.RisingUnanswered.class)
                ? ", unless a house rule says otherwise"
                : "";
        return move.points() == 0
                ? "the base falls by " + world.figures().money().unfoughtCost() + unless
                : "";
    }

    private static String forces(World world, Region region) {
        return world.realm().province(region).army() + " points against " + Hostility.enemyPoints(world, region);
    }

    /** Two lists may each have troops of one name, so it matters who is buying. */
    private static String raise(SeatView view, MusterMove.Raise move) {
        Side buyer = view.action().flatMap(Underway::side).getOrElse(Side.EDWARD);
        return view.battle()
                .toList()
                .flatMap(battle -> view.figures().list(buyer, battle.region()).lines())
                .map(ArmyList.Line::troops)
                .find(troops -> troops.name().equals(move.troops()))
                .map(troops -> troops.profile() + "; " + troops.smallestUnit() * troops.points() + " points")
                .getOrElse("");
    }

    private static String drop(World world, MusterMove.Drop move) {
        return world.army(move.side())
                .unit(move.unit())
                .map(unit -> unit.describe() + "; saves "
                        + LeaveBehind.dropped(unit) * unit.troops().points() + " points")
                .getOrElse("");
    }

    private static String enlarge(World world, MusterMove.Enlarge move) {
        return world.army(move.side())
                .unit(move.unit())
                .map(unit -> unit.describe() + "; " + unit.troops().points() + " points")
                .getOrElse("");
    }

    private static String hire(World world, MusterMove.Hire follower) {
        return world.figures().armies().followerCosts().get(follower).get() + " points";
    }

    private static String finish(World world, MusterMove.Finish move) {
        return move == MusterMove.Finish.FILL ? "spend the rest in the list's usual proportions" : "";
    }

    private static String unit(World world, BattleMove.ChooseUnit move) {
        return world.army(move.side()).unit(move.unit()).map(Briefings::unit).getOrElse("");
    }

    private static String command(World world, BattleMove.ChooseCommand move) {
        return world.army(move.side())
                .commands()
                .drop(move.index())
                .headOption()
                .map(command -> Briefings.leader(command) + "; " + Prose.count(command.stands(), "stand"))
                .getOrElse("");
    }

    private static String cancel(World world, BattleMove.Cancel move) {
        return world.inHand()
                .card()
                .toList()
                .flatMap(world.figures()::conditions)
                .drop(move.condition() - 1)
                .headOption()
                .map(condition -> condition.effect().describe())
                .getOrElse("");
    }

    private static String rising(World world, Region region) {
        Fraction chance = Hostility.chanceOfRising(world, region);
        return chance.signum() == 0 ? "it cannot rise" : "its chance of rising is " + chance;
    }
}
