package io.github.hasard.unpourtous.internal.load;

import static io.github.hasard.unpourtous.Scene.GAME;
import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.DataException;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Games;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.unpourtous.CampaignLaws;
import io.github.hasard.unpourtous.FieldLaws;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.Setups;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.Campaign;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Obstruction;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Skill;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PositionTest {
    private static final String PUZZLE = """
            {'turn': 4, 'phase': 'fighting', 'drop': 'second', 'only': true,
             'first': [{'name': 'Vic', 'at': [6, 10], 'wounds': 1, 'panache': 0, 'skills': ['fine-lame']}],
             'second': [{'type': 'guard', 'kit': ['halberd'], 'at': [7, 10]}, {'name': 'Valcourt', 'wounds': 0}]}
            """;

    private static Skirmish from(String position) {
        return GAME.withOption("position", json(position));
    }

    private static Fighter fighter(Battlefield field, String tag) {
        return field.fighter(FighterId.parse(tag));
    }

    private static Seq<String> problems(Game<?, ?> game, String position) {
        return catchThrowableOfType(DataException.class, () -> game.withOption("position", json(position)))
                .problems()
                .map(problem -> problem.path() + ": " + problem.cause());
    }

    @Test
    void aPuzzleFieldsOnlyThoseThatItListsAsItSays() {
        Battlefield field = from(PUZZLE).start().field();

        assertThat(field.fighters().map(Fighter::toString))
                .containsExactly("Vic (A1)", "Guard 1 (B1)", "Valcourt (B2)");
        assertThat(Array.<Object>of(field.turn(), field.phase(), field.drop()))
                .containsExactly(4, Phase.FIGHTING, Side.SECOND);
        assertThat(fighter(field, "A1").member().skills().map(Skill::key)).contains("fine-lame");
        assertThat(fighter(field, "A1").panache()).isZero();
        assertThat(field.foes(fighter(field, "A1")).map(Fighter::at)).containsExactly(at("7,10"));
        assertThat(field.losses(Side.SECOND)).isEqualTo(1);
    }

    @Test
    @Tag("whole-games")
    void aPuzzleKeepsTheLawsAndReplaysFromItsCompactRecord() {
        var match =
                FieldLaws.of(from(PUZZLE).withOption("turn-limit", 7)).every(3).check(Seed.of(1), Bots.random());

        assertThat(Games.installed()
                        .open(GameRecord.fromJson(match.record().toCompactJson()))
                        .state())
                .isEqualTo(match.state());
    }

    @Test
    void whatIsLeftOutIsAsAtTheStartOfTheFirstMovement() {
        Battlefield usual = GAME.start().field().withTurn(1).withPhase(Phase.MOVEMENT);

        assertThat(from("{}").start()).isEqualTo(GAME.from(usual).state());
        assertThat(from("{'phase': 'deployment'}").start()).isEqualTo(GAME.start());
        assertThat(from("{'second': [{'name': 'marsan', 'faith': 0}]}").start().field())
                .isEqualTo(usual.with(fighter(usual, "B3").withFaith(0)));
    }

    @Test
    void playMayBeginWithEitherSidesGoesAndWithoutThoseWhoHaveActed() {
        var second = Match.startWithRealDice(
                from("{'to-act': 'second', 'second': [{'name': 'Valcourt', 'statuses': ['acted']}]}"));
        var first = Match.startWithRealDice(from("{'to-act': 'first'}"));

        assertThat(second.moves().map(Move::text)).contains("select B2").doesNotContain("select B1");
        assertThat(second.playAll("done").state().field().phase()).isNotEqualTo(Phase.MOVEMENT);
        assertThat(first.playAll("done").moves().map(Move::text)).contains("select B1");
    }

    @Test
    void aLamedManWhoHasGoneBeyondHisNewPaceCanOnlyStay() {
        var match = Match.startWithRealDice(
                from("{'to-act': 'first', 'first': [{'name': 'Vic', 'moved': 5, 'statuses': ['lamed']}]}"));

        assertThat(match.playAll("select A4").moves().map(Move::text)).containsExactly("pass");
    }

    @Test
    void coverIsOneRollForHisEnemysShotAndNoneForHisOwn() {
        for (String spot : Array.of("[8, 10]", "[6, 14]", "[2, 5]", "[4, 10]")) {
            Battlefield field = GAME.on(Table.open("A field", 2000, 2000))
                    .withOption(
                            "position",
                            json(
                                    "{'only': true, 'first': [{'name': 'Lupiac', 'at': [2, 10]}], 'second': [{'name': 'Odon', 'cover': 5, 'at': "
                                            + spot + "}]}"))
                    .start()
                    .field();

            assertThat(Obstruction.between(field, fighter(field, "A1"), fighter(field, "B1"))
                            .map(Obstruction::roll))
                    .containsExactly(5);
            assertThat(field.sees(fighter(field, "A1"), fighter(field, "B1"))).isTrue();
            assertThat(Obstruction.between(field, fighter(field, "B1"), fighter(field, "A1")))
                    .isEmpty();
        }
    }

    @Test
    void everyProblemIsNamedOnceWithItsPath() {
        assertThat(problems(GAME, """
                {'turn': -3, 'phase': 'fighting', 'to-act': 'first', 'weather': 'rain',
                 'first': [{'name': 'Vic', 'wounds': -5, 'at': [6, 10]}, {'name': 'Vicq', 'wounds': 1},
                           {'name': 'Lubin', 'at': [0.1, 10], 'statuses': ['lieing']}],
                 'second': [{'name': 'Odon', 'at': [6.5, 10], 'weapons': [{'weapon': 'halberd', 'load': 'empty'}]}]}
                """).map(problem -> problem.split(":", -1)[0]))
                .containsExactlyInAnyOrder(
                        "position.turn",
                        "position.to-act",
                        "position.weather",
                        "position.first[0].wounds",
                        "position.first[1].name",
                        "position.first[2]",
                        "position.first[2].statuses[0]",
                        "position.second[0]",
                        "position.second[0].weapons[0]");
        assertThat(problems(
                        GAME, "{'only': true, 'first': [{'name': 'Vic', 'wounds': 0}, {'name': 'vic', 'wounds': 0}]}"))
                .containsExactly(
                        "position.first[1]: That side already has a fighter called \"Vic\".",
                        "position: The first side has nobody left to fight.");
    }

    @Test
    void duellistsWhoTouchHaveSalutedAndFightAtOnce() {
        Skirmish duel = UnPourTous.duel().withOption("terms", "death").withOption("position", json("""
                {'phase': 'fighting', 'first': [{'name': 'Castelnau', 'at': [6, 6], 'wounds': 1}],
                 'second': [{'type': 'swordmaster', 'name': 'Lorenzo', 'at': [7, 6]}]}
                """));

        assertThat(duel.start().field().warbands()).containsExactly("Castelnau", "Lorenzo");
        assertThat(duel.start().field().isEngaged(fighter(duel.start().field(), "A1")))
                .isTrue();
        assertThat(FieldLaws.of(duel)
                        .every(3)
                        .check(Seed.of(2), Bots.heuristic(duel))
                        .result()
                        .ending())
                .isIn("death", "draw");
        assertThat(problems(UnPourTous.duel(), "{'second': [{'type': 'guard'}]}"))
                .containsExactly("position.second: A side of a duel is one Hero or hired sword with a rapier.");
    }

    @Test
    @Tag("whole-games")
    void aCampaignResumesAtItsGameWithItsScoreAndItsSkirmish() {
        Campaign game = UnPourTous.campaign().withOption("turn-limit", 9).withOption("position", json("""
                {'game': 5, 'victories': {'first': 3, 'second': 1},
                 'skirmish': {'turn': 9, 'phase': 'fighting', 'first': [{'name': 'Vic', 'victims': 2}]}}
                """));
        var match = CampaignLaws.of(game).every(29).check(Seed.of(1), Bots.heuristic(game));

        assertThat(match.events().take(2).map(Event::text))
                .satisfiesExactly(
                        began -> assertThat(began).isEqualTo("Game 5 of 5."),
                        table -> assertThat(table)
                                .startsWith(Scene.RULES.table("tavern").name()));
        assertThat(match.result().scores().values()).containsExactly(3, 1);
        // One for surviving, and one for each victim.
        assertThat(match.state().roster(Side.FIRST).member("Vic").get().experience())
                .isEqualTo(Scene.RULES.roster("musketeers").member("Vic").get().experience() + 3);
        assertThat(
                        problems(
                                UnPourTous.campaign(),
                                "{'game': 2, 'victories': {'first': 1, 'second': 1}, 'skirmish': {'first': [{'type': 'jesuit'}]}}"))
                .satisfiesExactly(
                        won -> assertThat(won).endsWith("2 games cannot have been won before game 2."),
                        stranger -> assertThat(stranger).contains("must be on the roster"));
    }

    @Test
    void fromRefusesANegativeTurnAndNegativeWoundsTogether() {
        Battlefield field = GAME.start().field();

        assertThatThrownBy(() ->
                        GAME.from(field.withTurn(-3).with(fighter(field, "B1").withWounds(-5))))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("There is no turn -3.\nValcourt (B1) cannot have -5 wounds.");
    }

    @Test
    void aFieldOfAnyGameStartsARecordableGameJustAsFromDoes() {
        Skirmish other = Setups.veterans(Seed.of(4).generator()).withOption("trapped", false);
        Seq<Battlefield> fields = Match.start(other, Seed.of(4))
                .playOut(Setups.reckless())
                .history()
                .init()
                .map(ply -> ply.transition().state())
                .filter(state -> other.isSettled(state)
                        && state.field().fighters().forAll(each -> each.grip().isEmpty()))
                .map(SkirmishState::field)
                .distinctBy(field -> Tuple.of(field.turn() / 2, field.phase()));

        assertThat(fields)
                .hasSizeGreaterThan(8)
                .allSatisfy(field -> assertThat(GAME.startingFrom(field).start())
                        .isEqualTo(GAME.from(field).state()));
        assertThatThrownBy(() -> UnPourTous.duel().startingFrom(fields.head()))
                .hasMessageContaining("is for a skirmish");
        assertThatThrownBy(() -> GAME.startingFrom(
                        Scene.contact(Scene.man(), Scene.man()).position(Phase.MOVEMENT)))
                .hasMessageContaining("Man (A1) cannot be recorded");
    }
}
