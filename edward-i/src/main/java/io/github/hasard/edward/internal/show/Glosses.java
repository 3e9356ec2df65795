package io.github.hasard.edward.internal.show;

import io.github.hasard.data.Prose;
import io.github.hasard.dice.Fraction;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.internal.rules.campaign.Revenues;
import io.github.hasard.game.Move;

/** A few words on each listed move, for people. */
final class Glosses {
    private Glosses() {}

    static String of(SeatView view, Move move) {
        return view.battle().map(battle -> inBattle(view, battle, move)).getOrElse(() -> inCouncil(view, move));
    }

    private static String inCouncil(SeatView view, Move move) {
        if (move instanceof CampaignMove.SetTax tax) {
            Province taxed = view.realm().province(tax.region()).withTax(tax.tax());
            return "pays " + view.figures().money().tax(taxed) + " if quiet; with no garrison, " + rising(view, taxed);
        } else if (move instanceof CampaignMove.Garrison garrison) {
            return rising(view, view.realm().province(garrison.region()).withGarrison(garrison.points()));
        } else if (move instanceof CampaignMove.SendArmy army && army.points() == 0) {
            return "the base falls by " + view.figures().money().unfoughtCost();
        }
        return "";
    }

    private static String inBattle(SeatView view, Battle battle, Move move) {
        if (move instanceof BattleMove.ChooseUnit pick) {
            return battle.army(pick.side())
                    .unit(pick.unit())
                    .map(Briefings::unit)
                    .getOrElse("");
        } else if (move instanceof MusterMove.Enlarge more) {
            return battle.army(more.side())
                    .unit(more.unit())
                    .map(unit -> unit.describe() + "; " + unit.troops().points() + " points")
                    .getOrElse("");
        } else if (move instanceof MusterMove.Raise raise) {
            return view.figures()
                    .troops()
                    .get(raise.troops())
                    .map(troops -> troops.profile() + "; " + troops.smallestUnit() * troops.points() + " points")
                    .getOrElse("");
        } else if (move instanceof MusterMove.Hire hire) {
            return view.figures().armies().followerCosts().get(hire).get() + " points";
        } else if (move instanceof BattleMove.ChooseCommand pick) {
            return battle.army(pick.side())
                    .commands()
                    .drop(pick.index())
                    .headOption()
                    .map(command -> Briefings.leader(command) + "; " + Prose.count(command.stands(), "stand"))
                    .getOrElse("");
        } else if (move instanceof BattleMove.Cancel cancel) {
            return battle.card()
                    .toList()
                    .flatMap(view.figures()::conditions)
                    .drop(cancel.condition() - 1)
                    .headOption()
                    .map(condition -> condition.effect().describe())
                    .getOrElse("");
        }
        return move == MusterMove.Finish.FILL ? "spend the rest in the list's usual proportions" : "";
    }

    private static String rising(SeatView view, Province province) {
        Fraction chance = Revenues.chanceOfRising(view.figures(), province);
        return chance.signum() == 0 ? "it cannot rise" : "its chance of rising is " + chance;
    }
}
