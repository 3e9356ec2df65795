package io.github.hasard.edward.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Front;
import io.github.hasard.edward.campaign.Opposition;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.scene.Scene;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What the two-player campaign adds to the realm's scene. Any other game's scene is left as it is. */
public final class ContestScene {
    private static final String WAR_CHEST = "war-chest";

    private ContestScene() {}

    /** With a track for the war chest, and one for each figure of each front. */
    public static Scene bare(Scene realm, EdwardView view) {
        return view.opposition()
                .map(his -> realm.withTracks(realm.tracks().appendAll(tracks(his))))
                .getOrElse(realm);
    }

    public static Scene full(Scene realm, EdwardView view) {
        Seq<String> fronts = Array.of(Region.values())
                .flatMap(region -> remarks(view, region).map(remark -> region + ": " + remark + "."));
        return fronts.isEmpty()
                ? bare(realm, view)
                : bare(realm, view).withNotes(realm.notes().append(new Scene.Note("The opponent's cause", fronts)));
    }

    /** A battle's scene, with the realm's regions, king and tracks still there for moves, events and odds to name. */
    public static Scene around(Scene field, Scene realm) {
        int season = realm.track("season").get().value();
        return field.withCaption(field.caption().isEmpty() ? "" : "Season " + season + " · " + field.caption())
                .withPlaces(field.places()
                        .appendAll(realm.places()
                                .filter(place -> field.place(place.id()).isEmpty())))
                .withPieces(field.pieces()
                        .appendAll(realm.pieces()
                                .filter(piece -> field.piece(piece.id()).isEmpty())
                                .map(piece -> piece.withListed(false))))
                .withTracks(field.tracks()
                        .appendAll(realm.tracks()
                                .filter(track -> field.track(track.id()).isEmpty())
                                .map(track -> track.withListed(false))))
                .withVocabulary(field.vocabulary().appendAll(realm.vocabulary()).distinct());
    }

    /** A few words on each thing that the opponent has under way in a region. */
    public static Seq<String> remarks(EdwardView view, Region region) {
        return view.opposition()
                .toList()
                .map(his -> his.front(region))
                .flatMap(front -> List.of(
                                Option.when(front.intrigue() != 0, "intrigue " + Prose.signed(front.intrigue())),
                                Option.when(front.hired() > 0, front.hired() + " hired"),
                                Option.when(front.losses() > 0, front.losses() + " lost"))
                        .flatMap(remark -> remark));
    }

    private static Seq<Scene.Track> tracks(Opposition his) {
        return his.fronts()
                .flatMap(front -> Array.of(
                        track(front, "intrigue", "Intrigue", front.intrigue()),
                        track(front, "hired", "Points hired", front.hired()),
                        track(front, "losses", "Points lost", front.losses())))
                .prepend(Scene.Track.of(WAR_CHEST, WAR_CHEST, Armies.id(Side.OPPONENT), "War chest", his.warChest()));
    }

    private static Scene.Track track(Front front, String kind, String name, int value) {
        return Scene.Track.of(
                        Names.of(front.region()) + ":" + kind,
                        kind,
                        Armies.id(Side.OPPONENT),
                        name + " in " + front.region(),
                        value)
                .withListed(false);
    }
}
