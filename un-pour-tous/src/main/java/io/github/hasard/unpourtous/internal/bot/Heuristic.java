package io.github.hasard.unpourtous.internal.bot;

import io.github.hasard.game.Bot;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Load;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.Obstruction;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Terms;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Trait;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;

/** A sensible skirmisher: he closes, gangs up, shoots when he has a fair chance, and parries when he has more to lose. */
public enum Heuristic implements Bot<SkirmishView> {
    PLAYER;

    private static final int CROWD = 3;

    /** Doing nothing scores 0. */
    private static final ByClass<SkirmishView, Double> SCORES = ByClass.<SkirmishView, Double>none()
            .on(SkirmishMove.Plain.class, (view, plain) -> view.actor().isDefined() ? plain(plain) : 0.0)
            .on(
                    SkirmishMove.Select.class,
                    (view, select) -> urgency(view.field(), view.field().fighter(select.fighter())))
            .on(
                    Movement.Walk.class,
                    (view, walk) -> staysPut(view)
                            ? -1.0
                            : walk(view.field(), view.actor().get(), walk))
            .on(
                    Movement.Cross.class,
                    (view, cross) -> staysPut(view)
                            ? -1.0
                            : progress(
                                            view.field(),
                                            view.actor().get(),
                                            cross.path().last())
                                    - 1)
            .on(
                    Movement.Charge.class,
                    (view, charge) -> charge(
                            view.field(), view.actor().get(), view.field().fighter(charge.target())))
            .on(Fencing.class, FightHeuristic::score)
            .on(
                    SkirmishMove.Shoot.class,
                    (view, shoot) -> shot(view.field(), view.actor().get(), shoot))
            .on(
                    SkirmishMove.Heroic.class,
                    (view, heroic) -> isWorthPanache(view.field(), view.field().fighter(heroic.hero())) ? 1.0 : -1.0)
            .on(
                    SkirmishMove.SpendPanache.class,
                    (view, spend) -> raise(view.field().phase(), spend.points()))
            .on(SkirmishMove.CallOut.class, (view, call) -> call(view.field(), call))
            .on(SkirmishMove.Accept.class, (view, accept) -> accept.terms() == Terms.DEATH ? -2.0 : -1.0)
            .on(SkirmishMove.Deploy.class, (view, deploy) -> -1.0)
            .on(SkirmishMove.Preach.class, (view, preach) -> 40.0)
            .on(Movement.PickUp.class, (view, pick) -> 40.0)
            .on(
                    Movement.Relieve.class,
                    (view, relieve) -> view.field().fighter(relieve.friend()).is(Status.LYING) ? 1.0 : -1.0);

    @Override
    public Move choose(SkirmishView view, Seq<Move> moves, RandomGenerator random) {
        Move best = moves.head();
        if (best == SkirmishMove.Plain.ROLL_AGAIN) { // He has failed, and always tries again.
            return best;
        }
        double highest = Double.NEGATIVE_INFINITY;
        for (Move move : moves) {
            double score = SCORES.apply(view, move).getOrElse(0.0) + random.nextInt(100) / 100_000.0;
            if (score > highest) {
                highest = score;
                best = move;
            }
        }
        return best;
    }

    private static double plain(SkirmishMove.Plain plain) {
        return switch (plain) {
            case STAND_UP, CHALLENGE, SPEND_FAITH -> 50;
            case DASH -> 0.1;
            case LIE_DOWN, ROLL_AGAIN -> -1;
            default -> 0;
        };
    }

    private static double urgency(Battlefield field, Fighter fighter) {
        return 1
                + field.nearestEnemy(fighter)
                        .map(enemy -> 1000.0 / (Inches.ONE + field.gap(fighter, enemy)))
                        .getOrElse(0.0);
    }

    private static double call(Battlefield field, SkirmishMove.CallOut call) {
        return call.terms() == Terms.DEATH
                ? -1
                : Worth.of(field.fighter(call.duellist())) / Worth.of(field.fighter(call.target())) - 1.1;
    }

    private static double raise(Phase phase, int points) {
        return phase == Phase.MOVEMENT || (points > 1 && phase != Phase.THE_DROP) ? -1 : 1;
    }

    private static boolean staysPut(SkirmishView view) {
        Fighter actor = view.actor().get();
        return keepsStill(view.field(), actor) || view.field().isEngaged(actor);
    }

    private static boolean isWorthPanache(Battlefield field, Fighter hero) {
        Seq<Fighter> near = field.inPlay(hero.side().enemy())
                .filter(enemy ->
                        field.isWithin(field.figure(Figure.CHALLENGE_RANGE), hero, enemy) && field.holdsGround(enemy));
        return switch (field.phase()) {
            case FIGHTING -> hero.flourishes() == 0 && hero.panache() > 1 && hero.isStanding();
            case SHOOTING ->
                near.size() >= CROWD && near.exists(enemy -> enemy.gear().exists(Gear::canShoot));
            default -> false;
        };
    }

    private static double charge(Battlefield field, Fighter actor, Fighter target) {
        double score = 20 + (field.isEngaged(target) ? 6 : 0) + (target.isStanding() ? 0 : 4);
        score -= target.actsAt(Moment.BEING_CHARGED) && !actor.actsAt(Moment.FOLLOWING) ? 5 : 0;
        return Math.max(10, score - (Worth.of(target) - Worth.of(actor)) / 4 - field.gap(actor, target) / 300.0);
    }

    private static double walk(Battlefield field, Fighter actor, Movement.Walk walk) {
        double progress = progress(field, actor, walk.path().last());
        if (walk.aim() == Movement.Aim.ADVANCE && actor.profile().shooting() <= 5) {
            Fighter there = field.placing(actor, walk.path().last()).fighter(actor.id());
            return progress + (hasTarget(field, there, Trait.HALF_MOVE) ? 4 : 0);
        }
        return walk.aim() == Movement.Aim.CLOSE ? Math.max(0.2, progress) : progress - 0.5;
    }

    /** How many inches nearer a spot is to the nearest enemy, on foot. */
    private static double progress(Battlefield field, Fighter actor, Point spot) {
        return field.nearestEnemy(actor)
                .map(enemy -> Math.min(
                        9, (distance(field, actor.at(), enemy.at()) - distance(field, spot, enemy.at())) / 100.0))
                .getOrElse(0.0);
    }

    private static int distance(Battlefield field, Point from, Point to) {
        return field.table().walkingDistance(from, to).orElse(from.distanceTo(to) + Inches.of(24));
    }

    /** A good shot stays put to fire a weapon that needs it, or to reload while no enemy is near. */
    private static boolean keepsStill(Battlefield field, Fighter actor) {
        if (field.phase() != Phase.MOVEMENT || actor.profile().shooting() > 5) {
            return false;
        }
        boolean safe = field.nearestEnemy(actor).forAll(enemy -> field.gap(actor, enemy) > enemy.pace());
        return hasTarget(field, actor, Trait.MOVE_OR_FIRE)
                || (safe
                        && actor.gear()
                                .exists(gear -> gear.load() == Load.EMPTY
                                        && !gear.weapon().is(Trait.PISTOL)));
    }

    private static boolean hasTarget(Battlefield field, Fighter actor, Trait kind) {
        return actor.gear()
                .exists(gear -> gear.canShoot()
                        && gear.weapon().is(kind)
                        && field.fighters()
                                .exists(enemy -> field.areOpposed(actor, enemy)
                                        && field.isWithin(
                                                gear.weapon()
                                                        .reach(actor.profile().strength()),
                                                actor,
                                                enemy)
                                        && field.picksOut(actor, enemy)
                                        && !Obstruction.endangersFriends(field, actor, enemy)));
    }

    private static double shot(Battlefield field, Fighter actor, SkirmishMove.Shoot shoot) {
        if (field.phase() != Phase.SHOOTING) {
            return 1;
        }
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
                        * harm(field, strength, body)
                        * (body.side() == actor.side() ? -1 : 1);
            }
            flying *= Worth.chance(next.roll());
        }
        return gain + flying * harm(field, strength, target) - 0.05;
    }

    private static double harm(Battlefield field, int strength, Fighter victim) {
        return Worth.wounding(field, strength, victim) * Worth.ofAWound(victim);
    }
}
