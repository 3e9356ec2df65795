package io.github.hasard.unpourtous.internal.bot;

import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Stakes;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Moment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A field as the numbers that the {@link Network} judges: a row for each man in play, and one for each side. Most are from 0 to 1. */
final class Outlook {
    /** The columns of a man's row. A toll is the share of a man that some blows should take, and a gain is that times his worth. */
    enum Man {
        WORTH,
        STAYING,
        LEADS,
        SENSELESS,
        LYING,
        PANACHE,
        TO_ACT,
        LOADED,
        RANGE,
        FOES,
        FIGHT_TOLL,
        FIGHT_GAIN,
        NEARNESS,
        ENEMIES_NEAR,
        CHARGERS_NOW,
        CHARGE_TOLL_NOW,
        CHARGE_GAIN_NOW,
        CHARGERS_NEXT,
        CHARGE_TOLL_NEXT,
        CHARGE_GAIN_NEXT,
        TARGETS,
        SHOT_TOLL,
        SHOT_GAIN,
        FRIENDS_BESIDE,
        FRIENDS_IN_REACH,
        AT_STAKE
    }

    static final int MAN = Man.values().length;
    static final int SIDE = 16;

    private static final int BESIDE = Inches.of(3);
    private static final double GUARD = 10;

    private final Battlefield field;
    private final List<Row> first = new ArrayList<>();
    private final List<Row> second = new ArrayList<>();

    /** One man's numbers, as they are added up. */
    private static final class Row {
        final Fighter fighter;
        final double worth;
        final double staying;
        final float[] cells = new float[MAN];
        int foes;

        Row(Fighter fighter) {
            this.fighter = fighter;
            this.worth = Worth.of(fighter) / GUARD;
            this.staying = Worth.staying(fighter);
        }

        void add(Man column, double value) {
            cells[column.ordinal()] += (float) value;
        }

        void raise(Man column, double value) {
            cells[column.ordinal()] = Math.max(cells[column.ordinal()], (float) value);
        }

        /** Adds a toll, on what the earlier ones have left of him, and gives it. */
        double suffer(Man column, double wounds) {
            double share = wounds / staying;
            double toll = 1 - 1 / (1 + share + share * share);
            add(column, toll * (1 - cells[column.ordinal()]));
            return toll;
        }

        /** Once every enemy's blows are in. */
        void reckon() {
            raise(Man.AT_STAKE, worth * cells[Man.FIGHT_TOLL.ordinal()]);
        }

        boolean isFree() {
            return foes == 0 && fighter.isAwake();
        }
    }

    Outlook(Battlefield field) {
        this.field = field;
        for (Side side : Side.values()) {
            for (Fighter fighter : field.membersOf(side)) {
                if (fighter.isInPlay()) {
                    rows(side).add(new Row(fighter));
                }
            }
        }
        for (Row one : first) {
            for (Row other : second) {
                if (field.areEngaged(one.fighter, other.fighter)) {
                    one.foes += other.fighter.isAwake() ? 1 : 0;
                    other.foes += one.fighter.isAwake() ? 1 : 0;
                }
            }
        }
        for (Side side : Side.values()) {
            for (Row man : rows(side)) {
                describe(man);
                amongFriends(man, rows(side));
                if (man.fighter.isAwake()) {
                    againstEnemies(man, rows(side.enemy()));
                }
            }
        }
        first.forEach(Row::reckon);
        second.forEach(Row::reckon);
    }

    /** The rows of a side's men. */
    float[][] men(Side side) {
        var men = new float[rows(side).size()][];
        Arrays.setAll(men, i -> rows(side).get(i).cells);
        return men;
    }

    /** What one man counts for: an average side, as it began, comes to 1. */
    float share() {
        return 2f / (field.strength(Side.FIRST) + field.strength(Side.SECOND));
    }

    /** A side's own row: how near it is to a rout, and the time. */
    float[] side(Side side) {
        int strength = field.strength(side);
        int lost = strength - rows(side).size();
        int spare = (strength * field.figure(Figure.ROUT_PERCENT) + 99) / 100 - lost;
        Fighter leader = field.leader(side).filter(Fighter::isAwake).getOrNull();
        int pluck = 0;
        for (Row man : rows(side)) {
            pluck = man.fighter.isAwake() ? Math.max(pluck, man.fighter.pluck()) : pluck;
        }
        float frailty = (field.figure(Figure.PLUCK_TOTAL) - (leader == null ? pluck : leader.pluck())) / 6f;
        int left = field.figure(Figure.TURN_LIMIT) - field.turn();
        return new float[] {
            lost / (float) strength,
            flag(spare <= 0),
            flag(spare == 1),
            spare <= 0 ? frailty : 0,
            frailty,
            flag(leader == null),
            leader == null ? 0 : Math.min(3, leader.panache()) / 2f,
            flag(field.phase() == Phase.MOVEMENT && field.drop() == side),
            flag(field.phase() == Phase.MOVEMENT),
            flag(field.phase() == Phase.SHOOTING),
            flag(field.phase() == Phase.FIGHTING),
            flag(field.turn() <= Weight.PATIENCE.tuned()),
            Math.min(field.turn(), 20) / 20f,
            1f / (1 + Math.max(0, left)),
            flag(field.stakes() == Stakes.HONOUR),
            Math.min(strength, 16) / 8f
        };
    }

    private List<Row> rows(Side side) {
        return side == Side.FIRST ? first : second;
    }

    private void describe(Row man) {
        Fighter fighter = man.fighter;
        man.add(Man.WORTH, man.worth);
        man.add(Man.STAYING, man.staying - 1);
        man.add(Man.LEADS, flag(fighter.member().leads()));
        man.add(Man.SENSELESS, flag(!fighter.isAwake()));
        man.add(Man.LYING, flag(fighter.is(Status.LYING)));
        man.add(Man.PANACHE, fighter.panache() / 2.0);
        man.add(Man.TO_ACT, flag(isToAct(fighter)));
        man.add(Man.FOES, man.foes / 2.0);
        for (int i = 0; i < fighter.gear().size(); i++) {
            man.raise(Man.RANGE, fighter.gear().get(i).weapon().range() / 24.0);
        }
    }

    /** Whether his part in this phase is still to come. */
    private boolean isToAct(Fighter fighter) {
        return field.phase() != Phase.THE_DROP
                && !fighter.is(field.phase() == Phase.FIGHTING ? Status.FOUGHT : Status.ACTED);
    }

    private void amongFriends(Row man, List<Row> side) {
        for (Row friend : side) {
            if (friend != man
                    && friend.isFree()
                    && field.isWithin(friend.fighter.pace(), man.fighter, friend.fighter)) {
                man.add(Man.FRIENDS_IN_REACH, 0.2);
                man.add(Man.FRIENDS_BESIDE, field.isWithin(BESIDE, man.fighter, friend.fighter) ? 0.25 : 0);
            }
        }
    }

    private void againstEnemies(Row man, List<Row> enemies) {
        Fighter fighter = man.fighter;
        int pace = Math.max(1, fighter.pace());
        Row nearest = null;
        long least = Long.MAX_VALUE;
        for (Row enemy : enemies) {
            if (!field.areOpposed(fighter, enemy.fighter)) {
                continue;
            }
            long square = fighter.at().squareTo(enemy.fighter.at());
            if (square < least) {
                least = square;
                nearest = enemy;
            }
            if (!field.isWithin(2 * pace, fighter, enemy.fighter)) {
                continue;
            }
            man.add(Man.ENEMIES_NEAR, enemy.isFree() ? 0.2 : 0);
            if (field.areEngaged(fighter, enemy.fighter)) {
                int foes = Math.max(1, man.foes);
                double wounds = Worth.blows(field, fighter, enemy.fighter, foes, 0) / foes;
                man.add(Man.FIGHT_GAIN, enemy.worth * enemy.suffer(Man.FIGHT_TOLL, wounds));
            } else if (man.isFree()) {
                charge(man, enemy);
            }
        }
        if (nearest != null && man.isFree()) {
            man.add(Man.NEARNESS, Math.max(0, 1 - field.gap(fighter, nearest.fighter) / (3.0 * pace)));
            shoot(man, nearest);
        }
    }

    /** The charge that a free man could make: in this turn if he has yet to move, or else in the next. */
    private void charge(Row man, Row target) {
        Fighter charger = man.fighter;
        if (!field.isWithin(charger.pace() / (charger.is(Status.LYING) ? 2 : 1), charger, target.fighter)
                || !field.sees(charger, target.fighter)) {
            return;
        }
        boolean now = field.phase() == Phase.MOVEMENT && isToAct(charger);
        double wounds = Worth.blows(field, charger.minus(Status.LYING), target.fighter, 1, target.foes > 0 ? 1 : 0);
        double toll = target.suffer(now ? Man.CHARGE_TOLL_NOW : Man.CHARGE_TOLL_NEXT, wounds);
        target.add(now ? Man.CHARGERS_NOW : Man.CHARGERS_NEXT, 0.3);
        man.raise(now ? Man.CHARGE_GAIN_NOW : Man.CHARGE_GAIN_NEXT, target.worth * toll);
        man.add(Man.TARGETS, 0.3);
    }

    /** The shot that a free man could take at his nearest enemy. */
    private void shoot(Row man, Row target) {
        Fighter shooter = man.fighter;
        Gun gun = Gun.of(field, shooter);
        if (gun == null) {
            return;
        }
        double skill = Worth.chance(shooter.profile().shooting() - shooter.gets(Moment.AIMING));
        man.add(Man.LOADED, skill);
        if (target.foes == 0
                && shooter.at().isWithin(gun.reach(), target.fighter.at())
                && gun.isSteadyAfter(shooter.moved())
                && field.sees(shooter, target.fighter)) {
            boolean covered = !field.table()
                    .cover(shooter.at(), field.eyeLevel(shooter), target.fighter.at())
                    .isEmpty();
            int strength = gun.weapon().shotStrength(shooter.profile().strength());
            double wounds = skill * Worth.wounding(field, strength, target.fighter) * (covered ? 0.5 : 1);
            man.add(Man.SHOT_GAIN, 2 * target.worth * target.suffer(Man.SHOT_TOLL, wounds));
        }
    }

    private static float flag(boolean holds) {
        return holds ? 1 : 0;
    }
}
