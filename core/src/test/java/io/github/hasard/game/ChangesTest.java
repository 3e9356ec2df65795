package io.github.hasard.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.dice.Die;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Scene;
import io.github.hasard.toy.Guess;
import io.vavr.collection.List;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class ChangesTest {
    @Test
    void aRightGuessScoresTwoToSixEquallyAndTheOddsAreThoseOfTheTrack() {
        var game = Guess.withFault(Guess.Fault.VIEW_LEAKS);
        var seen = Forecast.of(game)
                .changes(Match.start(game, Seed.of(1)).playAll("number 2").view(Guess.SEEKER), new Guess.Call(2));
        assertThat(seen.odds().map(changes -> changes.map(Change::text).mkString()))
                .isEqualTo(Die.d(5).distribution().map(n -> "Seeker +" + (n + 1)));
    }

    @Test
    void aPieceThatLeavesPlayIsSaidToHaveDoneOnlyThat() {
        Piece pike =
                Piece.of("p", "troop", "Pikemen").withPlace(Option.some("a")).withTags(List.of("ready"));
        var changes = new Changes(scene(pike));
        Turn turn = new Turn.Chance("Next", Die.D6);
        Piece pushed = pike.withPlace(Option.some("b")).withTags(List.of("shaken"));

        assertThat(changes.in(scene(pike), turn)).isEmpty();
        assertThat(changes.in(scene(pushed), turn).map(Change::text))
                .containsExactly("Pikemen goes to b", "Pikemen: shaken", "Pikemen: no longer ready");
        assertThat(changes.in(scene(pushed.withPresence(Piece.Presence.GONE)), turn)
                        .map(Change.FORM::write)
                        .mkString())
                .isEqualTo("""
                {"kind":"presence","id":"p","key":"","from":"in-play","to":"gone","text":"Pikemen is out for good"}""");
    }

    private static Scene scene(Piece piece) {
        return Scene.of("Field", "north").withPieces(List.of(piece));
    }
}
