package io.github.hasard.joan.internal.load;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.joan.Games;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.vavr.collection.List;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** However a user's file is saved or typed, it gives the same battle. */
class SpellingsTest {

    /** The ford as its file describes it. */
    private static void isTheFord(Game<BattleState, BattleView> game) {
        BattleState start = game.start();
        assertThat(start.title()).isEqualTo("The ford");
        assertThat(start.rounds()).isEqualTo(2);
        assertThat(start.units()
                        .map(unit -> unit.id().name() + " " + unit.card().attack() + " "
                                + unit.card().skills().mkString() + " " + unit.side() + " "
                                + unit.area().get() + " " + unit.area().get().terrain()))
                .containsExactlyInAnyOrder(
                        "ribauds-1 YY FEINT FRENCH bank PLAIN",
                        "ribauds-2 YY FEINT FRENCH bank PLAIN",
                        "guard W TRACK ENGLISH gué MARSH");
        assertThat(List.of(start.score(Side.FRENCH), start.score(Side.ENGLISH))).containsExactly(0, 1);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false", "windows-1252,false"})
    void anyUsualEncodingWithWindowsLineEndsGivesTheSameBattle(String charset, boolean marked, @TempDir Path folder)
            throws IOException {
        String text = (marked ? "\uFEFF" : "") + Ford.FILE.replace("\n", "\r\n");
        isTheFord(Ford.of(Json.read(Files.writeString(folder.resolve("ford.json"), text, Charset.forName(charset)))));
    }

    @Test
    void commentsTrailingCommasQuotedNumbersAndLooseNamesInAnyOrderGiveTheSameBattle() {
        isTheFord(Ford.of(Ford.json("""
                // Typed by hand
                {'Scenario': {
                   'SCORING': {'ford': {'points': '1', 'mark': ' GOAL ', 'rule': 'Majority',},},
                   'units': {' guard ': {'at': ['GUE'], 'side': 'English', 'card': 'Pike men'}, /* the defenders */
                             'ribauds': {'at': [' Bank',], 'count': ' 2 ', 'side': 'FRENCH', 'card': 'Ribauds'}},
                   'map': {'hexes': {'east': {'areas': {'gué': {'marks': ['goal'], 'terrain': 'Marsh'}}, 'at': ['1', 0]},
                                     'west': {'areas': {'bank': {}}, 'at': [0, 0]}}},
                   'rounds': {'count': 2.0}, 'title': ' The  ford '},
                 'cards': {'ribauds': {'skills': ['FEINT'], 'attack': 'y y', 'kind': 'Troop', 'name': 'Ribauds'}}}""")));
    }

    @Test
    void twoSpellingsOfAMarkAreOneMark() {
        Board map = Ford.with(
                        "{'scenario': {'map': {'hexes': {'west': {'areas': {'bank': {'marks': ['Goal', 'GOAL']}}}}}}}")
                .start()
                .map();
        assertThat(map.areas().flatMap(Area::marks)).containsExactly("Goal", "Goal");
    }

    @Test
    void twoSpellingsOfAGroupAreOneGroup() {
        var game = Games.of("compiegne", 2)
                .withData(Ford.json("{'scenario': {'units': {'gascons': {'group': 'Reinforcements'}}}}"));
        Scene scene = Scene.of(game, "joan@11A.2").inRound(3).toCamp().play("reinforce reinforcements");
        assertThat(scene.play("deploy luxembourg-bowmen-1 2B.1; deploy luxembourg-bowmen-2 2B.1")
                        .moves())
                .contains("deploy gascons-1 2B.1");
    }

    @Test
    void unitsWhoseCardsShareATitleAreNumbered() {
        assertThat(Ford.with(
                                "{'scenario': {'units': {'old-guard': {'card': 'pikemen', 'side': 'english', 'at': ['gué']}}}}")
                        .start()
                        .units()
                        .map(unit -> unit.id().title() + " in " + unit.area().get()))
                .containsExactly("Ribauds 1 in bank", "Ribauds 2 in bank", "Pikemen 1 in gué", "Pikemen 2 in gué");
    }

    @Test
    void namesakesOnBothSidesTakeTheirSidesAndATitleThatIsTakenIsNeverShared() {
        assertThat(Ford.with("""
        {'scenario': {'units': {'scots': {'card': 'pikemen', 'side': 'french'},
                                'third': {'card': 'bowmen', 'side': 'french', 'name': 'Ribauds 2'}}}}""").start().units().map(unit -> unit.id().title()))
                .containsExactly(
                        "Ribauds 1", "Ribauds 2 (Ribauds 2)", "English Pikemen", "French Pikemen", "Ribauds 2 (Third)");
    }

    @Test
    void aCountOfZeroLeavesAUnitOut() {
        assertThat(Ford.with("{'scenario': {'units': {'ribauds': {'count': 0, 'at': ['bank', 'bank']}}}}")
                        .start()
                        .units())
                .extracting(unit -> unit.id().name())
                .containsExactly("guard");
    }
}
