package io.github.hasard.unpourtous.internal.load;

import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.hasard.data.DataException;
import io.github.hasard.data.Problem;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.FighterType;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Trait;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataFileTest {
    private static Seq<String> problems(String overrides) {
        return catchThrowableOfType(DataException.class, () -> RULES.overriddenBy(json(overrides)))
                .problems()
                .map(Problem::toString);
    }

    @Test
    void anOverrideIsReadHoweverItsNamesAndNumbersAreTyped() {
        Rulebook rules = RULES.overriddenBy(json("""
                {'WEAPONS': {'Hand Axe': {'Cost': ' 3 ', 'traits': ['Hand to hand', 'CONCUSSION'],}}, // dearer
                 'figures': {'Control Zone': {'value': '1.5'}},
                 'skills': {'acrobat': {'at': {'springing': -2, 'leading': 0}}},
                 'hired-swords': {'jesuit': {'limit': null}},
                 'warbands': {'guards': {'fighters': {'guard': {'profile': {'fighting': '3+'}}}}}}
                """));
        assertThat(rules.weapon("hand-axe"))
                .isEqualTo(RULES.weapon("hand-axe")
                        .withCost(3)
                        .withTraits(Array.of(Trait.HAND_TO_HAND, Trait.CONCUSSION)));
        assertThat(rules.get(Figure.CONTROL_ZONE)).isEqualTo(150);
        assertThat(rules.skill("acrobat").moments().toJavaMap())
                .containsExactly(java.util.Map.entry(Moment.SPRINGING, -2));
        assertThat(rules.recruit(rules.band("guards"), "guard", "Jean")
                        .profile()
                        .fighting())
                .isEqualTo(3);
        assertThat(rules.hiredSwords().flatMap(FighterType::limit)).containsExactly(1, 1, 1, 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'weapons': {'pistl': {'range': 6}}}                                  | Did you mean "pistol"?
            {'skills': {'acrobate': {'at': {'springing': 2}}}}                    | Did you mean "acrobat"?
            {'tables': {'taverne': {'width': 30}}}                                | Did you mean "tavern"?
            {'warbands': {'guards': {'fighters': {'gaurd': {'cost': 9}}}}}        | Did you mean "guard"?
            {'weapons': {'rapier': {'cost': -6}}}                                 | from 0 to 10000
            {'weapons': {'Big Stick': {'name': 'stick', 'traits': []}}}           | lower-case letters
            {'weapons': {'pistol': {'traits': ['pistol', 'thrown']}}}             | neither a hand-to-hand weapon nor thrown
            {'weapons': {'fists': null}}                                          | a weapon called fists
            {'weapons': {'fists': {'traits': ['pistol']}}}                        | Fists must have the trait
            {'armour': {'club': {'name': 'club', 'cost': 1, 'at': {}}}}           | A weapon has the same key
            {'skills': {'dodge': {'at': {'wounded-by-shot': -1}}}}                | from 0 to 24
            {'skills': {'dodge': {'summary': 'Rings a \\u0007.'}}}                | plain text
            {'warbands': {'guards': {'fighters': {'guard': {'skills': ['leader']}}}}} | Exactly one
            {'warbands': {'guards': {'fighters': {'guard': {'profile': {'grit': '3+'}}}}}} | from 1 to 10
            {'wound-chart': {'rolls': [[4], [6, 6, 6]]}}                          | one roll, or two
            {'figures': {'hurdle': {'value': 0.4}}}                               | at least as high as a step
            {'campaign': {'series': {'tables': []}}}                              | needs a table
            {'campaign': {'henchman-advances': {'dice': '1D8'}}}                  | must reach 8
            {'campaign': {'henchman-advances': {'dice': '1D5'}}}                  | gives this row
            {'campaign': {'hero-injuries': {'rows': {'madness': {'up-to': 23}}}}} | gives this row
            {'campaign': {'hero-injuries': {'rows': {'madnes': {'marks': false}}}}} | Did you mean "madness"?
            {'campaign': {'coup-de-jarnac': {'then': [{'do': 'if', 'when': {'is': 'suffered-twice', 'injury': 'Leg Wond'}, 'then': []}]}}} | Did you mean "Leg Wound"?
            """)
    void aFaultInTheDataIsReportedOnceWithItsCause(String overrides, String cause) {
        assertThat(problems(overrides)).singleElement().asString().contains(cause);
    }

    @Test
    void faultsInTheKitAndInTheCampaignAreReportedTogetherEachAtItsLine() {
        assertThat(problems("{'weapons': {'bow': {'rang': 12}},\n'campaign': {'income': {'dice-per-hero': -1}}}"))
                .hasSize(2)
                .asString()
                .contains("test.json:1:", "Did you mean \"range\"?", "test.json:2:", "campaign.income.dice-per-hero");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'henchman-injuries': {'rows': {'full-recovery': {'then': {'do': 'injure-again', 'times': 1}}}} | might never end
            'henchman-injuries': {'rows': {'full-recovery': {'first-roll-only': true}}}                    | open to a second roll
            'henchman-advances': {'dice': '4D6', 'rows': [{'up-to': 23, 'one-of': []}, {'up-to': 24, 'one-of': ['grit']}]} | once in 216
            """)
    void noDataMakesTheStepsAfterAGameRollForEver(String campaign, String cause) {
        assertThat(problems("{'campaign': {" + campaign + "}}"))
                .singleElement()
                .asString()
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'figures': {'turn-limit': {'value': #}}}                   | 1000
            {'figures': {'most-members': {'value': #}}}                 | 100
            {'hired-swords': {'jesuit': {'limit': #}}}                  | 5
            {'hired-swords': {'jesuit': {'profile': {'attacks': #}}}}   | 10
            {'skills': {'dodge': {'at': {'facing-each-foe': #}}}}       | 11
            {'armour': {'helmet': {'at': {'collecting-income': #}}}}    | 10
            """)
    void aFigureThatSetsTheWorkOfAGameGoesSoFarAndNoFurther(String overrides, int most) {
        assertThat(RULES.overriddenBy(json(overrides.replace("#", "" + most)))).isNotEqualTo(RULES);
        assertThat(problems(overrides.replace("#", "" + (most + 1)))).hasSize(1);
    }

    @Test
    void theDataHoldsAHundredSkillsAndAnInjuryTwoHundredValues() {
        String skills = Array.range(0, 70)
                .map(i -> "'s" + i + "': {'name': 'S', 'summary': 'S.', 'at': {}}")
                .mkString(",");
        assertThat(problems("{'skills': {" + skills + "}}"))
                .singleElement()
                .asString()
                .contains("at most 100 skills, not 101");
        String effects = Array.fill(100, "{'do': 'lose-kit'}").mkString("[", ",", "]");
        assertThat(problems("{'campaign': {'coup-de-jarnac': {'then': " + effects + "}}}"))
                .singleElement()
                .asString()
                .contains("at most 200 values, not 201");
    }
}
