package io.github.hasard.joan.internal.rules.chinon;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.effect.Position;
import io.github.hasard.game.Event;
import io.github.hasard.game.Move;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.internal.bot.Heuristic;
import io.github.hasard.joan.internal.show.SeatView;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Random;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IntrigueTest {

    static Seq<String> faceUp(Scene scene) {
        return Scripts.markers(scene.view(0), "face-up");
    }

    static Seq<String> known(Scene scene, int seat) {
        return Scripts.markers(scene.view(seat), "face-down").reject(label -> label.endsWith("?"));
    }

    @Test
    void aCharacterInterrogatesInItsOwnOrAnAdjacentAreaAsAnAction() {
        Scene scene = Castle.with("la-hire@bedchamber", "priest@bedchamber").activate("la-hire");
        assertThat(scene.moves("interrogate"))
                .containsExactly("interrogate la-hire decoy", "interrogate la-hire priest");
        assertThat(scene.play("interrogate la-hire decoy; disrupted").moves("interrogate"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "la-hire,rally,1",
        "la-hire,delayed-rally,0",
        "la-hire,disrupted,0",
        "joan,rally,1",
        "joan,delayed-rally,1",
        "joan,disrupted,0"
    })
    void aRallyTurnsTheTokenUpAndForJoanSoDoesADelayedRally(String character, String face, int revealed) {
        assertThat(faceUp(Castle.with(character + "@throne")
                        .activate(character)
                        .play("interrogate " + character + " decoy; " + face)))
                .hasSize(revealed);
    }

    @Test
    void intuitionTurnsUpAnyTokenForTwoLegendTokensAndFindingTheKingScoresOne() {
        assertThat(Castle.with("joan@hall-1").give(0, 1, Resource.LEGEND).moves("intuit"))
                .isEmpty();
        Scene scene = Castle.with("joan@hall-1").give(0, 2, Resource.LEGEND).play("intuit minstrel");
        assertThat(faceUp(scene)).containsExactly("minstrel=king");
        assertThat(List.of(
                        scene.view(0).score(Side.FRENCH),
                        scene.view(0).score(Side.ENGLISH),
                        scene.stock(0, Resource.LEGEND)))
                .containsExactly(1, 0, 0);
    }

    @Test
    void anAgentCanBeRevealedByItsOwnerAloneInAnyonesTurn() {
        Scene scene = Castle.forFour("dunois@hall-1").activate("dunois").play("pass");
        assertThat(scene.moves()).containsExactly("reveal soothsayer", "reveal priest", "pass");
        assertThat(scene.play("pass").moves()).containsExactly("reveal inquisitor", "reveal mercenary", "pass");
        assertThat(faceUp(scene.play("reveal mercenary"))).containsExactly("mercenary=spy");
    }

    @Test
    void aGuessAtAnAllysAgentIsRefusedLikeAnyOther() {
        Scene scene = Castle.forFour("dunois@hall-1").play("pass");
        assertThat(scene.refusal("reveal mercenary"))
                .isEqualTo(scene.refusal("reveal decoy"))
                .isEqualTo("illegal-move");
    }

    /** The Bear Tamer has walked into the vestry and picked up its Hint. */
    static Scene hinted() {
        return Castle.forFour("joan@hall-1")
                .play("pass")
                .activate("bear-tamer")
                .play("move bear-tamer vestry; hint bear-tamer");
    }

    @Test
    void aHintShowsItsTakerAloneTwoTokensOtherThanTheTakersOwn() {
        Scene scene = hinted();
        assertThat(scene.moves()).hasSize(9).doesNotContain("look bear-tamer");
        assertThat(scene.play("look mercenary").moves()).hasSize(8);
        assertThat(known(scene.play("look decoy"), 1)).contains("mercenary=spy", "decoy=neutral");
        assertThat(known(scene, 0)).containsExactly("decoy=not-king", "mercenary=not-king");
        assertThat(known(scene, 3)).contains("decoy=not-king");
        assertThat(Event.seenBy(scene.view(3).seat(), scene.events())
                        .map(Event::text)
                        .mkString())
                .doesNotContain("Neutral");
        assertThat(Scripts.markers(scene.view(0), "hint")).containsExactly("tower=");
    }

    @Test
    void aLookAtTheKingTurnsHimUpForAnEnglishPoint() {
        Scene scene = hinted().play("look minstrel");
        assertThat(faceUp(scene)).containsExactly("minstrel=king");
        assertThat(scene.view(0).score(Side.ENGLISH)).isEqualTo(1);
    }

    @Test
    void aUnitThatStartsWithAHintSpendsItsActionOnIt() {
        Scene scene = Castle.with("joan@hall-1", "decoy@tower").play("pass").activate("decoy");
        assertThat(scene.play("hint decoy; look priest; look emissary").moves("move"))
                .isEmpty();
    }

    @Test
    void aFrenchUnitKeepsAHintFromBeingTaken() {
        assertThat(Castle.with("joan@vestry")
                        .play("pass")
                        .activate("bear-tamer")
                        .play("move bear-tamer vestry")
                        .moves("hint"))
                .isEmpty();
    }

    @Test
    void confusionSwapsTwoTokensForThreeLegendTokensAndEverySeatFollowsWhatItKnew() {
        Scene scene = hinted().play("look mercenary; look decoy; pass; pass")
                .give(1, 3, Resource.LEGEND)
                .play("confuse mercenary minstrel");
        assertThat(scene.stock(1, Resource.LEGEND)).isZero();
        assertThat(known(scene, 1)).contains("minstrel=spy").noneMatch(label -> label.startsWith("mercenary"));
        assertThat(known(scene, 3)).contains("minstrel=spy");
        assertThat(known(scene, 0)).containsExactly("decoy=not-king", "minstrel=not-king");
    }

    @Test
    void nobodyImaginesTheKingUnderATokenThatWasLookedAt() {
        SeatView french = hinted().play("look mercenary; look decoy").view(0);
        RandomGenerator random = Seed.of(1).generator();
        Seq<Integer> kings = List.range(0, 300)
                .map(i -> french.imagine(random)
                        .world()
                        .note(CourtTokens.class)
                        .tokens()
                        .indexWhere(mask -> mask.face().equals(CourtToken.KING)));
        assertThat(kings.distinct()).containsExactlyInAnyOrder(1, 2, 3, 4, 5, 7, 8, 9);
    }

    @Test
    void anActivatedUnitMayLeadTheKing() {
        Scene scene = Castle.withKing("la-hire@council").activate("la-hire").play("move la-hire throne");
        assertThat(scene.moves()).containsExactly("follow minstrel throne", "pass");
        assertThat(scene.play("follow minstrel throne").area("minstrel")).isEqualTo("throne");
    }

    @Test
    void followMeCallsTheKingFromAnAdjacentAreaWithRoomAsABonusAction() {
        Scene scene = Castle.withKing("la-hire@library").activate("la-hire").play("follow-me la-hire");
        assertThat(scene.area("minstrel")).isEqualTo("library");
        assertThat(scene.moves("move la-hire")).isNotEmpty();
        assertThat(Castle.withKing("la-hire@library", "decoy@library")
                        .activate("la-hire")
                        .moves("follow-me"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hall-2", "chapel"})
    void anAgentAbductsTheKingFromTheHallOrChapelForFivePointsAndTheGame(String exit) {
        Scene scene = Castle.withKing("joan@tower", "minstrel@" + exit, "priest@" + exit)
                .play("pass")
                .activate("priest");
        assertThat(scene.moves("abduct")).isEmpty();
        Result result = scene.play("reveal priest; abduct priest").result();
        assertThat(result.winners()).containsExactly("english");
        assertThat(result.scores().values()).containsExactly(0, 5);
    }

    @Test
    void thereIsNoAbductionElsewhereOrInFrontOfAFrenchUnit() {
        assertThat(Castle.withKing("joan@tower", "priest@council")
                        .play("pass; reveal priest")
                        .activate("priest")
                        .moves("abduct"))
                .isEmpty();
        assertThat(Castle.withKing("joan@chapel", "minstrel@chapel", "priest@chapel")
                        .play("pass; reveal priest")
                        .activate("priest")
                        .moves("abduct"))
                .isEmpty();
    }

    @Test
    void anEnglishUnitWithTheKingAtTheEndScoresOneEvenIfNobodyFoundHim() {
        Supplier<Scene> end =
                () -> Castle.with("joan@tower", "priest@council").inRound(6).toCamp();
        assertThat(end.get().play("reveal priest; pass").result().scores().values())
                .containsExactly(0, 1);
        assertThat(end.get().play("pass").result().scores().values()).containsExactly(0, 0);
    }

    @Test
    void interrogationsHintsAndTheAlarmAreTold() {
        Scene scene = Castle.with("la-hire@tower", "priest@tower", "inquisitor@tower")
                .activate("la-hire")
                .play("interrogate la-hire priest; rally");
        assertThat(scene.told())
                .endsWith(
                        "La Hire interrogates Priest.",
                        "The French player rolls the Doom die for the interrogation: Rally.",
                        "The token of Priest is revealed: Assassin.",
                        "Assassin (Priest) now obeys the English player.",
                        "Assassin (Priest) now attacks with a red die and a white die, defends with a black die, and has 2 health.",
                        "The alarm is raised: the Pikemen may now be activated.");
        assertThat(scene.play("reveal inquisitor").story()).containsOnlyOnce("The alarm");
        assertThat(hinted().play("look decoy").told())
                .endsWith(
                        "Bear Tamer picks up the Hint in Vestry.",
                        "English player 2 looks at the token of Enthroned Figure.",
                        "In secret: the token of Enthroned Figure is Neutral.");
    }

    @Test
    void aHintPickedUpOnEnteringIsFreeAndMayBeLeft() {
        Scene scene = Castle.forFour("joan@hall-1")
                .play("pass; pass; pass")
                .activate("bear-tamer")
                .play("move bear-tamer vestry");
        assertThat(scene.asked()).isEqualTo("english-4");
        assertThat(scene.moves()).containsExactly("hint bear-tamer", "pass");
        assertThat(Scripts.markers(scene.play("pass").view(0), "hint")).hasSize(2);
    }

    @Test
    void theHeuristicSpendsNoIntuitionOnAProtagonistWhomAHouseRuleHasRemoved() {
        Scene scene = Castle.with("joan@hall-1").give(0, 2, Resource.LEGEND).fallen("priest", Status.DESTROYED);
        Seq<Move> moves = ((Turn.Decision) scene.position().turn()).moves();
        assertThat(moves.map(Move::text)).contains("intuit priest");
        assertThat(new Heuristic()
                        .choose(scene.view(0), moves, Seed.of(1).generator())
                        .text())
                .startsWith("intuit ")
                .isNotEqualTo("intuit priest");
    }

    @Test
    void confusionIsForTheEnglishAloneInTheirTurnAndNeedsItsThreeTokens() {
        Supplier<Scene> scene =
                () -> Castle.withKing("joan@hall-1").give(0, 3, Resource.LEGEND).give(1, 2, Resource.LEGEND);
        assertThat(scene.get().moves("confuse")).isEmpty();
        assertThat(scene.get().play("pass").moves()).noneMatch(move -> move.matches("(confuse|intuit).*"));
        Scene english = scene.get().give(1, 1, Resource.LEGEND).play("pass");
        assertThat(english.moves("confuse")).hasSize(9 * 8 / 2);
        assertThat(english.play("confuse decoy priest").told())
                .endsWith("The tokens of Enthroned Figure and Priest are swapped.");
        assertThat(Scripts.markers(english.view(0), "swapped")).containsExactly("=Enthroned Figure with Priest");
    }

    @Test
    void onlyAUnitThatLeavesTheKingsAreaForOneWithRoomLeadsHim() {
        assertThat(Castle.withKing("la-hire@bedchamber")
                        .activate("la-hire")
                        .play("move la-hire tower")
                        .moves("follow"))
                .isEmpty();
        assertThat(Castle.withKing("la-hire@council", "decoy@library")
                        .activate("la-hire")
                        .play("move la-hire library")
                        .moves("follow"))
                .isEmpty();
        assertThat(Castle.withKing("la-hire@council")
                        .activate("la-hire")
                        .play("move la-hire throne; pass")
                        .area("minstrel"))
                .isEqualTo("council");
    }

    @Test
    void anAbductionIsToldWithItsScore() {
        Scene scene = Castle.withKing("joan@tower", "minstrel@chapel", "priest@chapel")
                .play("pass; reveal priest")
                .activate("priest")
                .play("abduct priest");
        assertThat(scene.told())
                .endsWith(
                        "Assassin (Priest) carries the King out of the castle.",
                        "The English score 5 for the abduction.");
        assertThat(scene.result().summary()).isEqualTo("The English win after the abduction: French 0, English 5.");
    }

    @Test
    void whoLaidATokenIsKnownToTheEnglishWhoSawItLaid() {
        Scene scene = Castle.forFour("joan@hall-1");
        assertThat(Scripts.markers(scene.view(0), "laid-by")).isEmpty();
        assertThat(Scripts.markers(scene.view(1), "laid-by"))
                .hasSize(5)
                .allMatch(label -> label.endsWith("=english-2"));
        assertThat(Scripts.markers(scene.view(3), "laid-by"))
                .hasSize(10)
                .contains("decoy=english-2", "minstrel=english-4");
        assertThat(Scripts.markers(Castle.with("joan@hall-1").view(1), "laid-by"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void everySeatImaginesOneKingTwoAssassinsAndTwoSpiesAndKeepsWhatItKnows(int seat) {
        Scene scene = hinted().play("look mercenary; look decoy").edit(world -> Castle.revealed(world, "inquisitor"));
        SeatView view = scene.view(seat);
        RandomGenerator random = Seed.of(1).generator();
        for (int i = 0; i < 30; i++) {
            Position<World> imagined = view.imagine(random);
            assertThat(SeatView.of(imagined, view.seat())).isEqualTo(view);
            assertThat(imagined.world()
                            .note(CourtTokens.class)
                            .tokens()
                            .reject(mask -> mask.face().equals(CourtToken.NEUTRAL))
                            .map(mask -> mask.isAgent() ? mask.face() + mask.layer() : mask.face()))
                    .containsExactlyInAnyOrder("king", "assassin1", "assassin1", "spy3", "spy3");
        }
    }

    @Test
    void nobodyImaginesASecondKingOnceHeIsFound() {
        assertThat(Castle.withKing("joan@hall-1")
                        .view(0)
                        .imagine(new Random(1))
                        .world()
                        .note(CourtTokens.class)
                        .tokens())
                .filteredOn(mask -> mask.face().equals(CourtToken.KING))
                .singleElement()
                .matches(CourtToken::faceUp);
    }

    @Test
    void theKingGoesByHisOwnNameOnceFoundAndIsStillTheSameUnit() {
        Scene scene = Castle.with("la-hire@library").give(0, 2, Resource.LEGEND);
        UnitId minstrel = scene.piece("minstrel").id();
        assertThat(scene.play("intuit minstrel")
                        .activate("la-hire")
                        .play("follow-me la-hire")
                        .told())
                .containsSubsequence(
                        "The token of Minstrel is revealed: the King.", "King Charles VII follows to Library.");
        assertThat(scene.piece("minstrel").id()).isEqualTo(minstrel);
        assertThat(scene.play("pass; reveal priest").view(0).board())
                .containsIgnoringWhitespaces("minstrel (King Charles VII)", "priest (Assassin) 2/2");
    }
}
