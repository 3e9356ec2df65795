package io.github.hasard.joan.internal.rules.chinon;

import io.github.hasard.joan.internal.world.SpecialRule;

/** Areas hold both sides at once, and units fight within their own. */
public record SharedRooms() implements SpecialRule {

    @Override
    public String words() {
        return "Both sides may stand in one area, and units fight within their own.";
    }

    @Override
    public boolean sharesAreas() {
        return true;
    }
}
