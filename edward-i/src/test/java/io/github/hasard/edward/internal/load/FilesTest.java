package io.github.hasard.edward.internal.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.Data;
import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.data.Source;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.Field;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Kind;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.Nationality;
import io.github.hasard.edward.army.Protection;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Relic;
import io.github.hasard.edward.army.Training;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.army.Wagon;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.campaign.Region;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilesTest {
    @Test
    void armiesBuiltInCodeReachTheDeckAsTheyAre() {
        Troops lords = Troops.builder()
                .name("Marcher lords")
                .kind(Kind.KNIGHTS)
                .figures(3)
                .protection(Protection.FMC)
                .morale(Morale.ELITE)
                .training(Training.IRREGULAR)
                .weapons("lance")
                .nationality(Nationality.ENGLISH)
                .build();
        Army edward = Army.of(
                        400,
                        Command.of(
                                Leader.edward(Quality.AVERAGE),
                                Unit.of(7, lords, 4).withHeroes(1)))
                .withWagons(List.of(new Wagon(2)))
                .withRelics(List.of(new Relic("a cross", false)));
        Army welsh = Army.of(380, Command.of(Leader.of("Llywelyn", Quality.CHARISMATIC), Unit.of(1, lords, 2)));
        assertThat(EdwardI.event(Region.WALES, edward, welsh).start().battle())
                .containsExactly(Battle.of(Region.WALES, edward, welsh));
    }

    @Test
    void anArmyWithNoStatedPointsIsAddedUp() {
        Field field = Field.usual()
                .with(
                        "edward",
                        "{'priests': 1, 'wagons': 2, 'commands': [{'leader': 'Edward', 'quality': 'poor', 'units': [{'troops': 'knights', 'stands': 3}]}]}");
        assertThat(field.in(Region.WALES).start().battle().get().edward().points())
                .isEqualTo(60 + 10 + 20);
    }

    @Test
    void aBattleFileReportsEveryProblemAtOnce() {
        Field bad = Field.usual()
                .withOnly("edward", "1 knights", "4 knigths")
                .withArmy("opponent", "preists", "1")
                .with("garrison", "-50");
        assertThatThrownBy(() -> bad.in(Region.WALES))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll(
                        "edward.commands[0].units[0].stands: Expected a whole number from 2",
                        "Unknown troop type \"knigths\". Did you mean \"knights\"?",
                        "Unknown key \"preists\". Did you mean \"priests\"?",
                        "garrison: Expected a whole number from 0");
    }

    @Test
    void badDataIsRefusedBeforePlay() {
        Json overrides = Script.json(
                "{'standCosts': {'knights': -1}, 'cards': {'4H': {'conditions': [{'do': 'lose-wagons'}]}}, 'lists': {'wales': {'troops': {'dragons': {'max': 2, 'share': 1}}}}}");
        assertThatThrownBy(() -> EdwardI.campaign().withData(overrides))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll(
                        "standCosts.knights", "Did you mean \"lose-wagon\"?", "Unknown troop type \"dragons\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'troops': {'knights': {'name': 'lords'}}}                 | troops.knights.name: Unknown key
            {'rulings': {'moraleLadder': []}}                          | at least one class
            {'rulings': {'moraleLadder': ['warrior', 'warrior']}}      | none twice
            {'leaders': {'table': []}}                                 | at least one row
            {'lists': {'scotland': {'troops': {'Scottish knights': {'min': 0}, 'Scottish spearmen': {'min': 0}}}}} | some compulsory troops
            {'cards': {'K': {'conditions': [{'do': 'terrain', 'feature': 'bog', 'by': 'edward', 'when': 'after-terrain', 'width': '1D', 'length': '1D'}]}}} | Only one of a feature's measures
            """)
    void dataThatCouldNotBeFollowedIsRefused(String overrides, String message) {
        assertThatThrownBy(() -> EdwardI.campaign().withData(Script.json(overrides)))
                .isInstanceOf(DataException.class)
                .hasMessageContaining(message);
    }

    @Test
    void everyFigureHasASourceAndAChangedOneIsTheUsers() {
        Data data = EdwardI.campaign().data();
        assertThat(data.sourceOf("cards", "5H")).containsExactly(Source.PRINTED);
        assertThat(data.sourceOf("revenues", "fullTax", "england")).containsExactly(Source.BASE);
        assertThat(data.sourceOf("standCosts", "highlanders")).containsExactly(Source.HOUSE);
        assertThat(data.json().entries())
                .allMatch(section -> section._2.get("source").isDefined()
                        || section._2
                                .entries()
                                .forAll(entry -> entry._2.get("source").isDefined()));
        Data changed = EdwardI.campaign()
                .withData(Script.json("{'revenues': {'openingBase': 600}}"))
                .data();
        assertThat(changed.sourceOf("revenues", "openingBase")).containsExactly(Source.USER);
    }

    @Test
    void aGroupCanRewriteACard() {
        Json card = Script.json(
                "{'cards': {'K': {'conditions': [{'do': 'if', 'when': {'is': 'region', 'region': 'wales'}, 'then': {'do': 'weather', 'weather': 'mud'}}]}}}");
        Field field = new Field(Field.usual().battle(), card);
        field.draw("KD").changes("weather mud", "removed KC KD KH KS");
        field.draw("KC").changes("removed KC KD KH KS");
    }
}
