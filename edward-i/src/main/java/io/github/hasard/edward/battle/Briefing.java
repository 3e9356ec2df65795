package io.github.hasard.edward.battle;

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
        return sections.map(
                        section -> section.lines().map(Briefing::wrap).mkString(section.heading() + "\n  ", "\n  ", ""))
                .prepend(title)
                .mkString("\n\n");
    }

    /** Breaks a line between words, so that the sheet fits 100 columns. */
    private static String wrap(String line) {
        var wrapped = new StringBuilder();
        String rest = line;
        for (int width = 98; rest.length() > width && rest.lastIndexOf(' ', width) > 8; width = 95) {
            int space = rest.lastIndexOf(' ', width);
            wrapped.append(rest, 0, space).append("\n     ");
            rest = rest.substring(space + 1);
        }
        return wrapped.append(rest).toString();
    }
}
