package io.github.hasard.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.Form;
import io.github.hasard.data.Json;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Game;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.github.hasard.scene.Action;
import io.github.hasard.scene.Figures;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Place;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Spot;
import io.github.hasard.toy.Guess;
import io.github.hasard.toy.Nim;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class FeaturesTest {
    private static final Seat NORTH = Seat.of(0, "north");
    private static final Seat SOUTH = Seat.of(1, "south");
    private static final Figures HEALTH = Figures.named("health");
    private static final Place KEEP =
            Place.of("keep", "room", "").withNeighbours(List.of("yard")).withTags(List.of("lit"));
    private static final Place YARD = Place.of("yard", "open", "")
            .withOutline(List.of(new Spot(10, 100), new Spot(50, 100), new Spot(50, 80), new Spot(10, 80)));
    private static final Piece GUARD = soldier("guard", "north", "keep")
            .withFigures(HEALTH.filled(2).upTo(3))
            .withTags(List.of("armed"));
    private static final Piece THIEF = soldier("thief", "south", "yard").withPosition(Option.some(new Spot(25, 90)));
    private static final Scene SIEGE = Scene.of("", "", List.empty(), List.of(KEEP, YARD), List.of(GUARD, THIEF))
            .withVocabulary(List.of("armed", "lit", "drunk", "asleep", "wet"))
            .withScale(Option.some(new Scene.Scale(new Spot(0, 100), 10)))
            .withTracks(List.of(Scene.Track.of("round", "", 4)))
            .withCards(List.of(new Scene.Card("ambush", "hand", 2, "", "", "")))
            .withAction(Option.some(Action.of("melee")
                    .withAttackers(List.of("thief"))
                    .withDefenders(List.of("guard"))
                    .withPlaces(List.of("keep"))
                    .withDice(List.of("thief", "south", "guard").map(owner -> new Action.Cast(owner, "d6", "5")))));

    private enum Pace {
        WALK,
        RUN
    }

    private record Go(String who, String to, Pace pace, Seq<Seq<Integer>> path) implements Move {
        @Override
        public String text() {
            return "go " + who;
        }
    }

    private record Pay(int coins) implements Move {
        @Override
        public String text() {
            return "pay " + coins;
        }
    }

    private static final Go GO = new Go("thief", "keep", Pace.WALK, List.of(List.of(1, 2), List.of(3, 4)));

    private final Features features = Features.of(new Shown(), List.of(SIEGE));

    @Test
    void aPiecesRowHoldsItsFiguresTagsAndPlace() {
        Matrix pieces = seen(SIEGE).pieces();
        assertThat(numbers(pieces, 0, "figure:health", "most:health", "tag:armed", "place", "defending", "concerned"))
                .containsExactly(2f, 3f, 1f, 1f, 1f, 0f);
        assertThat(numbers(pieces, 1, "tag:armed", "place", "attacking", "concerned", "east", "north"))
                .containsExactly(0f, 2f, 1f, 1f, 2.5f, 1f);
        assertThat(pieces.word(1, "side")).isEqualTo("south");
        assertThat(pieces.word(1, "presence")).isEqualTo("in-play");
    }

    @Test
    void ownIsRelativeToTheSeatThatLooks() {
        Observation north = seen(SIEGE);
        Observation south = features.observe(new Sight(SOUTH, SIEGE), Option.none(), java.util.List.of());
        assertThat(List.of(north, south).map(one -> one.pieces().get(0, "own"))).containsExactly(1f, -1f);
        assertThat(numbers(north.places(), 0, "own-pieces", "other-pieces")).containsExactly(1f, 0f);
        assertThat(numbers(south.places(), 0, "own-pieces", "other-pieces")).containsExactly(0f, 1f);
        assertThat(numbers(north.game(), 0, "die:own:d6:5", "die:other:d6:5")).containsExactly(1f, 2f);
    }

    @Test
    void aPlacesRowHoldsItsNeighboursAndItsExtentInInches() {
        Matrix places = seen(SIEGE).places();
        assertThat(numbers(places, 0, "neighbour-1", "tag:lit", "aimed-at")).containsExactly(2f, 1f, 1f);
        assertThat(numbers(places, 1, "east", "north", "width", "depth")).containsExactly(3f, 1f, 4f, 2f);
    }

    @Test
    void theGamesRowHoldsTheTracksCardsAndDecision() {
        Matrix game = seen(SIEGE).game();
        assertThat(numbers(game, 0, "track:round", "card:hand:ambush", "number:left", "unknown"))
                .containsExactly(4f, 2f, 7f, 0f);
        assertThat(List.of("seat", "decision", "action").map(column -> game.word(0, column)))
                .containsExactly("north", "flee", "melee");
    }

    @Test
    void aMovePointsToRowsAndSpreadsItsDetails() {
        Matrix moves = seen(SIEGE, GO).moves();
        assertThat(numbers(
                        moves, 0, "piece-1", "place-1", "number:path.count", "number:path.1.2", "number:path.last.1"))
                .containsExactly(2f, 1f, 2f, 2f, 3f);
        assertThatThrownBy(() -> moves.get(0, "word:who")).hasMessageContaining("word:who");
    }

    @Test
    void whatIsDeclaredHasRoomThoughTheSurveyNeverMetIt() {
        Matrix moves = seen(SIEGE, new Pay(9), new Go("guard", "yard", Pace.RUN, List.empty()))
                .moves();
        assertThat(moves.word(0, "kind")).isEqualTo("pay");
        assertThat(numbers(moves, 0, "number:coins", "unknown")).containsExactly(9f, 0f);
        assertThat(moves.word(1, "word:pace")).isEqualTo("run");
    }

    @Test
    void noMoveIsDroppedToFitTheTable() {
        Matrix moves = seen(SIEGE, List.rangeClosed(1, 50).map(Pay::new).toJavaArray(Pay[]::new))
                .moves();
        assertThat(features.moves().rows()).isEqualTo(1);
        assertThat(moves.get(49, "number:coins")).isEqualTo(50);
        assertThat(moves.toArray()).hasSize(50 * features.moves().columns().size());
    }

    @Test
    void whatHasNoRoomIsCounted() {
        Piece odd = GUARD.withType("ogre")
                .withFigures(Figures.named("rage").filled(1))
                .withTags(List.of("drunk", "asleep", "wet"));
        Observation crowded = seen(SIEGE.withPieces(List.of(odd, THIEF, soldier("third", "north", "keep"))));
        assertThat(List.of("type", "rare-tag-1", "rare-tag-2")
                        .map(column -> crowded.pieces().word(0, column)))
                .containsExactly("?", "drunk", "asleep");
        assertThat(crowded.pieces().get(0, "unknown")).as("ogre, rage and wet").isEqualTo(3);
        assertThat(crowded.game().get(0, "unknown")).as("the third piece").isEqualTo(1);
    }

    @Test
    void anObservationOwesNothingToTheOnesBeforeIt() {
        Seq<Scene> scenes = List.of(
                SIEGE,
                SIEGE.withPlaces(List.of(KEEP.withTags(List.empty()), YARD)),
                SIEGE.withPlaces(List.of(YARD, KEEP)),
                SIEGE.withScale(Option.some(new Scene.Scale(new Spot(0, 100), 5))),
                SIEGE.withPlaces(List.of(KEEP)),
                SIEGE);
        for (Scene scene : scenes) {
            assertThat(seen(scene))
                    .isEqualTo(Features.of(new Shown(), List.of(SIEGE))
                            .observe(new Sight(NORTH, scene), new Shown().question(scene), java.util.List.of()));
        }
    }

    @Test
    void aGameWithNoSceneAndNoKindsIsReadFromItsJson() {
        var nim = new Nim(7);
        Observation seen = Features.of(nim).observe(Match.start(nim, Seed.of(1)).situation());
        assertThat(seen.game().get(0, "number:view")).isEqualTo(7);
        assertThat(seen.moves().toJson().items().distinct())
                .hasSameSizeAs(Match.start(nim, Seed.of(1)).moves());
        assertThat(seen.pieces().toArray()).containsOnly(0f);
    }

    @Test
    void aSeatThatIsNotToDecideHasNoMoves() {
        var match = Match.start(Guess.game(), Seed.of(1));
        var numbers = Features.of(match.game(), List.of(match.state()));
        assertThat(numbers.observe(match, Guess.HIDER).moves().rows()).isEqualTo(3);
        assertThat(numbers.observe(match, Guess.SEEKER).moves().rows()).isZero();
        assertThat(numbers.observe(match, Guess.SEEKER).game().word(0, "decision"))
                .isEmpty();
    }

    private Observation seen(Scene scene, Move... moves) {
        return features.observe(new Sight(NORTH, scene), new Shown().question(scene), java.util.List.of(moves));
    }

    private static Seq<Float> numbers(Matrix grid, int row, String... columns) {
        return List.of(columns).map(column -> grid.get(row, column));
    }

    private static Piece soldier(String id, String side, String place) {
        return Piece.of(id, "soldier", "").withSide(Option.some(side)).withPlace(Option.some(place));
    }

    private record Sight(Seat seat, Scene scene) implements View {
        @Override
        public String board() {
            return "";
        }

        @Override
        public Json toJson() {
            return Json.object();
        }
    }

    /** A game whose state is a scene, and which is only ever looked at. */
    private static final class Shown implements Game<Scene, Sight> {
        @Override
        public Kinds kinds() {
            return Kinds.none()
                    .withMoves(
                            Declaration.of("go", Go.class)
                                    .field("who", Go::who, Form.text().piece(Object::toString))
                                    .field("to", Go::to, Form.text().place(Object::toString))
                                    .field("pace", Go::pace, Form.constant(Pace.class))
                                    .field(
                                            "path",
                                            Go::path,
                                            Form.whole("inches").list().list()),
                            Declaration.of("pay", Pay.class).field("coins", Pay::coins, Form.whole("coins")));
        }

        @Override
        public Option<Description> question(Scene state) {
            return Option.some(new Description(
                    "flee", List.of("thief"), List.empty(), Json.object().with("left", 7)));
        }

        @Override
        public Seq<Seat> seats() {
            return List.of(NORTH, SOUTH);
        }

        @Override
        public Turn turn(Scene state) {
            return new Turn.Decision(NORTH, "Flee", List.of(GO), false);
        }

        @Override
        public Sight view(Scene state, Seat seat) {
            return new Sight(seat, state);
        }

        @Override
        public String title() {
            throw new UnsupportedOperationException();
        }

        @Override
        public Setup setup() {
            throw new UnsupportedOperationException();
        }

        @Override
        public Shown with(Setup setup) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Transition<Scene> opening() {
            throw new UnsupportedOperationException();
        }

        @Override
        public Either<Refusal, Transition<Scene>> play(Scene state, Move move) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Either<Refusal, Move> parse(Scene state, String text) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Scene imagine(Sight view, RandomGenerator random) {
            throw new UnsupportedOperationException();
        }

        @Override
        public int stepLimit() {
            throw new UnsupportedOperationException();
        }
    }
}
