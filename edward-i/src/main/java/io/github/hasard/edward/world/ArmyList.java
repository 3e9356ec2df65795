package io.github.hasard.edward.world;

import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Troops;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What one force must and may buy. */
public record ArmyList(Seq<Line> lines, Map<MusterMove.Hire, Limits> followers) {
    /** How many an army must have, and may have. */
    public record Limits(int min, int max) {}

    /**
     * One troop type.
     *
     * @param share its weight in the usual proportions of the army's points
     */
    public record Line(Troops troops, Limits stands, int share) {}

    public Option<Line> line(String troops) {
        return lines.find(line -> line.troops().name().equals(troops));
    }
}
