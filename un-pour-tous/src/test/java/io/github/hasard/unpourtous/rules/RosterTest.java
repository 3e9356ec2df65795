package io.github.hasard.unpourtous.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.data.Problem;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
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
}
