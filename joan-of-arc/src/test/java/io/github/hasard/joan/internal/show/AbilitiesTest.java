package io.github.hasard.joan.internal.show;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.joan.Games;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.internal.world.Box;
import io.github.hasard.joan.internal.world.Profile;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every skill, trait, power, card and special rule says what it does. */
class AbilitiesTest {
    private static final String CLAUSE = "[a-zA-Z\\d][^{}\\[\\]@=]{5,}[^.\\s]";

    private static Seq<String> abilities(Scene scene, String unit) {
        return scene.view(0).abilities(scene.piece(unit).id()).map(it -> it.name() + ": " + it.text());
    }

    @Test
    void everySkillHasWords() {
        String all = List.of(Skill.values()).map(Names::of).mkString("'", "', '", "'");
        Scene scene = Scene.field()
                .withBox("{'cards': {'dummy': {'skills': [" + all + "]}}}")
                .french("dummy@a");

        assertThat(scene.view(0).abilities(scene.piece("dummy").id()))
                .hasSameSizeAs(Skill.values())
                .allMatch(it -> it.text().matches(CLAUSE));
    }

    @Test
    void everyTraitPowerLegendAndWarCouncilCardInTheDataHasWords() {
        Box box = Scene.field().french("dummy@a").world().box();

        for (Profile profile : box.profiles().values()) {
            assertThat(profile.card().abilities())
                    .hasSize(profile.traits().length + profile.powers().length)
                    .allMatch(it -> it.text().matches(CLAUSE));
        }
        assertThat(box.legendCards().values())
                .isNotEmpty()
                .allMatch(it -> it.card().text().matches(CLAUSE));
        assertThat(box.councilCards().values().map(card -> card.effect()))
                .isNotEmpty()
                .allMatch(it -> it.describe().matches(CLAUSE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"chinon", "meung", "compiegne", "liberation"})
    void everySpecialRuleHasSentencesUnderItsNameInTheData(String name) {
        var game = Games.of(name, 2);
        Json rules = game.data().json().get("scenario").get().get("rules").get();

        assertThat(game.start().specialRules().keySet())
                .containsExactlyElementsOf(rules.entries().map(Tuple2::_1).removeAll(List.of("source", "note")));
        assertThat(game.start().specialRules().values())
                .allMatch(words -> words.matches("\\p{Lu}[^{}\\[\\]@=]{20,}\\."));
    }

    @Test
    void wordsFollowTheFiguresInTheData() {
        Scene scene = Scene.field()
                .withBox("{'basics': {'comrades': 2, 'comradeDice': 'R'}, 'cards': {'dummy': {'skills': ['support']}}}")
                .withScenario("{'rules': {'mobile-rally-point': {'side': 'french', 'cost': {'xp': 4}}}}")
                .french("dummy@a");

        assertThat(abilities(scene, "dummy")).containsExactly("support: 2 attackers with the same card add a red die");
        assertThat(scene.view(0).specialRules().get("mobile-rally-point").get()).contains("the French", "for 4 XP");
    }

    @Test
    void aUnitsSkillsIncludeThoseThatAnAllyBesideItGives() {
        Scene scene = Scene.field()
                .withBox(
                        "{'cards': {'post': {'traits': {'drill': {'rule': 'grant', 'skill': 'feint', 'to': 'all-here'}}}}}")
                .french("post@a", "dummy@a", "dummy@b");

        assertThat(abilities(scene, "dummy")).containsExactly("feint: may reroll one of its attack dice");
        assertThat(abilities(scene, "other-dummy")).isEmpty();
        assertThat(abilities(scene, "post")).endsWith("drill: each ally in its area has Feint");
    }
}
