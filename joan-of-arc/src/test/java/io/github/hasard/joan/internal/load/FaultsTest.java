package io.github.hasard.joan.internal.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.DataException;
import io.github.hasard.joan.Games;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each thing that is wrong in a user's file is one problem, with its place and its cause. */
class FaultsTest {

    private static void isTheOnlyFault(String changes, String path, String cause) {
        assertThat(Ford.faults(() -> Ford.with(changes)))
                .singleElement()
                .asString()
                .startsWith(path + ": ")
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'at': [5, 5], 'areas': {'isle': {}}}|map|no path leads from "bank" to "isle".
            {'at': [2, 0], 'areas': {}}|map.hexes.new.areas|1, 2 or 3 areas
            {'at': [2, 0], 'areas': {'a': {}, 'b': {}, 'c': {}, 'd': {}}}|map.hexes.new.areas|1, 2 or 3 areas
            {'at': [2, 0], 'areas': {'BANK': {}}}|map.hexes.new.areas.BANK|Two areas are named
            {'at': [2, 0], 'areas': {'far bank': {}}}|map.hexes.new.areas.far bank|cannot be typed in a move
            {'at': [2, 0], 'areas': {'a': {'terrain': 'forrest'}}}|map.hexes.new.areas.a.terrain|Did you mean "forest"?
            {'at': [2, 0], 'areas': {'a': {'capacity': 51}}}|map.hexes.new.areas.a.capacity|from 1 to 50
            {'at': [2, 0], 'areas': {'a': {'edges': ['e']}}}|map.hexes.new.areas.a.edges|Unknown key
            {'at': [2, 0], 'areas': {'a': {'inside': {'name': 'b'}}}}|map.hexes.new.areas.a.inside|with a building
            {'at': [2, 0], 'areas': {'a': {'scenery': ['church', 'church', 'church', 'church']}}}|map.hexes.new.areas.a|no room
            {'at': [2, 0], 'areas': {'a': {'edges': ['e', 'se', 'sw']}, 'b': {'edges': ['sw', 'w', 'nw']}}}|map.hexes.new.areas.b|claim the edge sw
            {'at': [2, 0], 'areas': {'a': {'edges': ['e', 'se', 'sw']}, 'b': {'edges': ['w', 'nw']}}}|map.hexes.new.areas.b.edges|3 edges that follow
            """)
    void aFaultInAHexIsNamed(String hex, String path, String cause) {
        isTheOnlyFault("{'scenario': {'map': {'hexes': {'new': " + hex + "}}}}", "scenario." + path, cause);
    }

    @Test
    void theAreasOutsideTheLargestPartOfAMapAreBlamedAndOnlyFiveAreListed() {
        String isles = List.range(0, 7)
                .map(i -> "'h%d': {'at': [%d, 4], 'areas': {'isle-%1$d': {}}}".formatted(i, 2 * i))
                .mkString(",");
        isTheOnlyFault(
                "{'scenario': {'map': {'hexes': {" + isles + "}}}}",
                "scenario.map",
                "from \"bank\" to \"isle-0\", \"isle-1\", \"isle-2\", \"isle-3\", \"isle-4\" and 2 more.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [['bank', 'gué']]|map|no path leads from "gué" to "bank".
            [['bank', 'yard']]|map.walls[0]|do not share a side
            [['bank']]|map.walls[0]|between two squares
            [['bank', 'yeard']]|map.walls[0][1]|Did you mean "yard"?
            """)
    void aFaultInACastlesWallsIsNamed(String walls, String path, String cause) {
        isTheOnlyFault(
                "{'scenario': {'map': {'hexes': null, 'walls': " + walls
                        + ", 'squares': {'bank': {'at': [0, 0]}, 'gué': {'at': [1, 0], 'marks': ['goal']}, 'yard': {'at': [1, 1]}}}}}",
                "scenario." + path,
                cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'map': {'water': [[1, 0]]}|map.water[0]|already lies at 1, 0
            'units': {'guard': {'card': 'pikeman'}}|units.guard.card|Did you mean "pikemen"?
            'units': {'guard': {'count': -1}}|units.guard.count|from 0 to 200
            'units': {'guard': {'at': ['bnak']}}|units.guard.at[0]|Did you mean "bank"?
            'units': {'guard': {'at': ['bank']}}|units.guard|already holds an enemy
            'units': {'guard': {'player': 'english-2'}}|units.guard.side|not both
            'units': {'ribauds': {'count': 9}}|units.ribauds|room for only 8
            'units': {'ribauds': {'count': 3, 'at': ['bank', 'bank']}}|units.ribauds.at|one for each
            'units': {'ribauds2': {'card': 'bowmen', 'side': 'french'}}|units|the same name
            'units': {'ribauds': null, 'guard': null}|units|at least one unit
            'places': {'guard': ['gué']}|units.guard.at|under places too
            'places': {'gaurd': ['gué']}|places.gaurd|Did you mean "guard"?
            'start': {'reroll': 2}|start.reroll|from 0 to 1
            'extras': {'french-2': {'xp': 1}}|extras.french-2|Did you mean "french-1"?
            'rallyPoints': {'french': 'bang'}|rallyPoints.french|Did you mean "bank"?
            'turnOrder': {'seats': ['french-1', 'french-3']}|turnOrder|the sides alternating
            'scoring': {'ford': {'rule': 'majorty'}}|scoring.ford.rule|Did you mean "majority"?
            'scoring': {'ford': {'mark': 'gaol'}}|scoring.ford.mark|Did you mean "goal"?
            'rules': {'initiative': {'cost': 2}}|rules.initiative.cost|Unknown key
            'rules': {'confusion': {'cost': {'xp': 1}}}|rules.confusion|needs the rule court
            'rules': {'treason': {'traitor': 'guard', 'plotters': []}}|rules.treason.plotters|at least one plotter
            'rules': {'barges': {'side': 'french', 'card': 'pikemen', 'mark': 'goal'}}|rules.barges|a card that shoots
            """)
    void aFaultInAScenarioIsNamed(String changes, String path, String cause) {
        isTheOnlyFault("{'scenario': {" + changes + "}}", "scenario." + path, cause);
    }

    @Test
    void cavalryCannotStartInABuilding() {
        isTheOnlyFault("""
                {'scenario': {'map': {'hexes': {'west': {'areas': {'bank': {'scenery': ['house'], 'inside': {'name': 'mill'}}}}}},
                              'units': {'horse': {'card': 'mounted-knights', 'side': 'french', 'at': ['mill']}}}}""", "scenario.units.horse", "Cavalry cannot start in a building");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'rule': 'cuont', 'roll': 'attack', 'as': 'kill'}|.rule|Did you mean "count"?
            {'rule': 'add', 'roll': 'attack'}||"dice" is missing
            {'rule': 'add', 'roll': 'enemy-attack', 'dice': 'W'}|.roll|Unknown value for this trait
            {'rule': 'add', 'roll': 'attack', 'dice': 'W', 'if': 'rolled-blank'}||Only a reroll
            {'rule': 'count', 'roll': 'enemy-attack', 'as': 'blank'}|.roll|Unknown value for this trait
            {'rule': 'reroll', 'roll': 'enemy-attack', 'if': 'alone'}||cannot have a condition
            {'rule': 'reroll', 'roll': 'attack', 'cost': {'cards': 1}}|.cost|cannot be part of a price
            {'rule': 'strike', 'face': 'blank', 'as': 'shield'}|.as|Unknown value for this trait
            {'rule': 'cancel', 'face': 'push', 'to': 'all-here'}|.to|self, near
            {'rule': 'grant', 'skill': 'feint', 'to': 'near'}|.to|self, all-here
            {'rule': 'grant', 'skill': 'prayer'}|.skill|Unknown value for this trait
            {'rule': 'grant', 'skill': 'feint', 'if': 'against-cavalry'}||only Retaliation
            {'rule': 'deny', 'skill': 'feint', 'if': 'against-infantry'}||only Retaliation
            {'rule': 'grant', 'skill': 'feint', 'only': 'bowman'}|.only|Did you mean "bowmen"?
            """)
    void aTraitThatCouldNotWorkIsRefused(String trait, String path, String cause) {
        isTheOnlyFault(
                "{'cards': {'ribauds': {'traits': {'knack': " + trait + "}}}}",
                "cards.ribauds.traits.knack" + (path == null ? "" : path),
                cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'cost': {'xp': -1}, 'effect': {'do': 'heal'}|.cost.xp|from 0 to 99
            'effect': {'do': 'heel'}|.effect.do|Did you mean "heal"?
            'effect': {'do': 'boost'}|.effect|needs dice
            'effect': {'do': 'volley', 'card': 'pikemen'}|.effect.card|Unknown card that shoots
            'target': {'side': 'ally', 'status': 'hidden'}, 'effect': {'do': 'heal'}|.target.status|standing, disrupted, destroyed
            'target': {'side': 'ally', 'status': 'disrupted', 'within': 1}, 'effect': {'do': 'rally'}|.target.within|standing unit
            """)
    void aPowerThatCouldNotWorkIsRefused(String power, String path, String cause) {
        isTheOnlyFault(
                "{'cards': {'ribauds': {'powers': {'knack': {'when': 'own-turn', " + power + "}}}}}",
                "cards.ribauds.powers.knack" + path,
                cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'cards': {'ribauds': {'attack': 'YX'}}|cards.ribauds.attack|Use B, R, Y and W
            'cards': {'ribauds': {'shot': {'range': 1}}}|cards.ribauds.shot|"dice" is missing
            'cards': {'ribauds': {'upgrade': {'xp': 1, 'to': []}}}|cards.ribauds.upgrade.to|needs a card
            'cards': {'ribauds': {'traits': {'Token': {'rule': 'camp-reroll'}}}}|cards.ribauds.traits.Token|already use the name
            'cards': {'pikemen': {'powers': {'pikes': {'when': 'upkeep', 'effect': {'do': 'heal'}}}}}|cards.pikemen|cannot share a name
            'dice': {'red': {'kill': 0, 'disrupt': 0, 'push': 0, 'shield': 0}}|dice.red|at least one face
            'roundCards': {'dawn': {'orders': {'xp': 1}}}|roundCards.dawn.orders|only orders
            'legendCards': {'miracle': {'cost': -2}}|legendCards.miracle.cost|from 0 to 20
            'legendCards': {'miracle': {'target': null}}|legendCards.miracle.effect|needs a target
            'legendCards': {'miracle': {'target': {'within': 2}}}|legendCards.miracle.target.within|Only a unit's power
            'legendCards': {'miracle': {'effect': {'do': 'take-over'}}}|legendCards.miracle.effect|on a unit's card
            'legendCards': {'miracle': {'effect': {'do': 'free-order', 'within': 1}}}|legendCards.miracle.effect|on a unit's card
            'warCouncilCards': {'rest': {'effect': {'do': 'heal'}}}|warCouncilCards.rest.effect|needs a target
            """)
    void aFaultInTheBoxIsNamed(String changes, String path, String cause) {
        isTheOnlyFault("{" + changes + "}", path, cause);
    }

    @Test
    void everyFaultIsReportedAtOnceWithItsFileAndLine() {
        assertThatThrownBy(() -> Ford.with("""
                {'dice': {'doom': {'death': 0, 'rally': 0, 'disrupted': 0, 'delayed-rally': 0}},
                 'legendCards': {'miracle': {'cost': -2}},
                 'scenario': {'titel': 'A ford',
                              'units': {'guard': {'card': 'pikeman'}},
                              'map': {'hexes': {'far': {'at': [5, 5], 'areas': {'isle': {}}}}}}}"""))
                .isInstanceOfSatisfying(
                        DataException.class,
                        e -> assertThat(e.problems()
                                        .map(problem -> problem.place().replaceFirst(":\\d+$", " ") + problem.path()))
                                .containsExactlyInAnyOrder(
                                        "mine.json:1 dice.doom",
                                        "mine.json:2 legendCards.miracle.cost",
                                        "mine.json:3 scenario.titel",
                                        "mine.json:4 scenario.units.guard.card",
                                        "mine.json:5 scenario.map"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            meung|'units': {'joan': {'card': 'mounted-jaon-1'}}|Did you mean "mounted-joan-1"?
            meung|'units': {'militia': {'count': 10}}|have 21 troops to deploy, and places for 20
            compiegne|'places': {'gascons': ['2B.1']}|must start off the board
            chinon|'rules': {'confusion': {'cost': {'legend': 0}}}|must cost something
            chinon|'rules': {'court': {'fourPlayers': {'english-2': ['spy', 'spy', 'spy', 'spy', 'spy']}}}|too few Protagonists
            liberation|'units': {'gaolers': {'count': 2}}|one for each gaoler
            liberation|'places': {'joan': ['10B']}|prisoner must start off the board
            liberation|'places': {'bowmen': ['house-1']}|needs room for its token
            """)
    void aChangeThatAPrintedScenariosRulesCannotBearIsRefused(String name, String changes, String cause) {
        assertThat(Ford.faults(() -> Games.of(name, 4).withData(Ford.json("{'scenario': {" + changes + "}}"))))
                .singleElement()
                .asString()
                .contains(cause);
    }

    @Test
    void onlyTheUsersOwnBattleHasAnExample() {
        assertThat(Ford.faults(() -> Games.of("meung", 2).withData(Ford.json("{'example': {}}"))))
                .singleElement()
                .asString()
                .startsWith("example: Unknown key");
    }
}
