package io.github.hasard.unpourtous.internal.show;

import io.github.hasard.unpourtous.internal.world.words.Words;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Locale;

/** A roster laid out for a terminal or a printer. */
public final class RosterSheet {

    private RosterSheet() {}

    public static String of(Rulebook rules, Roster roster) {
        int width =
                roster.members().map(member -> member.toString().length()).max().getOrElse(1);
        String row = "%-" + width + "s  %s %4s %5s\n";
        String list = roster.band().name();
        var sheet = new StringBuilder(roster.name()).append(roster.name().equals(list) ? "\n" : " (" + list + ")\n");
        if (!roster.band().skills().isEmpty()) {
            sheet.append(roster.band().skills().mkString("All have ", ", ", ".\n"));
        }
        sheet.append('\n').append(String.format(Locale.ROOT, row, "", Cards.row(Cards.HEADS), "Exp", "Cost"));
        for (Member member : roster.members()) {
            String figures = Cards.row(Cards.cells(member.profile(), member.rank()));
            sheet.append(String.format(Locale.ROOT, row, member, figures, member.experience(), member.cost()))
                    .append("    ")
                    .append(details(member))
                    .append('\n');
        }
        return sheet.append(String.format(
                        Locale.ROOT,
                        "\nFighters %d. Cost %d écus. Treasury %s. Renown %d.%s\n",
                        roster.members().size(),
                        roster.cost(),
                        Words.ecus(rules.treasury(roster)),
                        rules.renown(roster),
                        roster.games() == 0 ? "" : " Games played " + roster.games() + "."))
                .toString();
    }

    static String kit(Member member) {
        Seq<String> kit =
                member.weapons().map(Weapon::name).appendAll(member.armour().map(Armour::name));
        return kit.isEmpty() ? "unarmed" : kit.mkString(", ");
    }

    private static String details(Member member) {
        return Array.of(
                        kit(member),
                        member.skills().mkString(", "),
                        member.injuries().isEmpty() ? "" : member.injuries().mkString("injuries: ", ", ", ""),
                        member.absence() == 0 ? "" : "games to miss: " + member.absence(),
                        member.type().retainer() == 0
                                ? ""
                                : "retainer " + member.type().retainer())
                .filter(part -> !part.isEmpty())
                .mkString("; ");
    }
}
