package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.data.Json;
import io.github.hasard.game.Extension;
import io.github.hasard.game.Game;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
import io.github.hasard.unpourtous.internal.show.PositionJson;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Roster;
import java.nio.file.Path;

/**
 * A game on the table, between two warbands or two duellists. Its seats are {@code first} and {@code second}. Only the
 * library implements it.
 *
 * <p>Every method that takes a state works on any state, whichever skirmish or duel began it.
 */
public interface Skirmish extends Game<SkirmishState, SkirmishView> {
    /** The rules in force, with the options applied. */
    Rulebook rules();

    /**
     * This game between other warbands.
     *
     * @throws io.github.hasard.data.DataException with every rule that they break
     */
    Skirmish between(Roster first, Roster second);

    /**
     * This game on another table, at the scale of the rules.
     *
     * @throws io.github.hasard.data.DataException if it is not a table that the data could hold, or the warbands do not fit in its zones
     */
    Skirmish on(Table table);

    /**
     * Play from a position of your own, at the start of its phase: to study it, or to test a bot. No record can hold it:
     * {@link #startingFrom} gives a game that one can.
     * It is played under its own {@link Battlefield#rules rules}, so build it on this game's to keep any house rules.
     *
     * @throws IllegalArgumentException naming every fault, such as a negative turn or count of wounds, or a base that
     *     does not fit where it is or overlaps another
     */
    Transition<SkirmishState> from(Battlefield position);

    /**
     * This game, under its own rules, with a field as its options {@code table} and {@code position}. Play begins at the
     * start of the field's phase, and a match of it can be saved.
     *
     * @throws IllegalArgumentException if {@link #from} would, if the field is played for other stakes, or if a fighter
     *     is not of a type in the data
     * @throws io.github.hasard.data.DataException with every problem that those options have
     */
    default Skirmish startingFrom(Battlefield position) {
        if (from(position).state().field().stakes() != start().field().stakes()) {
            throw new IllegalArgumentException("That field is for a "
                    + (position.stakes() == Stakes.HONOUR ? "duel" : "skirmish") + ", and this game is not one.");
        }
        return with(setup().withOptions(setup().options()
                .without("table")
                .with("table", rules().write(position.table()))
                .without("position")
                .with("position", PositionJson.of(rules(), position))));
    }

    @Override
    Skirmish with(Setup setup);

    @Override
    default Skirmish withOption(String key, Object value) {
        return (Skirmish) Game.super.withOption(key, value);
    }

    @Override
    default Skirmish extendedBy(Extension extension) {
        return (Skirmish) Game.super.extendedBy(extension);
    }

    @Override
    default Skirmish withData(Json overrides) {
        return (Skirmish) Game.super.withData(overrides);
    }

    @Override
    default Skirmish withData(Path overrides) {
        return withData(Json.read(overrides));
    }
}
