package io.github.hasard.edward.field;

import io.github.hasard.dice.Distribution;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.View;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** What one seat knows of a battle: all but the other's unrevealed orders and secret entry. Only the library implements it. */
public interface FieldView extends View {
    /** The armies, with all that the card has done to them so far. */
    Battle battle();

    /** The field; none while the card is being applied. */
    Option<Battlefield> field();

    /**
     * The exact odds of the first round of a charge, if nothing else moves, shoots or joins in.
     *
     * @param defending whether the target is taken to have an order to defend
     * @return a refusal that names the rule, if the unit could not charge that target now
     */
    Either<Refusal, Distribution<Exchange>> oddsOfCharge(UnitId unit, UnitId target, boolean defending);

    /**
     * The exact odds of one unit's volley, if nothing else moves or shoots.
     *
     * @param defending whether the target is taken to have an order to defend
     * @return a refusal that names the rule, if the unit could not shoot at that target now
     */
    Either<Refusal, Distribution<Exchange>> oddsOfVolley(UnitId unit, UnitId target, boolean defending);
}
