package io.github.hasard.joan.combat;

import io.github.hasard.data.Names;

/** A die of one colour, showing one face. */
public record Pip(CombatDie die, Face face) implements Comparable<Pip> {

    @Override
    public int compareTo(Pip other) {
        return die == other.die ? face.compareTo(other.face) : die.compareTo(other.die);
    }

    /** Such as {@code red-kill}: the spelling for real dice. */
    @Override
    public String toString() {
        return Names.of(die) + "-" + Names.of(face);
    }
}
