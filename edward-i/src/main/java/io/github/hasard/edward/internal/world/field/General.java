package io.github.hasard.edward.internal.world.field;

import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Deployment;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.field.GeneralId;
import java.util.Objects;

/**
 * A general, and how his command stands.
 *
 * @param index his place among the field's generals
 * @param escort the index of the unit with which he rides, or {@link #ALONE}
 * @param due the turn from which his units come on: 0 for deployment, or {@link #NOT_YET}
 * @param marker the square near which they must come on, if there is one
 */
public record General(int index, GeneralId id, Command command, Quality quality, int escort, int due, int marker) {
    public static final int ALONE = -1;
    public static final int NOT_YET = Integer.MAX_VALUE;

    static General of(int index, GeneralId id, Command command) {
        int due = command.deployment() == Deployment.RESERVE || command.waitsToBePicked()
                ? NOT_YET
                : command.arrivalTurn();
        return new General(index, id, command, command.leader().quality(), ALONE, due, Grid.NOWHERE);
    }

    public boolean isOnField() {
        return escort != ALONE;
    }

    public General riding(int unit) {
        return new General(index, id, command, quality, unit, due, marker);
    }

    public General withQuality(Quality changed) {
        return new General(index, id, command, changed, escort, due, marker);
    }

    public General dueOn(int turn) {
        return new General(index, id, command, quality, escort, turn, marker);
    }

    public General marking(int square) {
        return new General(index, id, command, quality, escort, due, square);
    }

    @Override
    public int hashCode() {
        return Objects.hash(quality.ordinal(), escort, due, marker);
    }
}
