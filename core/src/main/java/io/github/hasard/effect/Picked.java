package io.github.hasard.effect;

import io.github.hasard.data.Prose;
import io.github.hasard.game.Event;
import io.github.hasard.game.Seat;

/** A seat took one option of a {@link Effect#choice choice}, in the open. */
public record Picked(Seat seat, String prompt, String option) implements Event {
    @Override
    public String text() {
        return prompt + " (" + Prose.capital(seat.name().replace('-', ' ')) + "): " + option.replace('-', ' ') + ".";
    }
}
