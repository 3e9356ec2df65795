package io.github.hasard.unpourtous.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.scene.Action;
import io.github.hasard.scene.Drawing;
import io.github.hasard.scene.Figures;
import io.github.hasard.scene.Ink;
import io.github.hasard.scene.Lettering;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Scene.Note;
import io.github.hasard.scene.Scene.Track;
import io.github.hasard.scene.Spot;
import io.github.hasard.unpourtous.internal.show.ActionText;
import io.github.hasard.unpourtous.internal.world.Forms;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Underway;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Litter;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashSet;

/** A skirmish or a duel as a scene. Its pieces are the fighters in order, then whatever lies about. */
public final class SkirmishScene {
    private static final Figures ACTION = Figures.named("hits-left", "needed");

    private SkirmishScene() {}

    public static Scene bare(SkirmishView view) {
        return on(view.field().table().bareScene(), view);
    }

    public static Scene full(SkirmishView view) {
        Battlefield field = view.field();
        Scene table = field.table().scene();
        Scene bare = on(table, view);
        Array<Fighter> fighters = field.fighters();
        boolean deploying = field.phase() == Phase.DEPLOYMENT;
        return bare.withCaption(
                        deploying
                                ? "Deployment"
                                : "Turn " + field.turn() + " · " + Lettering.title(Names.of(field.phase())))
                .withSides(Members.SIDES.map(side -> Members.side(
                        side,
                        field.warband(side),
                        field.strength(side) - field.losses(side) + " of " + field.strength(side))))
                .withPieces(bare.pieces()
                        .zipWithIndex((piece, i) -> i < fighters.size()
                                ? Fighters.dressed(piece, view, fighters.get(i))
                                : piece.withListed(false)
                                        .withDrawing(new Ink()
                                                .symbol(piece.type().equals("mug") ? "mug" : "rock", 0, 0, 13, "faint")
                                                .drawing())))
                .withTracks(bare.tracks().map(track -> track.withListed(false)))
                .withNotes(
                        deploying
                                ? Array.empty()
                                : Array.of(new Note("", Array.of("The Drop: " + field.warband(field.drop()) + "."))))
                .withAction(view.action().map(action -> action(action).withText(ActionText.sentence(field, action))))
                .withLegend(table.legend().appendAll(Fighters.legend()))
                .withOverlay(overlay(field, table));
    }

    private static Scene on(Scene table, SkirmishView view) {
        Battlefield field = view.field();
        Scene.Scale scale = table.scale().get();
        Option<FighterId> actor = view.actor().map(Fighter::id);
        var pieces = new ArrayList<Piece>();
        field.fighters()
                .forEach(fighter -> pieces.add(Fighters.piece(view, fighter, scale, actor.contains(fighter.id()))));
        var ids = new HashSet<String>();
        for (Litter litter : field.litter()) {
            String id = TableScene.unique(
                    litter.weapon() + ":" + litter.at().x() + ":" + litter.at().y(), ids);
            pieces.add(Piece.of(id, "litter", Lettering.title(litter.weapon()))
                    .withType(litter.weapon())
                    .withPosition(Option.some(TableScene.spot(scale, litter.at()))));
        }
        return table.withSeat(view.seat().name())
                .withSides(Members.SIDES.map(side -> Members.side(side, field.warband(side), "")))
                .withPieces(Array.ofAll(pieces))
                .withTracks(Members.SIDES
                        .flatMap(side -> tracks(field, side))
                        .prepend(Track.of("turn", "Turn", field.turn())))
                .withAction(view.action().map(SkirmishScene::action))
                .withTags(Array.of(Members.PHASES.get(field.phase().ordinal())))
                .withVocabulary(Members.vocabulary(field.rules()));
    }

    private static Seq<Track> tracks(Battlefield field, Side side) {
        String seat = side.seat().name();
        int strength = field.strength(side);
        boolean drop = field.phase() != Phase.DEPLOYMENT && field.drop() == side;
        return Array.of(
                Track.of(seat + ":fighters", "fighters", Members.id(side), "Fighters", strength - field.losses(side))
                        .withMaximum(Option.some(strength)),
                Track.of(seat + ":drop", "drop", Members.id(side), "The Drop", drop ? 1 : 0));
    }

    private static Action action(Underway action) {
        Seq<Action.Cast> rolled = action.roll()
                .toArray()
                .flatMap(roll -> roll.rolled()
                        .map(total -> new Action.Cast(
                                roll.fighter().text(), roll.trial().isPluck() ? "2d6" : "d6", total.toString())));
        return Action.of(Names.of(action.kind()))
                .withAttackers(action.attackers().map(FighterId::text))
                .withDefenders(action.defenders().map(FighterId::text))
                .withDice(action.dice().flatMap(SkirmishScene::casts).appendAll(rolled))
                .withFigures(ACTION.filled(
                        action.hits().size(),
                        action.roll().map(Underway.PendingRoll::needed).getOrElse(0)));
    }

    /** A die of a fight shows what came of it, or its number if Panache could raise that. */
    private static Seq<Action.Cast> casts(Underway.FightDice dice) {
        String success = dice.stroke() == Fencing.Stroke.ATTACK ? "hit" : "parry";
        return Array.fill(dice.successes(), success)
                .appendAll(dice.mendable().map(String::valueOf))
                .padTo(dice.thrown() ? dice.count() : 0, "miss")
                .map(face -> new Action.Cast(dice.owner().text(), Names.of(dice.stroke()), face));
    }

    /** The zones during deployment; then a line between duellists, and a dark band that holds two bases together. */
    private static Drawing overlay(Battlefield field, Scene table) {
        Scene.Scale scale = table.scale().get();
        var ink = new Ink().add(table.overlay());
        for (Side side : Members.SIDES.filter(side -> field.phase() == Phase.DEPLOYMENT)) {
            Seq<Spot> zone = table.place(Forms.zone(side)).get().outline();
            double left = zone.map(Spot::x).min().get();
            double top = zone.map(Spot::y).min().get();
            ink.add(new Ink()
                    .polygon(zone, "wash " + Members.colour(side))
                    .text(left + 8, top + 26, 24, "bold dim " + Members.colour(side), side == Side.FIRST ? "A" : "B")
                    .drawing());
        }
        double size = scale.perInch() * field.table().scale().radius() / Inches.ONE / Fighters.BASE;
        for (Fighter fighter : field.inPlay(Side.FIRST)) {
            Spot at = TableScene.spot(scale, fighter.at());
            fighter.duel()
                    .forEach(duel -> ink.line(
                            at,
                            TableScene.spot(
                                    scale, field.fighter(duel.opponent()).at()),
                            "ring thin dashed red"));
            for (Fighter foe : field.foes(fighter)) {
                Spot other = TableScene.spot(scale, foe.at());
                var end = new Spot((other.x() - at.x()) / size, (other.y() - at.y()) / size);
                ink.inset(new Ink().line(Spot.ORIGIN, end, "melee").drawing(), at.x(), at.y(), size);
            }
        }
        return ink.drawing();
    }
}
