package io.github.hasard.unpourtous.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Load;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Statuses;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Scale;
import io.github.hasard.unpourtous.table.Shape;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiFunction;

/** Reads how one fighter of a position stands. What his entry leaves out is as he was drawn up. */
record FighterReader(Battlefield field, Node entry) {
    /** How far from his base his cover begins, and how thick it is. */
    private static final int CLEARANCE = 10;

    Fighter read(Fighter drawnUp) {
        Profile full = drawnUp.profile();
        Point at = entry.find("at")
                .flatMap(point -> TableReader.point(point, field.table()))
                .getOrElse(drawnUp.at());
        int moved = entry.or("moved", 0, inches -> inches.scaled(2, 0, Inches.of(full.move())));
        Statuses statuses =
                entry.or("statuses", moved > 0 ? Statuses.of(Status.MOVED) : Statuses.NONE, FighterReader::statuses);
        boolean out = statuses.has(Status.OUT_OF_ACTION);
        int wounds = points("wounds", out ? 0 : full.wounds(), full.wounds());
        entry.require(!out || wounds == 0, "A man who is out of action has no wounds left.");
        Fighter read = drawnUp.withAt(at)
                .withElevation(field.table().heightAt(at))
                .withMoved(moved)
                .withStatuses(statuses)
                .withWounds(wounds)
                .withPanache(points("panache", full.panache(), full.panache()))
                .withFaith(points("faith", full.faith(), full.faith()))
                .withPluck(points("pluck", full.pluck(), full.pluck()))
                .withFlourishes(points("dice-bought", 0, full.panache()))
                .withVictims(points("victims", 0, Limits.FIGHTERS.most()))
                .withDuelsWon(points("duels-won", 0, Limits.FIGHTERS.most()))
                .withGear(entry.or(
                        "weapons",
                        drawnUp.gear(),
                        list -> Limits.KIT.list(list, this::gear).flatMap(gear -> gear)));
        return wounds == 0 ? read.plus(Status.OUT_OF_ACTION) : read;
    }

    /** The field with a low wall just before a fighter, facing his nearest enemy, if his entry gives him cover. */
    Battlefield behindCover(Fighter fighter) {
        for (Node cover : entry.find("cover")) {
            int roll = cover.whole(2, 6);
            Scale scale = field.table().scale();
            Option<Fighter> enemy = field.inPlay(fighter.side().enemy())
                    .minBy(other -> other.at().squareTo(fighter.at()))
                    .filter(other -> field.gap(fighter, other) >= Inches.ONE);
            cover.require(enemy.isDefined(), "Cover needs an inch between him and his nearest enemy.");
            for (Fighter facing : enemy) {
                Feature wall = Feature.of(
                        "the cover of " + fighter.id(),
                        Terrain.OBSTACLE,
                        across(fighter.at(), facing.at(), scale.radius()),
                        fighter.elevation() + scale.stature() * 3 / 4);
                return field.withTable(field.table().with(wall.withCover(roll)));
            }
        }
        return field;
    }

    private static Shape across(Point centre, Point enemy, int radius) {
        Point side = centre.towards(enemy, radius).turnedAbout(centre, 3);
        BiFunction<Integer, Integer, Point> corner = (beyond, sign) -> {
            Point middle = centre.towards(enemy, radius + beyond * CLEARANCE);
            return new Point(middle.x() + sign * (side.x() - centre.x()), middle.y() + sign * (side.y() - centre.y()));
        };
        return Shape.of(Array.of(corner.apply(1, 1), corner.apply(1, -1), corner.apply(2, -1), corner.apply(2, 1)));
    }

    /** A number that cannot be read counts as the usual one, so that it sets off no other fault. */
    private int points(String key, int usual, int most) {
        return entry.or(key, usual, number -> {
            int read = number.whole(0, most);
            return read > 0 || RosterReader.isZero(number) ? read : usual;
        });
    }

    private static Statuses statuses(Node list) {
        Statuses all = Limits.VALUES
                .list(list, word -> word.oneOf("status", Array.of(Status.values()), Names::of))
                .flatMap(status -> status)
                .foldLeft(Statuses.NONE, Statuses::plus);
        return all.has(Status.UNCONSCIOUS) ? all.plus(Status.LYING) : all;
    }

    /** A weapon's key, for one that is loaded and in hand; or an object, as in a view. */
    private Option<Gear> gear(Node item) {
        Seq<Weapon> weapons = field.rules().weapons();
        if (!item.json().isObject()) {
            return item.oneOf("weapon", weapons, Weapon::key).map(Gear::of);
        }
        Load load = item.or("load", Load.READY, word -> word.constant(Load.class));
        boolean dropped = item.or("dropped", false, Node::flag);
        boolean misfired = item.or("misfired", false, Node::flag);
        return item.get("weapon").oneOf("weapon", weapons, Weapon::key).map(weapon -> {
            item.require(
                    (load == Load.READY && !misfired) || weapon.is(Trait.SLOW_RELOAD) || weapon.is(Trait.MISFIRE),
                    "A " + weapon.name() + " needs no loading, and cannot misfire.");
            return new Gear(weapon, load, dropped, misfired);
        });
    }
}
