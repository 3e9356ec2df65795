package io.github.hasard.joan.internal.world;

import io.github.hasard.game.Seat;
import java.util.random.RandomGenerator;

/** A note that seats know only in part. A view holds nothing of it but {@link #knownTo}. */
public interface Secret extends Note {

    /** This note with all that the seat cannot know left blank. */
    @Override
    Note knownTo(Seat seat, World world);

    /** This note, as {@link #knownTo} left it, with its blanks filled at random. */
    Secret imagined(Seat seat, World world, RandomGenerator random);
}
