package io.github.hasard.unpourtous.internal.show;

import static io.github.hasard.unpourtous.Scene.GAME;
import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.hero;
import static io.github.hasard.unpourtous.Scene.json;
import static io.github.hasard.unpourtous.Scene.man;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.effect.Ask;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.Setups;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.AftermathMove;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Try;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class KindsTest {
    private static final Kinds KINDS = UnPourTous.campaign().kinds();

    private static final Seq<Match<?, ?>> MATCHES = List.range(0, 3)
            .<Match<?, ?>>map(seed -> Match.start(Setups.veterans(Seed.of(seed).generator()), Seed.of(seed))
                    .playOut(Setups.reckless()))
            .append(Match.start(UnPourTous.campaign().withOption("games", 2), Seed.of(1))
                    .playOut(Bots.heuristic(UnPourTous.campaign())));

    /** Every record, enum and class of the main code that is of a type. */
    private static Seq<Class<?>> classes(Class<?> type) throws Exception {
        Path root = Path.of(UnPourTous.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        try (var files = Files.walk(root.resolve("io"))) {
            return List.ofAll(files)
                    .map(file -> List.ofAll(root.relativize(file)).mkString("."))
                    .filter(name -> name.endsWith(".class"))
                    .<Class<?>>map(name -> Try.of(() -> Class.forName(name.replace(".class", "")))
                            .get())
                    .filter(each -> type.isAssignableFrom(each) && !each.isInterface());
        }
    }

    @Test
    void everyMoveEventAndDecisionIsDeclared() throws Exception {
        assertThat(classes(Move.class)).isNotEmpty().isSubsetOf(KINDS.moves().map(Declaration::subject));
        assertThat(classes(Event.class)).isNotEmpty().isSubsetOf(KINDS.events().map(Declaration::subject));
        assertThat(classes(Ask.class))
                .hasSameSizeAs(KINDS.decisions().map(Declaration::kind).remove("pick"))
                .allMatch(ask -> List.of(ask.getDeclaredMethods())
                        .exists(method -> method.getName().equals("question")));
    }

    @Test
    void everyEventKeepsItsReleasedTypeAndDeclaresEachOfItsComponents() {
        for (Declaration<?> kind : KINDS.events()) {
            assertThat(kind.type()).isEqualTo(kind.subject().getSimpleName());
            assertThat(kind.form()
                            .jsonSchema()
                            .get("properties")
                            .get()
                            .entries()
                            .map(entry -> entry._1))
                    .containsAll(List.of(kind.subject().getRecordComponents()).map(part -> part.getName()));
        }
        for (Event event : MATCHES.flatMap(Match::events)) {
            assertThat(KINDS.describe(event).details().entries())
                    .containsAll(Json.of(event).entries());
        }
    }

    @Test
    void eachDecisionSaysWhatItIsAndItsMovesAreToldApartByKindsThatAreTheirFirstWords() {
        MATCHES.forEach(KindsTest::checkDecisions);
    }

    private static <S, V extends View> void checkDecisions(Match<S, V> match) {
        Game<S, V> game = match.game();
        for (S state : match.history().map(ply -> ply.transition().state())) {
            if (game.turn(state) instanceof Turn.Decision decision) {
                assertThat(game.question(state).get().kind())
                        .isIn(game.kinds().decisions().map(Declaration::kind));
                assertThat(decision.moves().map(game.kinds()::describe)).doesNotHaveDuplicates();
                assertThat(decision.moves())
                        .allSatisfy(
                                move -> assertThat(game.kinds().describe(move).kind())
                                        .isIn(move.text().split(" ", -1)[0], "mend-die", "done-trading"));
            }
        }
    }

    @Test
    void aMoveNamesItsPiecesAndGivesLengthsInInches() {
        assertThat(KINDS.describe(new Fencing.Push(FighterId.parse("B2"), FighterId.parse("A1"), at("12.5,10")))
                        .toJson())
                .isEqualTo(
                        json(
                                "{'kind': 'push', 'pieces': ['B2', 'A1'], 'places': [], 'details': {'winner': 'B2', 'foe': 'A1', 'to': [12.5, 10]}}"));
        assertThat(KINDS.describe(new AftermathMove.Give("club", "Luc")).pieces())
                .containsExactly("Luc");
    }

    @Test
    void aDecisionAndAnEventHoldTheFactsOfTheirSentences() {
        Scene scene =
                Scene.apart(hero(2, 0), 2, man("fearsome-reputation")).move("pass", "select A1", "charge B1", "3 3");
        Description asked = GAME.question(scene.state()).get();
        assertThat(asked.kind()).isEqualTo("spend-panache");
        assertThat(asked.pieces()).containsExactly("A1", "B1");
        assertThat(asked.details().entries())
                .containsAll(json("{'trial': 'fear', 'needed': 7, 'rolled': 6}").entries());
        assertThat(KINDS.describe(scene.events(TurnEvent.Tested.class).get(0)).pieces())
                .containsExactly("A1", "B1");
    }

    @Test
    void incomeGivesItsDiceAndWhatEachWasFor() {
        // Four Heroes roll two dice each, and the victory one.
        var steps = Match.startWithRealDice(UnPourTous.aftermath(RULES.roster("musketeers"), Report.victory()));
        Event income = steps.playAll("1 2 3 4 5 6 1 2 3").events().last();
        assertThat(KINDS.describe(income).details().entries())
                .containsAll(json("{'ecus': 27, 'dice': [1, 2, 3, 4, 5, 6, 1, 2, 3], 'portions': ["
                                + "{'amount': 8, 'reason': 'heroes', 'count': 4, 'member': null, 'skill': null},"
                                + "{'amount': 1, 'reason': 'victory', 'count': 1, 'member': null, 'skill': null}]}")
                        .entries());
    }

    @Test
    void anEventGivesTheKeyOfEachWeaponSkillAndSideThatItNames() {
        Scene scene = Scene.apart(man("throwing-dagger", "sharpshooter"), 3, man())
                .where("B1", Status.LYING)
                .shoot("select A1", "shoot B1 throwing-dagger", "5", "1");

        assertThat(KINDS.describe(scene.events(FieldEvent.Shot.class).get(0))
                        .details()
                        .get("weaponKey"))
                .contains(Json.of("throwing-dagger"));
        assertThat(KINDS.describe(scene.events(TurnEvent.Modified.class).get(0))
                        .details()
                        .get("reasonKeys"))
                .contains(json("['sharpshooter']"));
        assertThat(KINDS.describe(scene.events(TurnEvent.Tested.class).get(1))
                        .details()
                        .get("obstruction"))
                .contains(Json.of("lying-target"));
        assertThat(KINDS.describe(Match.startWithRealDice(UnPourTous.campaign())
                                .playAll("done", "done", "2 5")
                                .events()
                                .last())
                        .details()
                        .get("side"))
                .contains(Json.of("second"));
    }
}
