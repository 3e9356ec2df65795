package io.github.hasard.effect;

import io.github.hasard.game.Seat;

/**
 * Who makes a {@link Effect#choice choice}, as plain data: implement it with a record or an enum.
 *
 * @param <W> the game's world
 */
public interface Chooser<W> {
    /** Who chooses, in the world as it is when the choice comes. */
    Seat seat(W world);

    /** The chooser as the subject of a sentence. */
    String describe();

    /** Always the same seat. */
    static <W> Chooser<W> of(Seat seat) {
        record Fixed<W>(Seat seat) implements Chooser<W> {
            @Override
            public Seat seat(W world) {
                return seat;
            }

            @Override
            public String describe() {
                return seat.name();
            }
        }
        return new Fixed<>(seat);
    }
}
