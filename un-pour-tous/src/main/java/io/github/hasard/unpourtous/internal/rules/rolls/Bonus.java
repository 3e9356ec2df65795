package io.github.hasard.unpourtous.internal.rules.rolls;

import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.warband.Moment;
import org.jspecify.annotations.Nullable;

/** What skills, armour and house rules add to a roll is told as it is counted, so that no number changes in silence. */
public final class Bonus {
    private Bonus() {}

    /** What a fighter gets at a moment; {@code what} says to what, as in "to hit". */
    public static int told(
            Battlefield field,
            Fighter fighter,
            Moment moment,
            @Nullable Fighter against,
            String what,
            Flow<World> flow) {
        int amount = Skills.gets(field, fighter, moment, against);
        if (amount != 0) {
            flow.emit(new TurnEvent.Modified(
                    fighter.who(), amount, what, Skills.reason(field, fighter, moment, against)));
        }
        return amount;
    }
}
