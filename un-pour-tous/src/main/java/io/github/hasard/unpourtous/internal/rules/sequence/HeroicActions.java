package io.github.hasard.unpourtous.internal.rules.sequence;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.unpourtous.internal.rules.shooting.Aiming;
import io.github.hasard.unpourtous.internal.rules.shooting.Challenge;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Moment;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** At the start of a phase a side's Heroes may pay for heroic actions: to move first, to shoot first, or for dice. */
record HeroicActions(Side side) implements Question.OrPass<SkirmishMove.Heroic> {
    @Override
    public Side side(Battlefield field) {
        return side;
    }

    @Override
    public String prompt(Battlefield field) {
        return switch (field.phase()) {
            case MOVEMENT -> "Spend Panache to move first?";
            case SHOOTING -> "Spend Panache to challenge and shoot first?";
            default -> "Spend Panache for a die in a fight?";
        };
    }

    @Override
    public Description question(Battlefield field) {
        return SequenceDecisions.HEROIC_ACTION.describe(field.phase());
    }

    @Override
    public Seq<SkirmishMove.Heroic> offers(Battlefield field) {
        Array<SkirmishMove.Heroic> moves = Array.empty();
        for (Fighter hero : field.membersOf(side)) {
            if (hero.panache() > 0 && hero.panache() >= price(field, hero) && hero.isAwake() && canGain(field, hero)) {
                moves = moves.append(new SkirmishMove.Heroic(hero.id()));
            }
        }
        return moves;
    }

    private static int price(Battlefield field, Fighter hero) {
        return field.figure(Figure.HEROIC_ACTION_COST) * (1 + Skills.gets(field, hero, Moment.ACTING_HEROICALLY));
    }

    private static boolean canGain(Battlefield field, Fighter hero) {
        if (field.phase() == Phase.FIGHTING) {
            return field.isEngaged(hero);
        }
        return !hero.is(Status.HEROIC)
                && Selecting.isFree(field, hero)
                && (field.phase() == Phase.MOVEMENT
                        || Aiming.hasShot(field, hero)
                        || !Challenge.hearers(field, hero).isEmpty());
    }

    @Override
    public Battlefield answer(Battlefield field, SkirmishMove.Heroic heroic, Flow<World> flow) {
        Fighter hero = field.fighter(heroic.hero());
        int price = price(field, hero);
        flow.emit(new TurnEvent.ActedHeroically(hero.who(), field.phase(), price));
        flow.then(this);
        Fighter paid = hero.withPanache(hero.panache() - price);
        return field.with(
                field.phase() == Phase.FIGHTING
                        ? paid.withFlourishes(paid.flourishes() + 1)
                        : paid.plus(Status.HEROIC));
    }

    /** A side's Heroes who have paid and can still act: one who is charged first has lost his action. */
    private static Seq<Fighter> waiting(Battlefield field, Side side) {
        return Loops.those(field.membersOf(side), hero -> hero.is(Status.HEROIC) && Selecting.isFree(field, hero));
    }

    enum Begin implements Rule {
        ACTING;

        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            boolean first = !waiting(field, Side.FIRST).isEmpty();
            boolean second = !waiting(field, Side.SECOND).isEmpty();
            if (first || second) {
                flow.then(
                        first && second
                                ? RollOff.FOR_THE_FIRST_HEROIC_ACTION
                                : new Acting(first ? Side.FIRST : Side.SECOND));
            }
            return field;
        }
    }

    /** The sides take turns to have one such Hero act. */
    record Acting(Side side) implements Question.Of<SkirmishMove.Select> {
        @Override
        public Side side(Battlefield field) {
            return side;
        }

        @Override
        public String prompt(Battlefield field) {
            return "Choose the Hero to act next";
        }

        @Override
        public Description question(Battlefield field) {
            return SequenceDecisions.SELECT_HERO.describe(field.phase());
        }

        @Override
        public Seq<SkirmishMove.Select> moves(Battlefield field) {
            return waiting(field, side).map(hero -> new SkirmishMove.Select(hero.id()));
        }

        @Override
        public World skip(World world, Flow<World> flow) {
            if (!waiting(world.field(), side.enemy()).isEmpty()) {
                flow.then(new Acting(side.enemy()));
            } else {
                for (Side each : Side.values()) {
                    for (Fighter hero : world.field().membersOf(each)) {
                        if (hero.is(Status.HEROIC) && !hero.is(Status.ACTED) && hero.isInPlay()) {
                            flow.emit(new TurnEvent.Forestalled(hero.who()));
                        }
                    }
                }
            }
            return world;
        }

        @Override
        public Battlefield answer(Battlefield field, SkirmishMove.Select move, Flow<World> flow) {
            Fighter hero = field.fighter(move.fighter());
            if (field.phase() == Phase.SHOOTING) {
                flow.then(new Challenge(hero.id()));
            }
            Battlefield after = Selecting.activate(field, hero, flow);
            flow.then(new Acting(side.enemy()));
            return after;
        }
    }
}
