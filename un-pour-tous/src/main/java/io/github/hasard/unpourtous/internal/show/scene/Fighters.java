package io.github.hasard.unpourtous.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.scene.Drawing;
import io.github.hasard.scene.Figures;
import io.github.hasard.scene.Ink;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Piece.Presence;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Scene.Entry;
import io.github.hasard.scene.Spot;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Load;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Rank;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Fighters as pieces, and their bases. */
final class Fighters {
    /** The radius at which a base is drawn, before it is scaled to the table. */
    static final int BASE = 15;

    /** Move is in inches; {@code moved} and {@code elevation} are in hundredths of one. */
    private static final Figures FIGURES = Figures.named(
            "wounds",
            "panache",
            "faith",
            "move",
            "shooting",
            "fighting",
            "strength",
            "grit",
            "attacks",
            "pluck",
            "moved",
            "elevation",
            "shots-ready",
            "weapons-dropped",
            "dice-bought",
            "secret-attacks",
            "secret-parries");

    private static final Status[] STATUSES = Status.values();
    private static final Seq<Status> TOLD = Array.of(
            Status.OUT_OF_ACTION, Status.DEPARTED, Status.UNCONSCIOUS, Status.LYING, Status.LEAVING, Status.LAMED);

    private Fighters() {}

    /** One who is out of play stays where he was last. */
    static Piece piece(SkirmishView view, Fighter fighter, Scene.Scale scale, boolean acting) {
        Profile profile = fighter.profile();
        Option<Fencing.Split> split = view.split(fighter.id());
        var tags = Members.tags(fighter.member());
        int ready = 0;
        int dropped = 0;
        for (Gear gear : fighter.gear()) {
            Members.tag(tags, gear.weapon().key());
            ready += gear.canShoot() ? 1 : 0;
            dropped += gear.dropped() ? 1 : 0;
        }
        for (Status status : STATUSES) {
            if (fighter.is(status)) {
                Members.tag(tags, Members.STATUSES.get(status.ordinal()));
            }
        }
        if (acting) {
            tags.add(Members.ACTING);
        }
        if (view.field().isEngaged(fighter)) {
            tags.add(Members.ENGAGED);
        }
        if (fighter.duel().isDefined()) {
            tags.add(Members.DUELLING);
        }
        Figures figures = FIGURES.filled(
                        fighter.wounds(),
                        fighter.panache(),
                        fighter.faith(),
                        profile.move(),
                        profile.shooting(),
                        profile.fighting(),
                        profile.strength(),
                        profile.grit(),
                        profile.attacks(),
                        fighter.pluck(),
                        fighter.moved(),
                        fighter.elevation(),
                        ready,
                        dropped,
                        fighter.flourishes(),
                        split.isEmpty() ? 0 : split.get().attacks(),
                        split.isEmpty() ? 0 : split.get().parries())
                .upTo(profile.wounds(), profile.panache(), profile.faith());
        return Piece.of(
                        fighter.id().text(),
                        "fighter",
                        fighter.member().type().key(),
                        fighter.member().name(),
                        Members.id(fighter.side()),
                        Option.none(),
                        !fighter.isInPlay() ? Presence.GONE : fighter.isAwake() ? Presence.IN_PLAY : Presence.DOWN,
                        figures,
                        Array.ofAll(tags))
                .withPosition(Option.when(!fighter.is(Status.DEPARTED), TableScene.spot(scale, fighter.at())))
                .withSize(scale.perInch() * view.field().table().scale().radius() / Inches.ONE);
    }

    static Piece dressed(Piece piece, SkirmishView view, Fighter fighter) {
        String colour = Members.colour(fighter.side());
        Drawing drawing = fighter.isInPlay()
                ? new Ink()
                        .inset(base(fighter, piece.tags().contains(Members.ACTING)), 0, 0, piece.size() / BASE)
                        .drawing()
                : new Ink()
                        .symbol("slain", 0, 0, 15, "dim " + colour)
                        .text(9, 12, 9, "dim " + colour, piece.id())
                        .drawing();
        String state = TOLD.filter(fighter::is)
                .map(Names::words)
                .prepend(piece.id() + ": " + fighter.wounds() + " of "
                        + Prose.count(fighter.profile().wounds(), "wound") + " left")
                .mkString(", ");
        return piece.withText(Members.text(fighter.member(), fighter.gear().map(Gear::weapon))
                        .prepend(state))
                .withRemark(
                        fighter.isInPlay()
                                ? remarks(view, fighter)
                                : fighter.is(Status.DEPARTED) ? "left the field" : "")
                .withIcon(new Ink()
                        .text(-11, 5, fighter.id().number() > 9 ? 12 : 14, "bold " + colour, piece.id())
                        .drawing())
                .withDrawing(drawing);
    }

    static Seq<Entry> legend() {
        Drawing pair = new Ink()
                .line(new Spot(-15, 0), new Spot(15, 0), "melee")
                .circle(-15, 0, BASE, "solid blue")
                .circle(15, 0, BASE, "solid red")
                .drawing();
        return Array.of(
                Entry.of(
                        new Ink()
                                .circle(0, 0, 10, "solid grey")
                                .circle(0, 0, 7.5, "ring thin white")
                                .drawing(),
                        "Hero"),
                Entry.of(new Ink().circle(0, 0, 9, "hollow grey").drawing(), "on the ground"),
                Entry.of(
                        new Ink()
                                .circle(0, 0, 10, "glow")
                                .circle(0, 0, 7, "solid grey")
                                .drawing(),
                        "acting"),
                Entry.of(new Ink().inset(pair, 0, 0, 0.4).drawing(), "fighting"),
                Entry.of(new Ink().symbol("drop", 0, 0, 14, "red").drawing(), "wound"),
                Entry.of(new Ink().symbol("slain", 0, 0, 14, "grey").drawing(), "out of action"),
                new Entry("wounds", new Ink().circle(0, 0, 5, "solid").drawing(), "Wounds left"),
                new Entry("panache", new Ink().symbol("star", 0, 0, 14, "gold").drawing(), "Panache"),
                new Entry("faith", new Ink().symbol("cross", 0, 0, 12, "faint").drawing(), "Faith"));
    }

    private static Drawing base(Fighter fighter, boolean acting) {
        String colour = Members.colour(fighter.side());
        var ink = new Ink();
        if (acting) {
            ink.circle(0, 0, BASE + 4, "glow");
        }
        ink.circle(1, 1.5, BASE, "shadow").circle(0, 0, BASE, (fighter.isStanding() ? "solid " : "hollow ") + colour);
        if (fighter.member().rank() == Rank.HERO) {
            ink.circle(0, 0, BASE - 2.5, "ring thin " + (fighter.isStanding() ? "white" : colour));
        }
        String lettering = fighter.isStanding() ? "white" : fighter.isAwake() ? colour : "struck " + colour;
        ink.text(
                0,
                4.5,
                fighter.id().number() > 9 ? 11 : 13,
                "mid bold " + lettering,
                fighter.id().text());
        int wounds = fighter.profile().wounds() - fighter.wounds();
        for (int wound = 0; wound < wounds; wound++) {
            double x = 7 * wound - 3.5 * (wounds - 1);
            ink.symbol("drop", x, -11, 12, "white").symbol("drop", x, -11, 9, "red");
        }
        String height = fighter.elevation() > 0 ? "↑" + Inches.text(fighter.elevation()) + "″" : "";
        return ink.text(0, BASE + 9, 9, "mid halo", height).drawing();
    }

    private static String remarks(SkirmishView view, Fighter fighter) {
        return TOLD.filter(fighter::is)
                .map(Names::words)
                .appendAll(fighter.duel()
                        .map(duel ->
                                "duels " + duel.opponent() + " " + duel.terms().title()))
                .appendAll(fighter.gear()
                        .filter(gear -> gear.dropped() || gear.misfired() || gear.load() != Load.READY)
                        .map(gear -> gear.weapon().name() + " "
                                + (gear.dropped()
                                        ? "dropped"
                                        : gear.misfired() ? "misfired" : Names.words(gear.load()))))
                .appendAll(view.split(fighter.id())
                        .toList()
                        .flatMap(Fencing.Split::shares)
                        .map(share -> "in secret, attacks " + share.foe() + " with " + share.attacks()
                                + " and parries with " + share.parries()))
                .mkString(", ");
    }
}
