package io.github.hasard.joan.internal.rules.liberation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Seed;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StealthTest {

    /** La Hire has hidden in the forest of 13A.2. */
    private static Scene hidden(String... others) {
        return Rouen.with(others).put("la-hire@13A.2").activate("la-hire").play("conceal la-hire");
    }

    private static int reach(Scene scene) {
        return Hideouts.of(scene.world()).head().reach();
    }

    @ParameterizedTest
    @CsvSource({"13A.2,true", "17A.1,true", "13A.1,false"})
    void aCharacterHidesInAForestOrAVillage(String area, boolean may) {
        assertThat(Rouen.with("la-hire@" + area).activate("la-hire").moves().contains("conceal la-hire"))
                .isEqualTo(may);
    }

    @ParameterizedTest
    @CsvSource({"rally,3", "death,2", "delayed-rally,2"})
    void reachStartsAtOneAndGrowsEachTurnByOneOrOnARallyByTwo(String face, int reach) {
        Scene scene = hidden();
        assertThat(reach(scene)).isEqualTo(1);
        assertThat(reach(scene.nextRound().play(face))).isEqualTo(reach);
    }

    @Test
    void aGroupHidesUnderOneToken() {
        Scene scene = Rouen.with("la-hire@13A.2", "xaintrailles@13A.2")
                .activate("la-hire")
                .play("conceal la-hire; conceal xaintrailles");
        assertThat(scene.nextRound().play("death").moves("reveal"))
                .containsExactly("reveal la-hire", "reveal xaintrailles");
    }

    @Test
    void aUnitComesOutInAFreeAreaWithinItsReach() {
        Scene scene = hidden().play("reveal la-hire");
        assertThat(scene.moves()).containsExactly("emerge la-hire 13A.1", "emerge la-hire 13A.2");
        assertThat(hidden("dunois@13A.1").play("reveal la-hire").area("la-hire"))
                .isEqualTo("13A.2");
    }

    /** La Hire hid two rounds ago, and his player has just ended this round's turn. */
    private static Scene thirdRound(Scene rouen) {
        return rouen.put("la-hire@13A.2", "lancaster@9A.3")
                .activate("la-hire")
                .play("conceal la-hire")
                .nextRound()
                .play("death")
                .nextRound()
                .play("death; pass");
    }

    @Test
    void aUnitStaysHiddenThroughItsThirdRoundAndMustThenComeOut() {
        Scene scene = thirdRound(Rouen.with());
        assertThat(scene.asked()).isEqualTo("english");
        assertThat(scene.status("la-hire")).isEqualTo(Status.HIDDEN);
        assertThat(scene.play("pass").moves()).isNotEmpty().allMatch(move -> move.startsWith("emerge la-hire"));
        assertThat(scene.told()).containsSubsequence("Camp, round 3.", "La Hire can stay hidden no longer.");
    }

    @Test
    void aUnitWhoseThirdRoundIsTheLastIsDestroyedUnlessItChoseToComeOut() {
        assertThat(thirdRound(Rouen.with().inRound(4)).play("pass").status("la-hire"))
                .isEqualTo(Status.DESTROYED);
    }

    @Test
    void underRevisionOneItComesOutAsItsPlayersThirdTurnEnds() {
        assertThat(thirdRound(Rouen.with().underRevision(1)).moves())
                .isNotEmpty()
                .allMatch(move -> move.startsWith("emerge la-hire"));
    }

    @Test
    void aUnitWithNowhereToComeOutIsDisrupted() {
        assertThat(hidden("dunois@13A.1")
                        .put("lancaster@13A.2")
                        .play("reveal la-hire")
                        .status("la-hire"))
                .isEqualTo(Status.DISRUPTED);
    }

    @Test
    void aUnitStillHiddenAtTheEndIsDestroyed() {
        assertThat(Rouen.with("la-hire@13A.2")
                        .inRound(6)
                        .activate("la-hire")
                        .play("conceal la-hire")
                        .toCamp()
                        .status("la-hire"))
                .isEqualTo(Status.DESTROYED);
    }

    @Test
    void aHiddenCharacterDistractsAnEnglishUnitForThreePoints() {
        assertThat(Rouen.with("la-hire@13A.2", "lancaster@17A.1")
                        .give(0, 3, Resource.SCHEME)
                        .moves("distract"))
                .isEmpty();
        Scene scene =
                hidden("lancaster@17A.1").give(0, 3, Resource.SCHEME).play("distract lancaster; lure lancaster 17A.2");
        assertThat(scene.area("lancaster")).isEqualTo("17A.2");
        assertThat(scene.stock(0, Resource.SCHEME)).isZero();
    }

    private static Scene tracked(int schemePoints) {
        return hidden("pikemen-1@13A.1")
                .give(1, 1, Resource.LEGEND)
                .give(1, schemePoints, Resource.SCHEME)
                .play("pass")
                .activate("pikemen-1")
                .play("track pikemen-1 13A.2");
    }

    @Test
    void onlyTrackersWithALegendTokenNextToTheHidingPlaceTrack() {
        assertThat(hidden("pikemen-1@13A.1").play("pass").activate("pikemen-1").moves("track"))
                .isEmpty();
        assertThat(hidden("halberdiers-1@13A.1")
                        .give(1, 1, Resource.LEGEND)
                        .play("pass")
                        .activate("halberdiers-1")
                        .moves("track"))
                .isEmpty();
        assertThat(hidden("pikemen-1@8A")
                        .give(1, 1, Resource.LEGEND)
                        .play("pass")
                        .activate("pikemen-1")
                        .moves("track"))
                .isEmpty();
        assertThat(tracked(0).stock(1, Resource.LEGEND)).isZero();
    }

    @Test
    void onARallyTheHiddenComeOutAndTheTrackerMayCloseAndAttack() {
        Scene scene = hidden("pikemen-1@13A.1", "lancaster@9A.3")
                .nextRound()
                .play("rally")
                .give(1, 1, Resource.LEGEND)
                .play("pass")
                .activate("pikemen-1")
                .play("track pikemen-1 13A.2; rally; emerge la-hire 14A.2");
        assertThat(scene.play("pursue pikemen-1 14A.3").moves()).containsExactly("attack pikemen-1 14A.2", "pass");
    }

    @ParameterizedTest
    @CsvSource({"delayed-rally,0", "death,1", "disrupted,1"})
    void aDelayedRallyTakesOneFromTheReach(String face, int reach) {
        assertThat(reach(tracked(0).play(face))).isEqualTo(reach);
    }

    @Test
    void aSchemePointRerollsTrackingOnce() {
        Scene scene = tracked(2).play("death; reroll tracking; death");
        assertThat(scene.moves("reroll")).isEmpty();
        assertThat(scene.stock(1, Resource.SCHEME)).isEqualTo(1);
    }

    private static Scene bribing() {
        return Rouen.with("la-hire@13A.2", "pikemen-1@13A.1", "bowmen-1@13A.1")
                .give(0, 5, Resource.SCHEME)
                .give(1, 5, Resource.SCHEME)
                .activate("la-hire");
    }

    @Test
    void onlyAdjacentPikemenAndHalberdiersCanBeBribedAndOnlyWithRoomForThem() {
        assertThat(bribing().moves("bribe")).containsExactly("bribe la-hire pikemen-1");
        assertThat(Rouen.with("la-hire@house-2", "dunois@house-2", "halberdiers-1@16A.4")
                        .edit(world -> world.withClutter(List.empty()))
                        .activate("la-hire")
                        .moves("bribe"))
                .isEmpty();
    }

    @Test
    void theFrenchBidIsSealedUntilTheEnglishHaveBid() {
        Scene low = bribing().play("bribe la-hire pikemen-1; bid 1");
        Scene high = bribing().play("bribe la-hire pikemen-1; bid 4");
        assertThat(low.view(1)).isEqualTo(high.view(1));
        assertThat(low.view(1).toJson()).isEqualTo(high.view(1).toJson());
        assertThat(low.events()).isEqualTo(high.events());
        assertThat(low.view(0)).isNotEqualTo(high.view(0));
    }

    @ParameterizedTest
    @CsvSource({
        "2,2,death,death,FRENCH",
        "2,3,death,death,ENGLISH",
        "1,3,rally,death,FRENCH",
        "3,2,death,rally,ENGLISH",
        "0,0,rally,rally,FRENCH"
    })
    void aTroopChangesSidesUnlessTheEnglishTotalIsHigherAndBothBidsAreSpent(
            int french, int english, String frenchFace, String englishFace, Side side) {
        Scene scene = bribing()
                .play("bribe la-hire pikemen-1; bid " + french + "; bid " + english + "; " + frenchFace + "; "
                        + englishFace);
        assertThat(scene.piece("pikemen-1").side()).isEqualTo(side);
        assertThat(scene.area("pikemen-1")).isEqualTo(side == Side.FRENCH ? "13A.2" : "13A.1");
        assertThat(List.of(scene.stock(0, Resource.SCHEME), scene.stock(1, Resource.SCHEME)))
                .containsExactly(5 - french, 5 - english);
        assertThat(scene.moves("attack la-hire")).isNotEmpty();
    }

    @Test
    void aTroopThatRefusedABribeCannotBeBribedAgain() {
        Scene scene =
                bribing().play("bribe la-hire pikemen-1; bid 0; bid 1; death; death; pass; order reactivation 13A.2");
        assertThat(scene.moves("bribe")).isEmpty();
    }

    @Test
    void hepRecruitsNearbyPeasantsForTwoPointsOnceARound() {
        Scene scene = Rouen.with("la-hire@13A.2", "peasants-1@13A.1", "peasants-2@13A.2", "peasants-3@8A")
                .give(0, 4, Resource.SCHEME)
                .activate("la-hire");
        assertThat(scene.moves("hep")).containsExactly("hep la-hire peasants-1", "hep la-hire peasants-2");
        assertThat(scene.play("hep la-hire peasants-1").area("peasants-1")).isEqualTo("13A.2");
        assertThat(scene.stock(0, Resource.SCHEME)).isEqualTo(2);
        assertThat(scene.play("pass; order reactivation 13A.2").moves())
                .contains("move peasants-1 13A.1")
                .noneMatch(move -> move.startsWith("hep"));
    }

    @Test
    void theEnglishMayAttackPeasantsBeforeTheyAreRecruitedAndTheFrenchMayNot() {
        Scene scene = Rouen.with("la-hire@13A.2", "peasants-1@13A.1", "halberdiers-1@2B.1")
                .activate("la-hire");
        assertThat(scene.moves("attack")).isEmpty();
        assertThat(scene.play("pass; pass").activate("halberdiers-1").moves("attack"))
                .containsExactly("attack halberdiers-1 13A.1");
    }

    @Test
    void everyoneSeesWhereAUnitHidAndHowFarItReaches() {
        Scene scene = hidden().nextRound().play("rally");
        assertThat(Scripts.markers(scene.view(1), "concealment")).containsExactly("la-hire=reach 3 since round 1");
        assertThat(scene.told())
                .endsWith(
                        "The French player rolls the Doom die for Concealment: Rally.",
                        "Those hiding in 13A.2 now have a reach of 3.");
    }

    @Test
    void charactersWhoHideApartAreTwoGroupsAndOneThatHasComeOutRollsNoMore() {
        Supplier<Scene> both = () ->
                hidden("dunois@16A.2", "lancaster@9A.3").activate("dunois").play("conceal dunois");
        Scene scene = both.get().nextRound().play("rally; death");
        assertThat(Scripts.markers(scene.view(1), "concealment"))
                .containsExactly("la-hire=reach 3 since round 1", "dunois=reach 2 since round 1");
        assertThat(scene.play("reveal dunois").moves())
                .contains("emerge dunois 16A.2")
                .doesNotContain("emerge dunois 13A.2");
        assertThat(both.get()
                        .play("reveal dunois; emerge dunois 16A.2")
                        .nextRound()
                        .play("death")
                        .rolling())
                .isEmpty();
    }

    @Test
    void aUnitMayStayHiddenThroughItsSecondRoundAndOnlyTheHiddenAreDestroyedAtTheEnd() {
        assertThat(hidden("lancaster@9A.3").nextRound().play("death; pass").asked())
                .isEqualTo("english");
        assertThat(Rouen.with("la-hire@13A.2").inRound(6).toCamp().status("la-hire"))
                .isEqualTo(Status.STANDING);
    }

    @Test
    void aUnitWithNowhereToGoCannotBeDistracted() {
        assertThat(hidden("lancaster@house-1", "dunois@2B.2")
                        .give(0, 3, Resource.SCHEME)
                        .moves("distract"))
                .isEmpty();
    }

    @Test
    void trackingIsToldAndItsRerollNeedsASchemePoint() {
        Scene scene = tracked(0).play("death");
        assertThat(scene.told())
                .contains(
                        "English Pikemen 1 tracks those hiding in 13A.2.",
                        "The English player rolls the Doom die for Tracking: Death.",
                        "Nothing comes of it.");
        assertThat(scene.moves("reroll")).isEmpty();
    }

    @Test
    void aTrackerThatStaysWhereItIsMayStillAttack() {
        assertThat(tracked(0).play("rally").moves()).contains("attack pikemen-1 13A.2");
    }

    @Test
    void aBribeIsToldAndALoyalTroopIsMarked() {
        Scene scene = bribing().play("bribe la-hire pikemen-1; bid 2");
        assertThat(List.of(0, 1).flatMap(seat -> Scripts.markers(scene.view(seat), "sealed-bid")))
                .containsExactly("=2", "=?");
        assertThat(scene.moves()).hasSize(5 + 1);
        assertThat(scene.play("bid 1; death; rally").told())
                .endsWith(
                        "La Hire tries to bribe English Pikemen 1.",
                        "The bids are revealed and spent: French 2, English 1.",
                        "The French player rolls the Doom die for the bribe: Death.",
                        "The English player rolls the Doom die for the bribe: Rally.",
                        "With the dice, the bids are French 2, English 3: English Pikemen 1 stays loyal for good.");
        assertThat(Scripts.markers(scene.view(0), "loyal")).containsExactly("pikemen-1=");
    }

    @Test
    void theEnglishImagineAnyBidThatTheFrenchCouldAffordAndTheFrenchTheirOwn() {
        Scene scene = bribing().play("bribe la-hire pikemen-1; bid 0");
        RandomGenerator random = Seed.of(1).generator();
        IntFunction<Seq<Integer>> bids = seat -> List.fill(
                        60,
                        () -> scene.view(seat)
                                .imagine(random)
                                .world()
                                .note(Bribery.SealedBid.class)
                                .points())
                .distinct();
        assertThat(bids.apply(1)).containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5);
        assertThat(bids.apply(0)).containsExactly(0);
        assertThat(Scripts.markers(scene.view(0), "sealed-bid")).containsExactly("=0");
    }

    @Test
    void aCharacterMayBribeAfterItsActionAndOnceInAnActivation() {
        Scene scene = Rouen.with("la-hire@13A.1", "pikemen-1@13A.3", "halberdiers-1@13A.3")
                .activate("la-hire")
                .play("move la-hire 13A.4");
        assertThat(scene.moves("bribe")).hasSize(2);
        assertThat(scene.play("bribe la-hire pikemen-1; death; death").moves("bribe"))
                .isEmpty();
    }

    @Test
    void hepNeedsRoomForPeasantsFromNextDoor() {
        assertThat(Rouen.with("la-hire@house-2", "peasants-1@16A.4")
                        .give(0, 2, Resource.SCHEME)
                        .activate("la-hire")
                        .moves("hep"))
                .isEmpty();
    }
}
