package io.github.hasard.joan.scenario.chinon;

import io.github.hasard.data.Node;
import io.github.hasard.joan.scenario.Terms;
import io.github.hasard.joan.world.Rule;

/** Areas hold both sides at once, and units fight within their own. */
public record SharedRooms() implements Rule {

    public static Rule read(Node node, Terms terms) {
        return new SharedRooms();
    }

    @Override
    public boolean sharesAreas() {
        return true;
    }
}
