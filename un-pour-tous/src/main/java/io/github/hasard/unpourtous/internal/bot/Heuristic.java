package io.github.hasard.unpourtous.internal.bot;

import io.github.hasard.game.Bot;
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
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;

/** A sensible skirmisher: he closes, gangs up, shoots when he has a fair chance, and parries when he has more to lose. */
public enum Heuristic implements Bot<SkirmishView> {
    PLAYER;

    private static final int CROWD = 3;

    @Override
    public Move choose(SkirmishView view, Seq<Move> moves, RandomGenerator random) {
        Move best = moves.head();
        if (best == SkirmishMove.Plain.ROLL_AGAIN) { // He has failed, and always tries again.
            return best;
        }
        double highest = Double.NEGATIVE_INFINITY;
        for (Move move : moves) {
            double score = score(view, move) + random.nextInt(100) / 100_000.0;
            if (score > highest) {
                highest = score;
                best = move;
            }
        }
        return best;
    }

    /** Doing nothing scores 0. */
    private static double score(SkirmishView view, Move move) {
        Battlefield field = view.field();
        if (move instanceof SkirmishMove.Select select) {
            Fighter fighter = field.fighter(select.fighter());
            return 1
                    + field.nearestEnemy(fighter)
                            .map(enemy -> 1000.0 / (Inches.ONE + field.gap(fighter, enemy)))
                            .getOrElse(0.0);
        } else if (move instanceof SkirmishMove.Heroic heroic) {
            return isWorthPanache(field, field.fighter(heroic.hero())) ? 1 : -1;
        } else if (move instanceof SkirmishMove.CallOut call) {
            return call.terms() == Terms.DEATH
                    ? -1
                    : Worth.of(field.fighter(call.duellist())) / Worth.of(field.fighter(call.target())) - 1.1;
        } else if (move instanceof SkirmishMove.Accept accept) {
            return accept.terms() == Terms.DEATH ? -2 : -1;
        } else if (move instanceof SkirmishMove.SpendPanache spend) {
            return field.phase() == Phase.MOVEMENT || (spend.points() > 1 && field.phase() != Phase.THE_DROP) ? -1 : 1;
        } else if (move instanceof Fencing fencing) {
            return FightHeuristic.score(view, fencing);
        }
        return view.actor()
                .map(actor -> score(field, actor, move))
                .getOrElse(move instanceof SkirmishMove.Deploy ? -1.0 : 0.0);
    }

    private static double score(Battlefield field, Fighter actor, Move move) {
        if (move instanceof SkirmishMove.Plain plain) {
            return switch (plain) {
                case STAND_UP, CHALLENGE, SPEND_FAITH -> 50;
                case DASH -> 0.1;
                case LIE_DOWN, ROLL_AGAIN -> -1;
                default -> 0;
            };
        } else if (move instanceof SkirmishMove.Shoot shoot) {
            Weapon weapon = field.rules().weapon(shoot.weapon());
            return field.phase() == Phase.SHOOTING ? shot(field, actor, weapon, field.fighter(shoot.target())) : 1;
        } else if (move instanceof SkirmishMove.Preach || move instanceof Movement.PickUp) {
            return 40;
        } else if (move instanceof Movement.Relieve relieve) {
            return field.fighter(relieve.friend()).is(Status.LYING) ? 1 : -1;
        } else if (move instanceof Movement.Charge charge) {
            return charge(field, actor, field.fighter(charge.target()));
        } else if (move instanceof Movement.Walk walk) {
            return (keepsStill(field, actor) || field.isEngaged(actor)) ? -1 : walk(field, actor, walk);
        } else if (move instanceof Movement.Cross cross) {
            return (keepsStill(field, actor) || field.isEngaged(actor))
                    ? -1
                    : progress(field, actor, cross.path().last()) - 1;
        }
        return 0;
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

    private static double shot(Battlefield field, Fighter actor, Weapon weapon, Fighter target) {
        int strength = weapon.shotStrength(actor.profile().strength());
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
