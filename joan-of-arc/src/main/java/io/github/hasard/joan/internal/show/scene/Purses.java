package io.github.hasard.joan.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.internal.world.Players;
import io.github.hasard.scene.Ink;
import io.github.hasard.scene.Scene.Entry;
import io.github.hasard.scene.Scene.Track;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;

/** The round, the scores and what each player holds, as tracks. */
final class Purses {
    private static final Array<Resource> RESOURCES = Array.of(Resource.values());

    /** By resource. */
    private static final Array<String> NAMES =
            RESOURCES.map(resource -> resource.text(2).substring(2));

    /** The colours of the order cubes. */
    private static final Map<Resource, String> CUBES = LinkedHashMap.of(
            Resource.ACTIVATION, "grey",
            Resource.CHARGE, "green",
            Resource.INTERRUPTION, "blue",
            Resource.REACTIVATION, "gold");

    /** The ids of the tracks, by a seat's name and then by resource. A bare scene has no time to spell them. */
    private static final Map<String, Array<String>> IDS = Players.TWO
            .appendAll(Players.FOUR)
            .map(Seat::name)
            .toLinkedMap(seat -> seat, seat -> Tags.RESOURCES.map(kind -> seat + ":" + kind));

    private Purses() {}

    static Seq<Track> tracks(BattleView view, Seat[] seats) {
        var tracks = new ArrayList<Track>(3 + seats.length * RESOURCES.size());
        tracks.add(Track.of("round", "Round", view.round()).withMaximum(Option.some(view.rounds())));
        tracks.add(Track.of("french:score", "score", Tags.side(Side.FRENCH), "Score", view.score(Side.FRENCH)));
        tracks.add(Track.of("english:score", "score", Tags.side(Side.ENGLISH), "Score", view.score(Side.ENGLISH)));
        for (Seat seat : seats) {
            Purse purse = view.purse(seat);
            Array<String> ids = IDS.get(seat.name()).get();
            for (int i = 0; i < RESOURCES.size(); i++) {
                String kind = Tags.RESOURCES.get(i);
                tracks.add(Track.of(
                        ids.get(i), kind, Tags.side(Side.of(seat)), NAMES.get(i), purse.get(RESOURCES.get(i))));
            }
        }
        return Array.ofAll(tracks);
    }

    /** Each player's purse shares a line. The caption and the headlines already give the rest. */
    static Track shown(Track track, BattleView view) {
        if (!Tags.RESOURCES.contains(track.kind())) {
            return track.withListed(false);
        }
        return track.withGroup(
                view.turnOrder().size() > 2
                        ? "Orders of " + track.id().substring(0, track.id().indexOf(':'))
                        : "Orders");
    }

    static Seq<Entry> legend() {
        return CUBES.map(cube -> new Entry(
                Names.of(cube._1), new Ink().symbol("cube", 0, 0, 19, cube._2).drawing(), Names.words(cube._1)));
    }
}
