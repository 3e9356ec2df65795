package io.github.hasard.joan.internal.bot;

import static io.github.hasard.joan.internal.bot.Weight.ARROWS;
import static io.github.hasard.joan.internal.bot.Weight.COMPANY;
import static io.github.hasard.joan.internal.bot.Weight.DANGER;
import static io.github.hasard.joan.internal.bot.Weight.JOINING;
import static io.github.hasard.joan.internal.bot.Weight.LATER;
import static io.github.hasard.joan.internal.bot.Weight.MARCH;
import static io.github.hasard.joan.internal.bot.Weight.PROSPECT;
import static io.github.hasard.joan.internal.bot.Weight.REACH;
import static io.github.hasard.joan.internal.bot.Weight.RIPOSTE;

import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.joan.internal.rules.shooting.Shots;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import java.util.ArrayList;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The forces on the board, what they could do to each other, and so how well a force stands in an area. */
final class Field {
    /** Forces that are more moves than this from a fight are left out of it. */
    private static final int HORIZON = 3;

    /** What is left of an attack that must face Terror. */
    private static final double COWED = 0.7;

    /** The worst that an enemy could send against an area, and how likely each is. */
    private record Threat(double melee, double pushes, double meleeOdds, double shot, double shotOdds) {}

    private final Appraisal at;
    private final World world;
    private final Board board;
    private final Force nobody;
    private final boolean shared;
    private final boolean[] movesAgain;

    /** By side and area, or by side alone. */
    private final @Nullable Force[][] forces;

    private final @Nullable Threat[][] threats;
    private final int[][][] approaches;
    private final Force[] @Nullable [] prey = new Force[2][];

    Field(Appraisal appraisal) {
        at = appraisal;
        world = appraisal.world;
        board = world.scenario().board();
        nobody = new Force(Side.NEUTRAL, board.areas().head(), 0);
        shared = world.rulebook().sharesAreas();
        movesAgain = new boolean[] {at.movesAgain(Side.FRENCH), at.movesAgain(Side.ENGLISH)};
        int areas = world.scenario().ground().areas().length;
        forces = new Force[][] {new Force[areas], new Force[areas], new Force[areas]};
        threats = new Threat[][] {new Threat[areas], new Threat[areas]};
        approaches = new int[][][] {new int[areas][], new int[areas][]};
    }

    /** A side's units in an area. */
    Force force(Side side, Area area) {
        if (world.at(area).length == 0) {
            return nobody;
        }
        Force known = forces[side.ordinal()][area.index()];
        if (known == null) {
            known = gather(side, area, piece -> piece.side() == side);
            forces[side.ordinal()][area.index()] = known;
        }
        return known;
    }

    Force gather(Side side, Area area, Predicate<Piece> test) {
        var force = new Force(side, area, world.at(area).length);
        for (Piece piece : world.at(area)) {
            if (test.test(piece)) {
                force.add(piece, at);
            }
        }
        return force;
    }

    Force alone(Piece piece) {
        if (piece.isStanding() && world.count(piece.side(), piece.at()) == 1) {
            return force(piece.side(), piece.at());
        }
        var force = new Force(piece.side(), piece.isStanding() ? piece.at() : nobody.area, 1);
        force.add(piece, at);
        return force;
    }

    /** Those in an area whom a side may attack. */
    Force target(Side hunter, Area area) {
        for (Piece piece : world.at(area)) {
            if (piece.isPreyOf(hunter) != piece.isEnemyOf(hunter)) {
                return gather(hunter.enemy(), area, it -> it.isPreyOf(hunter));
            }
        }
        return force(hunter.enemy(), area);
    }

    /** The enemy forces that a side may attack. */
    Force[] prey(Side hunter) {
        Force[] known = prey[hunter.ordinal()];
        if (known == null) {
            var found = new ArrayList<Force>();
            boolean[] seen = new boolean[threats[0].length];
            for (Piece piece : world.pieces()) {
                if (piece.isStanding()
                        && piece.isEnemyOf(hunter)
                        && piece.isPreyOf(hunter)
                        && !seen[piece.at().index()]) {
                    seen[piece.at().index()] = true;
                    found.add(target(hunter, piece.at()));
                }
            }
            known = found.toArray(new Force[0]);
            prey[hunter.ordinal()] = known;
        }
        return known;
    }

    /** What a melee can be expected to gain, less what Retaliation takes back. */
    double melee(Force attackers, Force target) {
        if (attackers.melee == 0 || target.size == 0) {
            return 0;
        }
        double share = target.terror > attackers.terror && !shared ? COWED : 1;
        return harm(share * attackers.melee, share * attackers.meleePushes, target, target.area)
                - (target.riposte == 0 ? 0 : at.weight(RIPOSTE) * attackers.toll(target.riposte, 0));
    }

    double volley(Force shooters, Force target) {
        return shooters.shot == 0 || target.size == 0
                ? 0
                : harm(shooters.shot, shooters.shotPushes, target, target.area);
    }

    /** The best melee that a force could fight from an area, or 0. */
    double bestMelee(Force attackers, Area from) {
        double best = 0;
        Force[] targets = prey(attackers.side);
        int[] approaches = approaches(attackers.side, from);
        for (int i = 0; i < targets.length; i++) {
            best = approaches[i] == 0 ? Math.max(best, melee(attackers, targets, i)) : best;
        }
        return best;
    }

    /** The best volley that a force could loose from where it stands, or 0. */
    double bestVolley(Force shooters) {
        double best = 0;
        for (int i = 0; i < shooters.size; i++) {
            if (at.strength(shooters.units[i]).shot() > 0) {
                for (Force target : prey(shooters.side)) {
                    best = Shots.canShoot(world, shooters.units[i], target.area)
                            ? Math.max(best, volley(shooters, target))
                            : best;
                }
                break;
            }
        }
        return best;
    }

    /** What some hits can be expected to cost a force in an area: in units, and in its hold on the area. */
    double harm(double hits, double pushes, Force target, Area area) {
        double shields = target.shields;
        if (area.terrain().givesCover()) {
            shields += Math.min(0.35, 0.6 * shields);
        } else if (area.terrain() == Terrain.MARSH) {
            shields -= shields / (1 + 0.6 * shields);
        }
        double harm = target.toll(hits, shields);
        double held = at.hold(target.side, area, target.size);
        double chance = 1;
        for (int gone = 1; held != 0 && chance > 0.1; gone++) {
            double kept = at.hold(target.side, area, target.size - gone);
            chance = Force.chanceOf(gone, hits * target.size / target.health + pushes, shields);
            harm += (held - kept) * chance;
            held = kept;
        }
        return harm;
    }

    /** How well a force would stand in an area, if it could be given so many more orders in this turn. */
    double standing(Force force, Area area, int orders) {
        if (force.size == 0) {
            return 0;
        }
        double value = at.hold(force.side, area, force.size);
        for (int i = 0; i < force.size; i++) {
            value += at.place(force.units[i], area);
        }
        return force.side == Side.NEUTRAL ? value : value + footing(force, area, orders);
    }

    /** The part of that which is about fighting, and not about objectives. */
    double footing(Force force, Area area, int orders) {
        double value = orders > 0 || movesAgain[force.side.ordinal()] ? at.weight(COMPANY) * (force.size - 1) : 0;
        return value + prospect(force, area, orders) - danger(force, area);
    }

    /** What the enemy's next turn can be expected to cost a force in an area. */
    double danger(Force force, Area area) {
        if (!movesAgain[force.side.enemy().ordinal()]) {
            return 0;
        }
        Threat threat = threat(force.side, area);
        double share = force.terror > 0 && !shared ? COWED : 1;
        return (threat.melee == 0 ? 0 : threat.meleeOdds * harm(share * threat.melee, threat.pushes, force, area))
                + (threat.shot == 0 ? 0 : threat.shotOdds * harm(threat.shot, threat.shot / 2, force, area));
    }

    private double prospect(Force force, Area area, int orders) {
        double later = movesAgain[force.side.ordinal()] ? at.weight(LATER) : 0;
        if (later == 0 && orders == 0) {
            return 0;
        }
        double melee = 0;
        double shot = 0;
        Force[] targets = prey(force.side);
        int[] approaches = approaches(force.side, area);
        int reach = force.melee == 0 ? -1 : force.haste * (orders > 0 ? HORIZON - 1 : HORIZON - 2);
        for (int i = 0; i < targets.length; i++) {
            if (approaches[i] <= reach) {
                int moves = force.moves(approaches[i]);
                double share = fading(MARCH, moves) * (moves < orders ? at.weight(PROSPECT) : later);
                melee = Math.max(melee, share * melee(force, targets, i));
            }
        }
        for (int i = 0; force.shot > 0 && i < targets.length; i++) {
            int moves = intoRange(force, area, targets[i].area);
            if (moves < HORIZON - 1) {
                double share = fading(MARCH, moves) * (moves < orders ? at.weight(PROSPECT) : later);
                shot = Math.max(shot, share * volley(force, targets, i));
            }
        }
        return melee + shot;
    }

    private double volley(Force shooters, Force[] targets, int index) {
        if (shooters.volleys.length == 0) {
            shooters.volleys = new double[targets.length];
        }
        if (shooters.volleys[index] == 0) {
            shooters.volleys[index] = volley(shooters, targets[index]);
        }
        return shooters.volleys[index];
    }

    private double melee(Force attackers, Force[] targets, int index) {
        if (attackers.melees.length == 0) {
            attackers.melees = new double[targets.length];
        }
        if (attackers.melees[index] == 0) {
            attackers.melees[index] = melee(attackers, targets[index]);
        }
        return attackers.melees[index];
    }

    private Threat threat(Side side, Area area) {
        Threat known = threats[side.ordinal()][area.index()];
        if (known == null) {
            known = threatTo(side, area);
            threats[side.ordinal()][area.index()] = known;
        }
        return known;
    }

    private Threat threatTo(Side side, Area area) {
        Force worst = null;
        double worstOdds = 0;
        double all = 0;
        double shot = 0;
        double shotOdds = 0;
        Force[] enemies = prey(side);
        int[] approaches = approaches(side, area);
        for (int i = 0; i < enemies.length; i++) {
            Force enemy = enemies[i];
            int moves = enemy.moves(approaches[i]);
            if (moves <= HORIZON) {
                double odds = fading(REACH, moves);
                all += odds * enemy.melee;
                if (worst == null || odds * enemy.melee * enemy.melee > worstOdds * worst.melee * worst.melee) {
                    worst = enemy;
                    worstOdds = odds;
                }
            }
            moves = enemy.shot == 0 ? HORIZON : intoRange(enemy, enemy.area, area);
            if (moves < HORIZON && fading(REACH, moves) * enemy.shot > shotOdds * shot) {
                shot = enemy.shot;
                shotOdds = fading(REACH, moves);
            }
        }
        return new Threat(
                worst == null ? 0 : worst.melee + at.weight(JOINING) * (all - worstOdds * worst.melee),
                worst == null ? 0 : worst.meleePushes,
                at.weight(DANGER) * worstOdds,
                shot,
                at.weight(ARROWS) * shotOdds);
    }

    /** For each of a side's prey, the steps from an area to one from which it can be attacked in melee. */
    private int[] approaches(Side side, Area from) {
        int[] known = approaches[side.ordinal()][from.index()];
        if (known == null) {
            Force[] targets = prey(side);
            known = new int[targets.length];
            for (int i = 0; i < known.length; i++) {
                known[i] = Math.max(0, board.steps(from, targets[i].area) - (shared ? 0 : 1));
            }
            approaches[side.ordinal()][from.index()] = known;
        }
        return known;
    }

    /** Roughly the moves before shooters have an area in range. A hex is about two areas across. */
    private int intoRange(Force shooters, Area from, Area to) {
        int gap = 2 * Math.max(0, board.range(from, to) - shooters.range);
        return to.isIndoors() ? HORIZON : shooters.haste == 1 ? gap : gap / shooters.haste;
    }

    private double fading(Weight kept, int times) {
        double share = 1;
        for (int i = 0; i < times; i++) {
            share *= at.weight(kept);
        }
        return share;
    }
}
