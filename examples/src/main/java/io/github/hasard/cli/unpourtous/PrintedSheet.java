package io.github.hasard.cli.unpourtous;

import static io.github.hasard.scene.Lettering.escaped;

import io.github.hasard.data.Prose;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Skill;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** A warband as one page of HTML to print: its figures, boxes to tick during a game, and what its skills and kit do. */
record PrintedSheet(Rulebook rules, Roster roster) {
    private static final Seq<Characteristic> FIGURES = Array.of(Characteristic.values());
    private static final String STYLES = """
            @page { margin: 14mm; }
            body { max-width: 182mm; margin: 0 auto; color: #000; background: #fff; font: 10pt/1.3 Georgia, "Times New Roman", serif; }
            @media screen { body { padding: 10mm; } }
            h1 { margin: 0; font-size: 20pt; }
            h2 { margin: 5mm 0 1mm; font-size: 11pt; break-after: avoid; }
            h1, p, td, th { overflow-wrap: anywhere; }
            p { margin: 0 0 1mm; }
            table { width: 100%; margin-top: 4mm; border-collapse: collapse; table-layout: fixed; }
            th, td { padding: 1mm 0 0; text-align: center; vertical-align: baseline; }
            thead th { padding-bottom: 1mm; border-bottom: 1.5pt solid; font-size: 7pt; overflow-wrap: normal; }
            tbody { border-bottom: 0.5pt solid; break-inside: avoid; }
            .number { width: 6mm; text-align: left; }
            .name { width: 42mm; text-align: left; }
            .name i { font-size: 8.5pt; font-weight: normal; }
            .kit, .spent { padding: 0 0 1.5mm; font-size: 9pt; }
            .kit { text-align: left; }
            .box { display: inline-block; width: 2.4mm; height: 2.4mm; margin: 0.2mm; border: 0.5pt solid; }
            .rules { columns: 2; column-gap: 7mm; font-size: 8.5pt; }
            .rules p { break-inside: avoid; }
            """;
    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <meta name="viewport" content="width=device-width">
            <title>%1$s</title>
            <style>
            %2$s</style>
            <h1>%1$s</h1>
            <p>%3$s</p>
            <table>
            <thead><tr><th class="number">No.<th class="name">Name%4$s<th>Exp.<th>Cost</thead>
            %5$s</table>
            %6$s</html>
            """;

    String html() {
        Seq<Member> members = roster.members();
        Seq<Skill> skills = roster.band().skills().appendAll(members.flatMap(Member::skills));
        Seq<Tuple2<String, String>> kit = members.flatMap(Member::weapons)
                .map(weapon -> Tuple.of(weapon.name(), weapon.summary()))
                .appendAll(members.flatMap(Member::armour).map(armour -> Tuple.of(armour.name(), armour.summary())))
                .reject(item -> item._2.isEmpty())
                .map(item -> Tuple.of(Prose.capital(item._1), Prose.capital(item._2) + "."));
        return PAGE.formatted(
                escaped(roster.name()),
                STYLES,
                escaped(totals()),
                FIGURES.map(figure -> "<th>" + figure.title()).mkString(),
                members.map(this::rows).mkString(),
                section("Skills", skills.map(skill -> Tuple.of(skill.name(), skill.summary()))) + section("Kit", kit));
    }

    private String totals() {
        Seq<Skill> shared = roster.band().skills();
        return Array.of(
                        roster.name().equals(roster.band().name())
                                ? ""
                                : roster.band().name(),
                        Prose.count(roster.members().size(), "fighter"),
                        "cost " + Prose.count(roster.cost(), "écu"),
                        "treasury " + Prose.count(rules.treasury(roster), "écu"),
                        "renown " + rules.renown(roster),
                        roster.games() == 0 ? "" : Prose.count(roster.games(), "game") + " played",
                        shared.isEmpty() ? "" : shared.mkString("all have ", ", ", ""))
                .reject(String::isEmpty)
                .mkString(" · ");
    }

    /** His number is that of his tag on the table, which one who must miss the game does not have. */
    private String rows(Member member) {
        int number = roster.members().filter(each -> each.absence() == 0).indexOf(member) + 1;
        Profile profile = member.profile();
        return "<tbody><tr><td class=\"number\">" + (number == 0 ? "–" : number)
                + "<th class=\"name\" scope=\"row\"><bdi>" + escaped(member.name()) + "</bdi> <i>"
                + escaped(role(member)) + "</i>"
                + FIGURES.map(figure -> "<td>" + cell(profile, figure)).mkString()
                + "<td>" + member.experience() + "<td>" + member.cost()
                + "\n<tr><td><td class=\"kit\" colspan=\"7\">" + escaped(details(member))
                + boxes(profile.wounds()) + "<td>" + boxes(profile.panache()) + boxes(profile.faith())
                + "<td><td></tbody>\n";
    }

    private static String role(Member member) {
        return member.type().name() + (member.rank() == member.type().rank() ? "" : ", Hero");
    }

    private static String cell(Profile profile, Characteristic figure) {
        int value = profile.get(figure);
        return value == 0 || (figure.isTarget() && value > 6) ? "–" : value + (figure.isTarget() ? "+" : "");
    }

    private static String boxes(int points) {
        return "<td class=\"spent\">" + "<span class=\"box\"></span>".repeat(points);
    }

    private static String details(Member member) {
        Seq<String> kit =
                member.weapons().map(Weapon::name).appendAll(member.armour().map(Armour::name));
        return Array.of(
                        kit.isEmpty() ? "Unarmed" : Prose.capital(kit.mkString(", ")),
                        member.skills().mkString(", "),
                        member.injuries().isEmpty() ? "" : member.injuries().mkString("Injuries: ", ", ", ""),
                        member.absence() == 0 ? "" : "Misses " + Prose.count(member.absence(), "game"),
                        member.type().retainer() == 0
                                ? ""
                                : "Retainer " + Prose.count(member.type().retainer(), "écu"))
                .reject(String::isEmpty)
                .mkString(" · ");
    }

    private static String section(String heading, Seq<Tuple2<String, String>> entries) {
        return entries.isEmpty()
                ? ""
                : entries.distinct()
                        .map(entry -> "<p><b>" + escaped(entry._1) + ".</b> " + escaped(entry._2) + "</p>\n")
                        .mkString("<h2>" + heading + "</h2>\n<div class=\"rules\">\n", "", "</div>\n");
    }
}
