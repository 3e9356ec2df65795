package io.github.hasard.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.github.hasard.game.Description;
import io.github.hasard.game.Game;
import io.github.hasard.game.Ply;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.scene.Action;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Place;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Spot;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.CampaignView;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Try;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every game's scenes must be. */
class ScenesTest {
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(Scene.FORM.jsonSchema().toString());

    static Seq<Named<Game<?, ?>>> games() {
        return PicturesTest.games();
    }

    /** A single event card may name nothing. */
    static Seq<Named<Game<?, ?>>> longGames() {
        return games().reject(game -> game.getName().equals("edward-i/event"));
    }

    @ParameterizedTest
    @MethodSource("games")
    void idsAreUniqueAndWhateverASceneRefersToIsInIt(Game<?, ?> game) {
        for (View view : Samples.views(game, 2, 7)) {
            Scene scene = view.scene();
            Seq<String> places = scene.places().map(Place::id);
            assertThat(List.of(
                            places,
                            scene.pieces().map(Piece::id),
                            scene.tracks().map(Scene.Track::id),
                            scene.cards().map(Scene.Card::id),
                            scene.vocabulary()))
                    .allSatisfy(ids -> assertThat(ids).doesNotHaveDuplicates());
            assertThat(scene.pieces()
                            .flatMap(Piece::place)
                            .appendAll(scene.places().flatMap(Place::neighbours))
                            .removeAll(places))
                    .isEmpty();
            assertThat(scene.sides().map(Scene.Side::id)).containsExactlyElementsOf(game.sides());
            assertThat(scene.pieces()
                            .flatMap(Piece::side)
                            .appendAll(scene.tracks().flatMap(Scene.Track::side))
                            .removeAll(game.sides()))
                    .isEmpty();
            assertThat(scene.pieces()
                            .flatMap(Piece::tags)
                            .appendAll(scene.places().flatMap(Place::tags))
                            .appendAll(scene.tags())
                            .removeAll(scene.vocabulary()))
                    .isEmpty();
            assertThat(scene.pieces().groupBy(Piece::kind).values())
                    .allMatch(kind ->
                            kind.distinctBy(piece -> piece.figures().keys()).size() == 1);
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void theBareSceneHasTheSameFactsAndNoDrawings(Game<?, ?> game) {
        for (View view : Samples.views(game, 2, 7)) {
            Scene bare = view.bareScene();
            assertThat(facts(bare)).isEqualTo(facts(view.scene()));
            assertThat(bare.toJson().toString()).doesNotContain("\"points\":[");
            assertThat(bare.pieces().flatMap(Piece::text)).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void aScenesJsonFitsItsSchema(Game<?, ?> game) {
        String json = Samples.views(game, 2, 2).get(2).scene().toJson().toString();
        assertThat(SCHEMA.validate(json, InputFormat.JSON)).isEmpty();
        assertThat(SCHEMA.validate(json.replace("\"kind\":\"group\"", "\"kind\":7"), InputFormat.JSON))
                .isNotEmpty();
    }

    /** An event may name what has just come or just gone. */
    @ParameterizedTest
    @MethodSource("longGames")
    <S, V extends View> void whateverAMoveOrAnEventNamesIsInTheScene(Game<S, V> game) {
        Seat seat = game.seats().head();
        S state = game.start();
        Set<String> before = ids(game.view(state, seat).bareScene());
        var all = new HashSet<String>();
        for (Ply<S> ply : Samples.match(game, 2).history().take(1500)) {
            var named = new HashSet<String>();
            if (game.turn(state) instanceof Turn.Decision decision) {
                decision.moves()
                        .take(8)
                        .append(ply.move())
                        .forEach(move -> name(move, game.kinds().describe(move), named));
                assertThat(before).as(decision.prompt()).containsAll(named);
            }
            state = ply.transition().state();
            Set<String> after = ids(game.view(state, seat).bareScene());
            ply.transition().events().forEach(event -> name(event, game.kinds().describe(event), named));
            all.addAll(named);
            named.removeAll(before);
            assertThat(after).as("%s", ply.transition().events()).containsAll(named);
            before = after;
        }
        assertThat(all).isNotEmpty();
    }

    @Test
    void theScaleTurnsAPieceBackIntoTheInchesOfItsFighter() {
        SkirmishView view = Samples.views(UnPourTous.skirmish(), 4, 3).get(2);
        Scene scene = view.bareScene();
        for (Fighter fighter : view.field().fighters()) {
            Spot at = scene.piece(fighter.id().text()).get().position().get();
            assertThat(100 * scene.scale().get().east(at))
                    .isCloseTo(fighter.at().x(), within(1e-6));
            assertThat(100 * scene.scale().get().north(at))
                    .isCloseTo(fighter.at().y(), within(1e-6));
        }
    }

    @Test
    void aSecretSplitIsInItsOwnersSceneAlone() {
        var game = UnPourTous.duel();
        FighterId first = FighterId.parse("A1");
        FighterId second = FighterId.parse("B1");
        var match = Samples.until(
                game,
                1,
                played -> played.state()
                        .split(first)
                        .orElse(played.state().split(second))
                        .isDefined());
        FighterId sealed = match.state().split(first).isDefined() ? first : second;
        Function<Seat, Integer> dice = seat -> List.of("secret-attacks", "secret-parries")
                .flatMap(match.view(seat).scene().piece(sealed.text()).get().figures()::get)
                .reduce(Integer::sum);
        assertThat(dice.apply(sealed.side().seat())).isPositive();
        assertThat(dice.apply(sealed.side().enemy().seat())).isZero();
        Action fight = match.view(sealed.side().seat()).scene().action().get();
        assertThat(fight.attackers().appendAll(fight.defenders())).containsExactly("A1", "B1");
    }

    @Test
    void theWarbandThatIsTakingItsStepsKeepsTheNamesThatItSharesWithTheOther() {
        Roster band = UnPourTous.rules().rosters().head()._2;
        var game = UnPourTous.campaign().between(band, band);
        Seat seat = game.seat("second");
        CampaignView view = Samples.until(
                        game,
                        1,
                        played -> played.view(seat).aftermath().isDefined()
                                && played.decision().get().seat().equals(seat))
                .view(seat);
        Scene scene = view.scene();
        assertThat(scene.pieces().map(Piece::id)).doesNotHaveDuplicates().anyMatch(id -> id.startsWith("first:"));
        assertThat(view.aftermath().get().roster().members().map(Member::name))
                .allMatch(name -> scene.piece(name).get().side().contains("second"));
    }

    private static Seq<Object> facts(Scene scene) {
        return List.of(
                scene.title(),
                scene.seat(),
                scene.tags(),
                scene.vocabulary(),
                scene.action().map(action -> action.withText("")),
                scene.scale(),
                scene.sides().map(side -> List.of(side.id(), side.name())),
                scene.places()
                        .map(place -> List.of(
                                place.id(),
                                place.kind(),
                                place.name(),
                                place.neighbours(),
                                place.figures(),
                                place.tags())),
                scene.pieces()
                        .map(piece -> List.of(
                                piece.id(),
                                piece.kind(),
                                piece.type(),
                                piece.name(),
                                piece.side(),
                                piece.place(),
                                piece.presence(),
                                piece.figures(),
                                piece.tags(),
                                piece.position().filter(at -> scene.scale().isDefined()))),
                scene.tracks()
                        .map(track -> List.of(track.id(), track.kind(), track.side(), track.value(), track.maximum())),
                scene.cards().map(card -> List.of(card.id(), card.kind(), card.count())));
    }

    private static Set<String> ids(Scene scene) {
        var ids = new HashSet<String>();
        scene.pieces().forEach(piece -> ids.add("piece " + piece.id()));
        scene.cards().forEach(card -> ids.add("piece " + card.id()));
        scene.places().forEach(place -> ids.add("place " + place.id()));
        return ids;
    }

    /** What its declaration says that it concerns, and whatever its components name. */
    private static void name(Object value, Description description, Set<String> named) {
        description.pieces().forEach(id -> named.add("piece " + id));
        description.places().forEach(id -> named.add("place " + id));
        name(value, named);
    }

    private static void name(Object value, Set<String> named) {
        if (value instanceof UnitId unit) {
            named.add("piece " + unit.name());
        } else if (value instanceof FighterId fighter) {
            named.add("piece " + fighter);
        } else if (value instanceof Area area) {
            named.add("place " + area);
        } else if (value instanceof Iterable<?> values) {
            values.forEach(each -> name(each, named));
        } else if (value instanceof Record) {
            List.of(value.getClass().getRecordComponents())
                    .flatMap(component -> Try.of(() -> component.getAccessor().invoke(value)))
                    .forEach(each -> name(each, named));
        }
    }
}
