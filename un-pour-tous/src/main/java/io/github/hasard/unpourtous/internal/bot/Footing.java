package io.github.hasard.unpourtous.internal.bot;

import static io.github.hasard.unpourtous.internal.bot.Weight.AHEAD;
import static io.github.hasard.unpourtous.internal.bot.Weight.CHARGE;
import static io.github.hasard.unpourtous.internal.bot.Weight.CHARGED_NEXT;
import static io.github.hasard.unpourtous.internal.bot.Weight.CHARGED_NOW;
import static io.github.hasard.unpourtous.internal.bot.Weight.COUNTER;
import static io.github.hasard.unpourtous.internal.bot.Weight.FEAT;
import static io.github.hasard.unpourtous.internal.bot.Weight.FETCH;
import static io.github.hasard.unpourtous.internal.bot.Weight.PIN;
import static io.github.hasard.unpourtous.internal.bot.Weight.POISED;
import static io.github.hasard.unpourtous.internal.bot.Weight.POISED_FIRST;
import static io.github.hasard.unpourtous.internal.bot.Weight.RELOAD;
import static io.github.hasard.unpourtous.internal.bot.Weight.SHARED;
import static io.github.hasard.unpourtous.internal.bot.Weight.SHOT;
import static io.github.hasard.unpourtous.internal.bot.Weight.SILENCE;
import static io.github.hasard.unpourtous.internal.bot.Weight.UNDER_FIRE;
import static io.github.hasard.unpourtous.internal.bot.Weight.UNSUPPORTED;

import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Load;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Cover;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Rates the moves of one fighter by the spot where each would leave him. Staying put is worth 0. */
final class Footing {
    /** No walk brings him nearer by more inches, whatever the map of routes says. */
    private static final int MOST_PROGRESS = 9;

    /** How finely a walk is cut short, and for how many enemies at most. */
    private static final int STRIDE = Inches.ONE / 3;

    private static final int MOST_TEMPTED = 3;

    private static final int SIDE_STEP = Inches.of(2);

    private final Appraisal at;
    private final Battlefield field;
    private final Fighter man;
    private final @Nullable Fighter quarry;

    /** The enemies who are near enough to matter, are in no fight, and so could charge or shoot. */
    private final ArrayList<Fighter> free = new ArrayList<>();

    /** For each of those, what his charge would take from the man. */
    private final double[] menaces;

    /** And what is left of that if he could charge one of the man's friends instead. */
    private final double[] novelties;

    private final int away;

    /** How far his friends are from the quarry, on average. */
    private final double line;

    /** The share of his friends who will be near enough to charge in the next turn, if they close in this one. */
    private final double support;

    private final Approach approach;
    private final double here;

    Footing(Appraisal appraisal, Fighter man) {
        this.at = appraisal;
        this.field = appraisal.field;
        this.man = man;
        this.quarry = field.nearestEnemy(man).getOrNull();
        Point goal = quarry == null ? man.at() : quarry.at();
        boolean fighting = false;
        double distances = 0;
        int friends = 0;
        int ready = 0;
        for (int i = 0; i < field.fighters().size(); i++) {
            Fighter other = field.fighters().get(i);
            if (field.areOpposed(man, other) && other.isAwake()) {
                boolean pinned = field.isPinned(other);
                fighting |= pinned;
                if (!pinned && field.isWithin(3 * man.pace(), man, other)) {
                    free.add(other);
                }
            } else if (other.side() == man.side()
                    && other.isAwake()
                    && !other.id().equals(man.id())) {
                // One who has yet to move is taken to keep up.
                distances += other.at().distanceTo(goal) - (other.is(Status.ACTED) ? 0 : other.pace() / 2.0);
                friends++;
                int reach = (other.is(Status.ACTED) ? 1 : 2) * other.pace() + Inches.of(2);
                ready += other.at().isWithin(reach, goal) ? 1 : 0;
            }
        }
        this.menaces = new double[free.size()];
        this.novelties = new double[free.size()];
        this.line = friends == 0 ? 0 : distances / friends;
        this.support = friends == 0 ? 1 : ready / (double) friends;
        this.approach = Approach.of(at, fighting);
        this.away = remoteness(man.at(), goal);
        this.here = spot(man.at(), man.moved(), man.is(Status.MOVED));
    }

    double walk(Movement.Walk walk) {
        if (field.isEngaged(man)) {
            return -1;
        }
        int length = 0;
        Point from = man.at();
        for (int i = 0; i < walk.path().size(); i++) {
            length += from.distanceTo(walk.path().get(i));
            from = walk.path().get(i);
        }
        // The half move that is listed is never a hundredth too long to shoot after.
        int moved = walk.aim() == Movement.Aim.ADVANCE ? man.pace() / 2 : man.moved() + length;
        double progress = progress(from);
        return spot(from, moved, true)
                - here
                + approach.haste()
                        * (walk.aim() == Movement.Aim.CLOSE && approach.standOff() == 0
                                ? Math.max(0.2, progress)
                                : progress)
                + (walk.aim() == Movement.Aim.FETCH ? at.weight(FETCH) : 0);
    }

    /** Walks of his own, which may not be legal: the listed one towards the enemy cut short or, with none, some side-steps. */
    List<Movement.Walk> unlisted(Seq<Move> listed) {
        for (Move move : listed) {
            if (move instanceof Movement.Walk walk && walk.aim() == Movement.Aim.CLOSE) {
                return shorter(walk);
            }
        }
        if (quarry == null || field.isWithin(SIDE_STEP, man, quarry)) {
            return List.empty();
        }
        Point ahead = man.at().towards(quarry.at(), SIDE_STEP);
        return List.of(-4, -2, 0, 2, 4)
                .map(twelfths -> new Movement.Walk(Movement.Aim.CLOSE, List.of(ahead.turnedAbout(man.at(), twelfths))))
                .filter(walk -> field.table().canStand(walk.path().head()));
    }

    /** The walk cut short at the distance that his side keeps, and before each of the first enemies who could charge him. */
    private List<Movement.Walk> shorter(Movement.Walk walk) {
        List<Movement.Walk> stops = List.empty();
        Point from = man.at();
        int reached = reaching(from);
        for (int leg = 0; leg < walk.path().size() && reached < MOST_TEMPTED; leg++) {
            Point to = walk.path().get(leg);
            for (int gone = STRIDE; gone < from.distanceTo(to) && reached < MOST_TEMPTED; gone += STRIDE) {
                int now = reaching(from.towards(to, gone + STRIDE));
                if (now > reached) {
                    stops = stops.prepend(new Movement.Walk(
                            Movement.Aim.MOVE, walk.path().take(leg).append(from.towards(to, gone))));
                    reached = now;
                }
            }
            from = to;
        }
        return stops;
    }

    private int reaching(Point spot) {
        int count = 0;
        for (Fighter enemy : free) {
            count += reaches(enemy, spot) ? 1 : 0;
        }
        return quarry != null && spot.isWithin(approach.standOff(), quarry.at()) ? count + 1 : count;
    }

    double cross(Movement.Cross cross) {
        Point landing = cross.path().last();
        return field.isEngaged(man)
                ? -1
                : spot(landing, man.pace(), true) - here + approach.haste() * (progress(landing) - 1) - at.weight(FEAT);
    }

    double charge(Movement.Charge charge) {
        Fighter target = field.fighter(charge.target());
        double gain = at.weight(CHARGE) + at.onset(man, target, 0);
        Point landing = charge.path().isEmpty() ? target.at() : charge.path().last();
        double counter = 0;
        for (int i = 0; i < free.size(); i++) {
            Fighter enemy = free.get(i);
            if (enemy.id().equals(target.id())) {
                gain += isToMove(enemy) ? at.weight(PIN) * menace(i) : 0;
                gain += enemy.gear().exists(Gear::canShoot) ? at.weight(SILENCE) : 0;
            } else if (isToMove(enemy) && reaches(enemy, landing)) {
                counter += menace(i);
            }
        }
        gain += approach.haste() * (away / (double) Inches.ONE)
                - at.weight(COUNTER) * counter / (1 + counter / at.wound(man))
                - here;
        boolean daunting = target.actsAt(Moment.BEING_CHARGED) && !man.actsAt(Moment.FOLLOWING);
        return daunting ? 0.65 * gain : gain;
    }

    /** @param moved how much of his move he would have used */
    private double spot(Point spot, int moved, boolean stirred) {
        double threat = 0;
        double fire = 0;
        for (int i = 0; i < free.size(); i++) {
            Fighter enemy = free.get(i);
            if (reaches(enemy, spot)) {
                threat += at.weight(isToMove(enemy) ? CHARGED_NOW : CHARGED_NEXT) * menace(i) * novelty(i);
            }
            fire += shot(enemy, enemy.at(), enemy.moved(), enemy.is(Status.MOVED), man, spot);
        }
        double value =
                -approach.wariness() * (threat / (1 + 2 * threat / at.wound(man)) + at.weight(UNDER_FIRE) * fire);
        double shot = 0;
        for (int i = 0; i < free.size() && field.phase() == Phase.MOVEMENT; i++) {
            shot = Math.max(
                    shot,
                    shot(man, spot, moved, stirred, free.get(i), free.get(i).at()));
        }
        if (quarry != null) {
            int distance = spot.distanceTo(quarry.at());
            if (distance <= man.pace() + field.table().scale().base()) {
                value += at.weight(isToMove(quarry) ? POISED_FIRST : POISED) - at.weight(UNSUPPORTED) * (1 - support);
            }
            value -= approach.wariness() * at.weight(AHEAD) * Math.max(0, line - distance) / Inches.ONE;
        }
        boolean loads = !stirred && man.gear().exists(gear -> gear.load() == Load.EMPTY);
        return value + at.weight(SHOT) * shot + (loads ? at.weight(RELOAD) : 0);
    }

    /** What a shot from one spot at a man in another would gain, bodies in the way aside. */
    private double shot(Fighter shooter, Point from, int moved, boolean stirred, Fighter target, Point to) {
        int strength = shooter.profile().strength();
        for (int i = 0; i < shooter.gear().size(); i++) {
            Gear gear = shooter.gear().get(i);
            if (!gear.canShoot()) {
                continue;
            }
            Weapon weapon = gear.weapon();
            boolean steady = weapon.is(Trait.MOVE_OR_FIRE) ? !stirred : moved <= shooter.pace() / 2;
            Table table = field.table();
            if (steady && from.isWithin(weapon.reach(strength) + table.scale().base(), to)) {
                int eye = table.heightAt(from) + table.scale().stature();
                if (!table.sees(
                        from, eye, to, table.heightAt(to) + table.scale().stature())) {
                    return 0;
                }
                double flying = Worth.chance(shooter.profile().shooting()) * (target.is(Status.LYING) ? 0.5 : 1);
                for (Cover cover : table.cover(from, eye, to)) {
                    flying *= Worth.chance(cover.feature().cover());
                }
                return flying * at.hit(weapon.shotStrength(strength), target);
            }
        }
        return 0;
    }

    private boolean isToMove(Fighter enemy) {
        return field.phase() == Phase.MOVEMENT && field.drop() == man.side() && !enemy.is(Status.ACTED);
    }

    private double novelty(int index) {
        if (novelties[index] == 0) {
            novelties[index] = 1;
            for (int i = 0; i < field.fighters().size(); i++) {
                Fighter friend = field.fighters().get(i);
                if (friend.side() == man.side()
                        && friend.isInPlay()
                        && !friend.id().equals(man.id())
                        && reaches(free.get(index), friend.at())) {
                    novelties[index] = at.weight(SHARED) + Double.MIN_NORMAL;
                }
            }
        }
        return novelties[index];
    }

    private double menace(int index) {
        if (menaces[index] == 0) {
            menaces[index] = at.blows(free.get(index).minus(Status.LYING), man, 0);
        }
        return menaces[index];
    }

    private boolean reaches(Fighter enemy, Point spot) {
        return enemy.at()
                .isWithin(
                        enemy.pace() / (enemy.is(Status.LYING) ? 2 : 1)
                                + field.table().scale().base(),
                        spot);
    }

    /** How many inches nearer a spot is to the nearest enemy, on foot. */
    private double progress(Point spot) {
        return quarry == null
                ? 0
                : Math.min(MOST_PROGRESS, (away - remoteness(spot, quarry.at())) / (double) Inches.ONE);
    }

    /** The way on foot or, for a side that stands off, how far he is from the distance that it keeps. */
    private int remoteness(Point from, Point to) {
        return approach.standOff() > 0
                ? Math.abs(from.distanceTo(to) - approach.standOff())
                : field.table().walkingDistance(from, to).orElse(from.distanceTo(to) + Inches.of(24));
    }
}
