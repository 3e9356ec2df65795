package io.github.hasard.unpourtous.internal.rules.muster;

import static io.github.hasard.unpourtous.Scene.json;
import static io.github.hasard.unpourtous.Scene.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.data.Problem;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RosterTest {
    private static final Rulebook RULES = Scene.RULES;

    private static Roster read(String text) {
        return RULES.readRoster(Json.parse(text.replace('\'', '"'), "roster.json"));
    }

    /** A veteran warband, which the purse does not bind, with one more member. */
    private static String faultsWith(String key, String type, String... kit) {
        Roster roster = RULES.roster(key).withGames(1);
        return RULES.check(roster.plus(RULES.recruit(roster.band(), type, "Newcomer", kit)))
                .map(Problem::cause)
                .mkString("\n");
    }

    @Test
    void eachWarbandShipsALegalRosterThatSurvivesBeingWrittenAndRead() {
        assertThat(RULES.rosters().values().map(Roster::band)).containsExactlyElementsOf(RULES.bands());
        RULES.rosters()
                .values()
                .forEach(roster ->
                        assertThat(RULES.readRoster(RULES.write(roster))).isEqualTo(roster));
    }

    @Test
    void costAndRenownAddUp() {
        Roster musketeers = RULES.roster("musketeers");
        // Men: 30 + 3 x 25 + 4 x 5. Kit: 4 x (6 + 2) + 12 + 20 + 3 x 2 + 3.
        assertThat(musketeers.cost()).isEqualTo(125 + 73);
        assertThat(RULES.treasury(musketeers)).isEqualTo(2);
        assertThat(RULES.renown(musketeers)).isEqualTo(8 * 5 + 8);
    }

    @Test
    void aTypeHasItsLimit() {
        assertThat(faultsWith("musketeers", "musketeer")).isEqualTo("Musketeer: a warband may have 3, not 4.");
        assertThat(faultsWith("guards", "guard")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "musketeers,false",
        "guards,false",
        "noblemen,false",
        "soldiers,false",
        "adventurers,true",
        "plotters,true"
    })
    void onlyAdventurersAndPlottersCarryCrossbows(String key, boolean allowed) {
        Roster roster = RULES.roster(key);
        assertThat(RULES.mayCarry(roster.band(), roster.members().last().carrying(RULES.weapon("crossbow"))))
                .isEqualTo(allowed);
    }

    @Test
    void aFighterHasFourWeaponsAtMostAndTwoOfThemTwoHanded() {
        assertThat(faultsWith("guards", "guard", "halberd", "musket", "dagger", "club"))
                .isEmpty();
        assertThat(faultsWith("guards", "guard", "halberd", "musket", "fork", "club", "dagger"))
                .contains("5 weapons", "3 two-handed");
    }

    @Test
    void stonesAndMugsAreNotForSale() {
        assertThat(faultsWith("guards", "guard", "mug")).contains("not for sale");
    }

    @Test
    void aHiredSwordKeepsHisOwnKitButThePuritanMayAddAPistol() {
        assertThat(faultsWith("guards", "puritan", "pistol")).isEmpty();
        assertThat(RULES.recruit(RULES.band("guards"), "puritan", "Praise-God", "pistol")
                        .cost())
                .isEqualTo(35 + 12);
        assertThat(faultsWith("guards", "swordmaster", "pistol")).contains("his own kit");
    }

    @Test
    void aWarbandHasFromThreeToFifteenMembersBesideHiredSwords() {
        Roster plotters = RULES.roster("plotters");
        Roster full = Array.range(0, 6)
                .foldLeft(
                        plotters.withGames(1),
                        (roster, i) -> roster.plus(RULES.recruit(plotters.band(), "man-at-arms", "Man " + i)));
        assertThat(RULES.check(full.plus(RULES.recruit(plotters.band(), "jesuit", "Father"))))
                .isEmpty();
        assertThat(RULES.check(full.plus(RULES.recruit(plotters.band(), "man-at-arms", "Extra")))
                        .mkString())
                .contains("at most 15");
        assertThat(RULES.check(plotters.withMembers(plotters.members().take(2))).mkString())
                .contains("at least 3");
    }

    @Test
    void checkingAFileReportsEveryProblemAtOnceWithItsPlace() {
        assertThatThrownBy(() -> read("""
                {'warband': 'noblemen', 'members': [
                  {'name': 'Luc', 'type': 'knight', 'kit': ['rapeer', 'crossbow', 'musket', 'musket', 'helmet', 'breastplate']},
                  {'name': 'luc', 'type': 'knight', 'skills': ['duelist'], 'kit': ['musket', 'musket', 'helmet']},
                  {'name': 'Marc', 'type': 'knight', 'hat': 'plumed'}]}
                """))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll(
                        "roster.json:2:",
                        "rapier",
                        "only for adventurers and plotters",
                        "name of another",
                        "has a career",
                        "may have 2, not 3",
                        "needs a leader",
                        "costs 205",
                        "hat");
    }

    @Test
    void aNameMayHaveAccentsAndJoinedEmoji() {
        assertThat(RULES.check(RULES.roster("guards").withName("L'Épée \uD83C\uDFF4\u200D\u2620")))
                .isEmpty();
    }

    @Test
    void aNameIsPlainText() {
        assertThatThrownBy(
                        () -> read("{'warband': 'guards', 'members': [{'name': '\\u001b[2J', 'type': 'brigadier'}]}"))
                .hasMessageContaining("plain text")
                .hasMessageNotContaining("\u001b");
    }

    @Test
    void aVeteransCareerSurvivesBeingWrittenAndRead() {
        Roster roster = read("""
                {'warband': 'guards', 'games': 4, 'treasury': 31, 'members': [
                  {'name': 'Jean', 'type': 'guard', 'rank': 'hero', 'experience': 9, 'profile': {'fighting': 3, 'faith': 1},
                   'skills': ['leader', 'duelist'], 'injuries': ['Leg Wound'], 'absence': 1, 'kit': ['rapier', 'helmet']}]}
                """);
        assertThat(roster.leader().get().profile().fighting()).isEqualTo(3);
        assertThat(RULES.readRoster(RULES.write(roster))).isEqualTo(roster);
        assertThat(RULES.sheet(roster))
                .contains("Jean (Guard)", "Leader, Duelist", "Leg Wound", "Treasury 31", "Renown 14");
    }

    private static Seq<String> faults(Roster roster) {
        return RULES.check(roster).map(problem -> (problem.path() + " " + problem.cause()).strip());
    }

    private static Roster veterans(String name, UnaryOperator<Member> change) {
        Roster guards = RULES.roster("guards").withGames(1);
        return guards.updated(change.apply(guards.member(name).get()));
    }

    @Test
    void aNewWarbandMaySpendItsWholePurseButNoMoreAndHasNoOtherTreasury() {
        Roster roster = RULES.roster("musketeers");
        Member vic = roster.member("Vic").get();
        assertThat(faults(roster.updated(vic.carrying(RULES.weapon("club"))))).isEmpty();
        assertThat(faults(roster.updated(vic.carrying(RULES.weapon("fork")))))
                .containsExactly("The warband costs 201 écus, and a new one has 200 to spend.");
        assertThat(faults(roster.withTreasury(5))).singleElement().asString().contains("give the games");
        assertThat(faults(roster.withGames(1).withTreasury(-1))).containsExactly("A warband cannot be in debt.");
        assertThat(faults(roster.withMembers(roster.members().take(3)))).isEmpty();
    }

    @Test
    void aWarbandHasExactlyOneLeaderUnlessNobodyIsLeft() {
        assertThat(faults(veterans("Marsan", man -> man.knowing(RULES.skill("leader")))))
                .containsExactly("A warband has one leader, not 2.");
        Roster leaderless = RULES.roster("guards").without("Valcourt");
        assertThat(faults(leaderless)).containsExactly("The warband needs a leader: one Brigadier.");
        assertThat(faults(leaderless.withGames(1)))
                .containsExactly("The warband needs a leader: one member with the Leader skill.");
        assertThat(faults(leaderless.withGames(1).withMembers(Array.empty()))).isEmpty();
    }

    @Test
    void aWarbandHasSixHeroesAtMostAndOneOfEachHiredSword() {
        Roster guards = RULES.roster("guards").withGames(1);
        Function<Integer, Roster> promoted =
                count -> guards.withMembers(guards.members().take(count).map(man -> man.withRank(Rank.HERO)));
        assertThat(faults(promoted.apply(6))).isEmpty();
        assertThat(faults(promoted.apply(7))).containsExactly("A warband has at most 6 Heroes, not 7.");
        Member father = RULES.recruit(guards.band(), "jesuit", "Father");
        assertThat(faults(guards.plus(father).plus(father.withName("Brother"))))
                .containsExactly("Jesuit: a warband may have 1, not 2.");
    }

    @Test
    void onlyAHenchmanChangesRankAndOnlyAHeroGainsPanacheOrFaith() {
        assertThat(faults(veterans("Marsan", man -> man.withRank(Rank.HENCHMAN))))
                .containsExactly("members[2] \"Marsan\" cannot hold the rank of henchman.");
        for (Characteristic figure : List.of(Characteristic.PANACHE, Characteristic.FAITH)) {
            assertThat(faults(veterans("Odon", man -> with(man, figure, 1))))
                    .singleElement()
                    .asString()
                    .contains("only a Hero gains");
        }
    }

    @ParameterizedTest
    @CsvSource({"GRIT,5,6", "GRIT,1,0", "FIGHTING,7,8", "FIGHTING,2,1", "MOVE,6,7"})
    void noFigureIsBetterThanTheBestProfileOrOffItsScale(Characteristic figure, int legal, int illegal) {
        assertThat(faults(veterans("Valcourt", man -> with(man, figure, legal))))
                .isEmpty();
        assertThat(faults(veterans("Valcourt", man -> with(man, figure, illegal))))
                .containsExactly("members[0] \"Valcourt\" cannot have " + figure.title() + " " + illegal + ".");
    }

    @Test
    void aWarbandRecruitsFromItsOwnListAndNobodyWearsTwoHelmets() {
        Member spy = RULES.recruit(RULES.band("plotters"), "spy", "Furet");
        assertThat(faults(RULES.roster("guards").withGames(1).plus(spy)))
                .containsExactly("members[8] \"Furet\" is of a type that the Cardinal's Guards cannot recruit: Spy.");
        assertThat(faultsWith("guards", "guard", "helmet", "helmet")).contains("same armour twice");
        assertThat(faultsWith("guards", "puritan", "helmet")).endsWith("takes nothing more but a pistol.");
    }

    @Test
    void aNameIsUpToSixtyCharacters() {
        Roster guards = RULES.roster("guards").withGames(1);
        assertThat(faults(guards.withName("x".repeat(60)))).isEmpty();
        assertThat(faults(guards.withName("x".repeat(61)))).hasSize(1);
        assertThat(faults(guards.plus(RULES.recruit(guards.band(), "guard", " "))))
                .singleElement()
                .asString()
                .contains("needs a name");
    }

    @Test
    void aFileSaysOnlyHowEachMemberDiffersFromARecruitAndMayLeaveNamesOut() {
        Roster roster = read(
                "{'warband': 'guards', 'members': [{'type': 'brigadier'}, {'type': 'guard'}, {'type': 'guard'}, {'type': 'puritan', 'kit': ['pistol']}]}");
        assertThat(roster.name()).isEqualTo("Cardinal's Guards");
        assertThat(RULES.write(roster).without("name")).isEqualTo(json("""
                {'warband': 'guards', 'members': [
                  {'name': 'Brigadier 1', 'type': 'brigadier'}, {'name': 'Guard 2', 'type': 'guard'},
                  {'name': 'Guard 3', 'type': 'guard'}, {'name': 'Puritan 4', 'type': 'puritan', 'kit': ['pistol']}]}
                """));
    }

    @Test
    void aSheetGivesEachMansFiguresKitAndCareer() {
        Roster roster = read("""
                {'name': 'Foxes', 'warband': 'plotters', 'games': 2, 'treasury': 1, 'members': [
                  {'name': 'Corbeau', 'type': 'master-plotter', 'kit': ['rapier', 'helmet'], 'injuries': ['Madness'], 'absence': 1},
                  {'name': 'Roch', 'type': 'man-at-arms'}, {'name': 'Axe', 'type': 'executioner'}]}
                """);
        assertThat(RULES.sheet(roster)).isEqualTo("""
                Foxes (Plotters)
                All have Life is Cheap.

                                           M  Sh   F St  G  A  W  P Pan Fai  Exp  Cost
                Corbeau (Master Plotter)   6  4+  3+  3  4  1  2  4   1   2    8    51
                    rapier, helmet; Leader, True Grit; injuries: Madness; games to miss: 1
                Roch (Man-at-arms)         6  6+  5+  3  3  1  1  2   -   -    0     5
                    unarmed
                Axe (Executioner)          6   -  4+  4  4  2  2  5   1   1    0    30
                    halberd; Fearsome Reputation; retainer 10

                Fighters 3. Cost 86 écus. Treasury 1 écu. Renown 38. Games played 2.
                """);
    }
}
