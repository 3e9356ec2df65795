package io.github.hasard.game;

import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * How a game answers a {@link Matchup}: it lists the words that it knows, and sets the named units up in a state of its
 * own. Its rules do the rest. A game offers one through {@link Game#staging}.
 */
public interface Staging {
    /**
     * A kind of unit.
     *
     * @param name what an answer calls it. No two kinds have the same
     * @param aliases what else a player may call it. Case, accents, hyphens and plurals need none
     */
    record Kind(String name, Seq<String> aliases) {}

    /**
     * Something that may be said of a unit, such as a skill, its cover or its wounds.
     *
     * @param needsNumber whether a number must stand before or after it. If not, it counts 1, or the number before it
     * @param least the lowest number that it takes
     * @param most the highest
     */
    record Detail(String name, Seq<String> aliases, boolean needsNumber, int least, int most) {
        /** One that a unit has or lacks. */
        public static Detail flag(String name, String... aliases) {
            return new Detail(name, Array.of(aliases), false, 1, 1);
        }

        /** One that needs a number. */
        public static Detail number(String name, int least, int most, String... aliases) {
            return new Detail(name, Array.of(aliases), true, least, most);
        }
    }

    /**
     * One unit, as a player asked for it.
     *
     * @param kind the name of its {@link Kind}
     * @param name the same, with a number if its side has several
     * @param details the number of each {@link Detail} that was given, by its name, in the order typed
     */
    record Unit(String kind, String name, Map<String, Integer> details) {
        /** Whether a detail was given. */
        public boolean has(String detail) {
            return details.containsKey(detail);
        }

        /**
         * A detail's number, or 0, where this unit has a limit of its own.
         *
         * @throws IllegalArgumentException if it is more
         */
        public int upTo(int most, String detail) {
            int number = details.getOrElse(detail, 0);
            if (number > most) {
                throw new IllegalArgumentException(
                        "For " + name + ", the most for \"" + detail + "\" is " + most + ", not " + number + ".");
            }
            return number;
        }
    }

    /**
     * A fight that is about to begin.
     *
     * @param <S> the game's state
     * @param <V> the game's view
     */
    interface Stage<S, V extends View> {
        /** The game in which it is fought. */
        Game<S, V> game();

        /** The state before the first die. */
        S start();

        /** Whether the fight has ended. The end of the game ends it too. */
        boolean isOver(S state);

        /** Who makes both sides' choices. */
        Bot<? super V> policy();

        /** What the fight has cost each unit: the attackers and then the defenders, in the order given. */
        Seq<Chances.Toll> tolls(S end);

        /** What a player should know was taken for granted, a sentence each. */
        Seq<String> assumptions();

        /** A sentence to add to the assumptions, for a choice that the policy has made. */
        default Option<String> tell(V view, Move choice) {
            return Option.none();
        }

        /** Whether the rules declare a winner in an event, which takes more work to follow. If not, who loses less wins. */
        default boolean declaresWinner() {
            return false;
        }

        /** The winner, if this is the event that {@link #declaresWinner declares} one. */
        default Option<Chances.Winner> verdict(Event event) {
            return Option.none();
        }
    }

    /** The units that may be named. */
    Seq<Kind> kinds();

    /** What may be said of them. */
    Seq<Detail> details();

    /** The most units on a side. */
    int mostUnits();

    /**
     * Sets a fight up. Each side has at least one unit.
     *
     * @param shot whether the attackers shoot, and do not close
     * @throws IllegalArgumentException with the reason, if the rules allow no such fight
     */
    Stage<?, ?> stage(Seq<Unit> attackers, Seq<Unit> defenders, boolean shot);
}
