package io.github.hasard.joan.internal.world;

import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.board.Terrain;
import java.util.function.Predicate;

/**
 * When a trait applies.
 *
 * @param whom the name on another character's card, for {@code beside} and {@code mourning}
 */
public record Circumstance(When when, String whom) {

    /** The words that data may use. */
    public enum When {
        ALWAYS(""),
        AGAINST_CAVALRY(" against cavalry"),
        AGAINST_INFANTRY(" against infantry"),
        COMMANDED(" when commanded"),
        ALONE(" when alone"),
        IN_PLAIN(" on a plain"),
        IN_FIELD(" in a field"),
        IN_VILLAGE(" in a village"),
        IN_FOREST(" in a forest"),
        IN_MARSH(" in a marsh"),
        WITH_TWO_ALLIES(" with two allies in its area"),
        JUST_REVEALED(" in the round when it is revealed"),
        PER_WOUND(" for each of its wounds"),
        ROLLED_BLANK(" if it has rolled a Blank"),
        BESIDE(" in or next to the area of "),
        MOURNING(" after the death of ");

        private final String clause;

        When(String clause) {
            this.clause = clause;
        }
    }

    /** How many times the trait applies. What the dice show is for the caller to check. */
    public int times(World world, Piece piece, Foes foes) {
        return when == When.PER_WOUND ? piece.wounds() : holds(world, piece, foes) ? 1 : 0;
    }

    public boolean holds(World world, Piece piece, Foes foes) {
        return switch (when) {
            case ALWAYS, ROLLED_BLANK -> true;
            case AGAINST_CAVALRY -> foes.cavalry();
            case AGAINST_INFANTRY -> foes.infantry();
            case COMMANDED -> world.actor(piece.id()).exists(Actor::commanded);
            case ALONE -> piece.isStanding() && world.count(piece.side(), piece.at()) == 1;
            case IN_PLAIN -> standsOn(piece, Terrain.PLAIN);
            case IN_FIELD -> standsOn(piece, Terrain.FIELD);
            case IN_VILLAGE -> standsOn(piece, Terrain.VILLAGE);
            case IN_FOREST -> standsOn(piece, Terrain.FOREST);
            case IN_MARSH -> standsOn(piece, Terrain.MARSH);

            case WITH_TWO_ALLIES -> piece.isStanding() && world.count(piece.side(), piece.at()) >= 3;
            case JUST_REVEALED -> piece.history().unmasked();
            case PER_WOUND -> piece.wounds() > 0;
            case BESIDE ->
                piece.isStanding()
                        && isAnyNamed(world, other -> other.isStanding() && world.steps(piece.at(), other.at()) <= 1);
            case MOURNING -> isAnyNamed(world, other -> other.status() == Status.DESTROYED);
        };
    }

    /** A clause with a leading space, or nothing. */
    public String describe() {
        return when.clause + whom;
    }

    private boolean isAnyNamed(World world, Predicate<Piece> test) {
        for (Piece other : world.everyPiece()) {
            if (other.card().name().equals(whom) && test.test(other)) {
                return true;
            }
        }
        return false;
    }

    private static boolean standsOn(Piece piece, Terrain terrain) {
        return piece.isStanding() && piece.at().terrain() == terrain;
    }
}
