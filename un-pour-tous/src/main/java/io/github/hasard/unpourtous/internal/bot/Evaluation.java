package io.github.hasard.unpourtous.internal.bot;

import io.github.hasard.unpourtous.campaign.CampaignState;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Moment;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/**
 * An estimate of who will win. It weighs what each side has left, the blows that are about to fall in fights, from
 * shots and from charges, and how near those would bring each side to its rout test.
 */
public final class Evaluation {
    /** By {@link #leads}: a logistic regression of the result on games between heuristic players who sometimes err. */
    private static final double[] WEIGHTS = {3.87, 11.97, 4.07, 2.67, -1.07, 0.07, 1.27, 2.62, 0.32, 0.33, 0.42, 1.73};

    /** From this turn on a side marks itself down for hanging back, so that a search does not wait for a draw. */
    private static final int PATIENCE = 5;

    private final Battlefield field;
    private final Array<Fighter> fighters;
    private final int[] foes;

    /** The wounds that each fighter can expect: in fights and from shots, from this turn's charges, from the next's. */
    private final double[] imminent;

    private final double[] charged;
    private final double[] threatened;

    /** The first side's lead in Panache, in loaded guns, in distance from the enemy and in men who are among friends. */
    private double panache;

    private double guns;
    private double distance;
    private double company;

    /** By side, the moves that its free men are from their nearest enemies. */
    private final double[] aloof = new double[2];

    private Evaluation(Battlefield field) {
        this.field = field;
        fighters = field.fighters();
        foes = new int[fighters.size()];
        imminent = new double[foes.length];
        charged = new double[foes.length];
        threatened = new double[foes.length];
        for (int i = 0; i < field.strength(Side.FIRST); i++) {
            for (int j = field.strength(Side.FIRST); j < foes.length; j++) {
                if (field.areEngaged(fighters.get(i), fighters.get(j))) {
                    foes[i]++;
                    foes[j]++;
                }
            }
        }
        for (int i = 0; i < foes.length; i++) {
            if (fighters.get(i).isAwake()) {
                survey(i, fighters.get(i));
            }
        }
    }

    /** Roughly the chance that a side wins. */
    public static double of(Battlefield field, Side side) {
        var outlook = new Evaluation(field);
        double[] leads = outlook.leads();
        double score = 0;
        for (int i = 0; i < leads.length; i++) {
            score += WEIGHTS[i] * leads[i];
        }
        double impatience = Math.max(0, Math.min(0.8, 0.15 * (field.turn() - PATIENCE)));
        return logistic((side == Side.FIRST ? score : -score)
                - impatience * outlook.aloof[side.ordinal()] / field.strength(side));
    }

    /** In a campaign it counts the games won, the prospects of the one being played, and a little for renown. */
    public static double of(Rulebook rules, CampaignState state, Side side) {
        double present = state.skirmish()
                .map(skirmish -> 2 * of(skirmish.field(), side) - 1)
                .getOrElse(0.0);
        double renown = (rules.renown(state.roster(side)) - rules.renown(state.roster(side.enemy()))) / 100.0;
        double lead = state.victories(side) - state.victories(side.enemy()) + present + renown;
        return 0.5 + lead / (2 * (1.5 + Math.abs(lead)));
    }

    private void survey(int index, Fighter fighter) {
        int sign = fighter.side() == Side.FIRST ? 1 : -1;
        panache += sign * fighter.panache();
        int nearest = -1;
        int friends = 0;
        for (int i = 0; i < foes.length; i++) {
            Fighter other = fighters.get(i);
            if (other.side() == fighter.side()) {
                friends += i != index && other.isAwake() && field.isWithin(Inches.of(3), fighter, other) ? 1 : 0;
            } else if (foes[index] > 0 && field.areEngaged(fighter, other)) {
                imminent[i] += Worth.blows(field, fighter, other, foes[index], 0) / foes[index];
            } else if (field.areOpposed(fighter, other)
                    && (nearest < 0 || isNearer(fighter, other, fighters.get(nearest)))) {
                nearest = i;
            }
        }
        company += sign * Math.min(friends, 3) / 3.0;
        if (foes[index] == 0 && nearest >= 0) {
            int gap = field.gap(fighter, fighters.get(nearest));
            double moves = gap / (double) Math.max(1, fighter.pace());
            distance += sign * Math.min(2, Math.max(0, moves - 0.5));
            aloof[fighter.side().ordinal()] += Math.min(4, moves);
            aim(fighter, nearest, gap, sign);
            menace(index, nearest, gap);
        }
    }

    private static boolean isNearer(Fighter from, Fighter one, Fighter other) {
        return from.at().squareTo(one.at()) < from.at().squareTo(other.at());
    }

    /** The shot that a free fighter may yet take this turn, at his nearest enemy. */
    private void aim(Fighter shooter, int nearest, int gap, int sign) {
        Fighter target = fighters.get(nearest);
        boolean hasTime = field.phase() == Phase.SHOOTING ? !shooter.is(Status.ACTED) : field.phase() != Phase.FIGHTING;
        double skill = Worth.chance(shooter.profile().shooting() - shooter.gets(Moment.AIMING));
        for (int i = 0; i < shooter.gear().size(); i++) {
            Gear gear = shooter.gear().get(i);
            if (gear.canShoot()) {
                guns += sign * skill;
                int strength = shooter.profile().strength();
                if (hasTime
                        && foes[nearest] == 0
                        && gap <= gear.weapon().reach(strength)
                        && shooter.isSteadyFor(gear.weapon())
                        && field.picksOut(shooter, target)) {
                    boolean covered = !field.table()
                            .cover(shooter.at(), field.eyeLevel(shooter), target.at())
                            .isEmpty();
                    imminent[nearest] += skill
                            * Worth.wounding(field, gear.weapon().shotStrength(strength), target)
                            * (covered ? 0.5 : 0.9);
                }
                return;
            }
        }
    }

    /** The charge that a free fighter may make at his nearest enemy: this turn if he has yet to move, or else the next. */
    private void menace(int index, int nearest, int gap) {
        Fighter charger = fighters.get(index);
        Fighter target = fighters.get(nearest);
        int reach = charger.pace() / (charger.is(Status.LYING) ? 2 : 1);
        if (gap <= reach) {
            boolean now = field.phase() == Phase.MOVEMENT && !charger.is(Status.ACTED);
            double[] blows = now ? charged : threatened;
            Fighter risen = charger.minus(Status.LYING);
            blows[nearest] += Worth.blows(field, risen, target, 1, foes[nearest] > 0 ? 1 : 0);
            blows[index] += Worth.blows(field, target, charger, 1, 0) / (2 + foes[nearest]);
        }
    }

    /** The first side's lead in each respect. */
    private double[] leads() {
        double[] leads = new double[WEIGHTS.length];
        double[][] lost = new double[2][3];
        double all = 0;
        for (int i = 0; i < foes.length; i++) {
            Fighter fighter = fighters.get(i);
            double worth = Worth.of(fighter);
            double signed = fighter.side() == Side.FIRST ? worth : -worth;
            double staying = Worth.staying(fighter);
            double soon = toll(imminent[i] / staying);
            double later = toll((imminent[i] + charged[i]) / staying);
            double last = toll((imminent[i] + charged[i] + threatened[i]) / staying);
            all += worth;
            leads[0] += signed;
            leads[1] -= signed * soon;
            leads[2] -= signed * (later - soon);
            leads[3] -= signed * (last - later);
            lost[fighter.side().ordinal()][0] += worth == 0 ? 1 : 0;
            lost[fighter.side().ordinal()][1] += worth == 0 ? 1 : soon / staying;
            lost[fighter.side().ordinal()][2] += worth == 0 ? 1 : later / staying;
        }
        for (int i = 0; i < 4; i++) {
            leads[i] /= all + 20;
        }
        for (int i = 0; i < 3; i++) {
            leads[4 + i] = shaken(Side.SECOND, lost[1][i]) - shaken(Side.FIRST, lost[0][i]);
        }
        leads[7] = panache / foes.length;
        leads[8] = guns / foes.length;
        leads[9] = distance / foes.length;
        leads[10] = company / foes.length;
        leads[11] = lost[1][0] / field.strength(Side.SECOND) - lost[0][0] / field.strength(Side.FIRST);
        return leads;
    }

    /** The share of a fighter that some expected wounds take. */
    private static double toll(double wounds) {
        return 1 - 1 / (1 + wounds + wounds * wounds);
    }

    /** How far some losses take a side into its rout tests, weighted by how likely it is to fail them. */
    private double shaken(Side side, double lost) {
        int threshold = (field.strength(side) * field.figure(Figure.ROUT_PERCENT) + 99) / 100;
        Option<Fighter> leader = field.leader(side).filter(Fighter::isAwake);
        double frailty = leader.isEmpty() ? 1 : leader.get().panache() > 0 ? 0.6 : 0.8;
        return frailty * logistic(2 * (lost - threshold + 0.5));
    }

    private static double logistic(double score) {
        return 1 / (1 + StrictMath.exp(-score));
    }
}
