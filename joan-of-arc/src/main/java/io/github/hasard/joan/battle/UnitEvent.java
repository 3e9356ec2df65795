package io.github.hasard.joan.battle;

import io.github.hasard.data.Names;
import io.github.hasard.game.Event;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What happens to one unit. */
public interface UnitEvent extends Event {

    /** To whom it happened. */
    UnitId unit();

    /** It comes to stand in an area. */
    record Moved(UnitId unit, Motion motion, Area to) implements UnitEvent {
        @Override
        public String text() {
            return unit + " " + motion.phrase() + " " + Words.place(to) + ".";
        }
    }

    /** A commander calls on it. */
    record Commanded(UnitId unit, UnitId commander) implements UnitEvent {
        @Override
        public String text() {
            return commander + " commands " + unit + ".";
        }
    }

    /** It takes a Kill or a Disrupt, and has this much health left. */
    record Wounded(UnitId unit, Face hit, int health) implements UnitEvent {
        @Override
        public String text() {
            return unit + " takes a " + hit + (health > 0 ? ", and has " + health + " health left." : ".");
        }
    }

    /** It leaves the fight, or moves within the infirmary. */
    record StatusChanged(UnitId unit, Status status) implements UnitEvent {
        @Override
        public String text() {
            return unit
                    + switch (status) {
                        case DISRUPTED -> " is Disrupted.";
                        case WAITING -> " waits to rally in the next Camp.";
                        case DESTROYED -> " is destroyed.";
                        case HIDDEN -> " hides.";
                        case CAPTIVE -> " is captured.";
                        case RESERVE, STANDING -> " is " + Names.of(status) + ".";
                    };
        }
    }

    /** It turns to a card of its next level. */
    record Levelled(UnitId unit, String card) implements UnitEvent {
        @Override
        public String text() {
            return unit + " gains a level"
                    + (card.endsWith("-good")
                            ? ", on the side of good."
                            : card.endsWith("-evil") ? ", on the side of evil." : ".");
        }
    }

    /**
     * One of its skills, traits or powers takes effect. The last three say part of the effect as data, and play no part in
     * equality.
     *
     * @param ward the unit that a Bodyguard shields
     * @param was the face of a die that is turned
     * @param now the face that it is turned to
     */
    record AbilityUsed(
            UnitId unit, String ability, String effect, Option<UnitId> ward, Option<Face> was, Option<Face> now)
            implements UnitEvent {

        /** An ability that shields no unit and turns no die. */
        public AbilityUsed(UnitId unit, String ability, String effect) {
            this(unit, ability, effect, Option.none(), Option.none(), Option.none());
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof AbilityUsed that
                    && unit.equals(that.unit)
                    && ability.equals(that.ability)
                    && effect.equals(that.effect);
        }

        @Override
        public int hashCode() {
            return Objects.hash(unit, ability, effect);
        }

        @Override
        public String text() {
            return unit + " uses " + Words.title(ability) + ": " + effect + ".";
        }
    }

    /** It loses a wound. */
    record Healed(UnitId unit) implements UnitEvent {
        @Override
        public String text() {
            return unit + " recovers from a wound.";
        }
    }

    /** It now obeys another player. */
    record Enlisted(UnitId unit, Seat seat) implements UnitEvent {
        @Override
        public String text() {
            return unit + " now obeys " + Words.player(seat) + ".";
        }
    }

    /** It has more dice until the round ends. */
    record Boosted(UnitId unit, CombatDice attack, CombatDice defence) implements UnitEvent {
        @Override
        public String text() {
            return unit + " adds " + Words.dice(attack, defence) + " until the round ends.";
        }
    }

    /** A new level, or being unmasked, has given it these figures, and left it this much health. */
    record CardTurned(UnitId unit, CombatDice attack, CombatDice defence, int health) implements UnitEvent {
        @Override
        public String text() {
            return unit + " now attacks with " + Words.dice(attack) + ", defends with " + Words.dice(defence)
                    + ", and has " + health + " health.";
        }
    }

    /** Having fallen, it is back on this much health. Nothing is said of a unit whose card has only 1. */
    record Restored(UnitId unit, int health) implements UnitEvent {
        @Override
        public String text() {
            return unit + " now has " + health + " health.";
        }
    }

    /** It does not make the {@code attack} or the {@code move} that was open to it. */
    record HeldBack(UnitId unit, String action) implements UnitEvent {
        @Override
        public String text() {
            return unit + " does not " + action + ".";
        }
    }

    /** It has to be put somewhere, and no area will take it. */
    record Stranded(UnitId unit) implements UnitEvent {
        @Override
        public String text() {
            return "There is no place for " + unit + ".";
        }
    }
}
