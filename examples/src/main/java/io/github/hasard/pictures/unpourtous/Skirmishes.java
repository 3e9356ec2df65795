package io.github.hasard.pictures.unpourtous;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.pictures.ink.Column;
import io.github.hasard.pictures.ink.Column.Entry;
import io.github.hasard.pictures.ink.Ink;
import io.github.hasard.pictures.ink.Lettering;
import io.github.hasard.pictures.ink.Pane;
import io.github.hasard.pictures.ink.Part;
import io.github.hasard.pictures.ink.Picture;
import io.github.hasard.pictures.ink.Spot;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Load;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Litter;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Rank;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A skirmish or a duel: the fighters' bases on the table, and how each of them is. */
final class Skirmishes {
    /** The radius at which a base is drawn, before it is scaled to the table. */
    private static final int BASE = 15;

    private static final Seq<Status> TOLD = Array.of(
            Status.OUT_OF_ACTION, Status.DEPARTED, Status.UNCONSCIOUS, Status.LYING, Status.LEAVING, Status.LAMED);

    private Skirmishes() {}

    static String colour(Side side) {
        return side == Side.FIRST ? "blue" : "red";
    }

    static Picture draw(SkirmishView view, Setting setting) {
        Battlefield field = view.field();
        Seq<Fighter> inPlay = field.fighters().filter(Fighter::isInPlay);
        double scale = setting.length(field.table().scale().radius()) / BASE;
        Seq<Part> parts = Array.of(setting.drawing())
                .appendAll(field.phase() == Phase.DEPLOYMENT ? zones(field, setting) : Array.empty())
                .appendAll(field.litter().map(litter -> litter(litter).as("", setting.spot(litter.at()))))
                .appendAll(field.fighters()
                        .filter(fighter -> fighter.is(Status.OUT_OF_ACTION))
                        .map(fallen -> new Ink()
                                .symbol("slain", 0, 0, 15, "dim " + colour(fallen.side()))
                                .titled(fallen + " fell here")
                                .as("", setting.spot(fallen.at()))))
                .appendAll(inPlay.flatMap(fighter -> duel(field, setting, fighter)))
                .appendAll(inPlay.filter(fighter -> fighter.side() == Side.FIRST)
                        .flatMap(fighter -> field.foes(fighter)
                                .map(foe -> clash(setting.spot(fighter.at()), setting.spot(foe.at()), scale))))
                .appendAll(inPlay.map(fighter -> new Ink()
                        .inset(
                                base(
                                        fighter,
                                        view.actor().exists(actor -> actor.id().equals(fighter.id()))),
                                0,
                                0,
                                scale)
                        .titled(describe(fighter))
                        .as(fighter.id().text(), setting.spot(fighter.at()))));
        return new Picture(
                field.table().name(),
                field.phase() == Phase.DEPLOYMENT
                        ? "Deployment"
                        : "Turn " + field.turn() + " · " + Lettering.title(Names.of(field.phase())),
                new Pane(Picture.BOARD, setting.height(), parts),
                new Column(Picture.BOARD)
                        .legend(setting.legend().appendAll(legend()))
                        .pane(),
                panel(view));
    }

    private static Seq<Part> zones(Battlefield field, Setting setting) {
        return Array.of(Side.values())
                .map(side -> new Ink()
                        .polygon(setting.outline(field.table().zone(side)), "wash " + colour(side))
                        .titled("Where " + field.warband(side) + " deploy")
                        .at(0, 0));
    }

    private static Option<Part> duel(Battlefield field, Setting setting, Fighter fighter) {
        return fighter.duel()
                .filter(duel -> fighter.side() == Side.FIRST)
                .map(duel -> new Ink()
                        .line(
                                setting.spot(fighter.at()),
                                setting.spot(field.fighter(duel.opponent()).at()),
                                "ring thin dashed red")
                        .titled("A duel " + duel.terms().title())
                        .at(0, 0));
    }

    private static Ink litter(Litter litter) {
        return new Ink()
                .symbol(litter.weapon().equals("mug") ? "mug" : "rock", 0, 0, 13, "faint")
                .titled(Lettering.title(litter.weapon()));
    }

    /** A dark band that holds two bases together. */
    private static Part clash(Spot one, Spot other, double scale) {
        var band = new Ink()
                .line(new Spot(0, 0), new Spot((other.x() - one.x()) / scale, (other.y() - one.y()) / scale), "melee");
        return new Ink().inset(band, 0, 0, scale).as("", one);
    }

    private static Ink base(Fighter fighter, boolean acting) {
        String colour = colour(fighter.side());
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
        return fighter.elevation() > 0
                ? ink.text(0, BASE + 9, 9, "mid halo", "↑" + Inches.text(fighter.elevation()) + "″")
                : ink;
    }

    private static Seq<Entry> legend() {
        return Array.of(
                new Entry(new Ink().circle(0, 0, 10, "solid grey").circle(0, 0, 7.5, "ring thin white"), "Hero"),
                new Entry(new Ink().circle(0, 0, 9, "hollow grey"), "on the ground"),
                new Entry(new Ink().circle(0, 0, 10, "glow").circle(0, 0, 7, "solid grey"), "acting"),
                new Entry(
                        new Ink()
                                .inset(
                                        new Ink()
                                                .line(new Spot(-15, 0), new Spot(15, 0), "melee")
                                                .circle(-15, 0, BASE, "solid blue")
                                                .circle(15, 0, BASE, "solid red"),
                                        0,
                                        0,
                                        0.4),
                        "fighting"),
                new Entry(new Ink().symbol("drop", 0, 0, 14, "red"), "wound"),
                new Entry(new Ink().symbol("slain", 0, 0, 14, "grey"), "out of action"),
                new Entry(new Ink().symbol("star", 0, 0, 15, "gold"), "Panache"),
                new Entry(new Ink().symbol("cross", 0, 0, 14, "faint"), "Faith"));
    }

    private static Pane panel(SkirmishView view) {
        Battlefield field = view.field();
        var panel = new Column(Picture.PANEL);
        for (Side side : Array.of(Side.values())) {
            int left = field.strength(side) - field.losses(side);
            panel.banner(colour(side), field.warband(side), left + " of " + field.strength(side));
            for (Fighter fighter : field.fighters().filter(one -> one.side() == side)) {
                panel.row(entry(fighter), 21)
                        .note(32, "faint italic", remarks(view, fighter))
                        .gap(2);
            }
            panel.gap(10);
        }
        if (field.phase() != Phase.DEPLOYMENT) {
            panel.note("", "The Drop: " + field.warband(field.drop()) + ".");
        }
        return panel.pane();
    }

    /** His name, and a pip for each point of Faith, of Panache and of Wounds that he has left. */
    private static Ink entry(Fighter fighter) {
        String colour = colour(fighter.side());
        Seq<Ink> pips = fighter.isInPlay()
                ? Array.fill(fighter.faith(), new Ink().symbol("cross", 0, 0, 12, "faint"))
                        .appendAll(Array.fill(fighter.panache(), new Ink().symbol("star", 0, 0, 14, "gold")))
                        .appendAll(Array.range(0, fighter.profile().wounds())
                                .map(i -> new Ink()
                                        .circle(0, 0, 5, (i < fighter.wounds() ? "solid " : "hollow ") + colour)))
                : Array.of(new Ink().symbol(fighter.is(Status.DEPARTED) ? "arrow" : "slain", 0, 0, 12, "dark"));
        double pitch = Math.min(14, 130.0 / pips.size());
        var ink = new Ink()
                .text(0, 16, 14, "bold " + colour, fighter.id().text())
                .text(
                        32,
                        16,
                        15,
                        fighter.isInPlay() ? "" : "struck",
                        fighter.member().name(),
                        Picture.PANEL - 40 - pitch * pips.size());
        pips.forEachWithIndex((pip, i) -> ink.inset(pip, Picture.PANEL - 7 - pitch * (pips.size() - 1 - i), 11, 1));
        return ink.titled(describe(fighter));
    }

    private static String remarks(SkirmishView view, Fighter fighter) {
        Seq<String> remarks = TOLD.filter(fighter::is)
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
                        .flatMap(split -> split.shares()
                                .map(share -> "in secret, attacks " + share.foe() + " with " + share.attacks()
                                        + " and parries with " + share.parries())));
        return fighter.isInPlay() ? remarks.mkString(", ") : "";
    }

    private static String describe(Fighter fighter) {
        return TOLD.filter(fighter::is)
                .map(Names::words)
                .prepend(fighter.wounds() + " of "
                        + Prose.count(fighter.profile().wounds(), "wound") + " left")
                .prepend(fighter.member().type().name())
                .appendAll(fighter.gear().map(gear -> gear.weapon().name()))
                .mkString(fighter + ": ", ", ", "");
    }
}
