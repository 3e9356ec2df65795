package io.github.hasard.joan.scenario.liberation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.Battlefield;
import io.github.hasard.joan.board.Area;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

class PrisonTest {

    private static Seq<String> tokens(Battlefield table) {
        return Scripts.markers(table, "face-down");
    }

    @Test
    void theEnglishSetFiveTokensWhichOnlyTheyKnow() {
        var game = Rouen.GAME.withOption("players", 4);
        var match = Scripts.play(Match.start(game, Seed.of(1)), "hide joan church; hide soothsayer 9A.1");
        for (String seat : List.of("english-2", "english-4")) {
            assertThat(tokens(match.view(game.seat(seat))))
                    .containsExactlyInAnyOrder(
                            "church=joan",
                            "9A.1=soothsayer",
                            "house-1=sergeants",
                            "house-2=sergeants",
                            "house-3=sergeants");
        }
        assertThat(tokens(match.view(game.seat("french-3")))).hasSize(5).allMatch(label -> label.endsWith("=?"));
        assertThat(match.eventsSeenBy(game.seat("french-1")).map(Event::text).mkString())
                .doesNotContain("church");
    }

    @Test
    void theMapHasItsSixteenHexesAndTheFrenchStartWithOnlyTheirCharacters() {
        BattleState start = Rouen.GAME.start();
        assertThat(start.map().areas().map(Area::cell).distinct()).hasSize(16);
        assertThat(start.units()
                        .filter(unit -> unit.side() == Side.FRENCH && unit.status() == Status.STANDING)
                        .map(unit -> unit.id().name()))
                .containsExactly("la-hire", "xaintrailles", "dunois", "gilles-de-rais");
        assertThat(start.units().filter(unit -> unit.side() == Side.ENGLISH && unit.status() == Status.STANDING))
                .hasSize(2 + 3 + 3 + 2);
    }

    @Test
    void standingAloneEachSideHasTenSchemePoints() {
        var game = Rouen.GAME.withOption("players", 4);
        assertThat(game.seats().map(seat -> game.start().purse(seat).get(Resource.SCHEME)))
                .containsOnly(10);
    }

    @Test
    void aTokenTakesOneUnitsRoom() {
        Scene scene = Rouen.with("la-hire@2B.2");
        assertThat(scene.world().room(scene.view(0).map().area("house-1").get()))
                .isEqualTo(1);
    }

    @Test
    void findingJoanGivesHerToTheFinderRevealsTheSergeantsAndDeploysTheFrenchArmies() {
        Scene scene = Rouen.with("dunois@2B.2", "lancaster@9A.3")
                .fourPlayers()
                .activate("dunois")
                .play("move dunois house-1");
        assertThat(scene.view(0).turnOrder().filter(scene.piece("joan")::obeys).map(Seat::name))
                .containsExactly("french-3");
        assertThat(List.range(1, 4).map(i -> scene.area("gaolers-" + i))).containsExactly("church", "house-3", "9A.1");
        assertThat(scene.play("assign gaolers-1 english-2; assign gaolers-2 english-4; assign gaolers-3 english-4")
                        .asked())
                .isEqualTo("french-1");
        assertThat(scene.moves())
                .containsExactly(
                        "deploy mounted-knights-1 8A",
                        "deploy mounted-knights-1 14A.1",
                        "deploy mounted-knights-1 14A.4");
        assertThat(Rouen.freed()
                        .view(0)
                        .units()
                        .count(unit -> unit.side() == Side.FRENCH
                                && unit.card().kind() == Kind.TROOP
                                && unit.status() == Status.STANDING))
                .isEqualTo(2 + 2 + 3);
    }

    @Test
    void findingJoanEndsConcealment() {
        Scene scene = Rouen.with("la-hire@2B.2", "dunois@13A.2")
                .activate("dunois")
                .play("conceal dunois")
                .activate("la-hire")
                .play("move la-hire house-1");
        assertThat(scene.moves()).contains("emerge dunois 13A.2").doesNotContain("pass");
        assertThat(Rouen.freed("dunois@13A.2").activate("dunois").moves("conceal"))
                .isEmpty();
    }

    @Test
    void theSoothsayerRevealsAnotherTokenButJoanMustStillBeReached() {
        Scene scene =
                Rouen.with("la-hire@16A.4", "dunois@2B.2").activate("la-hire").play("move la-hire house-2");
        assertThat(scene.moves()).hasSize(4 + 1);
        assertThat(scene.play("mark house-1").status("joan")).isEqualTo(Status.CAPTIVE);
        assertThat(scene.activate("dunois").play("move dunois house-1").status("joan"))
                .isEqualTo(Status.STANDING);
    }

    @Test
    void sergeantsWhoAreFoundDeployInTheBuildingAndMayAttackAtOnce() {
        Scene scene = Rouen.with("la-hire@17A.3")
                .fourPlayers()
                .activate("la-hire")
                .play("move la-hire church; assign gaolers-1 english-4");
        assertThat(scene.asked()).isEqualTo("english-4");
        assertThat(scene.moves()).containsExactly("attack gaolers-1 church", "pass");
    }

    @Test
    void subterfugeSwapsTwoUnrevealedTokensForFourPoints() {
        Scene scene = Rouen.with("la-hire@16A.4")
                .give(1, 4, Resource.SCHEME)
                .activate("la-hire")
                .play("move la-hire house-2; pass; pass");
        assertThat(scene.moves("subterfuge")).hasSize(6).noneMatch(move -> move.contains("house-2"));
        assertThat(tokens(scene.play("subterfuge house-1 church").view(1)))
                .contains("church=joan", "house-1=sergeants");
        assertThat(scene.stock(1, Resource.SCHEME)).isZero();
    }

    @Test
    void theWeakenedJoanCannotGainALevel() {
        assertThat(Rouen.freed().give(0, 9, Resource.XP).refusal("level joan joan-2-good"))
                .isEqualTo("no-upgrade");
    }

    @Test
    void theFrenchWinWhenJoanIsActivatedOnTheHillAndNotWhenSheArrives() {
        Scene scene = Rouen.freed().put("joan@13A.3").activate("joan").play("move joan 10B");
        assertThat(scene.asked()).isEqualTo("french");
        Result result = scene.play("pass; pass").activate("joan").result();
        assertThat(result.ending()).isEqualTo("escape");
        assertThat(result.winners()).containsExactly("french");
    }

    @Test
    void theEnglishWinAfterRoundSixOrWhenAllFourCharactersAreDestroyed() {
        assertThat(Rouen.with("la-hire@13A.2").inRound(6).toCamp().result().winners())
                .containsExactly("english");
        Scene scene = List.of("xaintrailles", "dunois", "gilles-de-rais")
                .foldLeft(Rouen.with("lancaster@9A.3"), (s, unit) -> s.fallen(unit, Status.DESTROYED));
        assertThat(scene.fallen("la-hire", Status.DISRUPTED)
                        .toCamp()
                        .play("death")
                        .result()
                        .ending())
                .isEqualTo("rescuers-destroyed");
    }

    @Test
    void joanCannotBeAttackedUntilSheLeavesHerPrison() {
        Scene scene = Rouen.freed("halberdiers-1@2B.3")
                .put("la-hire@13A.2", "halberdiers-1@2B.2")
                .play("pass")
                .activate("halberdiers-1");
        assertThat(scene.refusal("attack halberdiers-1 house-1")).isEqualTo("no-target");
    }

    @Test
    void whenJoanLosesHerSecondHealthTheEnglishLockHerInASiteWithoutFrenchUnitsUntilSheIsFreedAgain() {
        Scene scene = Rouen.freed("halberdiers-1@2B.3")
                .activate("joan")
                .play("move joan 2B.2; pass; pass; pass")
                .attack("halberdiers-1", "2B.2");
        assertThat(scene.play("shield; disrupt disrupt; kill; pass").moves())
                .contains("imprison joan house-2")
                .doesNotContain("imprison joan house-1");
        assertThat(scene.play("imprison joan house-2").status("joan")).isEqualTo(Status.CAPTIVE);
        scene = scene.nextRound().put("la-hire@16A.4").activate("la-hire").play("move la-hire house-2");
        assertThat(scene.status("joan")).isEqualTo(Status.STANDING);
        assertThat(scene.health("joan")).isEqualTo(2);
        assertThat(scene.moves("deploy")).isEmpty();
    }

    @Test
    void onceJoanIsRevealedEightPointsBringTwoMountedKnightsTo8AOnce() {
        assertThat(Rouen.with("la-hire@13A.2").give(0, 8, Resource.SCHEME).moves("reinforce"))
                .isEmpty();
        Scene scene = Rouen.freed().give(0, 16, Resource.SCHEME).play("reinforce relief");
        assertThat(List.of(scene.area("relief-knights-1"), scene.area("relief-knights-2")))
                .containsOnly("8A");
        assertThat(scene.stock(0, Resource.SCHEME)).isEqualTo(8);
        assertThat(scene.moves("reinforce")).isEmpty();
    }

    @Test
    void toArmsBringsThreeSergeantsToFreeOrAlliedVillageAreasForSixPoints() {
        Scene scene = Rouen.freed("dunois@17A.1").give(1, 6, Resource.SCHEME).play("pass; reinforce garrison");
        assertThat(scene.moves())
                .contains("deploy garrison-1 17A.2")
                .doesNotContain("deploy garrison-1 17A.1", "deploy garrison-1 9A.2");
        assertThat(scene.play("deploy garrison-1 17A.2; deploy garrison-2 17A.2; deploy garrison-3 17A.2")
                        .stock(1, Resource.SCHEME))
                .isZero();
    }

    @Test
    void theEnglishMayPayTwoPointsToMoveTheirRallyPointBeforeCasualtiesAreRolled() {
        Scene scene = Rouen.with("la-hire@13A.2")
                .fallen("lancaster", Status.DISRUPTED)
                .give(1, 2, Resource.SCHEME)
                .toCamp();
        assertThat(scene.moves()).doesNotContain("mark 13A.2");
        assertThat(scene.play("mark 10B; rally").area("lancaster")).isEqualTo("10B");
        assertThat(scene.stock(1, Resource.SCHEME)).isZero();
    }

    @Test
    void destroyingATroopEarnsAnXp() {
        assertThat(Rouen.with("dunois@2B.2", "executioner@2B.3")
                        .attack("dunois", "2B.3")
                        .play("kill blank blank")
                        .stock(0, Resource.XP))
                .isEqualTo(1);
    }
}
