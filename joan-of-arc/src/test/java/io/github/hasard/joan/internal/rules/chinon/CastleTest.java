package io.github.hasard.joan.internal.rules.chinon;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Profile;
import io.github.hasard.joan.internal.world.Recruit;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CastleTest {

    @Test
    void areasAreAdjacentOnlyAlongRowsAndColumnsAndHoldBothSides() {
        Scene scene = Castle.with("la-hire@main-hall-2")
                .edit(world -> Castle.revealed(world, "priest"))
                .activate("la-hire");
        assertThat(scene.moves("move"))
                .containsExactly(
                        "move la-hire throne",
                        "move la-hire main-hall-1",
                        "move la-hire main-hall-3",
                        "move la-hire stairs");
        assertThat(scene.refusal("attack la-hire main-hall-3")).isEqualTo("not-adjacent");
    }

    @Test
    void onlyFaceUpAgentsCanBeAttacked() {
        Supplier<Scene> scene =
                () -> Castle.withKing("la-hire@council", "priest@council").put("chamberlain@tower");
        assertThat(scene.get().activate("la-hire").refusal("attack la-hire council"))
                .isEqualTo("no-target");
        assertThat(scene.get()
                        .edit(world -> Castle.revealed(world, "priest"))
                        .attack("la-hire", "council")
                        .dice())
                .isEqualTo("RRW");
    }

    @Test
    void faceDownProtagonistsObeyBothEnglishPlayersAndCannotFight() {
        Scene scene = Castle.forFour("la-hire@tower", "priest@tower");
        assertThat(scene.view(0)
                        .turnOrder()
                        .filter(scene.piece("priest")::obeys)
                        .map(Seat::name))
                .containsExactly("english-2", "english-4");
        assertThat(scene.play("pass").activate("priest").moves("attack")).isEmpty();
    }

    @Test
    void aFaceUpAgentObeysOnlyItsOwnerAndFaceUpNeutralsAndTheKingObeyNobody() {
        Scene scene = Castle.forFour("joan@hall-1")
                .edit(world -> List.of("inquisitor", "minstrel", "decoy").foldLeft(world, Castle::revealed));
        Function<String, Seq<String>> masters = unit ->
                scene.view(0).turnOrder().filter(scene.piece(unit)::obeys).map(Seat::name);
        assertThat(masters.apply("inquisitor")).containsExactly("english-4");
        assertThat(masters.apply("minstrel").appendAll(masters.apply("decoy"))).isEmpty();
    }

    @Test
    void thePikemenWakeWhenAnAgentIsRevealed() {
        Scene scene = Castle.with("joan@hall-2", "pikemen-1@chapel");
        assertThat(scene.refusal("order activation chapel")).isEqualTo("no-units");
        assertThat(scene.play("order activation hall-2; pass; pass; reveal priest; pass")
                        .moves())
                .contains("order activation chapel");
    }

    @ParameterizedTest
    @CsvSource({"kill,kitchen,2", "disrupt,kitchen,2", "push,main-hall-1,3", "shield,kitchen,3"})
    void theFireplaceMayWoundOrStopAUnitThatCrossesIt(String face, String area, int health) {
        Scene scene = Castle.with("la-hire@main-hall-1").activate("la-hire");
        assertThat(scene.refusal("move la-hire kitchen")).isEqualTo("not-adjacent");
        assertThat(scene.play("fireplace la-hire kitchen").dice()).isEqualTo("R");
        assertThat(scene.play(face).area("la-hire")).isEqualTo(area);
        assertThat(scene.health("la-hire")).isEqualTo(health);
    }

    @Test
    void aSecretPassageCostsALegendTokenOrAnXp() {
        assertThat(Castle.with("la-hire@cellar").activate("la-hire").moves("passage"))
                .isEmpty();
        Scene scene = Castle.with("la-hire@cellar")
                .give(0, 1, Resource.XP)
                .give(0, 1, Resource.LEGEND)
                .activate("la-hire");
        assertThat(scene.moves("passage la-hire tower"))
                .containsExactly("passage la-hire tower legend", "passage la-hire tower xp");
        assertThat(scene.play("passage la-hire library xp").area("la-hire")).isEqualTo("library");
        assertThat(scene.stock(0, Resource.XP)).isZero();
    }

    @Test
    void aSpyTakesSecretPassagesForNothingOnceRevealed() {
        Scene scene =
                Castle.with("joan@hall-1", "inquisitor@cellar").play("pass").activate("inquisitor");
        assertThat(scene.moves("passage")).isEmpty();
        assertThat(scene.play("reveal inquisitor").moves("passage"))
                .containsExactly("passage inquisitor tower", "passage inquisitor library");
    }

    @Test
    void withFourPlayersOnePlayerARoundMayDiscardAnOrderToPlayFirst() {
        Scene scene = Castle.forFour("joan@hall-1", "la-hire@hall-2").play("pass; initiative charge; pass");
        assertThat(scene.stock(1, Resource.CHARGE)).isEqualTo(2);
        assertThat(scene.moves("initiative")).isEmpty();
        assertThat(scene.toUpkeep().view(0).turnOrder().map(Seat::name))
                .containsExactly("english-2", "french-3", "english-4", "french-1");
        assertThat(Castle.with("joan@hall-1").moves("initiative")).isEmpty();
    }

    @Test
    void charactersCannotBeUpgraded() {
        assertThat(Castle.with("joan@hall-1").give(0, 9, Resource.XP).refusal("level joan joan-2-good"))
                .isEqualTo("no-upgrade");
    }

    @Test
    void joanCommandsOtherCharactersAndDunoisDoesNot() {
        assertThat(Castle.with("joan@hall-1", "la-hire@hall-2").activate("joan").moves("command"))
                .containsExactly("command joan la-hire");
        assertThat(Castle.with("dunois@hall-1", "la-hire@hall-2")
                        .activate("dunois")
                        .moves("command"))
                .isEmpty();
    }

    @Test
    void withFourPlayersJoanCommandsHerAllysCharactersToo() {
        Scene scene =
                Castle.forFour("joan@hall-1", "la-hire@hall-2").activate("joan").play("command joan la-hire");
        assertThat(scene.moves()).contains("move la-hire stairs");
    }

    @Test
    void noLegendCardShootsIntoTheCastle() {
        Scene scene = Castle.with("joan@hall-1")
                .edit(world -> Castle.revealed(world, "priest"))
                .holding("rain-of-arrows")
                .give(0, 2, Resource.LEGEND);
        assertThat(scene.refusal("legend rain-of-arrows")).isEqualTo("not-playable");
    }

    @Test
    void theAssassinAddsARedDieInTheRoundWhenItIsRevealed() {
        Scene scene = Castle.with("la-hire@tower", "priest@tower")
                .play("pass")
                .activate("priest")
                .play("reveal priest; attack priest tower");
        assertThat(scene.dice()).isEqualTo("RRW");
        assertThat(scene.play("shield shield blank; pass; shield; pass")
                        .nextRound()
                        .play("pass")
                        .attack("priest", "tower")
                        .dice())
                .isEqualTo("RW");
    }

    /** The Assassin has dealt La Hire his last wound, a Kill, in the tower, which holds two. */
    private static Scene laHireDown() {
        return Castle.with("la-hire@tower", "priest@tower", "joan@hall-1")
                .wounded("la-hire", 2)
                .play("pass")
                .activate("priest")
                .play("reveal priest; attack priest tower; kill shield blank; pass; push");
    }

    @Test
    void theImmortalFrenchAreDisruptedInsteadOfDestroyedAndLieWhereTheyFellTakingNoRoom() {
        Scene scene = laHireDown();
        assertThat(scene.status("la-hire")).isEqualTo(Status.DISRUPTED);
        assertThat(scene.area("la-hire")).isEqualTo("tower");
        assertThat(scene.world().room(scene.piece("la-hire").at())).isEqualTo(1);
        assertThat(scene.told()).contains("La Hire uses Immortal: it is not destroyed.");
    }

    @ParameterizedTest
    @CsvSource({"rally,STANDING", "delayed-rally,STANDING", "disrupted,DISRUPTED", "death,DISRUPTED"})
    void inCampAnImmortalStandsUpOnEitherRallyAndIsNeverRemoved(String face, Status status) {
        Scene scene = laHireDown().toCamp().play(face);
        assertThat(scene.status("la-hire")).isEqualTo(status);
        assertThat(scene.area("la-hire")).isEqualTo("tower");
    }

    @Test
    void aUnitWhoseAreaIsFullStandsUpInAnAdjacentOneOfItsOwnersChoice() {
        Scene scene = laHireDown().put("decoy@tower").toCamp().play("rally");
        assertThat(scene.asked()).isEqualTo("french");
        assertThat(scene.moves()).containsExactly("stand la-hire bedchamber", "stand la-hire kitchen");
    }

    @Test
    void aLyingAgentIsRemovedOnADeathForTwoPoints() {
        Scene scene = Castle.with("la-hire@tower", "priest@tower")
                .edit(world -> Castle.revealed(world, "priest"))
                .attack("la-hire", "tower");
        assertThat(scene.play("disrupt disrupt blank; kill").view(0).score(Side.FRENCH))
                .isZero();
        assertThat(scene.toCamp().play("death").view(0).score(Side.FRENCH)).isEqualTo(2);
    }

    @Test
    void anImmortalIgnoresTerror() {
        Scene scene = Scene.field().french("sergeants@a").english("joan-1@b").edit(world -> {
            Piece piece = world.pieces()[0];
            return world.with(Piece.of(
                            new Recruit(piece.id(), "", Profile.bit(Skill.IMMORTAL), false),
                            piece.profile(),
                            piece.allegiance())
                    .standingIn(piece.at()));
        });
        assertThat(scene.attack("sergeants", "b").rolling()).isEqualTo("The attack");
    }

    @Test
    void crossingTheFireplaceIsAnActionAndAFaceDownProtagonistCannot() {
        Scene scene = Castle.with("la-hire@main-hall-1").activate("la-hire").play("fireplace la-hire kitchen; shield");
        assertThat(scene.told()).contains("La Hire rolls for the fireplace: red Shield.");
        assertThat(scene.moves("move la-hire")).isEmpty();
        assertThat(Castle.with("joan@hall-1", "decoy@kitchen")
                        .play("pass")
                        .activate("decoy")
                        .moves("fireplace"))
                .isEmpty();
    }

    @Test
    void theInitiativeIsShownNeedsAnOrderAndCanBeTakenAgainNextRound() {
        Scene scene = Castle.forFour("joan@hall-1").give(0, -3, Resource.CHARGE);
        assertThat(scene.moves("initiative")).containsExactly("initiative activation", "initiative reactivation");
        assertThat(scene.play("initiative activation").told())
                .endsWith("French player 1 will play first in the next round.");
        assertThat(Scripts.markers(scene.view(1), "initiative")).containsExactly("=french-1");
        assertThat(Scripts.markers(scene.toUpkeep().view(1), "initiative")).isEmpty();
    }

    @Test
    void pikemenAndFaceUpAgentsMayAttackEachOther() {
        assertThat(Castle.with("joan@hall-1", "pikemen-1@tower", "priest@tower")
                        .play("pass; reveal priest")
                        .activate("priest")
                        .moves("attack"))
                .containsExactly("attack priest tower");
        assertThat(Castle.with("pikemen-1@tower", "priest@tower")
                        .edit(world -> Castle.revealed(world, "priest"))
                        .activate("pikemen-1")
                        .moves("attack"))
                .containsExactly("attack pikemen-1 tower");
    }

    @Test
    void aDestroyedAgentLeavesPlayForTwoPoints() {
        Scene scene = Castle.with("la-hire@tower", "priest@tower")
                .edit(world -> Castle.revealed(world, "priest"))
                .attack("la-hire", "tower")
                .play("kill kill blank; disrupt");
        assertThat(List.<Object>of(
                        scene.status("priest"),
                        scene.area("priest"),
                        scene.view(0).score(Side.FRENCH)))
                .containsExactly(Status.DESTROYED, "nowhere", 2);
    }
}
