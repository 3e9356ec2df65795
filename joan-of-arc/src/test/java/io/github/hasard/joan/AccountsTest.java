package io.github.hasard.joan;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each die that differs from its card, and each thing that was announced and does not happen, has its sentence. */
class AccountsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            plain|halberdiers|post|blank blank|Halberdiers adds a white die (Halberds).
            plain|dunois-1|heavy-sergeants|shield blank blank|Heavy Sergeants-at-Arms loses a black die (Sunder).
            plain|gilles-de-rais-1|joan-1|kill|Gilles de Rais loses a red die and a yellow die (Terror).
            plain|gascons|joan-1|kill|Gascons & Bretons loses a red die (Terror).
            plain|executioner|post|blank|Executioner counts a yellow Blank as a Kill (Axe).
            plain|sergeants|lancaster-1|kill; push push blank|John of Lancaster counts a white Blank as a Shield (Regent).
            plain|mounted-knights|scottish-pikemen|shield shield; blank|Scottish Pikemen counts a yellow Blank as a Kill (Schiltron).
            plain|sergeants|croy|shield; blank push|Jean de Croy uses Renown: each Blank in defence earns 1 Legend token.
            marsh|sergeants|mounted-knights|kill; shield|The marsh in B costs the defenders a Shield.
            plain rock|sergeants|mounted-knights|shield; kill|The rock in B lets a Kill strike back.
            plain|scales-2|post|kill|The Kill counts twice against Post (Slayer).
            plain|scales-2|wandonne|kill; blank; shield|Bastard of Wandonne takes a Kill, and has 1 health left.
            plain|mounted-knights|dummy|kill push|No unit is left to take 1 Push.
            plain|sergeants|fastolf-1|push; push push|John Fastolf uses Withdraw: its own player moves it, by up to two areas.
            """)
    void whatChangesADieOrItsEffectIsTold(
            String ground, String attacker, String defender, String dice, String sentence) {
        Scene scene =
                Scene.row("plain", ground, "plain").french(attacker + "@a").english(defender + "@b");
        assertThat(scene.attack(attacker, "b").play(dice).told()).contains(sentence);
    }

    @Test
    void aLongbowsShieldsAreCountedBeforeItsHitsAre() {
        assertThat(Scene.field()
                        .french("bowmen@a")
                        .english("post@b")
                        .activate("bowmen")
                        .play("shoot bowmen b; shield blank")
                        .told())
                .containsSequence(
                        "Bowmen rolls for attack: yellow Shield, yellow Blank.",
                        "Bowmen counts a yellow Shield as a Disrupt (Longbows).",
                        "1 Disrupt against 0 Shields: 1 Disrupt through.");
    }

    @Test
    void supportCohesionAndStakesAreTold() {
        Scene scene = Scene.field()
                .french("peasants*3@a")
                .english("voulgiers*3@b", "bowmen@b")
                .play("pass; order activation b; power bowmen stakes; pass")
                .nextRound()
                .attack("peasants-1", "b")
                .play("join peasants-2; join peasants-3; blank blank; blank; blank");
        assertThat(scene.told())
                .contains(
                        "Peasants 1 adds a white die (Support).",
                        "Voulgiers 1 adds a white die (Cohesion).",
                        "Voulgiers 1 adds a white die (Stakes).");
    }

    @Test
    void aPooledDieIsNotPutDownToAUnitThatDidNotThrowIt() {
        Scene scene = Scene.row("plain", "village")
                .french("peasants@a")
                .english("sergeants*2@b")
                .attack("peasants", "b")
                .play("push; shield; push; parry sergeants-1 red-push; shield");
        assertThat(scene.told()).contains("One of the Sergeants-at-Arms rerolls a red Push (Parry): Shield.");
    }

    @Test
    void ruthlessIsPutDownToTheUnitThatHasIt() {
        Scene scene = Scene.field()
                .french("sergeants@a", "richemont-1@a")
                .english("post@b")
                .give(0, 1, Resource.LEGEND)
                .attack("sergeants", "b")
                .play("join richemont-1; disrupt; shield blank; ruthless sergeants red-disrupt");
        assertThat(scene.told()).contains("Arthur de Richemont uses Ruthless: a Disrupt becomes a Kill.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sudden-fury|legend sudden-fury; pass|Sergeants-at-Arms does not attack.
            forced-march|legend forced-march; pass|Sergeants-at-Arms does not move.
            forced-march|legend forced-march|The French player plays Forced March for 1 Legend token: choose one allied unit; it may be moved one area.
            providence|legend providence|The French player already holds a Reroll token.
            """)
    void whatACardCostsOrFailsToDoIsTold(String card, String script, String sentence) {
        Scene scene = Scene.field()
                .french("sergeants@b")
                .english("post@c")
                .holding(card)
                .give(0, 2, Resource.LEGEND)
                .give(0, 1, Resource.REROLL);
        assertThat(scene.play(script).told()).contains(sentence);
    }

    @Test
    void aMoveThatStopsShortIsNotToldAsNoMove() {
        assertThat(Scene.field()
                        .french("dunois-1@a")
                        .english("post@e")
                        .activate("dunois-1")
                        .play("move dunois-1 b; pass")
                        .story())
                .endsWith("Jean de Dunois moves to B.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dummy@b|rally|Post now has 1 health.
            dummy@b|disrupted|Nothing comes of it.
            bonesetter@b|death; reroll splints|Bonesetter uses Splints: the Doom die is rolled again.
            """)
    void whatHappensInTheInfirmaryIsTold(String ally, String script, String sentence) {
        assertThat(Scene.field()
                        .french("post@a", ally)
                        .english("sergeants@e")
                        .fallen("post", Status.DISRUPTED)
                        .toCamp()
                        .play(script)
                        .told())
                .contains(sentence);
    }

    @Test
    void aUnitThatRalliesWithNoRoomIsTold() {
        assertThat(Scene.row("plain", "plain")
                        .french("post@a")
                        .english("dummy@b", "sergeants@b")
                        .put("dummy@a")
                        .fallen("post", Status.DISRUPTED)
                        .toCamp()
                        .play("rally")
                        .told())
                .endsWith("There is no place for Post.", "Post waits to rally in the next Camp.");
    }

    @Test
    void anExtraCardAShuffleAndAnEmptyPileAreTold() {
        String others = JoanOfArc.scenario()
                .data()
                .json()
                .get("legendCards")
                .get()
                .entries()
                .map(card -> "'" + card._1 + "': null")
                .mkString(", ");
        Scene scene = Scene.field()
                .withBox("""
                {'cards': {'clerk': {'name': 'Clerk', 'kind': 'troop', 'skills': ['learned']}},
                 'legendCards': {%s, 'study': {'cost': 0, 'effect': {'do': 'gain', 'cards': 1}}}}""".formatted(others))
                .french("clerk@a")
                .english("post@e")
                .holding("study");
        assertThat(scene.play("legend study; study").told())
                .containsSubsequence(
                        "The discarded Legend cards are shuffled into a new pile.",
                        "The French player takes a Legend card.",
                        "Clerk uses Learned: its player takes one more card.",
                        "The French player finds no Legend card left to take.");
    }
}
