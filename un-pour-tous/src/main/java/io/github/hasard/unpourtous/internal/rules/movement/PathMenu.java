package io.github.hasard.unpourtous.internal.rules.movement;

import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Crossing;
import io.github.hasard.unpourtous.table.Feat;
import io.github.hasard.unpourtous.table.Litter;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Shelter;
import io.github.hasard.unpourtous.warband.Trait;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;

/** The short list of useful moves that a moving fighter is offered. */
final class PathMenu {
    private static final Feat[] FEATS = Feat.values();

    private final PathJudge mover;
    private final Pathfinder paths;
    private final Fighter fighter;
    private final ArrayList<Move> moves = new ArrayList<>(10);

    PathMenu(PathJudge mover) {
        this.mover = mover;
        paths = new Pathfinder(mover);
        fighter = mover.fighter;
    }

    /** Charges first, then walks, then feats. One who may only walk gets only the walks. */
    List<Move> list(boolean onlyWalks) {
        if (!onlyWalks) {
            charges();
        }
        Fighter enemy = mover.field.nearestEnemy(fighter).getOrNull();
        if (enemy != null) {
            walks(enemy.at());
            if (!onlyWalks) {
                feats(enemy);
            }
        }
        return moves;
    }

    private void charges() {
        for (Fighter enemy : mover.field.enemiesWithin(mover.allowance + Battlefield.TOUCH, fighter)) {
            if (mover.mayCharge(enemy) == null) {
                Seq<Point> path = paths.charge(enemy);
                if (!path.isEmpty()) {
                    moves.add(new Movement.Charge(enemy.id(), path));
                }
            }
        }
    }

    private void walks(Point enemy) {
        Seq<Point> close = paths.towards(enemy, mover.allowance);
        add(Movement.Aim.CLOSE, close);
        int half = fighter.pace() / 2 - fighter.moved();
        boolean armed = Loops.any(fighter.gear(), Gear::canShoot);
        if (half > 0
                && Loops.any(fighter.gear(), PathMenu::shootsAfterHalfAMove)
                && PathJudge.cost(mover.field, fighter, close) > half) {
            add(Movement.Aim.ADVANCE, paths.towards(enemy, half));
        }
        if (!fighter.is(Status.LYING)) {
            takeCover(enemy);
        }
        add(Movement.Aim.FALL_BACK, paths.awayFrom(enemy));
        if (!armed && mover.field.phase() == Phase.MOVEMENT) {
            fetch();
        }
    }

    private static boolean shootsAfterHalfAMove(Gear gear) {
        return gear.canShoot() && gear.weapon().is(Trait.HALF_MOVE);
    }

    private void takeCover(Point enemy) {
        Shelter shelter =
                mover.table.shelterNear(fighter.at(), mover.allowance, enemy).getOrNull();
        if (shelter != null && !shelter.at().equals(fighter.at())) {
            add(Movement.Aim.TAKE_COVER, paths.to(shelter.at()));
        }
    }

    private void fetch() {
        Seq<Litter> litter = mover.field.litter();
        int reach = PickingUp.reach(mover.field) - Battlefield.TOUCH;
        for (int i = 0; i < litter.size(); i++) {
            Point at = litter.get(i).at();
            if (at.isWithin(mover.allowance + reach, fighter.at())
                    && !at.isWithin(reach + Battlefield.TOUCH, fighter.at())) {
                Seq<Point> path = Array.of(at.towards(fighter.at(), reach));
                if (mover.walk(path) == null) {
                    add(Movement.Aim.FETCH, path);
                    return;
                }
            }
        }
    }

    /** Of each kind of feat, the crossing in reach that is least out of his way to the enemy. */
    private void feats(Fighter enemy) {
        Seq<Crossing> crossings = mover.table.crossingsNear(fighter.at(), mover.allowance - mover.base);
        var chosen = new Crossing[FEATS.length];
        int[] shortest = new int[FEATS.length];
        for (int i = 0; i < crossings.size(); i++) {
            Crossing crossing = crossings.get(i);

            int kind = crossing.feat().ordinal();
            int approach = fighter.at().distanceTo(crossing.from());
            int length = approach + 2 * crossing.to().distanceTo(enemy.at());
            if ((chosen[kind] == null || length < shortest[kind])
                    && approach + mover.cost(crossing.from(), crossing.to(), crossing.feat()) <= mover.allowance
                    && mover.canWalk(fighter.at(), crossing.from())) {
                chosen[kind] = crossing;
                shortest[kind] = length;
            }
        }
        for (Crossing crossing : chosen) {
            if (crossing != null
                    && !cross(crossing, crossing.to())
                    && enemy.at().isWithin(3 * mover.base, crossing.to())) {
                var unused = cross(crossing, paths.contact(enemy, crossing.to()))
                        || cross(crossing, paths.contact(enemy, crossing.from()));
            }
        }
    }

    private boolean cross(Crossing crossing, Point landing) {
        Seq<Point> path = fighter.at().equals(crossing.from()) ? Array.of(landing) : Array.of(crossing.from(), landing);
        return mover.cross(crossing.feat(), path) == null && moves.add(new Movement.Cross(crossing.feat(), path));
    }

    private void add(Movement.Aim aim, Seq<Point> path) {
        if (!path.isEmpty()) {
            moves.add(new Movement.Walk(aim, path));
        }
    }
}
