package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.data.Json;
import io.github.hasard.game.Extension;
import io.github.hasard.game.Game;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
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
     * Play from a position of your own, at the start of its phase: to study it, or to test a bot. No record can hold it.
     * It is played under its own {@link Battlefield#rules rules}, so build it on this game's to keep any house rules.
     *
     * @throws IllegalArgumentException if a base does not fit where it is, or overlaps another
     */
    Transition<SkirmishState> from(Battlefield position);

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
