package io.github.hasard.unpourtous.internal.rules.sequence;

import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.house.Moments;
import io.github.hasard.unpourtous.internal.rules.combat.Fights;
import io.github.hasard.unpourtous.internal.rules.duel.CallingOut;
import io.github.hasard.unpourtous.internal.rules.duel.DuellistsMove;
import io.github.hasard.unpourtous.internal.rules.morale.Rout;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.rules.rolls.Topic;
import io.github.hasard.unpourtous.internal.rules.shooting.Reloading;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.rules.victory.Victory;
import io.github.hasard.unpourtous.internal.world.AtMoment;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Stakes;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Statuses;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The parts of a turn, each of which queues its own steps and then the next part. */
public enum TurnSequence implements Rule {
    DEPLOYMENT {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            flow.then(new Deploying(Side.FIRST));
            flow.then(new Deploying(Side.SECOND));
            flow.then(NEW_TURN);
            return field;
        }
    },
    NEW_TURN {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            if (field.turn() >= field.figure(Figure.TURN_LIMIT)) {
                return Victory.end(
                        field,
                        "turn-limit",
                        Option.none(),
                        "Night falls after " + field.turn() + " turns: the game is drawn.",
                        flow);
            }
            flow.emit(new TurnEvent.TurnBegan(field.turn() + 1));
            AtMoment.after(field, new Moments.TurnBegins(field.turn() + 1), flow);
            flow.then(THE_DROP);
            return field.withTurn(field.turn() + 1).withPhase(Phase.THE_DROP).withEach(TurnSequence::rested);
        }
    },
    THE_DROP {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            flow.then(new Rout(field.drop().enemy()));
            flow.then(new Rout(field.drop()));
            for (Side side : Side.values()) {
                for (Fighter sleeper :
                        Loops.those(field.membersOf(side), fighter -> fighter.isInPlay() && !fighter.isAwake())) {
                    var wakes = new StatusChange(sleeper.id(), FieldEvent.Fate.CAME_ROUND);
                    flow.then(Check.of(
                            sleeper.id(),
                            Trial.WAKING,
                            Topic.NONE,
                            field.figure(Figure.WAKING_ROLL),
                            wakes,
                            Check.NOTHING));
                }
            }
            if (field.stakes() == Stakes.THE_FIELD) {
                flow.then(RollOff.FOR_THE_DROP);
            }
            flow.then(MOVEMENT);
            return field;
        }
    },
    MOVEMENT {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            AtMoment.after(field, new Moments.PhaseBegins(Phase.MOVEMENT), flow);
            flow.then(new CallingOut(field.drop()));
            flow.then(new CallingOut(field.drop().enemy()));
            flow.then(DuellistsMove.OBSERVED);
            heroesThenSides(field, flow);
            flow.then(SHOOTING);
            return field.withPhase(Phase.MOVEMENT);
        }
    },
    SHOOTING {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            AtMoment.after(field, new Moments.PhaseBegins(Phase.SHOOTING), flow);
            heroesThenSides(field, flow);
            flow.then(FIGHTING);
            return begin(field, Phase.SHOOTING);
        }
    },
    FIGHTING {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            AtMoment.after(field, new Moments.PhaseBegins(Phase.FIGHTING), flow);
            flow.then(new HeroicActions(field.drop()));
            flow.then(new HeroicActions(field.drop().enemy()));
            flow.then(Fights.NEXT);
            flow.then(RELOADING);
            return begin(field, Phase.FIGHTING);
        }
    },
    RELOADING {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            flow.then(NEW_TURN);
            return field.withEach(fighter -> Reloading.tend(field, fighter, flow));
        }
    };

    private static final Statuses FOR_A_PHASE = Statuses.of(Status.ACTED, Status.HEROIC);
    private static final Statuses FOR_A_TURN = Statuses.of(
            Status.ACTED,
            Status.HEROIC,
            Status.MOVED,
            Status.SPENT,
            Status.FIRED,
            Status.FOUGHT,
            Status.PREACHED,
            Status.CHARGED_FREELY,
            Status.CHARGING,
            Status.FLANKING,
            Status.RUSHING);

    /** The rest of a phase of movement or shooting, from one side's goes. */
    record Midway(Side side) implements Rule {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            flow.then(new Selecting.Begin(side));
            if (side == field.drop()) {
                flow.then(new Selecting.Begin(side.enemy()));
            }
            flow.then(field.phase() == Phase.MOVEMENT ? SHOOTING : FIGHTING);
            return field;
        }
    }

    /** The part with which a phase begins. */
    public static TurnSequence of(Phase phase) {
        return switch (phase) {
            case DEPLOYMENT -> DEPLOYMENT;
            case THE_DROP -> THE_DROP;
            case MOVEMENT -> MOVEMENT;
            case SHOOTING -> SHOOTING;
            case FIGHTING -> FIGHTING;
        };
    }

    private static void heroesThenSides(Battlefield field, Flow<World> flow) {
        flow.then(new HeroicActions(field.drop()));
        flow.then(new HeroicActions(field.drop().enemy()));
        flow.then(HeroicActions.Begin.ACTING);
        flow.then(new Selecting.Begin(field.drop()));
        flow.then(new Selecting.Begin(field.drop().enemy()));
    }

    private static Battlefield begin(Battlefield field, Phase phase) {
        return field.withPhase(phase)
                .withEach(fighter -> fighter.withStatuses(fighter.statuses().minus(FOR_A_PHASE)));
    }

    private static Fighter rested(Fighter fighter) {
        Seq<Gear> gear = fighter.gear();
        return fighter.withGear(Loops.any(gear, Gear::misfired) ? gear.map(item -> item.withMisfired(false)) : gear)
                .withStatuses(fighter.statuses().minus(FOR_A_TURN))
                .withMoved(0)
                .withFlourishes(0);
    }
}
