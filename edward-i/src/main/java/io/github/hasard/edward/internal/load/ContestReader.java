package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.data.Node;
import io.github.hasard.edward.campaign.Front;
import io.github.hasard.edward.campaign.Opposition;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.world.ContestFigures;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Reads what the two-player campaign adds to the data. */
public final class ContestReader {
    public static final String GAME = "edward-i/campaign";

    private ContestReader() {}

    /** The released figures, with each top-level entry of the campaign's own file in place of theirs, and the battle's. */
    public static Data bundled() {
        Json own = Data.bundled(ContestReader.class, "/META-INF/hasard/edward-i/contest.json")
                .json();
        return FieldReader.addTo(new Data(
                own.entries().foldLeft(DataReader.bundled().json(), (all, entry) -> all.with(entry._1, entry._2))));
    }

    static ContestFigures figures(Node data) {
        // The battle's figures have a reader of their own.
        var unused = data.get("field");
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

    /** The opponent's means in a position, in the form that a view gives them. */
    static Opposition opposition(Node node, Realm realm, ContestFigures figures) {
        Seq<Front> fronts =
                node.or("fronts", Array.empty(), listed -> listed.list(entry -> front(entry, realm, figures)));
        node.require(
                fronts.distinctBy(Front::region).size() == fronts.size(), "A region is listed twice among the fronts.");
        node.require(fronts.count(front -> front.intrigue() != 0) <= 1, "The opponent has only one intrigue a season.");
        return fronts.foldLeft(
                Opposition.of(Limits.count(node, "warChest", Limits.MOST_POINTS)), Opposition::withFront);
    }

    private static Front front(Node node, Realm realm, ContestFigures figures) {
        Front front = Front.of(node.get("region").constant(Region.class))
                .withIntrigue(node.or("intrigue", 0, by -> by.whole(-figures.intrigue(), figures.intrigue())))
                .withHired(Limits.count(node, "hired", 1000))
                .withLosses(Limits.count(node, "losses", Limits.MOST_POINTS));
        boolean risen = realm.province(front.region()).hostile();
        node.require(
                !risen || front.intrigue() == 0,
                front.region() + " has risen, so it has no roll for intrigue to change.");
        node.require(
                risen || front.hired() + front.losses() == 0,
                front.region() + " has not risen, so it has no army to gain or lack points.");
        return front;
    }

    private static int percent(Node owner, String key) {
        return owner.get(key).whole(0, 100);
    }
}
