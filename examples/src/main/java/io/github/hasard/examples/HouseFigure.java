package io.github.hasard.examples;

import io.github.hasard.data.Names;
import io.github.hasard.data.Source;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.Game;
import java.nio.file.Path;

/** Corrects a house figure from a data file, such as {@code samples/stronger-france.json}. */
public final class HouseFigure {
    private HouseFigure() {}

    public static void main(String[] args) {
        report(EdwardI.campaign());
        report(EdwardI.campaign().withData(Path.of(args[0])));
    }

    private static void report(Game<EdwardState, EdwardView> game) {
        int points = game.view(game.start(), game.seat("edward")).enemyPoints(Region.FRANCE);
        Source source = game.data().sourceOf("armies", "enemyPoints", "france").get();
        System.out.println("At full tax France fields " + points + " points (" + Names.of(source) + ").");
    }
}
