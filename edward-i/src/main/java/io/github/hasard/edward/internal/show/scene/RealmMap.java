package io.github.hasard.edward.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.scene.Drawing;
import io.github.hasard.scene.Ink;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Place;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Scene.Entry;
import io.github.hasard.scene.Sheet;
import io.github.hasard.scene.Spot;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The four regions on a map, each with its forces and a card of how it stands. */
final class RealmMap {
    private static final int CARD = 216;
    private static final int PADDING = 9;
    private static final Drawing SEA = sea();

    private RealmMap() {}

    /** The scene's first places are the regions, and its one piece is the King. */
    static Scene draw(Scene scene, EdwardView view) {
        Seq<Place> places = scene.places();
        var overlay = new Ink();
        for (Province province : view.realm().provinces()) {
            Region region = province.region();
            Place place = places.get(region.ordinal());
            Ink land = new Ink().polygon(Coasts.of(region), province.hostile() ? "risen" : "land");
            places = places.update(
                    region.ordinal(),
                    place.withOutline(Coasts.of(region))
                            .withCentre(Option.some(middle(region)))
                            .withText(Array.of("Its enemy: the " + region.enemy() + " army, of "
                                    + view.enemyPoints(region) + " points"))
                            .withDrawing(
                                    land.rect(corner(region).x(), corner(region).y(), CARD + 2 * PADDING, 140, "row")
                                            .drawing()));
            card(overlay, province, place.figures().get("rising-percent").get());
        }
        view.realm()
                .provinces()
                .forEach(province -> overlay.inset(
                        forces(view, province),
                        middle(province.region()).x(),
                        middle(province.region()).y(),
                        1));
        Piece king = scene.pieces().head();
        return scene.withWidth(Scene.WIDTH)
                .withHeight(Coasts.HEIGHT)
                .withPlaces(places)
                .withPieces(Array.of(view.realm()
                        .edwardIn()
                        .map(region -> king.withPosition(
                                        Option.some(middle(region).plus(0, -34)))
                                .withSize(16)
                                .withText(Array.of("In " + region))
                                .withDrawing(king()))
                        .getOrElse(king)))
                .withBackdrop(new Ink().add(SEA).drawing())
                .withOverlay(overlay.rect(1, 1, Scene.WIDTH - 2, Coasts.HEIGHT - 2, "frame")
                        .drawing())
                .withLegend(legend());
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

    private static Seq<Entry> legend() {
        return Array.of(
                Entry.of(new Ink().inset(king(), 0, 0, 0.7).drawing(), "Edward"),
                entry("tower", "red", "garrison"),
                entry("flag", "red", "army sent"),
                entry("swords", "blue", "enemy"),
                Entry.of(new Ink().rect(-10, -10, 20, 20, "risen").drawing(), "hostile"),
                entry("star", "gold", "battle won"),
                entry("rings", "gold", "marriage"));
    }

    private static Entry entry(String symbol, String colour, String meaning) {
        return Entry.of(new Ink().symbol(symbol, 0, 0, 20, colour).drawing(), meaning);
    }

    private static Drawing king() {
        return new Ink()
                .circle(0, 0, 16, "counter red")
                .symbol("crown", 0, -1, 20, "white")
                .drawing();
    }

    private static Drawing sea() {
        var ink =
                new Ink().rect(0, 0, Scene.WIDTH, Coasts.HEIGHT, "sea").rect(0, 0, Scene.WIDTH, Coasts.HEIGHT, "waves");
        Array.of(Region.SCOTLAND, Region.ENGLAND, Region.WALES)
                .map(Coasts::of)
                .append(Coasts.ABROAD.head())
                .forEach(coast -> ink.polygon(coast, "shore"));
        Coasts.ABROAD.forEach(coast -> ink.polygon(coast, "abroad"));
        return ink.text(230, 345, 15, "mid faint italic", "Ireland")
                .text(860, 480, 15, "mid faint italic", "The Empire")
                .drawing();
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

    private static Drawing forces(EdwardView view, Province province) {
        Seq<Drawing> forces = List.of(
                        Option.when(
                                province.hostile(), () -> force("swords", "blue", view.enemyPoints(province.region()))),
                        Option.when(province.army() > 0, () -> force("flag", "red", province.army())),
                        Option.when(province.garrison() > 0, () -> force("tower", "red", province.garrison())))
                .flatMap(force -> force);
        var ink = new Ink();
        forces.forEachWithIndex((force, i) -> ink.inset(force, 0, 28 * i, 1));
        return ink.drawing();
    }

    private static Drawing force(String symbol, String colour, int points) {
        return new Ink()
                .rect(-32, -13, 64, 26, "counter " + colour)
                .symbol(symbol, -18, 0, 17, "white")
                .text(27, 6, 17, "end bold white", String.valueOf(points))
                .drawing();
    }

    private static void card(Ink overlay, Province province, int rising) {
        Region region = province.region();
        Spot corner = corner(region);
        String standing = province.hostile() ? "hostile" : province.isSubdued() ? "subdued" : "quiet";
        var card = new Sheet(corner.plus(PADDING, PADDING), CARD)
                .banner(new Scene.Side(
                        "", region.toString(), province.hostile() ? "blue" : "faint", suit(region), standing))
                .pair("Tax", Names.words(province.tax()))
                .pair("Garrison", province.garrison() == 0 ? "none" : String.valueOf(province.garrison()))
                .pair("Chance of rising", province.hostile() ? "risen" : rising + "%");
        if (province.hostilityModifier() != 0) {
            card.pair("Card modifier", Prose.signed(province.hostilityModifier()));
        }
        var honours = new Ink();
        Seq<String> won = List.fill(province.wins(), "star").appendAll(List.fill(province.marriages(), "rings"));
        double pitch = Math.min(23, (CARD - 20.0) / Math.max(1, won.size()));
        won.forEachWithIndex((symbol, i) -> honours.symbol(symbol, 10 + pitch * i, 13, 20, "gold"));
        card.row(honours.text(0, 17, 14, "faint italic", won.isEmpty() ? "no victory yet" : ""), 24);
        overlay.line(corner.plus(CARD / 2.0, 80), middle(region), "ring thin dashed faint")
                .circle(middle(region).x(), middle(region).y(), 3, "solid faint")
                .rect(corner.x() + 1, corner.y() + 1, CARD + 2 * PADDING - 2, card.height() + 2 * PADDING - 2, "card");
        card.drawing().parts().forEach(overlay::add);
    }
}
