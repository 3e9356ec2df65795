package io.github.hasard.joan.internal.world;

import io.github.hasard.data.Names;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** A standing ability on a card, which changes dice, results or skills. */
public sealed interface Trait {

    String name();

    String describe();

    /** The roll that a trait is about. */
    enum Stage {
        ATTACK,
        SHOT,
        DEFENCE,
        /** An attack on the unit's area. */
        ENEMY_ATTACK
    }

    /** Whom a trait covers. */
    enum Reach {
        SELF,
        /** Every ally in its area. */
        ALL_HERE,
        /** Itself, and allies in its own or an adjacent area. */
        NEAR
    }

    /** Some of the dice of a roll: any colour or face that is not named matches. */
    record Faces(
            Stage roll,
            @Nullable CombatDie colour,
            @Nullable Face face) {

        public boolean match(Stage stage, Pip pip) {
            return stage == roll && (colour == null || colour == pip.die()) && (face == null || face == pip.face());
        }

        @Override
        public String toString() {
            return (colour == null ? "" : Names.of(colour) + " ") + (face == null ? "die" : face) + " in "
                    + Names.words(roll);
        }
    }

    /** More dice. */
    record Add(String name, Stage roll, CombatDice dice, Circumstance when) implements Trait {
        @Override
        public String describe() {
            return "adds " + Words.dice(dice) + " in " + Names.words(roll) + when.describe();
        }
    }

    /** One face always counts as another. */
    record Count(String name, Faces faces, Face as) implements Trait {
        @Override
        public String describe() {
            return "each " + faces + " counts as a " + as;
        }
    }

    /** One die may be rerolled. */
    record Reroll(String name, Faces faces, Purse cost, Circumstance when) implements Trait {
        @Override
        public String describe() {
            return "may reroll one " + faces + when.describe() + (cost.isEmpty() ? "" : ", for " + cost);
        }
    }

    /** One die may be turned to another face. */
    record Change(String name, Faces faces, Face as, Purse cost) implements Trait {
        @Override
        public String describe() {
            return "may turn one " + faces + " into a " + as + (cost.isEmpty() ? "" : ", for " + cost);
        }
    }

    /** Each such face earns something. */
    record Earn(String name, Faces faces, Purse gain) implements Trait {
        @Override
        public String describe() {
            return "each " + faces + " earns " + gain;
        }
    }

    /** A face of its defence roll strikes a melee attacker. */
    record Strike(String name, Face face, Face as, Circumstance when) implements Trait {
        @Override
        public String describe() {
            return "each " + face + " in defence strikes back as a " + as + when.describe();
        }
    }

    /** Some hits allocated to it have no effect, in each attack. */
    record Cancel(String name, Face face, int times, Reach reach) implements Trait {
        @Override
        public String describe() {
            return "cancels " + times + " " + face + " in each attack"
                    + (reach == Reach.SELF ? "" : ", for an ally too");
        }
    }

    /**
     * A skill is given or taken away.
     *
     * @param whom a kind of unit or a card's key; empty for all
     */
    record Grant(String name, Skill skill, boolean gives, Reach reach, String whom, Circumstance when)
            implements Trait {

        public boolean covers(Piece piece) {
            return whom.isEmpty()
                    || whom.equals(piece.card().key())
                    || whom.equalsIgnoreCase(piece.card().kind().name());
        }

        @Override
        public String describe() {
            boolean kind = List.of(Kind.values()).map(Names::of).contains(whom);
            String each = whom.isEmpty() ? "ally" : kind ? whom : "unit of " + Words.title(whom);
            String who = reach == Reach.SELF ? "" : "each " + each + " in its area ";
            return who + (gives ? "has " : "loses ") + Words.title(skill) + when.describe();
        }
    }

    /** In the Camp phase, an ally's Doom result becomes a Rally. */
    record Revive(String name, Doom doom, int times) implements Trait {
        @Override
        public String describe() {
            return "in Camp, " + (times == Integer.MAX_VALUE ? "every" : times) + " " + Words.title(doom)
                    + " becomes a Rally";
        }
    }

    /** In the Camp phase, some allies' Doom rolls may be made again. */
    record Nurse(String name, int times) implements Trait {
        @Override
        public String describe() {
            return "in Camp, " + times + " allies may reroll the Doom die";
        }
    }
}
