package io.github.hasard.joan.internal.rules.liberation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.joan.Games;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.Tables;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.Battlefield;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.load.Ford;
import io.github.hasard.joan.internal.show.SeatView;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
        assertThat(scene.told()).endsWith("Joan of Arc is activated on the hill, 10B, and escapes.");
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
        assertThat(scene.told())
                .containsSubsequence(
                        "The English player spends 6 Scheme Points on reinforcements (To Arms!).",
                        "Sergeants-at-Arms 4 is deployed in 17A.2.");
        assertThat(scene.view(1).board()).containsIgnoringWhitespaces("garrison-1 (Sergeants-at-Arms 4)");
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

    @ParameterizedTest
    @CsvSource({
        "french-1,la-hire-1 xaintrailles-1 mounted-knights mounted-knights",
        "english-2,executioner pikemen pikemen pikemen",
        "french-3,dunois-1 gilles-de-rais-1 provincial-militia provincial-militia pikemen pikemen pikemen",
        "english-4,lancaster-1 halberdiers halberdiers halberdiers bowmen bowmen",
    })
    void eachOfTheFourPlayersHasTheirArmy(String seat, String cards) {
        var game = Games.of("liberation", 4);
        assertThat(game.start()
                        .units()
                        .filter(unit -> unit.obeys(game.seat(seat))
                                && !unit.id().name().matches("joan|relief.*|garrison.*|gaolers.*"))
                        .map(unit -> unit.card().key())
                        .mkString(" "))
                .isEqualTo(cards);
    }

    @Test
    void theSoothsayersTokenCannotGoWhereJoansIsAndOnlyTheEnglishAreToldOfEither() {
        var match = Scripts.play(
                Match.startWithRealDice(Rouen.GAME.withData(Ford.json("{'scenario': {'start': {'cards': 0}}}"))),
                "hide joan church");
        assertThat(match.moves().map(Move::text)).hasSize(4).doesNotContain("hide soothsayer church");
        assertThat(match.eventsSeenBy(match.game().seat("english")).map(Event::text))
                .endsWith(
                        "The English player lays a token in secret.", "In secret: the token of Church is Joan of Arc.");
        assertThat(((Turn.Decision) match.turn()).prompt()).contains("in secret");
        assertThat(Tables.world(Scripts.play(match, "hide soothsayer 9A.1").state())
                        .note(SiteTokens.class)
                        .laid())
                .isEqualTo(2);
    }

    @Test
    void theFrenchImagineJoanUnderAnyFaceDownTokenAndNoSecondSoothsayer() {
        SeatView french = Rouen.with("la-hire@16A.4")
                .activate("la-hire")
                .play("move la-hire house-2")
                .view(0);
        RandomGenerator random = Seed.of(1).generator();
        Seq<Array<String>> deals = List.fill(
                60, () -> french.imagine(random).world().note(SiteTokens.class).faces());
        assertThat(deals.map(Array::sorted))
                .containsOnly(Array.of("joan", "sergeants", "sergeants", "sergeants", "soothsayer"));
        assertThat(deals.distinct()).hasSize(4);
    }

    @Test
    void theRescueIsTold() {
        assertThat(Rouen.freed().told())
                .containsSubsequence(
                        "The token of House 1 is revealed: Joan of Arc.",
                        "Joan of Arc is freed in House 1.",
                        "Joan of Arc now obeys the French player.",
                        "The token of Church is revealed: Sergeants-at-Arms.",
                        "Sergeants-at-Arms 1 is deployed in Church.",
                        "Sergeants-at-Arms 1 now obeys the English player.");
    }

    @Test
    void joanTakesRoomWhileSheIsHeldFaceUpAndNoMoreOnceFreed() {
        Scene scene = Rouen.with("la-hire@16A.4").activate("la-hire").play("move la-hire house-2; mark house-1");
        Area cell = scene.view(0).map().area("house-1").get();
        assertThat(scene.world().room(cell)).isEqualTo(1);
        assertThat(Rouen.freed().world().room(cell)).isZero();
    }

    @Test
    void sergeantsWhomTheSoothsayerRevealsDoNotAttack() {
        Scene scene = Rouen.with("la-hire@16A.4", "dunois@17A.3")
                .activate("la-hire")
                .play("move la-hire house-2; mark church");
        assertThat(scene.area("gaolers-1")).isEqualTo("church");
        assertThat(scene.asked()).isEqualTo("french");
    }

    /** Joan is free in house-1 and may be attacked, and Halberdiers stand at its only door. */
    private static Scene joanAtBay() {
        return Rouen.freed("lancaster@9A.3")
                .edit(world -> world.with(Prison.of(world)
                        .joan(world)
                        .with(Prison.of(world).joan(world).allegiance().huntedBy(Side.ENGLISH))))
                .put("la-hire@13A.2", "halberdiers-1@2B.2");
    }

    @Test
    void aPushWithNoRoomWoundsJoanAndDoesNotDisruptHer() {
        Scene scene =
                joanAtBay().play("pass").attack("halberdiers-1", "house-1").play("shield; push blank; kill; pass");
        assertThat(List.<Object>of(scene.status("joan"), scene.health("joan"))).containsExactly(Status.STANDING, 1);
    }

    @Test
    void withEverySiteHeldByTheFrenchJoanStaysFreeOnOneHealth() {
        Scene scene = List.range(1, 4)
                .foldLeft(joanAtBay(), (s, i) -> s.fallen("gaolers-" + i, Status.DESTROYED))
                .put("la-hire@house-2", "dunois@church", "gilles-de-rais@house-3", "xaintrailles@9A.1")
                .play("pass")
                .attack("halberdiers-1", "house-1")
                .play("shield; disrupt disrupt; kill; pass");
        assertThat(List.<Object>of(scene.status("joan"), scene.health("joan"))).containsExactly(Status.STANDING, 1);
        assertThat(scene.told())
                .containsSequence("There is no place for Joan of Arc.", "Joan of Arc now has 1 health.");
    }

    @Test
    void threeDestroyedRescuersDoNotEndTheGame() {
        Scene scene = Rouen.with("dunois@13A.2")
                .fallen("xaintrailles", Status.DESTROYED)
                .fallen("gilles-de-rais", Status.DESTROYED)
                .fallen("la-hire", Status.DISRUPTED);
        assertThat(scene.toCamp().play("death").rolling()).isEqualTo("The Round card");
    }

    @Test
    void theEnglishWinIfJoanIsFreeButNotActivatedOnTheHillByTheEnd() {
        Scene scene = Rouen.freed()
                .put("joan@10B")
                .edit(world -> world.with(List.range(1, 6)
                        .foldLeft(world.clock(), (clock, i) -> clock.nextRound())
                        .turnOf(world.turnOrder().head())));
        assertThat(scene.toCamp().result().winners()).containsExactly("english");
    }

    @ParameterizedTest
    @CsvSource({"6,true", "7,false"})
    void reinforcementsNeedRoomForAll(int standing, boolean offered) {
        Scene scene = Rouen.freed().give(0, 8, Resource.SCHEME);
        List<String> crowd = List.of(
                "mounted-knights-1",
                "mounted-knights-2",
                "militia-1",
                "militia-2",
                "french-pikemen-1",
                "french-pikemen-2",
                "french-pikemen-3");
        assertThat(crowd.take(standing)
                        .foldLeft(scene, (s, unit) -> s.put(unit + "@8A"))
                        .moves()
                        .contains("reinforce relief"))
                .isEqualTo(offered);
    }

    @Test
    void theRallyPointStaysWhereItIsUnlessTheEnglishPay() {
        Scene scene = Rouen.with("la-hire@13A.2").give(1, 2, Resource.SCHEME).toCamp();
        assertThat(scene.moves()).doesNotContain("mark 9A.3", "mark church");
        assertThat(scene.play("pass").stock(1, Resource.SCHEME)).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"1,false", "2,true"})
    void subterfugeIsOfferedDuringAnActivationFromRevisionTwo(int revision, boolean offered) {
        Scene scene = Rouen.with("la-hire@13A.2", "lancaster@17A.1")
                .underRevision(revision)
                .give(1, 4, Resource.SCHEME)
                .play("pass")
                .activate("lancaster");
        assertThat(scene.moves().contains("subterfuge house-1 church")).isEqualTo(offered);
    }

    @Test
    void subterfugeIsNotForAnInterruptionOfTheFrenchTurn() {
        Scene scene = Rouen.with("la-hire@13A.2", "lancaster@17A.1")
                .give(1, 4, Resource.SCHEME)
                .give(1, 1, Resource.INTERRUPTION)
                .activate("la-hire")
                .play("pass; order interruption 17A.1");
        assertThat(scene.moves()).contains("move lancaster 17A.2").noneMatch(move -> move.startsWith("subterfuge"));
    }
}
