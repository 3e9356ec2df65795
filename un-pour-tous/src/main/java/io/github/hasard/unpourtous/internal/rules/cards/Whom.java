package io.github.hasard.unpourtous.internal.rules.cards;

import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.vavr.control.Option;

/** The fighter that an effect or a condition is about. Its text is the subject of a sentence. */
public interface Whom {
    /** None for the other man, when there is no other. */
    Option<Fighter> in(World world);

    /** Always the same fighter, as a house rule names him. */
    static Whom of(FighterId id) {
        record Named(FighterId id) implements Whom {
            @Override
            public Option<Fighter> in(World world) {
                return Option.some(world.fighter(id));
            }

            @Override
            public String toString() {
                return id.text();
            }
        }
        return new Named(id);
    }

    /** A part in the skill that is acting, as data names it. */
    enum Role implements Whom {
        HOLDER,
        OTHER;

        @Override
        public Option<Fighter> in(World world) {
            return world.focus()
                    .flatMap(focus -> this == HOLDER ? Option.some(focus.holder()) : focus.other())
                    .map(world::fighter);
        }

        @Override
        public String toString() {
            return this == HOLDER ? "he" : "the other";
        }
    }
}
