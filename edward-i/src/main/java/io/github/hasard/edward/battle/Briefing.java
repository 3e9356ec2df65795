package io.github.hasard.edward.battle;

import io.github.hasard.data.Prose;
import io.vavr.collection.Seq;

/**
 * All that the players need to set up and fight a battle, in the order in which they need it. {@link #toString} is the
 * sheet for the table.
 */
public record Briefing(String title, Seq<Section> sections) {
    /** One stage of setting up. Stages with nothing to say are left out. */
    public record Section(String heading, Seq<String> lines) {}

    @Override
    public String toString() {
        return sections.map(section -> section.lines()
                        .flatMap(line -> Prose.wrapped("  " + line, 5))
                        .mkString(section.heading() + "\n", "\n", ""))
                .prepend(title)
                .mkString("\n\n");
    }
}
