package io.github.hasard.pictures.edward;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.pictures.ink.Column;
import io.github.hasard.pictures.ink.Column.Entry;
import io.github.hasard.pictures.ink.Ink;
import io.github.hasard.pictures.ink.Pane;
import io.github.hasard.pictures.ink.Part;
import io.github.hasard.pictures.ink.Picture;
import io.github.hasard.pictures.ink.Spot;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The four regions on a map, each with its forces and a card of how it stands. */
final class RealmMap {
    private static final int CARD = 216;
    private static final Part SEA = sea();

    private RealmMap() {}

    static Pane draw(EdwardView view) {
        Seq<Province> provinces = view.realm().provinces();
        Seq<Part> parts = provinces
                .map(province -> new Ink()
                        .polygon(Coasts.of(province.region()), province.hostile() ? "risen" : "land")
                        .at(0, 0))
                .prepend(SEA)
                .appendAll(provinces.flatMap(province -> card(view, province)))
                .appendAll(provinces.map(province -> forces(view, province)))
                .appendAll(view.realm()
                        .edwardIn()
                        .map(region -> king().titled("Edward is in " + region)
                                .as("edward", middle(region).plus(0, -34))))
                .append(new Ink()
                        .rect(1, 1, Picture.BOARD - 2, Coasts.HEIGHT - 2, "frame")
                        .at(0, 0));
        return new Pane(Picture.BOARD, Coasts.HEIGHT, parts);
    }

    static Seq<Entry> legend() {
        return List.of(
                new Entry(new Ink().inset(king(), 0, 0, 0.7), "Edward"),
                new Entry(new Ink().symbol("tower", 0, 0, 20, "red"), "garrison"),
                new Entry(new Ink().symbol("flag", 0, 0, 20, "red"), "army sent"),
                new Entry(new Ink().symbol("swords", 0, 0, 20, "blue"), "enemy"),
                new Entry(new Ink().rect(-10, -10, 20, 20, "risen"), "hostile"),
                new Entry(new Ink().symbol("star", 0, 0, 20, "gold"), "battle won"),
                new Entry(new Ink().symbol("rings", 0, 0, 20, "gold"), "marriage"));
    }

    /** The symbol of a region's suit. */
    static String suit(Region region) {
        return switch (region) {
            case FRANCE -> "clubs";
            case WALES -> "diamonds";
            case SCOTLAND -> "hearts";
            case ENGLAND -> "spades";
        };
    }

    private static Ink king() {
        return new Ink().circle(0, 0, 16, "counter red").symbol("crown", 0, -1, 20, "white");
    }

    private static Part sea() {
        var ink = new Ink()
                .rect(0, 0, Picture.BOARD, Coasts.HEIGHT, "sea")
                .rect(0, 0, Picture.BOARD, Coasts.HEIGHT, "waves");
        Array.of(Region.SCOTLAND, Region.ENGLAND, Region.WALES)
                .map(Coasts::of)
                .append(Coasts.ABROAD.head())
                .forEach(coast -> ink.polygon(coast, "shore"));
        Coasts.ABROAD.forEach(coast -> ink.polygon(coast, "abroad"));
        return ink.text(230, 345, 15, "mid faint italic", "Ireland")
                .text(860, 480, 15, "mid faint italic", "The Empire")
                .at(0, 0);
    }

    private static Spot middle(Region region) {
        return switch (region) {
            case FRANCE -> Coasts.at(1.2, 48.3);
            case WALES -> Coasts.at(-3.8, 52.2);
            case SCOTLAND -> Coasts.at(-4.1, 56.7);
            case ENGLAND -> Coasts.at(-0.9, 52.3);
        };
    }

    /** The top left corner of a region's card. */
    private static Spot corner(Region region) {
        return switch (region) {
            case FRANCE -> new Spot(706, 528);
            case WALES -> new Spot(40, 488);
            case SCOTLAND -> new Spot(24, 30);
            case ENGLAND -> new Spot(590, 130);
        };
    }

    private static Part forces(EdwardView view, Province province) {
        Seq<Ink> forces = List.of(
                        Option.when(
                                province.hostile(), () -> force("swords", "blue", view.enemyPoints(province.region()))),
                        Option.when(province.army() > 0, () -> force("flag", "red", province.army())),
                        Option.when(province.garrison() > 0, () -> force("tower", "red", province.garrison())))
                .flatMap(force -> force);
        var ink = new Ink();
        forces.forEachWithIndex((force, i) -> ink.inset(force, 0, 28 * i, 1));
        return ink.as("forces in " + province.region(), middle(province.region()));
    }

    private static Ink force(String symbol, String colour, int points) {
        return new Ink()
                .rect(-32, -13, 64, 26, "counter " + colour)
                .symbol(symbol, -18, 0, 17, "white")
                .text(27, 6, 17, "end bold white", String.valueOf(points));
    }

    private static Seq<Part> card(EdwardView view, Province province) {
        Region region = province.region();
        var card = new Column(CARD)
                .banner(
                        province.hostile() ? "blue" : "faint",
                        region.toString(),
                        province.hostile() ? "hostile" : province.isSubdued() ? "subdued" : "quiet")
                .pair("Tax", Names.words(province.tax()))
                .pair("Garrison", province.garrison() == 0 ? "none" : String.valueOf(province.garrison()))
                .pair(
                        "Chance of rising",
                        province.hostile()
                                ? "risen"
                                : Math.round(100 * view.chanceOfRising(region).doubleValue()) + "%");
        if (province.hostilityModifier() != 0) {
            card.pair("Card modifier", Prose.signed(province.hostilityModifier()));
        }
        var honours = new Ink().symbol(suit(region), CARD - 9, 13, 17, "faint");
        Seq<String> won = List.fill(province.wins(), "star").appendAll(List.fill(province.marriages(), "rings"));
        double pitch = Math.min(23, (CARD - 40.0) / Math.max(1, won.size()));
        won.forEachWithIndex((symbol, i) -> honours.symbol(symbol, 10 + pitch * i, 13, 20, "gold"));
        if (won.isEmpty()) {
            honours.text(0, 17, 14, "faint italic", "no victory yet");
        }
        Spot corner = corner(region);
        Part leader = new Ink()
                .line(corner.plus(CARD / 2.0, 80), middle(region), "ring thin dashed faint")
                .circle(middle(region).x(), middle(region).y(), 3, "solid faint")
                .at(0, 0);
        return card.row(honours, 24)
                .pane()
                .carded(9)
                .parts()
                .map(part -> part.shifted((int) corner.x(), (int) corner.y()))
                .prepend(leader);
    }
}
