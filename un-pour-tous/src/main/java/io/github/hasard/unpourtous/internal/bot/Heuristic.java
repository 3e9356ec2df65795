package io.github.hasard.unpourtous.internal.bot;

import static io.github.hasard.unpourtous.internal.bot.Weight.CHALLENGE;
import static io.github.hasard.unpourtous.internal.bot.Weight.POWDER;
import static io.github.hasard.unpourtous.internal.bot.Weight.WEAKEST_FIRST;

import io.github.hasard.game.Bot;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.Obstruction;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Terms;
import io.github.hasard.unpourtous.skirmish.Underway;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.warband.Moment;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/** A sensible skirmisher. He rates each listed move by the wounds that it should deal and risk, and takes the best. He may also cut a walk short, to keep out of the enemy's reach. */
public final class Heuristic implements Bot<SkirmishView> {
    public static final Heuristic PLAYER = new Heuristic(Weight::tuned);

    /** Doing nothing scores 0. */
    private static final ByClass<Appraisal, Double> SCORES = ByClass.<Appraisal, Double>none()
            .on(SkirmishMove.Plain.class, (at, plain) -> at.view.actor().isDefined() ? plain(plain) : 0.0)
            .on(SkirmishMove.Select.class, (at, select) -> urgency(at, at.field.fighter(select.fighter())))
            .on(Movement.Walk.class, (at, walk) -> at.footing().walk(walk))
            .on(Movement.Cross.class, (at, cross) -> at.footing().cross(cross))
            .on(Movement.Charge.class, (at, charge) -> at.footing().charge(charge))
            .on(Fencing.class, FightHeuristic::score)
            .on(SkirmishMove.Shoot.class, Heuristic::shot)
            .on(SkirmishMove.Heroic.class, (at, heroic) -> heroics(at, at.field.fighter(heroic.hero())))
            .on(SkirmishMove.SpendPanache.class, Heuristic::raise)
            .on(SkirmishMove.CallOut.class, (at, call) -> call(at.field, call))
            .on(SkirmishMove.Accept.class, (at, accept) -> accept.terms() == Terms.DEATH ? -2.0 : -1.0)
            .on(SkirmishMove.Deploy.class, (at, deploy) -> -1.0)
            .on(SkirmishMove.Preach.class, (at, preach) -> 400.0)
            .on(Movement.PickUp.class, (at, pick) -> 400.0)
            .on(
                    Movement.Relieve.class,
                    (at, relieve) -> at.field.fighter(relieve.friend()).is(Status.LYING) ? 1.0 : -1.0);

    private final double[] weights;

    public Heuristic(ToDoubleFunction<Weight> weights) {
        this.weights = Arrays.stream(Weight.values()).mapToDouble(weights).toArray();
    }

    @Override
    public Move choose(SkirmishView view, Seq<Move> moves, RandomGenerator random) {
        Move best = moves.head();
        if (moves.size() == 1 || best == SkirmishMove.Plain.ROLL_AGAIN) {
            // One who has failed always tries again.
            return best;
        }
        var appraisal = new Appraisal(view, weights);
        double highest = Double.NEGATIVE_INFINITY;
        for (Move move : moves) {
            double score = SCORES.apply(appraisal, move).getOrElse(0.0) + random.nextInt(100) / 100_000.0;
            if (score > highest) {
                highest = score;
                best = move;
            }
        }
        for (Movement.Walk walk : isMoving(moves) ? appraisal.footing().unlisted(moves) : List.<Movement.Walk>empty()) {
            double score = appraisal.footing().walk(walk);
            if (score > highest && view.refusal(walk).isEmpty()) {
                highest = score;
                best = walk;
            }
        }
        return best;
    }

    private static boolean isMoving(Seq<Move> moves) {
        return moves.head() instanceof Movement.Walk || moves.head() instanceof Movement.Charge;
    }

    private static double plain(SkirmishMove.Plain plain) {
        return switch (plain) {
            case STAND_UP, CHALLENGE, SPEND_FAITH -> 500;
            case DASH -> 0.01;
            case LIE_DOWN, ROLL_AGAIN -> -1;
            default -> 0;
        };
    }

    /** The nearest to the enemy goes first, so as not to be in the way. */
    private static double urgency(Appraisal at, Fighter fighter) {
        Fighter enemy = at.nearestEnemy(fighter);
        double distance =
                enemy == null ? Inches.LONGEST : Math.sqrt((double) fighter.at().squareTo(enemy.at()));
        boolean near = distance <= fighter.pace() + Inches.ONE;
        return 1
                + 1000 / (Inches.of(2) + distance)
                + (near ? at.weight(WEAKEST_FIRST) * fighter.profile().fighting() : 0);
    }

    private static double call(Battlefield field, SkirmishMove.CallOut call) {
        return call.terms() == Terms.DEATH
                ? -1
                : Worth.of(field.fighter(call.duellist())) / Worth.of(field.fighter(call.target())) - 1.1;
    }

    /** What passing a roll is worth, less the Panache. */
    private static double raise(Appraisal at, SkirmishMove.SpendPanache spend) {
        Underway action = at.view.action().get();
        Fighter hero = at.actor();
        double gain = switch (action.roll().get().trial()) {
            case ROUT -> 1000;
            case FAITH -> at.wound(hero);
            case WOUNDING ->
                action.hits()
                        .headOption()
                        .map(hit -> at.wound(at.field.fighter(hit.victim())))
                        .getOrElse(0.0);
            case HITTING, IN_THE_WAY, REPARTEE -> 0.25 * at.wound(hero);
            default -> 0;
        };
        return gain - spend.points() * at.panache(hero);
    }

    private static double heroics(Appraisal at, Fighter hero) {
        Battlefield field = at.field;
        if (field.phase() == Phase.FIGHTING && hero.isStanding()) {
            double die = 0;
            Seq<Fighter> all = field.foes(hero);
            int foes = all.size();
            for (Fighter foe : all) {
                die = Math.max(
                        die,
                        at.toll(foe, Worth.blows(field, hero, foe, foes, 1))
                                - at.toll(foe, Worth.blows(field, hero, foe, foes, 0)));
            }
            return die - 1.3 * at.panache(hero);
        } else if (field.phase() != Phase.SHOOTING) {
            return -1;
        }
        Seq<Fighter> near = field.fighters()
                .filter(enemy -> field.areOpposed(hero, enemy)
                        && field.isWithin(field.figure(Figure.CHALLENGE_RANGE), hero, enemy)
                        && !enemy.actsAt(Moment.FOLLOWING)
                        && field.holdsGround(enemy));
        return at.weight(Weight.CHALLENGE) * near.size() - at.panache(hero);
    }

    private static double shot(Appraisal at, SkirmishMove.Shoot shoot) {
        Battlefield field = at.field;
        if (field.phase() != Phase.SHOOTING) {
            return 1;
        }
        Fighter actor = at.actor();
        Fighter target = field.fighter(shoot.target());
        int strength = field.rules()
                .weapon(shoot.weapon())
                .shotStrength(actor.profile().strength());
        double flying = Worth.chance(actor.profile().shooting() - actor.gets(Moment.AIMING));
        double gain = 0;
        for (Obstruction next : Obstruction.between(field, actor, target)) {
            for (Fighter body : next.body().map(field::fighter)) {
                gain += flying
                        * (1 - Worth.chance(next.roll()))
                        * at.hit(strength, body)
                        * (body.side() == actor.side() ? -1 : 1);
            }
            flying *= Worth.chance(next.roll());
        }
        return gain + flying * at.hit(strength, target) - at.weight(POWDER);
    }
}
