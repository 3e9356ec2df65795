package io.github.hasard.joan.internal.show;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.effect.Ask;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Event;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.github.hasard.joan.Games;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.Battlefield;
import io.github.hasard.joan.battle.RoundEvent.DoomRolled;
import io.github.hasard.joan.battle.ScenarioEvent.TokenRevealed;
import io.github.hasard.joan.battle.ScenarioEvent.TokensSwapped;
import io.github.hasard.joan.campaign.CampaignEvent;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.load.Ford;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class KindsTest {
    private static final Kinds KINDS = Games.campaign().kinds();

    /** The kinds of move whose text may say it all. */
    private static final Seq<String> SELF_EVIDENT = List.of(
            "pass", "give", "pray", "change", "lay", "hide", "bid", "assign", "pick", "winner", "report", "reroll");

    private static final Seq<Match<?, ?>> MATCHES = List.of("chinon", "meung", "compiegne", "liberation")
            .map(name -> Games.of(name, 4))
            .<Match<?, ?>>flatMap(game -> List.of(
                    Match.start(game, Seed.of(1)).playOut(Bots.random()),
                    Match.start(game, Seed.of(1)).playOut(Bots.heuristic(game))))
            .append(Match.start(Games.campaign().withOption("others", "ask"), Seed.of(1))
                    .playOut(Bots.random()));

    /** The module's own classes of a type. */
    private static Seq<Class<?>> all(Class<?> type) throws Exception {
        var root = Path.of(JoanOfArc.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        List<Class<?>> found = List.empty();
        try (var files = Files.find(
                root.resolve("io"), 20, (file, about) -> file.toString().endsWith(".class"))) {
            for (var file : files.toList()) {
                Class<?> each = Class.forName(
                        List.ofAll(root.relativize(file)).mkString(".").replace(".class", ""));
                found = type.isAssignableFrom(each) && !each.isInterface() ? found.prepend(each) : found;
            }
        }
        return found;
    }

    private static <S, V extends View> Seq<S> states(Match<S, V> match) {
        return match.history().map(ply -> ply.transition().state());
    }

    @Test
    void everyRecordOfAMoveOrAnEventIsDeclaredWithEachOfItsComponents() throws Exception {
        Seq<Declaration<?>> declared = KINDS.moves().appendAll(KINDS.events());

        assertThat(all(Move.class).appendAll(all(Event.class)))
                .hasSizeGreaterThan(100)
                .allSatisfy(type -> {
                    String fields = declared.filter(each -> each.subject() == type)
                            .map(each -> each.form().jsonSchema())
                            .mkString();
                    assertThat(fields).as("%s", type).isNotEmpty();
                    assertThat(type.getRecordComponents())
                            .allMatch(part ->
                                    part.getName().equals("motion") || fields.contains('"' + part.getName() + '"'));
                });
        assertThat(KINDS.events())
                .allMatch(each -> each.type().equals(each.subject().getSimpleName()));
    }

    @Test
    void everyDecisionHasADeclarationOfItsOwn() throws Exception {
        Seq<Class<?>> asks = all(Ask.class);

        assertThat(asks)
                .allMatch(ask -> List.of(ask.getDeclaredMethods())
                        .exists(method -> method.getName().equals("question")));
        assertThat(KINDS.decisions().map(Declaration::kind).remove("pick")).hasSameSizeAs(asks);
    }

    @Test
    @Tag("whole-games")
    void anEventKeepsEveryReleasedKeyAndValue() {
        for (Match<?, ?> match : MATCHES) {
            for (Event event : match.events()) {
                Json details = match.game().kinds().describe(event).details();
                // A battle's result is given without its summary, which is beside it.
                Json released = event instanceof CampaignEvent.BattleEnded
                        ? Json.of(event).without("result")
                        : Json.of(event);
                assertThat(details.entries()).containsAll(released.entries());
            }
        }
    }

    @Test
    @Tag("whole-games")
    void aDecisionIsDeclaredAndItsMovesAreToldApartAndMostlyGoByTheirFirstWord() {
        MATCHES.forEach(KindsTest::checkDecisions);
    }

    private static <S, V extends View> void checkDecisions(Match<S, V> match) {
        Kinds kinds = match.game().kinds();
        Seq<String> declared = kinds.decisions().map(Declaration::kind);
        for (S state : states(match)) {
            if (match.game().turn(state) instanceof Turn.Decision decision) {
                assertThat(declared).contains(match.game().question(state).get().kind());
                assertThat(decision.moves().map(kinds::describe)).doesNotHaveDuplicates();
                V view = match.game().view(state, decision.seat());
                assertThat(decision.moves()
                                .filter(move -> view.explain(move).isEmpty())
                                .map(move -> kinds.describe(move).kind()))
                        .isSubsetOf(SELF_EVIDENT);
                assertThat(decision.moves())
                        .allMatch(move -> List.of(
                                        move.text().split(" ", -1)[0], "amend", "settle", "reveal-hidden", "pick")
                                .contains(kinds.describe(move).kind()));
            }
        }
    }

    @Test
    @Tag("whole-games")
    void everyPieceAndPlaceThatIsNamedIsOnTheTable() {
        for (Match<?, ?> match : MATCHES.init()) {
            var table = (Battlefield) match.state();
            for (Description event :
                    match.events().map(it -> match.game().kinds().describe(it))) {
                assertThat(event.pieces()).allMatch(name -> table.unit(name).isDefined());
                assertThat(event.places())
                        .allMatch(name -> table.map().area(name).isDefined());
            }
        }
    }

    @Test
    void aMoveNamesItsPiecesAndPlaces() {
        Scene scene = Scene.field().french("pikemen@a").english("post@e").activate("pikemen");

        assertThat(KINDS.describe(scene.position().parse("move pikemen b").get())
                        .toJson())
                .isEqualTo(
                        Ford.json(
                                "{'kind': 'move', 'pieces': ['pikemen'], 'places': ['b'], 'details': {'unit': 'pikemen', 'to': 'b'}}"));
    }

    @Test
    void aTokenIsItsProtagonistOrItsSite() {
        assertThat(KINDS.describe(new TokensSwapped("Priest", "Mercenary")).pieces())
                .containsExactly("priest", "mercenary");
        assertThat(KINDS.describe(new TokenRevealed("church", "joan")).places()).containsExactly("church");
    }

    @Test
    void aDoomRollForAFallenUnitNamesItAndEqualsOneMadeWithoutIt() {
        Scene scene = Scene.field()
                .french("pikemen@b")
                .english("post@e")
                .fallen("pikemen", Status.DISRUPTED)
                .toCamp()
                .play("death");
        Event roll = scene.events().find(DoomRolled.class::isInstance).get();
        var released = new DoomRolled(scene.world().turnOrder().head(), "Pikemen", Doom.DEATH);

        assertThat(KINDS.describe(roll).kind()).isEqualTo("recovery-rolled");
        assertThat(KINDS.describe(roll).pieces()).containsExactly("pikemen");
        assertThat(roll).isEqualTo(released).hasSameHashCodeAs(released);
    }

    @Test
    void aDecisionInAnAttackHoldsTheDiceOnTheTable() {
        Scene scene = Scene.field()
                .french("pikemen@a")
                .english("post@b")
                .give(0, 1, Resource.REROLL)
                .attack("pikemen", "b")
                .play("blank");

        assertThat(scene.position().question().get().toJson()).isEqualTo(Ford.json("""
                {'kind': 'change-dice', 'pieces': ['pikemen'], 'places': ['b'], 'details':
                 {'defending': false, 'target': 'b', 'dice': [{'unit': 'pikemen', 'pip': {'die': 'white', 'face': 'blank'}}]}}"""));
    }
}
