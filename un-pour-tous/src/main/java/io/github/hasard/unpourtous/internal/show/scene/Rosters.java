package io.github.hasard.unpourtous.internal.show.scene;

import io.github.hasard.data.Prose;
import io.github.hasard.scene.Figures;
import io.github.hasard.scene.Ink;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Piece.Presence;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Scene.Entry;
import io.github.hasard.scene.Scene.Track;
import io.github.hasard.scene.Sheet;
import io.github.hasard.scene.Spot;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.table.Side;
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
import java.util.ArrayList;
import java.util.Set;

/**
 * The members of warbands as pieces, and their sheets. A member's id is his name, as in moves and events. If an earlier
 * piece has taken that, it is his seat, a colon and his name.
 */
final class Rosters {
    private static final int MARGIN = 20;
    private static final int WIDTH = Scene.WIDTH - 2 * MARGIN;
    private static final int FIGURES_FROM = 390;
    private static final int PITCH = 51;

    private static final Figures FIGURES = Figures.named(Members.PROFILE
            .map(Characteristic::key)
            .appendAll(Array.of("experience", "games-to-miss", "injuries"))
            .toJavaArray(String[]::new));

    private Rosters() {}

    /** The last of each name who has left a warband, unless one who is still in it has that name. */
    static Seq<Piece> gone(Side side, Roster roster, Seq<Member> departed, Set<String> ids) {
        Seq<Member> last = departed.reverse()
                .distinctBy(Member::name)
                .filter(member -> roster.member(member.name()).isEmpty())
                .reverse();
        return pieces(side, last, Option.none(), ids)
                .map(piece -> piece.withPresence(Presence.GONE).withListed(false));
    }

    /** The subject is the member whom the roll or the decision at hand is about. */
    static Seq<Piece> pieces(Side side, Seq<Member> members, Option<Member> subject, Set<String> ids) {
        return members.map(member -> {
            var tags = Members.tags(member);
            member.weapons().forEach(weapon -> Members.tag(tags, weapon.key()));
            if (subject.exists(one -> one.name().equals(member.name()))) {
                tags.add(Members.ACTING);
            }
            int[] values = new int[FIGURES.keys().size()];
            Members.PROFILE.forEachWithIndex(
                    (figure, i) -> values[i] = member.profile().get(figure));
            values[values.length - 3] = member.experience();
            values[values.length - 2] = member.absence();
            values[values.length - 1] = member.injuries().size();
            return Piece.of(
                    ids.add(member.name()) ? member.name() : TableScene.unique(side.seat() + ":" + member.name(), ids),
                    "member",
                    member.type().key(),
                    member.name(),
                    Members.id(side),
                    Option.none(),
                    member.absence() > 0 ? Presence.DOWN : Presence.WAITING,
                    FIGURES.filled(values),
                    Array.ofAll(tags));
        });
    }

    static Seq<Track> tracks(Rulebook rules, Side side, Roster roster) {
        return Array.of(
                Track.of(side.seat() + ":renown", "renown", Members.id(side), "Renown", rules.renown(roster)),
                Track.of(side.seat() + ":treasury", "treasury", Members.id(side), "Écus", rules.treasury(roster)));
    }

    /** A scene whose first pieces are the members of its sides' rosters in order, with a sheet for each as its board. */
    static Scene sheets(Scene bare, Rulebook rules, Seq<Roster> rosters) {
        var sheet = Sheet.card(MARGIN);
        var pieces = new ArrayList<Piece>();
        rosters.forEachWithIndex((roster, i) -> {
            Scene.Side side = bare.sides().get(i);
            var heads = new Ink().text(WIDTH - 4, 14, 12, "end faint", "XP");
            Members.PROFILE.forEachWithIndex(
                    (figure, at) -> heads.text(FIGURES_FROM + PITCH * at, 14, 11, "mid faint", figure.title()));
            String headline = "renown " + rules.renown(roster) + " · " + rules.treasury(roster) + " écus";
            sheet.gap(i == 0 ? 0 : MARGIN)
                    .banner(new Scene.Side(side.id(), roster.name(), side.colour(), "", headline))
                    .row(heads, 20);
            for (Member member : roster.members()) {
                Piece piece = told(bare.pieces().get(pieces.size()), member);
                pieces.add(sheet.row(
                        piece, line(member, side.colour(), piece.tags().contains(Members.ACTING)), 44));
            }
        });
        return sheet.behind(bare)
                .withCaption("After the game")
                .withPieces(Array.ofAll(pieces).appendAll(bare.pieces().drop(pieces.size())))
                .withLegend(legend());
    }

    /** With his card, and out of the panel. */
    static Piece told(Piece piece, Member member) {
        return piece.withText(Members.text(member, member.weapons())).withListed(false);
    }

    private static Seq<Entry> legend() {
        return Array.of(
                Entry.of(new Ink().symbol("flag", 0, 0, 16, "grey").drawing(), "leader"),
                Entry.of(new Ink().symbol("sword", 0, 0, 16, "grey").drawing(), "Hero"),
                Entry.of(new Ink().text(0, 5, 16, "mid bold green", "4").drawing(), "better than a recruit"),
                Entry.of(new Ink().text(0, 5, 16, "mid bold italic red", "2").drawing(), "worse"));
    }

    private static Ink line(Member member, String colour, boolean subject) {
        var ink = new Ink().line(Spot.ORIGIN, new Spot(WIDTH, 0), "rule");
        if (subject) {
            ink.rect(0, 0, WIDTH, 44, "wash gold");
        }
        if (member.rank() == Rank.HERO) {
            ink.symbol(member.leads() ? "flag" : "sword", 11, 14, 16, colour);
        }
        Members.PROFILE.forEachWithIndex((figure, i) -> {
            boolean worse = member.profile().isWorse(figure, member.type().profile());
            boolean better = member.type().profile().isWorse(figure, member.profile());
            String style = worse ? "mid bold italic red" : better ? "mid bold green" : "mid";
            ink.text(FIGURES_FROM + PITCH * i, 20, 16, style, Members.value(member, figure));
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
                .text(26, 37, 14, "faint italic", rest, WIDTH - 26);
    }
}
