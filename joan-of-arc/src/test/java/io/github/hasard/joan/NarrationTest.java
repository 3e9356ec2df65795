package io.github.hasard.joan;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Status;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NarrationTest {

    private static Scene duel(String french, String english) {
        return Scene.field().french(french + "@a").english(english + "@b");
    }

    @Test
    void anAttackIsToldFromTheOrderToTheAdvance() {
        Scene scene = duel("mounted-knights*2", "halberdiers")
                .attack("mounted-knights-1", "b")
                .play("join mounted-knights-2; kill push; shield shield; disrupt shield; advance mounted-knights-2 b");
        assertThat(scene.told())
                .containsExactly(
                        "The French player gives an Activation order in A.",
                        "Mounted Knights 1 and Mounted Knights 2 attack B.",
                        "Mounted Knights 1 rolls for attack: red Kill, red Push.",
                        "Mounted Knights 2 rolls for attack: red Shield, red Shield.",
                        "Halberdiers rolls for defence: red Disrupt, white Shield.",
                        "1 Kill, 1 Push against 1 Shield: 1 Push through.",
                        "Halberdiers is pushed to C.",
                        "The defenders retaliate with 1 Disrupt.",
                        "Mounted Knights 1 takes a Disrupt.",
                        "Mounted Knights 1 is Disrupted.",
                        "Mounted Knights 2 advances into B.");
    }

    @Test
    void aShotThatMissesEvenAfterARerollDrawsNoDefence() {
        Scene scene = duel("crossbowmen", "sergeants")
                .give(0, 1, Resource.REROLL)
                .play("order reactivation a; shoot crossbowmen b; shield; bolts crossbowmen red-shield; shield")
                .play("token crossbowmen red-shield; shield");
        assertThat(scene.told())
                .containsExactly(
                        "The French player gives a Reactivation order in A.",
                        "Crossbowmen shoots at B.",
                        "Crossbowmen rolls for attack: red Shield.",
                        "Crossbowmen rerolls a red Shield (Bolts): Shield.",
                        "The French player spends 1 Reroll token.",
                        "Crossbowmen rerolls a red Shield (Reroll token): Shield.",
                        "The attack misses.");
    }

    @Test
    void aRoundIsToldFromTheCampToTheFirstTurn() {
        Scene scene = duel("dummy", "post")
                .fallen("dummy", Status.DISRUPTED)
                .french("sergeants@a")
                .toCamp()
                .play(
                        "delayed-rally; full-cry; chronicles spurs vigil; council chronicles; rain-of-arrows; council spurs");
        assertThat(scene.told())
                .containsExactly(
                        "It is the English player's turn.",
                        "Camp, round 1.",
                        "The French player loses 3 Activation orders, 3 Charge orders and 3 Reactivation orders, unused.",
                        "The English player loses 3 Activation orders, 3 Charge orders and 3 Reactivation orders, unused.",
                        "The French player rolls the Doom die for Dummy: Delayed Rally.",
                        "Dummy waits to rally in the next Camp.",
                        "Round 2 (Full Cry): each side receives 3 Activation orders, 1 Charge order and 1 Reactivation order.",
                        "The War Council offers Chronicles, Spurs and Vigil.",
                        "The French player chooses Chronicles.",
                        "The French player gains 1 Legend token.",
                        "The French player takes a Legend card.",
                        "The card is Rain of Arrows (cost 2): choose one enemy unit; its area is shot at as if by Bowmen.",
                        "The English player chooses Spurs.",
                        "The English player gains 1 Charge order and 1 XP.",
                        "It is the French player's turn.");
    }

    @Test
    void withFourPlayersEachIsNamedByNumber() {
        assertThat(duel("dummy", "post")
                        .fourPlayers()
                        .give(0, 1, Resource.INTERRUPTION)
                        .play("pass; order activation b; pass; order interruption a")
                        .told())
                .containsExactly(
                        "It is English player 2's turn.",
                        "English player 2 gives an Activation order in B.",
                        "French player 1 gives an Interruption order in A.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mounted-knights|post|kill shield|Post takes a Kill, and has 8 health left.
            sergeants|foot-knights|push; kill|Foot Knights cancels a Push.
            sergeants|standard-bearer|kill; blank|Standard Bearer uses Dodge: it escapes the attack.
            sergeants|glasdale-1|disrupt; blank blank|William Glasdale uses Give Ground: the Disrupt becomes a Push.
            mounted-knights|wandonne|kill kill; blank; shield|Bastard of Wandonne rolls for Tough: black Shield.
            mounted-knights|wandonne|kill kill; blank; shield|Bastard of Wandonne cancels a Kill.
            sergeants|joan-1|shield|Sergeants-at-Arms rolls for Terror: black Shield.
            metz|dummy|kill|Jean de Metz uses Trophy: gain 1 XP.
            metz|dummy|kill|Dummy is destroyed.
            """)
    void whatACardDoesInAFightIsTold(String attacker, String defender, String dice, String sentence) {
        assertThat(duel(attacker, defender).attack(attacker, "b").play(dice).told())
                .contains(sentence);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            talbot-1|level talbot-1 talbot-2-good|The French player spends 3 XP on a level.
            talbot-1|level talbot-1 talbot-2-good|John Talbot gains a level, on the side of good.
            talbot-1|level talbot-1 talbot-2-evil|John Talbot gains a level, on the side of evil.
            scales-1|level scales-1 scales-2|Thomas de Scales gains a level.
            talbot-1|level talbot-1 talbot-2-good|John Talbot now attacks with 2 red dice, defends with a black die, and has 4 health.
            talbot-1|order activation a; command talbot-1 dummy|John Talbot commands Dummy.
            priest|order activation a; pray priest xp|Brother Richard uses Prayer: the action is spent in prayer.
            luxembourg-1|order activation a; shield|John II of Luxembourg rolls for Mercenary: black Shield.
            luxembourg-1|order activation a; shield|John II of Luxembourg uses Mercenary: it gains a second action.
            bowmen|order activation a; power bowmen stakes|The French place their stakes in A.
            dunois-1|power dunois-1 foresight|The French player hands in 1 Activation order.
            dunois-2-evil|power dunois-2-evil goad|Dummy adds a black die in attack until the round ends.
            alencon-2|pass; pass; dawn; charge|The French player loses 1 XP.
            richemont-2|pass; pass; dawn; disrupt|Arthur de Richemont rolls for a power: black Disrupt.
            richemont-2|pass; pass; dawn; disrupt|The English player loses 1 Activation order.
            richemont-2|legend providence; power richemont-2 counsel|The French player spends 2 Legend tokens on Counsel.
            richemont-2|legend providence; power richemont-2 counsel|The French player takes Providence from the discards.
            post|legend providence|The French player plays Providence: gain 1 Reroll token.
            """)
    void whatAPlayerDoesIsTold(String card, String script, String sentence) {
        Scene scene = Scene.field()
                .french(card + "@a", "dummy@b")
                .english("sergeants@e")
                .give(0, 3, Resource.XP)
                .give(0, 2, Resource.LEGEND)
                .holding("providence");
        assertThat(scene.play(script).told()).contains(sentence);
    }

    @Test
    void aPushThatIsCancelledOrHasNoRoomIsTold() {
        assertThat(duel("sergeants", "dummy")
                        .english("brimeu@c")
                        .attack("sergeants", "b")
                        .play("push")
                        .told())
                .contains("Jean de Brimeu cancels a Push on Dummy.");
        Function<String, Scene> cornered = card -> Scene.row("plain", "plain")
                .french("sergeants@a")
                .english(card + "@b")
                .attack("sergeants", "b");
        assertThat(cornered.apply("post").play("push").told()).contains("Post is pushed, with nowhere to go.");
        assertThat(cornered.apply("luxembourg-2").play("push; blank blank").told())
                .contains("John II of Luxembourg cancels a Push.");
    }

    @Test
    void healingAndTurnedDiceAreTold() {
        Scene scene = duel("richemont-1", "post")
                .wounded("richemont-1", 1)
                .holding("miracle")
                .give(0, 3, Resource.LEGEND);
        assertThat(scene.play("legend miracle")
                        .attack("richemont-1", "b")
                        .play("disrupt blank; ruthless richemont-1 red-disrupt")
                        .told())
                .contains(
                        "Arthur de Richemont recovers from a wound.",
                        "Arthur de Richemont uses Ruthless: a Disrupt becomes a Kill.");
    }

    @Test
    void theEndSaysWhatEachPointIsFor() {
        Scene scene = Scene.of(Games.of("meung", 2), "talbot@11A.1")
                .fallen("alencon", Status.DESTROYED)
                .inRound(6)
                .toCamp();
        assertThat(scene.told().filter(line -> line.contains("score")))
                .containsExactly(
                        "The French score 2 for the survival of Joan of Arc.",
                        "The English score 2 for the survival of John Talbot.",
                        "The English score 1 for the survival of Thomas de Scales.",
                        "The English score 4 for holding the bridge areas.");
        assertThat(scene.result().summary()).isEqualTo("The English win after the last round: French 2, English 7.");
        assertThat(duel("dummy", "post").inRound(6).toCamp().result().summary())
                .isEqualTo("Neither side wins after the last round.");
    }

    @Test
    void aTitleNamesJoanOnce() {
        assertThat(Games.of("meung", 2).title()).isEqualTo("Joan of Arc: The Battle of Meung-sur-Loire");
        assertThat(Games.of("liberation", 2).title()).isEqualTo("Joan of Arc's Liberation");
    }
}
