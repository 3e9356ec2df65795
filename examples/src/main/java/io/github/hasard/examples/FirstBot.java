package io.github.hasard.examples;

import io.github.hasard.bot.Arena;
import io.github.hasard.bot.Bots;
import io.github.hasard.bot.Standings;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.campaign.CampaignMove.SendArmy;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Seed;

/** A first bot: it answers each rising with the largest army that it can, and otherwise takes the first move. */
public final class FirstBot {
    private FirstBot() {}

    public static void main(String[] args) {
        Bot<EdwardView> mine = (view, moves, random) -> moves.head() instanceof SendArmy ? moves.last() : moves.head();

        Standings standings = Arena.of(EdwardI.campaign(), Seed.of(1))
                .enter("mine", mine)
                .enter("random", Bots.random())
                .play(40);
        standings.scores().forEach(score -> System.out.println(score.name() + " wins " + score.winRate()));
    }
}
