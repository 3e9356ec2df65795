package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.data.Node;
import io.github.hasard.edward.internal.world.ContestFigures;
import io.vavr.collection.Seq;

/** Reads what the two-player campaign adds to the data. */
public final class ContestReader {
    public static final String GAME = "edward-i/campaign";

    private ContestReader() {}

    /** The released figures, with each top-level entry of the campaign's own file in place of theirs. */
    public static Data bundled() {
        Json own = Data.bundled(ContestReader.class, "/META-INF/hasard/edward-i/contest.json")
                .json();
        return new Data(
                own.entries().foldLeft(DataReader.bundled().json(), (all, entry) -> all.with(entry._1, entry._2)));
    }

    static ContestFigures figures(Node data) {
        Node large = data.get("largeArmies");
        Node losses = data.get("casualties");
        Node chest = data.get("warChest");
        Seq<Integer> sums = Limits.CHEST_SUMS.list(chest.get("sums"), sum -> sum.whole(1, 1000));
        return new ContestFigures(
                data.get("intrigue").get("modifier").whole(1, Limits.MOST_MODIFIER),
                data.get("neglect").get("victoriesErased").whole(0, 100),
                data.get("garrisons").get("arrivalTurn").whole(1, Limits.MOST_TURNS),
                new ContestFigures.LargeArmies(
                        large.get("above").whole(0, 10_000),
                        large.get("step").whole(1, 10_000),
                        percent(large, "percent")),
                new ContestFigures.Losses(
                        percent(losses, "offBasePercent"),
                        percent(losses, "offNextArmyPercent"),
                        percent(losses, "winnerPercent"),
                        percent(losses, "othersPercent")),
                new ContestFigures.Chest(
                        chest.get("income").whole(0, 1000),
                        sums.prepend(0).distinct().sorted()));
    }

    private static int percent(Node owner, String key) {
        return owner.get(key).whole(0, 100);
    }
}
