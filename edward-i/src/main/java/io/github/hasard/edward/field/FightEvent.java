package io.github.hasard.edward.field;

import io.github.hasard.data.Prose;
import io.github.hasard.game.Event;
import io.vavr.collection.Seq;

/** A volley, a blow, or what came of one. */
public interface FightEvent extends Event {
    /**
     * Dice thrown at a unit. Each that shows what it needs, or more, is a hit.
     *
     * @param needs the lowest face that hits, with the modifiers counted
     * @param left the figures that the target will have, once all the hits so far are taken off
     */
    record Attack(
            UnitId unit, UnitId target, Seq<String> faces, int needs, Seq<Modifier> modifiers, int hits, int left) {
        private String told() {
            return ": " + Prose.count(hits, "hit") + (hits == 0 ? "" : ", leaving " + left) + " (" + faces.mkString(" ")
                    + FightEvent.needing(needs, modifiers) + ").";
        }
    }

    /**
     * A unit shot.
     *
     * @param supplied whether it spent one of its side's supply
     */
    record Shot(Attack attack, boolean supplied) implements FightEvent {
        @Override
        public String text() {
            return attack.unit()
                    + (supplied ? " loose a full volley at " : " shoot at ")
                    + attack.target()
                    + attack.told();
        }
    }

    /** A unit struck in close combat. */
    record Struck(Attack attack) implements FightEvent {
        @Override
        public String text() {
            return attack.unit() + " strike " + attack.target() + attack.told();
        }
    }

    /**
     * A unit tested its morale.
     *
     * @param needs the lowest face that passes, with the modifiers counted. A 10 always does
     * @param gained the disorder that the face gives: 0 for a pass
     * @param disorder what the unit has afterwards
     * @param blessed whether a blessing was spent, so that this face does not count and the test is rolled again
     */
    record Tested(
            UnitId unit,
            Cause cause,
            int face,
            int needs,
            Seq<Modifier> modifiers,
            int gained,
            int disorder,
            boolean blessed)
            implements FightEvent {
        /** Why it tested. */
        public enum Cause {
            SHOOTING,
            COMBAT,
            /** A friend nearby left the field. */
            PANIC,
            /** An enemy came on from a flank. */
            AMBUSH
        }

        @Override
        public String text() {
            String why = switch (cause) {
                case SHOOTING -> ", under the arrows, ";
                case COMBAT -> ", worsted, ";
                case PANIC -> ", seeing friends fall, ";
                case AMBUSH -> ", taken by surprise, ";
            };
            String how = blessed
                    ? "would run, but for a blessing"
                    : gained == 0 ? "stand firm" : "waver: disorder " + disorder;
            return unit + why + how + " (" + face + FightEvent.needing(needs, modifiers) + ").";
        }
    }

    /** A unit left the field from a square: routed, or destroyed if it has no figures. */
    record Removed(UnitId unit, Square square, int figures) implements FightEvent {
        @Override
        public String text() {
            return unit + (figures == 0 ? " are cut down to the last man." : " rout.");
        }
    }

    private static String needing(int needs, Seq<Modifier> modifiers) {
        return " for " + needs + "+" + (modifiers.isEmpty() ? "" : modifiers.mkString("; ", ", ", ""));
    }
}
