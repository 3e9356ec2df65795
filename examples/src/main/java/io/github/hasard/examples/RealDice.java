package io.github.hasard.examples;

import io.github.hasard.edward.EdwardI;
import io.github.hasard.game.Match;
import io.github.hasard.game.Turn;
import io.vavr.collection.List;

/** Real cards and dice: the match stops at each roll, and checks what it is told. */
public final class RealDice {
    private RealDice() {}

    public static void main(String[] args) {
        var match = Match.startWithRealDice(EdwardI.event());

        for (String shown : List.of("3C 6H", "7", "4", "5")) {
            if (match.turn() instanceof Turn.Chance chance) {
                System.out.println(chance.what() + " (" + chance.roll() + "): " + shown);
            }
            var played = match.play(shown);
            played.swap().forEach(refusal -> System.out.println("  " + refusal));
            match = played.getOrElse(match);
        }
        match.events().forEach(event -> System.out.println(event.text()));
    }
}
