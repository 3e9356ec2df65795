package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Shape;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Comparator;

/** Where a warband stands until its player says otherwise: in ranks, around the front of its zone. */
final class Ranks {
    private Ranks() {}

    /** As many of the spots wanted as there is room for, at open order if that will do and shoulder to shoulder if not. */
    static Seq<Point> of(Table table, Side side, int wanted, Seq<Point> taken) {
        int base = table.scale().base();
        Seq<Point> open = spots(table, side, base * 3 / 2, taken);
        return (open.size() >= wanted ? open : spots(table, side, base + Battlefield.TOUCH, taken)).take(wanted);
    }

    private static Seq<Point> spots(Table table, Side side, int spacing, Seq<Point> taken) {
        Shape zone = table.zone(side);
        Point centre = zone.centre();
        Point front = centre.towards(table.zone(side.enemy()).centre(), spacing);
        int across = (zone.northEast().x() - zone.southWest().x()) / spacing;
        int deep = (zone.northEast().y() - zone.southWest().y()) / spacing;
        int clear = table.scale().base() + Battlefield.TOUCH;
        var spots = new ArrayList<Point>();
        for (int i = -across; i <= across; i++) {
            for (int j = -deep; j <= deep; j++) {
                Point spot = new Point(front.x() + i * spacing, front.y() + j * spacing);
                if (zone.contains(spot)
                        && table.canStand(spot)
                        && !taken.exists(other -> other.isWithin(clear, spot))) {
                    spots.add(spot);
                }
            }
        }
        Point enemy = table.zone(side.enemy()).centre();
        spots.sort(Comparator.comparingInt(spot -> spot.distanceTo(front) + spot.distanceTo(enemy)));
        return Array.ofAll(spots);
    }
}
