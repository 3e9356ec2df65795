package io.github.hasard.pictures.unpourtous;

import io.github.hasard.data.Prose;
import io.github.hasard.pictures.ink.Column;
import io.github.hasard.pictures.ink.Column.Entry;
import io.github.hasard.pictures.ink.Ink;
import io.github.hasard.pictures.ink.Pane;
import io.github.hasard.pictures.ink.Picture;
import io.github.hasard.pictures.ink.Spot;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Skill;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A warband's sheet between games. */
final class Rosters {
    private static final int MARGIN = 20;
    private static final int WIDTH = Picture.BOARD - 2 * MARGIN;
    private static final int FIGURES_FROM = 390;
    private static final int PITCH = 51;
    private static final Seq<Characteristic> FIGURES = Array.of(Characteristic.values());

    private Rosters() {}

    /** The subject is the member whom the roll or the decision at hand is about. */
    static Pane sheet(Rulebook rules, Roster roster, String colour, Option<Member> subject) {
        var heads = new Ink().text(WIDTH - 4, 14, 12, "end faint", "XP");
        FIGURES.forEachWithIndex(
                (figure, i) -> heads.text(FIGURES_FROM + PITCH * i, 14, 11, "mid faint", figure.title()));
        var sheet = new Column(WIDTH)
                .banner(
                        colour,
                        roster.name(),
                        "renown " + rules.renown(roster) + " · " + rules.treasury(roster) + " écus")
                .row(heads, 20);
        for (Member member : roster.members()) {
            sheet.row(member(member, colour, subject.exists(one -> one.name().equals(member.name()))), 44);
        }
        return sheet.pane().carded(MARGIN);
    }

    static Pane key() {
        return new Column(Picture.BOARD)
                .legend(Array.of(
                        new Entry(new Ink().symbol("flag", 0, 0, 16, "grey"), "leader"),
                        new Entry(new Ink().symbol("sword", 0, 0, 16, "grey"), "Hero"),
                        new Entry(new Ink().text(0, 5, 16, "mid bold green", "4"), "better than a recruit"),
                        new Entry(new Ink().text(0, 5, 16, "mid bold red", "2"), "worse")))
                .pane();
    }

    private static Ink member(Member member, String colour, boolean subject) {
        var ink = new Ink().line(new Spot(0, 0), new Spot(WIDTH, 0), "rule");
        if (subject) {
            ink.rect(0, 0, WIDTH, 44, "wash gold");
        }
        if (member.rank() == Rank.HERO) {
            ink.symbol(member.leads() ? "flag" : "sword", 11, 14, 16, colour);
        }
        FIGURES.forEachWithIndex((figure, i) -> {
            boolean worse = member.profile().isWorse(figure, member.type().profile());
            boolean better = member.type().profile().isWorse(figure, member.profile());
            String value = member.profile().get(figure) + (figure.isTarget() ? "+" : "");
            ink.text(
                    FIGURES_FROM + PITCH * i,
                    20,
                    16,
                    worse ? "mid bold red" : better ? "mid bold green" : "mid",
                    value);
        });
        String rest = Array.of(member.type().name())
                .appendAll(Option.when(member.absence() > 0, "misses " + Prose.count(member.absence(), "game")))
                .append(member.injuries().mkString(", "))
                .append(member.weapons()
                        .map(Weapon::name)
                        .appendAll(member.armour().map(Armour::name))
                        .mkString(", "))
                .append(member.skills().map(Skill::name).mkString(", "))
                .reject(String::isEmpty)
                .mkString(" · ");
        return ink.text(26, 20, 16, "bold", member.name(), FIGURES_FROM - 56)
                .text(WIDTH - 4, 20, 16, "end", String.valueOf(member.experience()))
                .text(26, 37, 14, "faint italic", rest, WIDTH - 26)
                .titled(member.name() + ": " + rest);
    }
}
