package io.github.hasard.features;

import io.github.hasard.data.Json;

/**
 * What a seat knows, as numbers.
 *
 * @param game one row: the seat, its decision, the tracks, the cards and the action under way
 * @param pieces a row for each piece, in the scene's order
 * @param places a row for each place, in the scene's order
 * @param moves a row for each listed move, in order; none if the seat has no decision to make
 */
public record Observation(Matrix game, Matrix pieces, Matrix places, Matrix moves) implements Json.Mappable {
    @Override
    public Json toJson() {
        return Json.object()
                .with("game", game)
                .with("pieces", pieces)
                .with("places", places)
                .with("moves", moves);
    }
}
