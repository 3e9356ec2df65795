package io.github.hasard.edward.internal.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.DataException;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.Field;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Arrival;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Deployment;
import io.github.hasard.edward.army.Entry;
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
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Tax;
import io.vavr.collection.List;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each key of a battle file means, and the contradictions that are refused. */
class BattleFileTest {
    private final Field field = Field.usual();

    @Test
    void aViewsArmiesAndRealmAreReadBackAsTheyStand() {
        Troops lords = Troops.builder()
                .name("lords")
                .kind(Kind.KNIGHTS)
                .figures(2)
                .protection(Protection.HC)
                .morale(Morale.ELITE)
                .training(Training.TRAINED)
                .weapons("lance")
                .nationality(Nationality.GASCON)
                .points(7)
                .build();
        Command late = Command.of(
                        Leader.of("Surrey", Quality.POOR),
                        Unit.of(9, lords, 3).withArrival(Option.some(new Arrival(4, Entry.BASELINE_OR_FLANKS))))
                .withHeroes(1)
                .withDeployment(Deployment.COLUMN)
                .withArrivalTurn(2)
                .withAdvanceTurns(3)
                .withHaltedTurns(4)
                .withHalfRateTurns(5);
        Army army = Army.of(321, late)
                .withPriests(2)
                .withPriestsArrivalTurn(6)
                .withCamp(Option.some(12))
                .withRelics(List.of(new Relic("a cross", true)));
        Province wales = Province.of(Region.WALES)
                .withTax(Tax.HALF)
                .withGarrison(75)
                .withHostile(true)
                .withArmy(250)
                .withHostilityModifier(-2)
                .withWins(3)
                .withWinsInARow(2)
                .withMarriages(4);
        Realm realm = Realm.of(410)
                .withSeason(3)
                .withTreasury(120)
                .withDebt(30)
                .withBattles(5)
                .withProvince(wales)
                .withWife(Option.some(Region.WALES))
                .withEdwardIn(Option.some(Region.FRANCE))
                .withRemovedCards(List.of(Card.parse("AD")))
                .withDiscards(List.of(Card.parse("2C")));
        EdwardState state = EdwardI.event(Region.WALES, army, army, realm).start();
        assertThat(state.battle()).containsExactly(Battle.of(Region.WALES, army, army));
        assertThat(state.realm()).isEqualTo(realm);
    }

    @Test
    void unitsWithNoNumberTakeTheLowestFreeOnes() {
        Army army =
                edward(withUnits("{'troops': 'knights', 'stands': 2}, {'troops': 'knights', 'stands': 2, 'number': 1},"
                        + " {'troops': 'knights', 'stands': 2}"));
        assertThat(army.units().map(Unit::number)).containsExactly(2, 1, 3);
    }

    @Test
    void troopsLikeAKnownTypeDifferOnlyWhereTheFileSays() {
        Troops troops = edward(
                        withUnits(
                                "{'troops': {'like': 'KNIGHTS', 'name': 'lords', 'morale': 'elite', 'points': 25}, 'stands': 2}"))
                .units()
                .head()
                .troops();
        assertThat(troops)
                .returns("lords", Troops::name)
                .returns(25, Troops::points)
                .returns(Kind.KNIGHTS, Troops::kind)
                .returns("3FMC, elite, irregular, lance and shield", Troops::profile);
    }

    @Test
    void heroesAreAddedUpWithTheRest() {
        Field heroic = field.with(
                "edward",
                "{'commands': [{'leader': 'A', 'quality': 'poor', 'heroes': 1,"
                        + " 'units': [{'troops': 'knights', 'stands': 2, 'heroes': 2}]}]}");
        assertThat(edward(heroic).points()).isEqualTo(2 * 20 + 3 * 15);
    }

    @Test
    void aRelicGivenByNameIsWithTheCommander() {
        assertThat(edward(field.withArmy("edward", "relics", "['a cross', {'name': 'a bone'}]"))
                        .relics())
                .containsExactly(new Relic("a cross", false), new Relic("a bone", false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            realm    | {'provinces': [{'region': 'wales', 'garrison': 75}]}       | The garrison differs
            realm    | {'provinces': [{'region': 'france'}, {'region': 'France'}]} | listed twice
            realm    | {'removedCards': ['J', 'Q', 'K', 'A', '2D', '3D', '4D', '5D', '6D', '7D', '8D', '9D', '10D']} | has been removed
            realm    | {'removedCards': ['11H']}                                  | Unknown card
            edward   | {'commands': []}                                           | at least one command
            edward   | {'commands': [{'leader': 'Edward', 'quality': 'poor', 'units': []}, {'leader': 'Longshanks', 'quality': 'poor', 'units': []}]} | Only one leader
            opponent | {'commands': [{'leader': 'A', 'king': true, 'quality': 'poor', 'units': []}]} | cannot lead the opponent
            edward   | {'commands': [{'leader': 'A', 'quality': 'poor', 'units': [{'troops': {'like': 'knights', 'points': 0}, 'stands': 2}]}]} | no cost to add up
            edward   | {'commands': [{'leader': 'A', 'quality': 'poor', 'units': [{'troops': {'name': 'lords'}, 'stands': 2}]}]} | is missing
            edward   | {'commands': [{'leader': 'A', 'quality': 'poor', 'units': [{'troops': 'knights', 'stands': 2, 'number': 1}, {'troops': 'knights', 'stands': 2, 'number': 1}]}]} | the same number
            """)
    void aContradictionIsRefused(String key, String json, String message) {
        assertThatThrownBy(() -> field.with(key, json).in(Region.WALES))
                .isInstanceOf(DataException.class)
                .hasMessageContaining(message);
    }

    @Test
    void troopsAreOfOneTypeHoweverTheAccentInTheirNameWasSaved() {
        String unit = "{'troops': {'like': 'knights', 'name': 'B%sarnais'}, 'stands': 2}";
        Army army =
                edward(withUnits(unit.replace("%s", "é") + ", " + unit.replace("%s", "e" + Character.toString(0x301))));
        assertThat(army.units().map(Unit::troops).distinct().map(Troops::name)).containsExactly("Béarnais");
    }

    private Field withUnits(String units) {
        return field.withArmy("edward", "commands", "[{'leader': 'A', 'quality': 'poor', 'units': [" + units + "]}]");
    }

    private static Army edward(Field field) {
        return field.in(Region.WALES).start().battle().get().edward();
    }
}
