package io.github.hasard.edward.internal.bot;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.game.State;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.game.Game;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * The weights of the quick battle that best foretell some fought ones.
 *
 * @param quickBattle as the data's entry of that name
 * @param slope what each percent of Edward's lead adds to the log of his odds
 */
record QuickFit(Json quickBattle, double slope) {
    private static final Game<EdwardState, EdwardView> GAME = EdwardI.contest().withOption("battles", "quick");

    private static final Seq<String> TABLES = Array.of(
            "troopsPercent",
            "groundPercent",
            "moralePercent",
            "leaderPercent",
            "commanderInChiefPercent",
            "terrain",
            "weights");

    /** The grades that the others are measured against. */
    private static final Seq<String> FIXED = Array.of("warrior", "average");

    private static final int ROUNDS = 3;

    /** One figure, which is drawn towards {@code prior} unless the battles say otherwise. */
    private record Weight(String table, String key, int prior, double doubt) {
        int in(Json entry) {
            return Integer.parseInt(entry.get(table)
                    .flatMap(figures -> figures.get(key))
                    .flatMap(Json::text)
                    .getOrElse(String.valueOf(prior)));
        }

        Json set(Json entry, long value) {
            long least = table.equals("weights") && !key.contains("ercent") ? -1000 : 0;
            return entry.with(table, entry.get(table).getOrElse(Json.object()).with(key, Math.max(least, value)));
        }

        int step() {
            return (int) Math.max(1, Math.round(doubt / 2));
        }
    }

    /** Each round takes the strengths to be linear in the weights, near those of the round before. */
    static QuickFit of(Seq<Fights.Fight> fights) {
        Seq<Weight> weights = weights();
        Json bundled = GAME.data().json().get("quickBattle").get();
        var fit = new QuickFit(weights.foldLeft(bundled, (entry, weight) -> weight.set(entry, weight.in(entry))), 0.07);
        for (int round = 0; round < ROUNDS; round++) {
            fit = fit.improved(weights, fights);
        }
        return new QuickFit(sensible(fit.quickBattle, weights), fit.slope);
    }

    /** Whatever the noise says, a boon is worth something, a hardship costs something, and a higher grade is better. */
    private static Json sensible(Json fitted, Seq<Weight> weights) {
        Json entry = fitted;
        for (Weight weight : weights) {
            int value = weight.in(entry);
            boolean graded = TABLES.subSequence(2, 5).contains(weight.table());
            boolean share = weight.key().endsWith("Percent");
            int neutral = graded || share ? 100 : 0;
            if (weight.table().equals("terrain") || weight.table().equals("weights") || graded) {
                int least = graded && weight.prior() > 100 ? 1 + lowerGrade(entry, weight, weights) : neutral + 1;
                entry = weight.set(
                        entry, weight.prior() > neutral ? Math.max(least, value) : Math.min(neutral - 1, value));
            }
        }
        return entry;
    }

    private static int lowerGrade(Json entry, Weight weight, Seq<Weight> weights) {
        return Math.max(100, weights.get(weights.indexOf(weight) - 1).in(entry));
    }

    static Figures figures(Json quickBattle) {
        return State.of(GAME.withData(Json.object().with("quickBattle", quickBattle))
                        .start())
                .world()
                .figures();
    }

    private QuickFit improved(Seq<Weight> weights, Seq<Fights.Fight> fights) {
        Figures now = figures(quickBattle);
        Seq<Figures> stepped =
                weights.map(weight -> figures(weight.set(quickBattle, weight.in(quickBattle) + weight.step())));
        int last = weights.size();
        Seq<Regression.Case> cases = fights.map(fight -> {
            double[] terms = new double[last + 1];
            terms[last] = fight.lead(now);
            for (int i = 0; i < last; i++) {
                terms[i] = slope
                        * (fight.lead(stepped.get(i)) - terms[last])
                        / weights.get(i).step();
            }
            return new Regression.Case(slope * terms[last], terms, fight.score());
        });
        double[] changes = Regression.fit(
                cases,
                weights.map(weight -> (double) weight.prior() - weight.in(quickBattle))
                        .append(0.0)
                        .toJavaStream()
                        .mapToDouble(x -> x)
                        .toArray(),
                weights.map(Weight::doubt)
                        .append(1.0)
                        .toJavaStream()
                        .mapToDouble(x -> x)
                        .toArray());
        return new QuickFit(
                weights.zipWithIndex()
                        .foldLeft(
                                quickBattle,
                                (entry, each) -> each._1.set(entry, Math.round(each._1.in(entry) + changes[each._2]))),
                slope + changes[last]);
    }

    /** The priors are the weights of {@code edward-i}, in which every type and region stands at 100. */
    private static Seq<Weight> weights() {
        Json released = EdwardI.campaign().data().json().get("quickBattle").get();
        Figures figures = State.of(GAME.start()).world().figures();
        return TABLES.flatMap(table -> switch (table) {
            case "troopsPercent" -> figures.troops().keySet().toArray().map(name -> new Weight(table, name, 100, 20));
            case "groundPercent" ->
                Array.of(Region.values()).map(region -> new Weight(table, Names.of(region), 100, 6));
            default ->
                released.get(table)
                        .get()
                        .entries()
                        .reject(entry -> FIXED.contains(entry._1))
                        .map(entry -> {
                            int prior = Integer.parseInt(entry._2.text().get());
                            boolean small = entry._1.startsWith("percentLost") || (prior >= 0 && prior < 5);
                            return new Weight(table, entry._1, prior, small ? 4 : 15);
                        });
        });
    }
}
