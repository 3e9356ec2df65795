package io.github.hasard.tuning;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Arena;
import io.github.hasard.bot.Bots;
import io.github.hasard.bot.Comparison;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seed;
import io.vavr.collection.LinkedHashMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A tuning run to copy: how large an army Edward should send, as a multiple of the enemy's. */
@Tag("soak")
class TuningSoakTest {
    private static final Game<?, EdwardView> GAME = EdwardI.campaign();

    private static Bot<EdwardView> bot(Weights weights) {
        double odds = weights.get("odds");
        Bot<EdwardView> heuristic = Bots.heuristic(GAME);
        return (view, moves, random) -> moves.filter(CampaignMove.SendArmy.class::isInstance)
                .minBy(move -> {
                    var army = (CampaignMove.SendArmy) move;
                    return Math.abs(army.points() - odds * view.enemyPoints(army.region()));
                })
                .getOrElse(() -> heuristic.choose(view, moves, random));
    }

    @Test
    void tunedWeightsBeatThoseThatTheRunBeganWithOnFreshSeeds() {
        Weights start = new Weights(LinkedHashMap.of("odds", 0.7));
        Weights tuned = Tuner.of(Contest.selfPlay(GAME, TuningSoakTest::bot, 4))
                .with("odds", start.get("odds"), 0.2, 0, 3)
                .atRate(0.5)
                .reportingTo((weights, round) -> System.out.print(round % 20 == 0 ? round + ": " + weights + "\n" : ""))
                .tune(200, Seed.of(1));
        Comparison test = Arena.of(GAME, Seed.of(2))
                .enter("tuned", bot(tuned))
                .enter("start", bot(start))
                .compare(0, 20, 4000);
        System.out.println("Tuned: " + tuned + ". " + test.standings().scores().head());
        assertThat(test.isStronger()).isTrue();
    }
}
