package io.github.hasard.unpourtous.internal.show;

import io.github.hasard.data.Prose;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Locale;

/** What a member's figures, skills and kit are, in words that the board, the sheet and the scene share. */
public final class Cards {
    static final Seq<String> HEADS = Array.of("M", "Sh", "F", "St", "G", "A", "W", "P", "Pan", "Fai");

    private Cards() {}

    /** Ten cells in the order of a profile, each under its head. */
    static String row(Seq<String> cells) {
        return String.format(Locale.ROOT, "%2s %3s %3s %2s %2s %2s %2s %2s %3s %3s", cells.toJavaArray());
    }

    static Seq<String> cells(Profile profile, Rank rank) {
        return Array.of(Characteristic.values()).map(figure -> {
            int value = profile.get(figure);
            boolean heroic = figure == Characteristic.PANACHE || figure == Characteristic.FAITH;
            if (figure.isTarget()) {
                return value > 6 ? "-" : value + "+";
            }
            return heroic && rank == Rank.HENCHMAN && value == 0 ? "-" : String.valueOf(value);
        });
    }

    /** The name and the rule of each skill of a member, and of each piece of his kit that has a rule. */
    public static Seq<Tuple2<String, String>> rules(Member member, Seq<Weapon> weapons) {
        Seq<Tuple2<String, String>> kit = weapons.distinct()
                .map(weapon -> Tuple.of(weapon.name(), weapon.summary()))
                .appendAll(member.armour().map(armour -> Tuple.of(armour.name(), armour.summary())));
        return member.skills()
                .map(skill -> Tuple.of(skill.name(), skill.summary()))
                .appendAll(kit.reject(rule -> rule._2.isEmpty())
                        .map(rule -> Tuple.of(Prose.capital(rule._1), Prose.capital(rule._2) + ".")));
    }

    /** Each rule once, with those who have it. */
    static String glossary(Seq<Tuple2<String, Seq<Tuple2<String, String>>>> byHolder) {
        return byHolder.flatMap(Tuple2::_2)
                .distinct()
                .map(rule -> rule._1
                        + byHolder.filter(holder -> holder._2.contains(rule))
                                .map(Tuple2::_1)
                                .mkString(" (", " ", "): ")
                        + rule._2)
                .map(Cards::wrapped)
                .mkString();
    }

    /** A line that fits the terminal, with its line end. */
    static String wrapped(String line) {
        return Prose.wrapped(line, 5).map(String::stripTrailing).mkString("", "\n", "\n");
    }
}
