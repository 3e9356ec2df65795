package io.github.hasard.joan.internal.rules.chinon;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Outcome;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.Tables;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.internal.load.Ford;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class ChinonSetUpTest {

    private static final Game<BattleState, BattleView> FOUR = Castle.GAME.withOption("players", 4);
    private static final String FIRST_FIVE =
            "lay assassin priest; lay assassin decoy; lay blind minstrel; lay blind emissary; lay blind soothsayer";

    private static Match<BattleState, BattleView> laidForFour() {
        return Scripts.play(Match.startWithRealDice(FOUR), FIRST_FIVE + "; lay spy mercenary; lay spy inquisitor; 5");
    }

    private static Seq<String> known(Match<BattleState, BattleView> match, int seat) {
        return Scripts.markers(match.view(match.game().seats().get(seat)), "face-down")
                .reject(label -> label.endsWith("?"));
    }

    @Test
    void withTwoPlayersTheEnglishChooseAnAssassinAndTwoSpiesAndTheKingIsAnyOfTheOtherSeven() {
        var match = Scripts.play(
                Match.startWithRealDice(Castle.GAME), "lay assassin priest; lay spy decoy; lay spy minstrel");
        Distribution<Outcome> king = ((Turn.Chance) match.turn()).odds();
        assertThat(king.outcomes().map(Outcome::text)).containsExactly("1", "2", "3", "4", "5", "6", "7");
        assertThat(king.outcomes().map(king::probability)).containsOnly(Fraction.of(1, 7));
        match = Scripts.play(match, "6");
        assertThat(known(match, 1)).containsExactly("decoy=spy", "priest=assassin", "minstrel=spy");
        assertThat(known(match, 0)).isEmpty();
    }

    @Test
    void withFourPlayersTheFourthLaysSpiesOnTheFiveCardsThatTheSecondLeft() {
        var match = Scripts.play(Match.startWithRealDice(FOUR), FIRST_FIVE);
        assertThat(Scripts.asked(match)).isEqualTo("english-4");
        assertThat(match.moves().map(Move::text))
                .containsExactly(
                        "lay spy bear-tamer",
                        "lay spy apothecary",
                        "lay spy inquisitor",
                        "lay spy mercenary",
                        "lay spy chamberlain");
    }

    @Test
    void eachEnglishPlayerKnowsOnlyTheirOwnAgents() {
        var match = laidForFour();
        assertThat(known(match, 1)).containsExactly("decoy=assassin", "priest=assassin");
        assertThat(known(match, 3)).containsExactly("inquisitor=spy", "mercenary=spy");
        assertThat(known(match, 0).appendAll(known(match, 2))).isEmpty();
        assertThat(match.eventsSeenBy(FOUR.seat("english-4")).map(Event::text).mkString())
                .doesNotContain("Assassin");
        assertThat(match.state().markers().map(Marker::label)).doesNotContain("assassin", "spy", "king");
    }

    @Test
    void theFourthPlayerImaginesAssassinsOnlyAmongTheCardsThatWereAlreadyCovered() {
        BattleView view = laidForFour().view(FOUR.seat("english-4"));
        RandomGenerator random = Seed.of(1).generator();
        Seq<String> assassins = List.range(0, 200)
                .flatMap(i ->
                        Scripts.markers(FOUR.view(FOUR.imagine(view, random), FOUR.seat("english-2")), "face-down"))
                .filter(label -> label.endsWith("assassin"));
        assertThat(assassins).hasSize(400);
        assertThat(assassins.distinct())
                .containsExactlyInAnyOrder(
                        "priest=assassin",
                        "decoy=assassin",
                        "minstrel=assassin",
                        "emissary=assassin",
                        "soothsayer=assassin");
    }

    @Test
    void playersTakeTurnsToPlaceProtagonistsOutsideTheHallAndOneFigureSitsOnTheThrone() {
        var match = laidForFour();
        assertThat(match.state().unit("decoy").get().area().get().name()).isEqualTo("throne");
        assertThat(Scripts.asked(match)).isEqualTo("french-1");
        match = Scripts.play(match, "target priest");
        assertThat(match.moves().map(Move::text))
                .contains("deploy priest chapel")
                .doesNotContain("deploy priest hall-1", "deploy priest hall-2");
        match = Scripts.play(match, "deploy priest tower");
        assertThat(Scripts.asked(match)).isEqualTo("english-2");
        match = Scripts.play(match, "target minstrel; deploy minstrel tower; target emissary");
        assertThat(match.moves().map(Move::text)).doesNotContain("deploy emissary tower");
    }

    @Test
    void theFrenchCharactersAreSplitAsPrintedAndEveryPlayerHasARerollToken() {
        BattleState start = FOUR.start();
        Function<String, Seq<String>> army = seat -> start.units()
                .filter(unit -> unit.obeys(FOUR.seat(seat)))
                .map(unit -> unit.id().name());
        assertThat(army.apply("french-1")).containsExactly("joan", "dunois");
        assertThat(army.apply("french-3")).containsExactly("la-hire", "xaintrailles");
        assertThat(FOUR.seats().map(seat -> start.purse(seat).get(Resource.REROLL)))
                .containsOnly(1);
    }

    @Test
    void theSecondPlayerLaysTwoAssassinsAndThreeBlindTokensAndTheFourthSeesNoneOfItUntilItsTurn() {
        var match = Scripts.play(Match.startWithRealDice(Castle.GAME.withOption("players", 4)), "lay assassin priest");
        assertThat(match.events().map(Event::text))
                .endsWith("English player 2 lays a token in secret.", "In secret: the token of Priest is Assassin.");
        assertThat(Scripts.markers(match.view(FOUR.seat("english-4")), "laid-by"))
                .isEmpty();
        match = Scripts.play(match, "lay assassin decoy; lay blind minstrel; lay blind emissary; lay blind soothsayer");
        assertThat(Scripts.markers(match.view(FOUR.seat("english-4")), "laid-by"))
                .hasSize(5);
        match = Scripts.play(match, "lay spy mercenary; lay spy inquisitor");
        assertThat(((Turn.Chance) match.turn()).what()).isEqualTo("The King's token");
        assertThat(((Turn.Chance) match.turn()).odds().size()).isEqualTo(6);
    }

    @Test
    void theKingIsTheBlindTokenThatTheRollCountsTo() {
        var match = Scripts.play(
                Match.startWithRealDice(Castle.GAME), "lay assassin priest; lay spy decoy; lay spy minstrel; 2");
        assertThat(Tables.world(match.state()).note(CourtTokens.class).tokens().map(mask -> mask.face() + mask.layer()))
                .containsExactly(
                        "spy1",
                        "neutral1",
                        "king1",
                        "neutral1",
                        "assassin1",
                        "neutral1",
                        "neutral1",
                        "neutral1",
                        "spy1",
                        "neutral1");
        assertThat(((Turn.Decision) match.turn()).prompt()).isEqualTo("Choose a Protagonist to place");
        assertThat(match.moves()).hasSize(9);
    }

    @Test
    void theCastleMustHaveRoomForTheProtagonistsOutsideTheHall() {
        IntFunction<Seq<String>> faults = room -> Ford.faults(() -> Scene.row("plain " + room, "plain")
                .french("post@a")
                .english("dummy@b")
                .withScenario("""
                        {'map': {'hexes': {'b': {'areas': {'b': {'marks': ['hall']}}}}},
                         'units': {'post': {'group': 'guards'}, 'guest': {'card': 'protagonist', 'side': 'neutral', 'count': 4, 'group': 'court'}},
                         'rules': {'court': {'group': 'court', 'guards': 'guards', 'barred': 'hall', 'discovery': 1,
                                             'twoPlayers': {'english-2': ['spy', 'spy', 'spy']}, 'fourPlayers': {}}}}""")
                .position());
        assertThat(faults.apply(5)).isEmpty();
        assertThat(faults.apply(4)).singleElement().asString().contains("too little room");
    }
}
