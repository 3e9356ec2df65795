package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.data.Prose;
import io.github.hasard.game.Event;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.vavr.collection.Seq;
import java.util.Locale;

/** The events of moving, shooting and being hurt. */
public interface FieldEvent extends Event {
    /** How a fighter came to be somewhere else. */
    enum Gait {
        /** He was deployed there. */
        DEPLOYING("takes his place at"),
        /** He walked. */
        WALKING("moves to"),
        /** He crawled. */
        CRAWLING("crawls to"),
        /** He passed over something. */
        PASSING_OVER("vaults to"),
        /** He climbed. */
        CLIMBING("climbs to"),
        /** He sprang. */
        SPRINGING("flies through the air to"),
        /** He fell. */
        FALLING("falls, and lands at"),
        /** He was pushed. */
        PUSHED("is driven back to"),
        /** He changed places with a foe. */
        SWAPPING("turns about to"),
        /** He stepped out of a fight. */
        STEPPING("steps away to");

        private final String verb;

        Gait(String verb) {
            this.verb = verb;
        }
    }

    /** A fighter went from one place to another, straight through each point of a path. */
    record Moved(Who fighter, Gait gait, Point from, Seq<Point> path) implements FieldEvent {
        @Override
        public String text() {
            return fighter + " " + gait.verb + " " + path.lastOption().getOrElse(from) + ".";
        }
    }

    /** A charge struck home. */
    record Charged(Who charger, Who target, boolean free) implements FieldEvent {
        @Override
        public String text() {
            return charger + (free ? " seizes his chance and charges " : " charges ") + target + ".";
        }
    }

    /** A Hero drew a foe off a friend. */
    record Relieved(Who hero, Who friend) implements FieldEvent {
        @Override
        public String text() {
            return "\"To me, Monsieur!\" " + hero + " takes over the fight from " + friend + ".";
        }
    }

    /** A fighter is about to dash. */
    record Dashed(Who fighter, Seq<Integer> dice) implements FieldEvent {
        @Override
        public String text() {
            return fighter + " holds his fire, and rolls " + dice.mkString("+") + " for the inches that he may dash.";
        }
    }

    /**
     * A fighter shot or threw.
     *
     * @param range the distance, in hundredths of an inch
     */
    record Shot(Who shooter, Who target, String weapon, int range) implements FieldEvent {
        @Override
        public String text() {
            return shooter + " aims his " + weapon + " at " + target + ", " + Inches.text(range) + " inches away.";
        }
    }

    /** A fighter lost a wound, and has some left or none. */
    record Wounded(Who fighter, int left) implements FieldEvent {
        @Override
        public String text() {
            return fighter + " is wounded, and has " + Prose.count(left == 0 ? "no" : left, "wound") + " left.";
        }
    }

    /** Something simple that may happen to a fighter. */
    enum Fate {
        /** He got to his feet. */
        STOOD_UP("gets to his feet"),
        /** He lay down by choice. */
        LAY_DOWN("lies down"),
        /** He failed his Pluck test under fire. */
        DIVED("dives for cover"),
        /** He failed to pass over something. */
        STUMBLED("stumbles, and goes no further"),
        /** He failed his Pluck test to charge. */
        BALKED("thinks better of it, and stays where he is"),
        /** He challenged the enemies nearby. */
        CHALLENGED("calls on his enemies to throw down their arms"),
        /** He failed his Pluck test against a challenge. */
        DROPPED_ARMS("drops his weapons"),
        /** He picked up what he had dropped. */
        REARMED("picks up his weapons"),
        /** A sermon took a point of his Pluck. */
        SHAKEN("loses a point of Pluck"),
        /** A shot meant for another found him. */
        CAUGHT_A_STRAY("is hit instead"),
        /** A hit was too weak to wound him. */
        SHRUGGED_OFF("is too tough for so weak a blow"),
        /** A hit concussed him. */
        KNOCKED_OUT("is knocked senseless"),
        /** He is conscious again. */
        CAME_ROUND("comes round"),
        /** A Coup de Jarnac hamstrung him. */
        LAMED("is hamstrung, and will move at half pace"),
        /** He lost a fight with no room to give ground. */
        TRAPPED("is trapped, and takes each hit twice"),
        /** He lost his last wound. */
        OUT_OF_ACTION("is out of action"),
        /** He refused a duel. */
        REFUSED("declines the duel"),
        /** He walked off the table. */
        DEPARTED("leaves the field"),
        /** A skill or a house rule threw him to the ground. */
        KNOCKED_DOWN("is knocked down");

        private final String predicate;

        Fate(String predicate) {
            this.predicate = predicate;
        }

        /** What happens, in words that follow his name. */
        public String words() {
            return predicate;
        }
    }

    /** Something simple happened to a fighter. */
    record Befell(Who fighter, Fate fate) implements FieldEvent {
        @Override
        public String text() {
            return fighter + " " + fate.predicate + ".";
        }
    }

    /** What may be done with, or happen to, a weapon. */
    enum Handling {
        /** He picked it up from the table. */
        PICKED_UP("%1$s picks up the %2$s."),
        /** He loaded it. */
        LOADED("%1$s reloads his %2$s."),
        /** He cleaned it. */
        CLEANED("%1$s cleans his %2$s."),
        /** It misfired. */
        MISFIRED("The %2$s of %1$s misfires."),
        /** It must be cleaned. */
        FOULED("The %2$s of %1$s is fouled."),
        /** It was struck from his hand. */
        DISARMED("The %2$s of %1$s flies from his hand.");

        private final String sentence;

        Handling(String sentence) {
            this.sentence = sentence;
        }
    }

    /** Something was done with, or happened to, a fighter's weapon. */
    record Handled(Who fighter, String weapon, Handling handling) implements FieldEvent {
        @Override
        public String text() {
            return String.format(Locale.ROOT, handling.sentence, fighter, weapon);
        }
    }

    /** A gun that misfired stayed loaded. */
    record HungFire(Who fighter, String weapon) implements FieldEvent {
        @Override
        public String text() {
            return "The " + weapon + " of " + fighter + " stays loaded, and can fire next turn.";
        }
    }

    /** Something thrown came to lie where it can be picked up. */
    record FellAt(String weapon, Point at) implements FieldEvent {
        @Override
        public String text() {
            return "The " + weapon + " falls at " + at + ".";
        }
    }

    /** A skill or a house rule gave a fighter back some of a figure, of which he now has so much. */
    record Regained(Who fighter, Characteristic figure, int points, int now) implements FieldEvent {
        @Override
        public String text() {
            String what =
                    figure == Characteristic.WOUNDS ? Prose.count(points, "wound") : points + " " + figure.title();
            return fighter + " regains " + what + ", and has " + now + ".";
        }
    }
}
