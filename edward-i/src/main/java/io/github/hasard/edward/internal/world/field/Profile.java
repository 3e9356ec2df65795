package io.github.hasard.edward.internal.world.field;

import io.github.hasard.edward.army.Kind;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.Protection;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.field.GeneralId;
import io.github.hasard.edward.field.UnitId;
import io.github.hasard.edward.internal.world.field.FieldFigures.Arm;
import io.github.hasard.edward.internal.world.field.FieldFigures.Missile;
import java.util.Locale;

/**
 * What never changes about a unit, worked out once from its troops.
 *
 * @param index its place among the field's bodies
 * @param command its general's place among the field's generals
 * @param cost of a stand
 * @param arms a bit for each {@link Arm}
 */
public record Profile(
        int index,
        UnitId id,
        Unit unit,
        int command,
        GeneralId general,
        int perStand,
        int cost,
        int armour,
        int speed,
        Missile missile,
        int arms,
        Protection protection,
        Morale morale) {

    static Profile of(FieldFigures figures, int index, Unit unit, int command, GeneralId general) {
        Troops troops = unit.troops();
        String weapons = troops.weapons().toLowerCase(Locale.ROOT);
        int arms = 0;
        for (var arm : figures.arms()) {
            arms |= arm._2.exists(weapons::contains) ? 1 << arm._1.ordinal() : 0;
        }
        return new Profile(
                index,
                new UnitId(general.side(), unit.number(), troops.name()),
                unit,
                command,
                general,
                troops.figures(),
                troops.points() > 0 ? troops.points() : figures.get(Figure.UNKNOWN_COST),
                figures.armour().of(troops.protection()),
                troops.kind() == Kind.ENGINES
                        ? figures.get(Figure.ENGINE_SPEED)
                        : figures.speed().of(troops.protection()),
                figures.missiles()
                        .find(missile -> weapons.contains(missile.word()))
                        .getOrElse(Missile.NONE),
                arms,
                troops.protection(),
                troops.morale());
    }

    public boolean has(Arm arm) {
        return (arms & 1 << arm.ordinal()) != 0;
    }

    public boolean isMounted() {
        return protection.isMounted();
    }

    public boolean isSkirmisher() {
        return protection == Protection.SI || protection == Protection.SC;
    }

    public boolean isEngine() {
        return unit.troops().kind() == Kind.ENGINES;
    }

    public boolean shoots() {
        return missile.range() > 0;
    }

    public int fullFigures() {
        return unit.stands() * perStand;
    }

    public int fullCost() {
        return unit.stands() * cost;
    }

    /** The states of one battle share their profiles, so more would tell none apart. */
    @Override
    public int hashCode() {
        return index;
    }
}
