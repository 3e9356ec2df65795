package io.github.hasard.unpourtous.internal.rules.movement;

import io.github.hasard.data.Prose;
import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.internal.world.AtMoment;
import io.github.hasard.unpourtous.internal.world.FieldEffect;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Table;
import io.vavr.control.Option;

/**
 * A fighter falls, takes his hits and ends lying down. It is also the moment that the rule for hits waits for.
 *
 * @param by who pushed him, or else himself
 */
public record Fall(FighterId who, FighterId by, Point landing, int hits, int strength) implements FieldEffect {
    private static final int RINGS = 4;
    private static final int DIRECTIONS = 12;

    /** A fall from a height: beyond his own, it is one hit and another for each whole inch more. */
    public static Fall from(Battlefield field, FighterId who, FighterId by, Point landing, int height) {
        int beyond = height - field.table().scale().stature();
        return new Fall(who, by, landing, beyond > 0 ? 1 + beyond / Inches.ONE : 0, field.figure(Figure.FALL_STRENGTH));
    }

    /** The nearest spot to a point where a falling man finds room, no higher than some level and not through a wall. */
    static Option<Point> spot(Battlefield field, Fighter fighter, Point near, int highest) {
        Table table = field.table();
        int stride = table.scale().radius() + Battlefield.TOUCH;
        PathJudge mover = PathJudge.unhindered(field, fighter, fighter.at().distanceTo(near) + RINGS * stride);
        int above = Math.max(fighter.elevation(), highest) + table.scale().stature();
        for (int i = DIRECTIONS - 1; i < (RINGS + 1) * DIRECTIONS; i++) {
            Point spot = new Point(near.x() + i / DIRECTIONS * stride, near.y()).turnedAbout(near, i % DIRECTIONS);
            if (mover.hasRoom(spot) && table.heightAt(spot) <= highest && table.sees(near, above, spot, above)) {
                return Option.some(spot);
            }
        }
        return Option.none();
    }

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        flow.then(Travel.shift(who, FieldEvent.Gait.FALLING, landing));
        AtMoment.after(field, this, flow);
        return field.with(field.fighter(who).plus(Status.LYING));
    }

    @Override
    public String describe() {
        return who + " falls, and takes " + Prose.count(hits, "hit") + " of Strength " + strength;
    }
}
