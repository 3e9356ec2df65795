package io.github.hasard.unpourtous.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.Data;
import io.github.hasard.data.Names;
import io.github.hasard.data.Source;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.warband.Band;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Skill;
import io.github.hasard.unpourtous.warband.SkillTable;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulebookTest {
    private static final Rulebook RULES = Scene.RULES;

    /** The base game's chart: Strength, then Grit 1 to 10. */
    @ParameterizedTest
    @CsvSource({
        "1, 4 5 5 6 6 6/4 6/5 6/6 - -", "2, 4 4 5 5 6 6 6/4 6/5 6/6 -", "3, 3 4 4 5 5 6 6 6/4 6/5 6/6",
                "4, 3 3 4 4 5 5 6 6 6/4 6/5",
        "5, 3 3 3 4 4 5 5 6 6 6/4", "6, 3 3 3 3 4 4 5 5 6 6", "7, 3 3 3 3 3 4 4 5 5 6", "8, 3 3 3 3 3 3 4 4 5 5",
        "9, 3 3 3 3 3 3 3 4 4 5", "10, 3 3 3 3 3 3 3 3 4 4"
    })
    void theWoundChartHasEveryCell(int strength, String row) {
        assertThat(Array.rangeClosed(1, 10)
                        .map(grit -> RULES.woundChart().rolls(strength, grit))
                        .map(rolls -> rolls.isEmpty() ? "-" : rolls.mkString("/"))
                        .mkString(" "))
                .isEqualTo(row);
    }

    @ParameterizedTest
    @CsvSource({
        "dagger,2",
        "club,2",
        "hand-axe,2",
        "rapier,6",
        "cutlass,5",
        "fork,3",
        "halberd,10",
        "pistol,12",
        "caliver,15",
        "musket,20",
        "helmet,15"
    })
    void kitCostsWhatIsPrinted(String item, int cost) {
        assertThat(RULES.recruit(RULES.band("guards"), "guard", "Jean", item).cost())
                .isEqualTo(10 + cost);
    }

    @ParameterizedTest
    @CsvSource({
        "musketeers, FENCING FIRING MOVING, '', brigadier 1 leader botte-gasconne; musketeer 3 loyal; manservant 4 5 loyal",
        "guards, FENCING FIRING GENERAL, '', brigadier 1 leader fearsome-reputation; veteran-guard 2 loyal; guard any 10",
        "adventurers, FENCING MOVING GENERAL, life-is-cheap, swashbuckler 1 leader repartee; swordsman 2 life-is-cheap; brave-fellow 3 10; apprentice any 5",
        "noblemen, FENCING FIRING GENERAL, '', nobleman 1 leader courtisan; knight 2; bodyguard any 15",
        "plotters, FENCING MOVING FIRING, life-is-cheap, master-plotter 1 leader true-grit; plotter 2 stealthy; spy 2 15; man-at-arms any 5",
        "soldiers, FENCING MOVING FIRING, life-is-cheap, officer 1 leader veteran-soldier; sergeant 1 loyal; brigadier 2 15; soldier any 10"
    })
    void eachWarbandHasItsPreferredSkillsLimitsPricesAndRules(
            String key, String preferred, String rule, String fighters) {
        Band band = RULES.band(key);
        assertThat(band.preferred().mkString(" ")).isEqualTo(preferred);
        assertThat(band.skills().map(Skill::key).mkString()).isEqualTo(rule);
        Seq<String> lines = band.types()
                .map(type -> Array.of(
                                type.key(), type.limit().map(String::valueOf).getOrElse("any"))
                        .appendAll(Option.when(type.rank() == Rank.HENCHMAN, String.valueOf(type.cost())))
                        .appendAll(type.skills().map(Skill::key))
                        .mkString(" "));
        assertThat(lines.mkString("; ")).isEqualTo(fighters);
    }

    @ParameterizedTest
    @CsvSource({
        "executioner, 30, 10, 20, halberd, fearsome-reputation",
        "swordmaster, 35, 12, 15, rapier dagger, botte-florentine fine-lame",
        "jesuit, 20, 7, 11, club, holy-bible",
        "puritan, 35, 12, 20, rapier dagger, fearsome-reputation veteran-soldier"
    })
    void eachHiredSwordHasHisFeeRetainerRenownKitAndRules(
            String key, int fee, int retainer, int renown, String kit, String skills) {
        Roster guards = RULES.roster("guards");
        Member sword = RULES.recruit(guards.band(), key, "Hireling");
        assertThat(sword.cost()).isEqualTo(fee);
        assertThat(sword.type().retainer()).isEqualTo(retainer);
        assertThat(RULES.renown(guards.plus(sword)) - RULES.renown(guards)).isEqualTo(renown);
        assertThat(sword.weapons().map(Weapon::key).mkString(" ")).isEqualTo(kit);
        assertThat(sword.skills().map(Skill::key).mkString(" ")).isEqualTo(skills);
    }

    @ParameterizedTest
    @CsvSource({
        "MOVING, acrobat nimble stealthy fast dodge ranger",
        "FENCING, botte-gasconne fearless-swordsman coup-de-jarnac botte-florentine fine-lame botte-de-nevers",
        "FIRING, sharpshooter fast-shooter musketeer deadeyed trick-reloader pistolier",
        "GENERAL, true-grit veteran-soldier duelist repartee courtisan fearsome-reputation"
    })
    void eachSkillTableHasItsSixRowsInOrder(SkillTable table, String skills) {
        assertThat(RULES.skills(table).map(Skill::key).mkString(" ")).isEqualTo(skills);
    }

    @Test
    void everyTableSurvivesBeingWrittenAndRead() {
        RULES.tables()
                .values()
                .forEach(
                        table -> assertThat(RULES.readTable(RULES.write(table))).isEqualTo(table));
    }

    @Test
    void everyFigureWeaponAndProfileSaysWhereItComesFrom() {
        Data data = RULES.data();
        assertThat(Array.of(Figure.values()))
                .allMatch(figure -> data.sourceOf("figures", Names.of(figure)).isDefined());
        assertThat(RULES.weapons())
                .allMatch(weapon -> data.sourceOf("weapons", weapon.key()).isDefined());
        assertThat(RULES.bands())
                .allMatch(band -> band.types()
                        .forAll(type -> data.sourceOf("warbands", band.key(), "fighters", type.key(), "profile")
                                .contains(Source.HOUSE)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"stealthy", "fast", "coup-de-jarnac", "sharpshooter", "fast-shooter", "duelist"})
    void aSkillThatWeReadOneWayOfSeveralIsTaggedAsARuling(String skill) {
        assertThat(RULES.data().sourceOf("skills", skill)).contains(Source.RULING);
    }

    @Test
    void whatIsDecodedOrRestoredIsNotTaggedAsPrinted() {
        assertThat(RULES.data()
                        .entries()
                        .filter(entry -> entry.note().exists(note -> note.matches(".*(decoded|restored).*"))))
                .isNotEmpty()
                .allMatch(entry -> entry.source() == Source.RULING);
    }

    @Test
    void aLookUpIsLooseAndNamesTheNearestMatch() {
        assertThat(RULES.weapon("Hand Axe").key()).isEqualTo("hand-axe");
        assertThatThrownBy(() -> RULES.skill("duellist")).hasMessageContaining("Did you mean \"duelist\"?");
    }

    @Test
    void rulebooksAreEqualWhenTheirDataIs() {
        Rulebook trapped = RULES.with(Ruling.TRAPPED, true);
        assertThat(trapped)
                .isEqualTo(Rulebook.of(trapped.data()))
                .isNotEqualTo(RULES)
                .doesNotHaveSameHashCodeAs(RULES);
        assertThat(trapped.follows(Ruling.TRAPPED)).isTrue();
    }
}
