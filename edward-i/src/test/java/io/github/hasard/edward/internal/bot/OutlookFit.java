package io.github.hasard.edward.internal.bot;

import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.ContestMove;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Verdict;
import io.github.hasard.edward.internal.game.State;
import io.github.hasard.edward.internal.rules.campaign.Hostility;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.Transition;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Locale;
import java.util.function.Consumer;

/** The weights of an {@link Outlook} that best foretell some campaigns of self-play. */
record OutlookFit(Seq<Double> facts, Seq<Double> battle) {
    /** How often a strategic choice is made at random, so that the fit meets what the planner would avoid. Spending strays more. */
    private static final double STRAYING = 0.03;

    static OutlookFit of(Game<EdwardState, EdwardView> game, Outlook players, int firstSeed, int games) {
        var heuristic = new Heuristic(players);
        Bot<EdwardView> bot = (view, moves, random) -> view.battle().isEmpty()
                        && random.nextDouble() < (moves.head() instanceof ContestMove.Spend ? 8 : 1) * STRAYING
                ? moves.get(random.nextInt(moves.size()))
                : heuristic.choose(view, moves, random);
        var seasons = new ArrayList<Regression.Case>();
        var battles = new ArrayList<Regression.Case>();
        for (int seed = firstSeed; seed < firstSeed + games; seed++) {
            var watcher = new Watcher(battles);
            boolean won = SelfPlay.play(game, bot, bot, seed, watcher);
            watcher.openings.forEach(terms -> seasons.add(new Regression.Case(0, terms, won ? 1 : 0)));
        }
        return new OutlookFit(
                fit(seasons, Outlook.Fact.values().length * Outlook.terms(1).length, 1),
                fit(battles, 2 + Region.values().length, 10));
    }

    Outlook outlook() {
        return new Outlook(facts, battle);
    }

    /** As the weights stand in the source. */
    @Override
    public String toString() {
        return List.<Seq<Double>>ofAll(facts.grouped(Outlook.terms(1).length))
                .append(battle)
                .map(row -> row.map(weight -> String.format(Locale.ROOT, "%.3f", weight))
                        .mkString("Array.of(", ", ", ")"))
                .mkString(",\n");
    }

    private static Seq<Double> fit(Iterable<Regression.Case> cases, int weights, double doubt) {
        double[] doubts = new double[weights];
        Arrays.fill(doubts, doubt);
        return Array.ofAll(Regression.fit(cases, new double[weights], doubts));
    }

    /** Notes the facts as each season opens, and the terms of each battle before its muster. */
    private static final class Watcher implements Consumer<Transition<EdwardState>> {
        final ArrayList<double[]> openings = new ArrayList<>();
        private final Collection<Regression.Case> battles;
        private final EnumMap<Region, double[]> pending = new EnumMap<>(Region.class);

        Watcher(Collection<Regression.Case> battles) {
            this.battles = battles;
        }

        @Override
        public void accept(Transition<EdwardState> step) {
            World world = State.of(step.state()).world();
            for (Event event : step.events()) {
                if (event instanceof CampaignEvent.SeasonBegan began) {
                    int left = world.figures().victory().seasons() - began.season() + 1;
                    double[] terms = Outlook.terms(left);
                    openings.add(Arrays.stream(Outlook.facts(world, left))
                            .flatMap(fact -> Arrays.stream(terms).map(term -> fact * term))
                            .toArray());
                } else if (event instanceof CampaignEvent.AttritionRolled march && march.side() == Side.EDWARD) {
                    pending.put(
                            march.region(),
                            Outlook.battleTerms(
                                    world.figures(),
                                    world.realm().province(march.region()),
                                    march.before(),
                                    Hostility.enemyPoints(world, march.region())));
                } else if (event instanceof CampaignEvent.BattleEnded ended) {
                    battles.add(new Regression.Case(
                            0, pending.get(ended.region()), ended.verdict() == Verdict.VICTORY ? 1 : 0));
                }
            }
        }
    }
}
