package io.github.hasard.joan.internal.rules.chinon;

import static io.github.hasard.joan.internal.rules.chinon.IntrigueTest.faceUp;
import static io.github.hasard.joan.internal.rules.chinon.IntrigueTest.hinted;
import static io.github.hasard.joan.internal.rules.chinon.IntrigueTest.known;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.joan.Scene;
import io.github.hasard.joan.army.Resource;
import org.junit.jupiter.api.Test;

/** The token that the English may swap in for an interrogated one. */
class SwapTest {

    @Test
    void onADeathTheEnglishMaySwapInATokenThatIsNotTheirAgentAndItIsRevealed() {
        Scene scene = Castle.with("la-hire@tower", "priest@tower")
                .activate("la-hire")
                .play("interrogate la-hire priest; death");
        assertThat(scene.moves())
                .contains("substitute decoy", "pass")
                .doesNotContain("substitute inquisitor", "substitute priest");
        assertThat(faceUp(scene.play("substitute decoy"))).containsExactly("priest=neutral");
        assertThat(known(scene, 1)).contains("decoy=assassin");
    }

    @Test
    void withFourPlayersEachEnglishPlayerIsOfferedTheSwapWhoeverOwnsTheToken() {
        Scene scene = Castle.forFour("joan@tower", "inquisitor@tower")
                .activate("joan")
                .play("interrogate joan inquisitor; death");
        assertThat(scene.asked()).isEqualTo("english-2");
        assertThat(scene.play("pass").asked()).isEqualTo("english-4");
    }

    private static Scene covering(Scene castle) {
        return castle.put("joan@tower", "emissary@tower").activate("joan").play("interrogate joan emissary; death");
    }

    /** The Minstrel is the King, whom his layer cannot tell from a bystander. */
    @Test
    void aPlayerSwapsInOnlyATokenThatTheyLaidBlindAndSoNeverAnAllysAgent() {
        Scene scene = covering(Castle.forFour());
        assertThat(scene.moves())
                .containsExactly("substitute decoy", "substitute bear-tamer", "substitute apothecary", "pass");
        assertThat(scene.refusal("substitute mercenary"))
                .isEqualTo(scene.refusal("substitute chamberlain"))
                .isEqualTo("illegal-move");
        assertThat(scene.play("pass").moves()).containsExactly("substitute minstrel", "substitute chamberlain", "pass");
    }

    @Test
    void orOneOfTheAllysThatTheyHaveSeenToBeNeutral() {
        Scene scene = hinted().play("look mercenary; look chamberlain; pass; pass")
                .give(0, 1, Resource.INTERRUPTION)
                .put("joan@tower", "emissary@tower")
                .activate("priest")
                .play("pass; pass; order interruption tower; interrogate joan emissary; death");
        assertThat(scene.moves())
                .contains("substitute chamberlain")
                .doesNotContain("substitute mercenary", "substitute minstrel");
    }

    @Test
    void orAnyOfTheAllysOnceBothOfItsAgentsAreKnown() {
        Scene one = Castle.forFour().edit(world -> Castle.revealed(world, "inquisitor"));
        assertThat(covering(one).moves()).doesNotContain("substitute chamberlain");
        Scene both = Castle.forFour().edit(world -> Castle.revealed(Castle.revealed(world, "inquisitor"), "mercenary"));
        assertThat(covering(both).moves()).contains("substitute chamberlain", "substitute minstrel");
    }

    @Test
    void underRevisionOneTheSwapCanTurnUpAnAllysAgent() {
        Scene scene = covering(Castle.forFour().underRevision(1));
        assertThat(scene.moves()).doesNotContain("substitute priest");
        assertThat(faceUp(scene.play("substitute mercenary"))).containsExactly("emissary=spy");
    }

    @Test
    void aSwapThatNobodyMakesIsTold() {
        assertThat(covering(Castle.forFour()).play("pass; pass").told())
                .endsWith("French player 1 rolls the Doom die for the interrogation: Death.", "Nothing comes of it.");
    }
}
