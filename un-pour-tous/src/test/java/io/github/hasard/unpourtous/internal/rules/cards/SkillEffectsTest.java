package io.github.hasard.unpourtous.internal.rules.cards;

import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.feature;
import static io.github.hasard.unpourtous.Scene.hero;
import static io.github.hasard.unpourtous.Scene.json;
import static io.github.hasard.unpourtous.Scene.man;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.DataException;
import io.github.hasard.data.Problem;
import io.github.hasard.effect.Hook;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Skill;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A skill's effects, as data gives them. */
class SkillEffectsTest {
    private static final Feature MUD =
            feature(Terrain.DIFFICULT, "11,8", "13,12", 0).withName("the mud");

    private static Rulebook rules(String on) {
        return RULES.overriddenBy(
                json("{'skills': {'knack': {'name': 'Knack', 'summary': 'A knack.', 'on': {" + on + "}}}}"));
    }

    private static Member gifted(Rulebook rules, Member member) {
        return member.knowing(rules.skill("knack"));
    }

    /** A1, who has the skill, ten inches from B1 and beside the mud. */
    private static Scene walker(String on, Member member) {
        Rulebook rules = rules(on);
        return Scene.apart(gifted(rules, member), 10, man())
                .withReserves()
                .under(rules)
                .on(MUD);
    }

    /** A1 has charged B1, who has the skill. */
    private static Scene charged(String effect) {
        Rulebook rules = rules("'was-charged': " + effect);
        return Scene.apart(man("rapier", "dagger"), 2, gifted(rules, man()))
                .withReserves()
                .under(rules)
                .move("select A1", "charge B1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'is': 'terrain', 'terrain': 'difficult'}          | 11.1,10 | 10.9,10
            {'is': 'terrain', 'name': 'The Mud'}               | 11.1,10 | 10.9,10
            {'is': 'near', 'name': 'the mud', 'inches': 1}     | 9.5,10  | 9.49,10
            {'is': 'near', 'terrain': 'difficult', 'inches': 0}| 10.5,10 | 10.49,10
            {'is': 'within', 'inches': 9.5}                    | 10.5,10 | 10.49,10
            """)
    void aConditionOnPlaceHoldsUpToItsEdge(String condition, String inside, String outside) {
        String on = "'moved': {'do': 'if', 'when': " + condition + ", 'then': {'do': 'knock-down'}}";
        assertThat(walker(on, man()).move("select A1", "move " + inside).told()).contains("Man (A1) is knocked down.");
        assertThat(walker(on, man()).move("select A1", "move " + outside).is("A1", Status.LYING))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            knock-down   | Man (A1) is knocked down.
            knock-out    | Man (A1) is knocked senseless.
            lame         | Man (A1) is hamstrung, and will move at half pace.
            shake        | Man (A1) loses a point of Pluck.
            disarm       | The rapier of Man (A1) flies from his hand.
            drop-weapons | Man (A1) drops his weapons.
            wound        | Man (A1) is out of action.
            """)
    void eachHarmBefallsTheManThatItNames(String word, String told) {
        assertThat(charged("{'do': '" + word + "', 'who': 'other'}").told()).contains(told);
    }

    @Test
    void aHitOnTheOtherIsRolledByTheHolderWhoHasTheCredit() {
        // Strength 5 against Grit 3 wounds on a 3.
        Scene scene = charged("{'do': 'hit', 'who': 'other', 'strength': 5}");
        assertThat(scene.asked()).isEqualTo("Man (B1) to wound Man (A1), needing 3");
        assertThat(scene.play("3").is("A1", Status.OUT_OF_ACTION)).isTrue();
        assertThat(scene.fighter("B1").victims()).isEqualTo(1);
    }

    @Test
    void aHitOnTheHolderIsNeverCritical() {
        Scene scene = walker("'moved': {'do': 'hit', 'strength': 3}", Scene.with(man(), Characteristic.WOUNDS, 3))
                .move("select A1", "move 9,10");
        assertThat(scene.asked()).isEqualTo("Man (A1) to be hurt, needing 4");
        assertThat(scene.play("6").fighter("A1").wounds()).isEqualTo(2);
        assertThat(scene.asked()).isEqualTo("Choose a fighter to move");
    }

    @Test
    void aPluckTestLeadsToOneOutcomeOrTheOther() {
        String test =
                "{'do': 'pluck-test', 'who': 'other', 'pass': {'do': 'shake'}, 'fail': {'do': 'shake', 'who': 'other'}}";
        Scene passed = charged(test).play("3 4");
        Scene failed = charged(test).play("3 3");
        assertThat(List.of(passed, failed)
                        .flatMap(scene -> List.of("A1", "B1")
                                .map(tag -> scene.fighter(tag).pluck())))
                .containsExactly(3, 2, 2, 3);
    }

    @Test
    void aChoiceGoesToThePlayerThatItNames() {
        Scene scene = charged(
                "{'do': 'choose', 'by': 'enemy', 'prompt': 'Flinch', 'options': {'duck': {'do': 'knock-down', 'who': 'other'}, 'stand': []}}");
        assertThat(scene.view().side()).isEqualTo(Side.FIRST);
        assertThat(scene.isSettled()).isFalse();
        assertThat(scene.play("duck").is("A1", Status.LYING)).isTrue();
    }

    @Test
    void aCounterBelongsToOneFighterAndNobodyRegainsMoreThanHeBeganWith() {
        String once =
                "'movement-phase': {'do': 'if', 'when': {'is': 'counter', 'key': 'wind', 'at-least': 1}, 'then': [],"
                        + " 'else': [{'do': 'regain', 'figure': 'faith', 'points': 2}, {'do': 'count', 'key': 'wind', 'by': 1}]}";
        Rulebook rules = rules(once);
        Scene scene = Scene.apart(gifted(rules, hero(0, 3)), 10, gifted(rules, hero(0, 1)))
                .under(rules)
                .where("A1", fighter -> fighter.withFaith(0))
                .where("B1", fighter -> fighter.withFaith(0))
                .move()
                .idleUntil("the Drop")
                .play("6 1");
        assertThat(scene.told())
                .filteredOn(text -> text.contains("regains"))
                .containsExactly("Man (A1) regains 2 Faith, and has 2.", "Man (B1) regains 1 Faith, and has 1.");
        assertThat(scene.view().toJson().get("counters")).contains(json("{'A1 wind': 1, 'B1 wind': 1}"));
    }

    @Test
    void aWoundFromASkillInAFightIsSimultaneousWithTheBlowsAndSetsOffNoOtherSkill() {
        Rulebook rules = rules("'was-wounded': {'do': 'wound', 'who': 'other'}");
        Member tough = gifted(rules, Scene.with(man("rapier"), Characteristic.WOUNDS, 2));
        Scene scene = Scene.contact(tough, gifted(rules, man("rapier")))
                .under(rules)
                .fight("split B1 attack 1 parry 0", "split A1 attack 1 parry 0", "4", "4", "4");
        // B1 has lost his only wound and answered it, and his own hit has still to wound.
        assertThat(List.of(scene.fighter("A1").wounds(), scene.fighter("B1").wounds()))
                .containsExactly(1, 0);
        assertThat(scene.play("4").result().summary()).startsWith("Nobody is left");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new-turn       | A1 B1
            movement-phase | A1 B1
            shooting-phase | A1 B1
            fighting-phase | A1 B1
            moved          | A1
            charged        | A1
            was-charged    | B1
            shot           | A1
            was-shot-at    | B1
            hit            | A1
            was-hit        | B1
            wounded        | A1
            was-wounded    | B1
            won-fight      | A1
            lost-fight     | B1
            """)
    void eachOccasionConcernsTheManThatItSays(String occasion, String tags) {
        Rulebook rules = rules("'" + occasion + "': {'do': 'count', 'key': 'x', 'by': 1}");
        // A1 misses with his bow; next turn he charges, and wounds B1.
        Scene scene = Scene.apart(
                        gifted(rules, man("bow")), 2, gifted(rules, Scene.with(man(), Characteristic.WOUNDS, 2)))
                .under(rules)
                .shoot("select A1", "shoot B1 bow", "2", "6 1", "select A1", "charge B1")
                .play("split B1 attack 1 parry 0", "split A1 attack 1 parry 0", "4", "1", "5");
        assertThat(scene.state().field().counters().keySet().mkString(" ").replace(" x", ""))
                .isEqualTo(tags);
    }

    @Test
    void aSenselessManUsesNoSkill() {
        Scene scene = walker("'movement-phase': {'do': 'shake'}", man())
                .where("A1", Status.UNCONSCIOUS)
                .move();
        assertThat(scene.fighter("A1").pluck()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'mooved': {'do': 'wound'}                                               | Did you mean
            'moved': {'do': 'wuond'}                                                | Unknown effect
            'moved': {'do': 'hit', 'strength': 11}                                  | from 1 to 10
            'moved': {'do': 'lame', 'who': 'all'}                                   | holder, other
            'moved': {'do': 'regain', 'figure': 'grit'}                             | wounds, pluck, panache, faith
            'moved': {'do': 'pluck-test', 'fail': {'do': 'remove'}}                 | Unknown effect
            'moved': {'do': 'if', 'when': {'is': 'terrain'}, 'then': []}            | is missing
            'moved': {'do': 'if', 'when': {'is': 'terrain', 'terrain': 'wall', 'name': 'x'}, 'then': []} | not both
            """)
    void aFaultInAnEffectIsReportedOnceAtItsPlace(String on, String cause) {
        assertThatThrownBy(() -> rules(on))
                .isInstanceOfSatisfying(
                        DataException.class,
                        wrong -> assertThat(wrong.problems().map(Problem::toString))
                                .singleElement()
                                .asString()
                                .contains("skills.knack.on.mo", cause));
    }

    @Test
    void anEffectSaysWhatItDoes() {
        Rulebook rules = rules(
                "'was-charged': {'do': 'if', 'when': {'is': 'terrain', 'terrain': 'stairs'},"
                        + " 'then': {'do': 'pluck-test', 'who': 'other', 'fail': {'do': 'hit', 'who': 'other', 'strength': 2}}}");
        assertThat(rules.hooks().all().last().describe())
                .isEqualTo("Knack: when the other has charged him, if he is in or on stairs, the other tests his Pluck"
                        + " (on a pass, nothing happens; on a failure, the other takes a Strength 2 hit).");
    }

    @Test
    void everySkillArmourTraitAndHookOfTheDataSaysWhatItDoes() {
        assertThat(RULES.skills()).allSatisfy(skill -> {
            assertThat(skill.summary()).endsWith(".");
            assertThat(skill.moments()).isNotEmpty();
        });
        assertThat(RULES.skills()
                        .map(Skill::moments)
                        .appendAll(RULES.armours().map(Armour::moments))
                        .flatMap(gifts -> gifts)
                        .distinct()
                        .map(gift -> gift._1.summary(gift._2)))
                .doesNotHaveDuplicates()
                .contains("has -1 to spring", "cannot be picked out beyond 6 inches");
        assertThat(RULES.weapons().flatMap(Weapon::traits).distinct().map(Trait::summary))
                .doesNotHaveDuplicates()
                .noneMatch(String::isBlank);
        assertThat(RULES.hooks().all().map(Hook::describe)).isNotEmpty().allMatch(words -> words.endsWith("."));
    }
}
