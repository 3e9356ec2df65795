package io.github.hasard.joan.internal.load;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Json;
import io.github.hasard.joan.Games;
import io.github.hasard.joan.army.Arm;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.battle.LegendCard;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.internal.world.Box;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cards as they are read from the box: their figures, and their abilities in words. */
class CardsTest {

    private static Box box(String... cards) {
        Json all = Games.of("meung", 2).data().json().without("scenario");
        Json kept = List.of(cards)
                .appendAll(List.of("bowmen", "war-hounds", "la-hire-2-good"))
                .foldLeft(
                        Json.object(),
                        (some, key) -> some.with(
                                key, all.get("cards").get().get(key).get().without("upgrade")));
        return all.with("cards", kept).decode(BoxReader::read);
    }

    @ParameterizedTest
    @CsvSource({
        "peasants,TROOP,INFANTRY,Y,-,1,1,0",
        "mounted-knights,TROOP,CAVALRY,RR,B,1,1,0",
        "mounted-bowmen,TROOP,CAVALRY,-,B,1,2,0",
        "bonesetter,CIVILIAN,INFANTRY,-,-,1,1,0",
        "mounted-joan-2-evil,CHARACTER,CAVALRY,RW,RW,4,2,2",
    })
    void aCardHasTheFiguresOfTheBaseGame(
            String key, Kind kind, Arm arm, String attack, String defence, int health, int haste, int terror) {
        Card card = box(key).profile(key).card();
        assertThat(List.<Object>of(
                        card.kind(),
                        card.arm(),
                        card.attack().toString(),
                        card.defence().toString(),
                        card.health(),
                        card.haste(),
                        card.terror()))
                .containsExactly(kind, arm, attack, defence, health, haste, terror);
    }

    @Test
    void shotsCommandsLevelsAndUpgradesAreRead() {
        Box box = Games.of("meung", 2).data().json().without("scenario").decode(BoxReader::read);
        assertThat(box.profile("bowmen").card().shot()).contains(new Card.Shot(CombatDice.parse("YY"), 2, true));
        assertThat(box.profile("crossbowmen").card().shot()).contains(new Card.Shot(CombatDice.parse("R"), 1, false));
        assertThat(box.profile("lore-1").card().command()).contains(new Card.Command(0, 1, true));
        assertThat(box.profile("joan-2-good").card().command()).contains(new Card.Command(3, 2, false));
        assertThat(box.profile("joan-2-good").card().level()).contains(2);
        assertThat(box.profile("joan-1").card().upgrade())
                .contains(new Card.Upgrade(2, Array.of("joan-2-good", "joan-2-evil")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            pikemen|pikes|adds a white die in attack against cavalry
            pikemen|braced|has Retaliation against cavalry
            xaintrailles-1|comrade|adds a black die in defence in or next to the area of La Hire
            xaintrailles-1|tourney|may reroll one black die in attack, for 1 XP
            crossbowmen|bolts|may reroll one Shield in shot
            gilles-de-rais-1|luck|may reroll one die in attack if it has rolled a Blank
            dunois-2-evil|evil-eye|may reroll one white die in enemy attack, for 2 Legend tokens
            bear|maul|each yellow Blank in attack counts as a Push
            metz|guard|may turn one Kill in defence into a Shield, for 1 Legend token
            croy|renown|each Blank in defence earns 1 Legend token
            scottish-pikemen|schiltron|each Blank in defence strikes back as a Kill against cavalry
            standard-bearer|unbowed|cancels 2 Disrupt in each attack
            brimeu|steady|cancels 1 Push in each attack, for an ally too
            talbot-1|a-talbot|each troop in its area has Charge
            richemont-1|discipline|each ally in its area loses Impetuous
            joan-1|faith|in Camp, every Delayed Rally becomes a Rally
            standard-bearer|standard|in Camp, 1 Disrupted becomes a Rally
            bonesetter|splints|in Camp, 2 allies may reroll the Doom die
            bowmen|stakes|as a bonus action, once a game: plant stakes in its area
            bear|rampage|after it advances, once a round: it may attack
            joan-1|inspire|after its activation, once a round: give a free Reactivation order within 3 areas
            alencon-2|ransom|at upkeep: lose 1 XP
            la-hire-1|trophy|when it destroys a unit: gain 1 XP
            xaintrailles-2-evil|pounce|when an enemy gives an order, once a round: it may attack the area that was given the order
            richemont-2|intrigue|at upkeep: if a black die shows a Disrupt, an enemy loses an order
            """)
    void anAbilityIsPutIntoWords(String card, String ability, String text) {
        assertThat(box(card).profile(card).card().abilities()).contains(new Card.Ability(ability, text));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dunois-1|foresight|game: change one Activation order to Interruption
            lancaster-2-good|strategy|round: change one order to another colour
            dunois-2-good|muster|round: move the rally point to its area
            dunois-2-evil|goad|round: choose one allied troop within 1 area; it adds a black die in attack until the round ends
            mounted-joan-2-good|call|round: choose one Disrupted allied unit; on a Doom roll of Rally, it rallies
            gilles-de-rais-2-evil|raise|round, for 2 XP: choose one destroyed allied troop; it rallies
            gilles-de-rais-2-evil|corrupt|round, for 3 XP: choose one enemy troop within 1 area; it changes sides
            fastolf-2-good|manoeuvre|round, for 1 XP: choose one allied cavalry unit; it may be moved one area
            richemont-2|counsel|round, for 2 Legend tokens: take a discarded Legend card
            talbot-2-evil|hounds|game: 2 War Hounds join it
            """)
    void aPowerOfThePlayersTurnIsPutIntoWords(String card, String power, String text) {
        assertThat(box(card).profile(card).card().abilities())
                .contains(new Card.Ability(power, "in its player's turn, once a " + text));
    }

    @Test
    void theDecksHaveEightRoundCardsThreeWarCouncilCardsInARowAndTwentyLegendCards() {
        Box box = box();
        assertThat(List.of(
                        box.roundDeck().size(),
                        box.basics().warCouncilRow(),
                        box.legendDeck().size()))
                .containsExactly(8, 3, 20);
        assertThat(box.roundCards().get("clarion"))
                .contains(Purse.of(3, Resource.ACTIVATION).with(1, Resource.CHARGE));
        assertThat(box.councilCards().get("drill").get().text()).isEqualTo("gain 2 XP");
        assertThat(List.of("miracle", "rain-of-arrows", "shield-of-faith")
                        .map(name -> box.legend(name).card()))
                .containsExactly(
                        new LegendCard("miracle", 2, "choose one allied unit; it recovers from a wound"),
                        new LegendCard(
                                "rain-of-arrows", 2, "choose one enemy unit; its area is shot at as if by Bowmen"),
                        new LegendCard(
                                "shield-of-faith",
                                1,
                                "choose one allied unit; it adds a black die and a white die in defence until the round ends"));
    }
}
