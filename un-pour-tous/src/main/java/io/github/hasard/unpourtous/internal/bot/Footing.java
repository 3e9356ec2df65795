package io.github.hasard.unpourtous.internal.bot;

import static io.github.hasard.unpourtous.internal.bot.Weight.AHEAD;
import static io.github.hasard.unpourtous.internal.bot.Weight.CHARGE;
import static io.github.hasard.unpourtous.internal.bot.Weight.COUNTER;
import static io.github.hasard.unpourtous.internal.bot.Weight.CROWD;
import static io.github.hasard.unpourtous.internal.bot.Weight.FEAT;
import static io.github.hasard.unpourtous.internal.bot.Weight.FETCH;
import static io.github.hasard.unpourtous.internal.bot.Weight.ODDS;
import static io.github.hasard.unpourtous.internal.bot.Weight.PIN;
import static io.github.hasard.unpourtous.internal.bot.Weight.POISED;
import static io.github.hasard.unpourtous.internal.bot.Weight.POISED_FIRST;
import static io.github.hasard.unpourtous.internal.bot.Weight.PRECEDENCE;
import static io.github.hasard.unpourtous.internal.bot.Weight.RELOAD;
import static io.github.hasard.unpourtous.internal.bot.Weight.SHOT;
import static io.github.hasard.unpourtous.internal.bot.Weight.SILENCE;
import static io.github.hasard.unpourtous.internal.bot.Weight.SPREAD;
import static io.github.hasard.unpourtous.internal.bot.Weight.UNDER_FIRE;
import static io.github.hasard.unpourtous.internal.bot.Weight.UNSUPPORTED;

import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Load;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.table.Cover;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Moment;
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

    private static final int MOST_TEMPTED = 2;

    private static final int SIDE_STEP = Inches.of(2);

    /** Nothing is gained by spreading further. */
    private static final int WIDEST = Inches.of(6);

    private static final double GOOD_GUARD = 12;

    /** The least that a walk must gain, so that nobody shuffles on the spot. */
    private static final double INERTIA = 0.03;

    private final Appraisal at;
    private final Battlefield field;
    private final Fighter man;
    private final @Nullable Gun gun;
    private final @Nullable Fighter quarry;

    /** Those who are near enough to matter. */
    private final ArrayList<Foe> foes = new ArrayList<>();

    private final Company company;

    /** What an inch towards the quarry is worth to a man of his quality. */
    private final double eagerness;

    private final Approach approach;
    private final int away;
    private final double here;

    /** The part of that which is for his place among his friends. A charge does not give it up. */
    private final double stationHere;

    /** Whether he stands over a senseless man, or where he could be charged or shot at. */
    private boolean engaged;

    private boolean threatened;

    Footing(Appraisal appraisal, Fighter man) {
        this.at = appraisal;
        this.field = appraisal.field;
        this.man = man;
        this.gun = field.phase() == Phase.MOVEMENT ? Gun.of(field, man) : null;
        this.quarry = at.nearestEnemy(man);
        boolean fighting = false;
        for (Fighter enemy : at.enemies()) {
            boolean pinned = at.isPinned(enemy);
            fighting |= pinned;
            engaged |= !enemy.isAwake() && field.areEngaged(man, enemy);
            if (!pinned
                    && enemy.isAwake()
                    && field.isWithin(2 * man.pace() + Inches.of(2), man, enemy)
                    && field.areOpposed(man, enemy)) {
                var foe = new Foe(at, enemy, man);
                foes.add(foe);
                threatened |= foe.reaches(man.at()) || foe.fire(man.at()) > 0;
            }
        }
        Point goal = quarry == null ? man.at() : quarry.at();
        this.company = Company.of(at, man, goal);
        this.eagerness = at.weight(PRECEDENCE) * (Worth.of(man) - GOOD_GUARD) / 10;
        this.approach = Approach.of(at, fighting);
        this.away = remoteness(man.at(), goal);
        this.stationHere = station(man.at(), fromQuarry(man.at()));
        this.here = spot(man.at(), man.moved(), false);
    }

    double walk(Movement.Walk walk) {
        Movement.Aim aim = walk.aim();
        if (engaged || (!threatened && (aim == Movement.Aim.FALL_BACK || aim == Movement.Aim.TAKE_COVER))) {
            return -1;
        }
        int length = 0;
        Point end = man.at();
        for (Point next : walk.path()) {
            length += end.distanceTo(next);
            end = next;
        }
        // The half move that is listed is never a hundredth too long to shoot after.
        int moved = aim == Movement.Aim.ADVANCE ? man.pace() / 2 : man.moved() + length;
        double least = aim == Movement.Aim.CLOSE && approach.standOff() == 0 ? 0.2 : -MOST_PROGRESS;
        return spot(end, moved, aim == Movement.Aim.TAKE_COVER)
                - here
                - INERTIA
                + approach.haste() * Math.max(least, progress(end))
                + (aim == Movement.Aim.FETCH ? at.weight(FETCH) : 0);
    }

    double cross(Movement.Cross cross) {
        Point landing = cross.path().last();
        double gain = approach.haste() * (progress(landing) - 1) - at.weight(FEAT);
        return engaged || gain <= 0 ? -1 : gain + spot(landing, man.pace(), false) - here;
    }

    double charge(Movement.Charge charge) {
        Fighter target = field.fighter(charge.target());
        double gain = at.weight(CHARGE)
                + at.onset(man, target, 0)
                + approach.haste() * away / Inches.ONE
                - here
                + stationHere;
        Point landing = charge.path().isEmpty() ? target.at() : charge.path().last();
        double counter = 0;
        for (Foe foe : foes) {
            if (foe.fighter.id().number() == target.id().number()) {
                gain += (foe.toMove ? at.weight(PIN) * foe.menace() : 0) + (foe.gun == null ? 0 : at.weight(SILENCE));
            } else if (foe.toMove && foe.reaches(landing)) {
                counter += foe.menace();
            }
        }
        gain -= at.weight(COUNTER) * counter / (1 + counter / at.wound(man));
        boolean daunting = target.actsAt(Moment.BEING_CHARGED) && !man.actsAt(Moment.FOLLOWING);
        return daunting ? 0.65 * gain : gain;
    }

    /** Walks of his own, which may not be legal: the listed one towards the enemy cut short or, with none, some side-steps. */
    List<Movement.Walk> unlisted(Seq<Move> listed) {
        for (Move move : listed) {
            if (move instanceof Movement.Walk walk && walk.aim() == Movement.Aim.CLOSE) {
                return shorter(walk.path());
            }
        }
        if (quarry == null || field.isWithin(SIDE_STEP, man, quarry)) {
            return List.empty();
        }
        Point ahead = man.at().towards(quarry.at(), SIDE_STEP);
        return List.of(-4, -2, 0, 2, 4)
                .map(twelfths -> ahead.turnedAbout(man.at(), twelfths))
                .filter(field.table()::canStand)
                .map(spot -> new Movement.Walk(Movement.Aim.CLOSE, List.of(spot)));
    }

    /** A path cut short at the distance that his side keeps, and before each of the first enemies who could charge him. */
    private List<Movement.Walk> shorter(Seq<Point> path) {
        List<Movement.Walk> stops = List.empty();
        Point from = man.at();
        int reached = reaching(from);
        for (int leg = 0; leg < path.size() && reached < MOST_TEMPTED; leg++) {
            Point to = path.get(leg);
            int length = reaching(to) > reached ? from.distanceTo(to) : 0;
            for (int gone = STRIDE; gone < length && reached < MOST_TEMPTED; gone += STRIDE) {
                int now = reaching(from.part(to, gone + STRIDE, length));
                if (now > reached) {
                    stops = stops.prepend(
                            new Movement.Walk(Movement.Aim.MOVE, path.take(leg).append(from.part(to, gone, length))));
                    reached = now;
                }
            }
            from = to;
        }
        return stops;
    }

    private int reaching(Point spot) {
        int count = quarry != null && spot.isWithin(approach.standOff(), quarry.at()) ? 1 : 0;
        for (int i = 0; i < foes.size(); i++) {
            count += foes.get(i).reaches(spot) ? 1 : 0;
        }
        return count;
    }

    /** @param moved how much of his move he would have used */
    private double spot(Point spot, int moved, boolean covered) {
        double fear = 0;
        double fire = 0;
        int chargers = 0;
        Foe nearest = null;
        for (int i = 0; i < foes.size(); i++) {
            Foe foe = foes.get(i);
            if (foe.reaches(spot)) {
                fear += foe.fear();
                chargers++;
            }
            fire += foe.fire(spot);
            nearest = nearest == null || spot.squareTo(foe.at) < spot.squareTo(nearest.at) ? foe : nearest;
        }
        double risk = (fear == 0 ? 0 : fear / (1 + 2 * Math.abs(fear) / at.wound(man)))
                + at.weight(CROWD) * Math.max(0, chargers - 1)
                + at.weight(UNDER_FIRE) * fire * (covered ? 0.5 : 1);
        double distance = fromQuarry(spot);
        double value =
                station(spot, distance) + (nearest == null ? 0 : at.weight(SHOT) * shot(spot, moved, nearest.fighter));
        if (quarry != null) {
            if (distance <= man.pace() + field.table().scale().base()) {
                value += at.weight(nearest != null && nearest.toMove ? POISED_FIRST : POISED)
                        - at.weight(UNSUPPORTED) * (1 - company.support())
                        + at.weight(ODDS) * company.odds();
            }
            risk += at.weight(AHEAD) * Math.max(0, company.line() - distance) / Inches.ONE;
        }
        boolean loads = moved == 0 && gun == null && man.gear().indexWhere(gear -> gear.load() != Load.READY) >= 0;
        return value - approach.wariness() * risk + (loads ? at.weight(RELOAD) : 0);
    }

    /** What a spot is worth as his place among his friends. */
    private double station(Point spot, double fromQuarry) {
        double apart = Math.max(0, Math.sqrt((double) spot.squareTo(company.centre())) - Inches.of(2));
        return (at.weight(SPREAD) * Math.min(apart, WIDEST) - eagerness * fromQuarry) / Inches.ONE;
    }

    private double fromQuarry(Point spot) {
        return quarry == null ? 0 : Math.sqrt((double) spot.squareTo(quarry.at()));
    }

    /** What his shot from a spot would gain, bodies in the way aside. */
    private double shot(Point from, int moved, Fighter target) {
        if (gun == null || !from.isWithin(gun.reach(), target.at()) || !gun.isSteadyAfter(moved)) {
            return 0;
        }
        Table table = field.table();
        int eye = table.heightAt(from) + table.scale().stature();
        if (!table.sees(from, eye, target.at(), field.eyeLevel(target))) {
            return 0;
        }
        double harm = gun.harm(at, target);
        for (Cover cover : table.cover(from, eye, target.at())) {
            harm *= Worth.chance(cover.feature().cover());
        }
        return harm;
    }

    /** How many inches nearer a spot is to the nearest enemy, on foot. */
    private double progress(Point spot) {
        return quarry == null
                ? 0
                : Math.min(MOST_PROGRESS, (away - remoteness(spot, quarry.at())) / (double) Inches.ONE);
    }

    /** The way on foot or, for a side that stands off, how far he is from the distance that it keeps. */
    private int remoteness(Point from, Point to) {
        if (approach.standOff() > 0) {
            return Math.abs(from.distanceTo(to) - approach.standOff());
        }
        // Routes matter only to one who is pressing on.
        return approach.isWaiting()
                ? from.distanceTo(to)
                : field.table().walkingDistance(from, to).orElse(from.distanceTo(to) + Inches.of(24));
    }
}
