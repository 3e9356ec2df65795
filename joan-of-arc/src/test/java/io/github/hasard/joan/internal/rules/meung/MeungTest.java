package io.github.hasard.joan.internal.rules.meung;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.Phase;
import io.github.hasard.joan.internal.load.Ford;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeungTest {

    private static final Game<BattleState, BattleView> GAME = JoanOfArc.meung();

    private static Scene scene(String... units) {
        return Scene.of(GAME, units);
    }

    private static Map<String, Integer> army(Side side) {
        return GAME.start()
                .units()
                .filter(unit -> unit.side() == side)
                .groupBy(unit -> unit.card().key())
                .mapValues(Array::size);
    }

    @Test
    void theArmiesAreAsPrinted() {
        assertThat(army(Side.FRENCH))
                .isEqualTo(LinkedHashMap.of(
                        "mounted-joan-1",
                        1,
                        "alencon-1",
                        1,
                        "foot-knights",
                        3,
                        "peasant-militia",
                        4,
                        "halberdiers",
                        2,
                        "mounted-knights",
                        2,
                        "crossbowmen",
                        2,
                        "pavisiers",
                        2));
        assertThat(army(Side.ENGLISH))
                .isEqualTo(LinkedHashMap.of(
                        "talbot-1", 1, "scales-1", 1, "bowmen", 3, "sergeants", 3, "pikemen", 3, "heavy-sergeants", 3));
    }

    @Property(seed = "1", tries = 10)
    @net.jqwik.api.Tag("whole-games")
    void eachSideDeploysTheOthersTroopsInItsColourTwoAnAreaAtMost(@ForAll long seed) {
        var match = Match.start(GAME, Seed.of(seed));
        while (match.state().phase() == Phase.SET_UP) {
            Go go = (Go) match.ask(Bots.random());
            assertThat(match.state().unit(go.unit()).side())
                    .isEqualTo(Side.of(((Turn.Decision) match.turn()).seat()).enemy());
            match = match.play(go).get();
        }
        Array<Unit> troops = match.state().units().filter(unit -> unit.card().kind() == Kind.TROOP);
        assertThat(troops)
                .allMatch(unit -> unit.area().get().marks().contains(unit.side() == Side.FRENCH ? "blue" : "red"));
        assertThat(troops.groupBy(Unit::area).values()).allMatch(together -> together.size() <= 2);
    }

    @Test
    void fourPlayersTakeTurnsAsJoanTalbotAlenconAndScales() {
        Scene scene = scene("joan@14A.1", "talbot@13A.2", "alencon@14A.4", "scales@13A.4")
                .fourPlayers();
        for (String leader : List.of("joan", "talbot", "alencon", "scales")) {
            assertThat(scene.asked()).isEqualTo(scene.piece(leader).keeper().name());
            scene = scene.play("pass");
        }
    }

    @Test
    void anAllyMayActivateAnAreaThatTheOtherAlreadyHas() {
        Scene scene =
                scene("joan@14A.1", "talbot@13A.2").fourPlayers().play("order activation 14A.1; pass; pass; pass");
        assertThat(scene.asked()).isEqualTo("french-3");
        assertThat(scene.play("order activation 14A.1").moves("move joan")).isNotEmpty();
    }

    @Test
    void alliesShareLegendTokensButNotXpOrRerollTokens() {
        Scene scene = scene("joan@14A.1")
                .fourPlayers()
                .give(0, 2, Resource.LEGEND)
                .give(0, 2, Resource.XP)
                .give(0, 1, Resource.REROLL);
        assertThat(List.of(Resource.LEGEND, Resource.XP, Resource.REROLL).map(kind -> scene.stock(2, kind)))
                .containsExactly(2, 0, 0);
    }

    private static Scene commandBy(String commander) {
        return scene(commander + "@14A.1", "militia-1@14A.2", "talbot@13A.2")
                .activate(commander)
                .play("command " + commander + " militia-1");
    }

    @ParameterizedTest
    @CsvSource({"rally,french,true", "disrupted,french,false", "delayed-rally,french,false", "death,english,true"})
    void alenconsCommandMayFailOrPassToTheEnglish(String face, String mover, boolean moves) {
        Scene scene = commandBy("alencon").play(face);
        assertThat(scene.asked()).isEqualTo(mover);
        assertThat(scene.moves("move militia-1").nonEmpty()).isEqualTo(moves);
    }

    @Test
    void aTroopThatTheEnglishCommandedHasHadItsAction() {
        Scene scene = commandBy("alencon").play("death; move militia-1 14A.3");
        assertThat(scene.asked()).isEqualTo("french");
        assertThat(scene.moves().filter(move -> move.contains("militia-1"))).isEmpty();
    }

    @Test
    void joansCommandNeedsNoRoll() {
        assertThat(commandBy("joan").moves("move militia-1")).isNotEmpty();
    }

    /** Joan, who has Haste, rides from 15A.5 to a plain with a tree. */
    private static Scene underTheTree() {
        return scene("joan@15A.5", "talbot@13A.2").activate("joan").play("move joan 15A.4");
    }

    @ParameterizedTest
    @CsvSource({"15A.5,15A.4,true", "4B.4,4B.3,true", "2B.2,2B.3,true", "15A.5,15A.3,false"})
    void aUnitThatEntersAForestOrAnAreaWithATreeOrARockRollsForTheBear(String from, String to, boolean rolls) {
        Scene scene =
                scene("militia-1@" + from, "talbot@13A.2").activate("militia-1").play("move militia-1 " + to);
        assertThat(scene.rolling()).isEqualTo(rolls ? "The Doom die" : "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rally", "delayed-rally", "disrupted"})
    void theBearAttacksOnlyOnADeath(String face) {
        assertThat(underTheTree().play(face).moves()).contains("move joan 15A.3");
        assertThat(underTheTree().play("death").dice()).isEqualTo("RY");
    }

    @Test
    void damageFromTheBearHaltsAMoveAndAMissDoesNot() {
        assertThat(underTheTree().play("death; kill shield; kill push; pass").moves("move"))
                .isEmpty();
        assertThat(underTheTree().play("death; shield shield").moves("move")).isNotEmpty();
    }

    @Test
    void theBearsBlankIsAPushWhichTheOpponentDirects() {
        Scene scene = underTheTree().play("death; shield blank; kill push; pass");
        assertThat(scene.asked()).isEqualTo("english");
        assertThat(scene.moves()).contains("push joan 15A.5");
    }

    @Test
    void theBearDrawsNoRetaliationAndEarnsNoReward() {
        Scene scene = scene("halberdiers-1@15A.5", "talbot@13A.2")
                .activate("halberdiers-1")
                .play("move halberdiers-1 15A.4; death; kill shield; kill disrupt");
        assertThat(scene.status("halberdiers-1")).isEqualTo(Status.DESTROYED);
        assertThat(scene.story()).doesNotContain("retaliate", "XP");
    }

    @Test
    void aPushedUnitRollsForTheBearToo() {
        Scene scene = scene("foot-knights-1@15A.3", "bowmen-1@15A.5")
                .attack("foot-knights-1", "15A.5")
                .play("push shield; blank; push bowmen-1 15A.4");
        assertThat(scene.play("death; kill shield; blank").status("bowmen-1")).isEqualTo(Status.DESTROYED);
    }

    @Test
    void survivorsScoreTwoAndOneAndADisruptedCharacterHasSurvived() {
        Scene scene = scene("joan@14A.1", "alencon@14A.1", "talbot@13A.2")
                .fallen("scales", Status.DESTROYED)
                .fallen("joan", Status.DISRUPTED);
        Result result = scene.inRound(6).toCamp().play("disrupted").result();
        assertThat(result.scores()).isEqualTo(LinkedHashMap.of("french", 3, "english", 2));
        assertThat(result.winners()).containsExactly("french");
    }

    @Test
    void theSideWithMoreUnitsOnTheBridgeScoresFourAndADrawScoresNothing() {
        assertThat(scene("militia-1@11A.1", "talbot@11A.2", "bowmen-1@11A.2")
                        .inRound(6)
                        .toCamp()
                        .result()
                        .scores()
                        .values())
                .containsExactly(3, 7);
        Result drawn =
                scene("militia-1@11A.1", "talbot@11A.2").inRound(6).toCamp().result();
        assertThat(drawn.scores().values()).containsExactly(3, 3);
        assertThat(drawn.winners()).isEmpty();
    }

    @Test
    void theRewardGoesToThePlayerWhoAttacked() {
        Scene scene = scene("foot-knights-1@15A.3", "bowmen-1@15A.5")
                .fourPlayers()
                .play("pass; pass")
                .attack("foot-knights-1", "15A.5")
                .play("kill kill; blank");
        assertThat(List.of(0, 2).map(seat -> scene.stock(seat, Resource.XP))).containsExactly(0, 1);
    }

    @Test
    void theEnglishDeployFirstAndCharactersDoNotCountTowardsTheTwo() {
        var match = Match.startWithRealDice(GAME.withData(Ford.json("{'scenario': {'start': {'cards': 0}}}")));
        assertThat(Scripts.asked(match)).isEqualTo("english");
        assertThat(((Turn.Decision) match.turn()).prompt()).isEqualTo("Deploy the enemy's troop");
        match = Scripts.play(match, "deploy foot-knights-1 14A.1; deploy foot-knights-2 14A.1");
        assertThat(match.moves().map(Move::text))
                .contains("deploy foot-knights-3 14A.2")
                .doesNotContain("deploy foot-knights-3 14A.1");
        while (Scripts.asked(match).equals("english")) {
            match = match.play(match.moves().head()).get();
        }
        assertThat(match.state().units().count(unit -> unit.status() == Status.STANDING))
                .isEqualTo(4 + 15);
        assertThat(match.moves().head().text()).startsWith("deploy bowmen-1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            disrupted|Peasant Militia 1 does not heed Jean II d'Alençon.
            death|Jean II d'Alençon blunders, and the enemy commands Peasant Militia 1.
            """)
    void aLostCommandIsTold(String face, String sentence) {
        assertThat(commandBy("alencon").play(face).told())
                .contains(sentence)
                .anyMatch(line -> line.contains("Doom die for the command"));
    }

    @Test
    void theBearStrikesAUnitOnceInAnAreaInOneActionAndAgainInTheNext() {
        Scene scene = scene("joan@2B.2", "talbot@13A.2")
                .activate("joan")
                .play(
                        "move joan 2B.3; death; push shield; kill push; pass; push joan 2B.2; death; push shield; kill push; pass; push joan 2B.3");
        assertThat(scene.rolling()).isEmpty();
        assertThat(scene.told()).contains("The French player rolls the Doom die for the Bear: Death.");
        assertThat(scene.play("order reactivation 2B.3; move joan 2B.2").rolling())
                .isEqualTo("The Doom die");
    }

    @Test
    void theRollForTheBearIsMadeByTheUnitsOwnSideAndNobodyRerollsTheBearsDice() {
        Scene pushed = scene("foot-knights-1@15A.3", "bowmen-1@15A.5")
                .attack("foot-knights-1", "15A.5")
                .play("push shield; blank")
                .give(0, 1, Resource.REROLL)
                .play("push bowmen-1 15A.4; death; shield shield");
        assertThat(pushed.told())
                .contains("The English player rolls the Doom die for the Bear: Death.")
                .endsWith("The attack misses.");
        assertThat(scene("militia-1@15A.5", "talbot@13A.2")
                        .fourPlayers()
                        .play("pass; pass")
                        .activate("militia-1")
                        .play("move militia-1 15A.4; rally")
                        .told())
                .contains("French player 3 rolls the Doom die for the Bear: Rally.");
    }

    @Test
    void destroyingACharacterEarnsTwoXp() {
        assertThat(scene("foot-knights-1@15A.3", "talbot@15A.5")
                        .attack("foot-knights-1", "15A.5")
                        .play("kill kill; kill")
                        .stock(0, Resource.XP))
                .isEqualTo(2);
    }
}
