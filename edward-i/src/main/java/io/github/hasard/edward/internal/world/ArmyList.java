package io.github.hasard.edward.internal.world;

import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Troops;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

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

    /** The index of the line for troops of a name; -1 if there is none. */
    public int indexOf(String troops) {
        int index = lines.size() - 1;
        while (index >= 0 && !lines.get(index).troops().name().equals(troops)) {
            index--;
        }
        return index;
    }
}
