package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Template;
import io.github.hasard.unpourtous.internal.rules.movement.Footwork;
import io.github.hasard.unpourtous.internal.rules.movement.PathFault;
import io.github.hasard.unpourtous.internal.rules.movement.Travel;
import io.github.hasard.unpourtous.internal.world.ActionPart;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Regions;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.function.Predicate;

/** The side that won a fight may have one of its men push a foe back, change places with him, or step away. */
record Manoeuvre(Seq<FighterId> members, Side winners) implements Question, ActionPart {
    private static final Refusal NOT_A_WINNER = new Refusal(
            "no-such-manoeuvre",
            "A winner who is on his feet may push or swap with a foe, or step away, but not into contact with another enemy.");
    private static final Answers<Manoeuvre, World> ANSWERS = Answers.<Manoeuvre, World>none()
            .on(Fencing.Push.class, Manoeuvre::push)
            .on(Fencing.Swap.class, Manoeuvre::swap)
            .on(Fencing.StepAway.class, Manoeuvre::stepAway)
            .on(SkirmishMove.Plain.class, (asked, world, pass, flow) -> world);

    @Override
    public Side side(Battlefield field) {
        return winners;
    }

    @Override
    public String prompt(Battlefield field) {
        return "The fight is won: push, swap or step away";
    }

    @Override
    public Description question(Battlefield field) {
        return CombatDecisions.MANOEUVRE.describe(this);
    }

    @Override
    public boolean isOpenEnded() {
        return true;
    }

    @Override
    public Seq<Template> templates(World world) {
        Battlefield field = world.field();
        int inch = field.figure(Figure.MANOEUVRE);
        return able(field)
                .flatMap(winner -> field.foes(winner)
                        .map(foe -> new Template(
                                "push",
                                "push " + winner.id() + " " + foe.id() + " {to}",
                                Array.of(winner.id().text(), foe.id().text()),
                                Array.of(Regions.ring("to", foe.at(), inch - Battlefield.TOUCH, inch))))
                        .append(new Template(
                                "step-away",
                                "step-away " + winner.id() + " {to}",
                                Array.of(winner.id().text()),
                                Array.of(Regions.disc("to", field.table(), winner.at(), inch)))));
    }

    private Seq<Fighter> able(Battlefield field) {
        return those(field, winners, Fighter::isStanding);
    }

    /** Those that a winner has just fought, the fallen included. */
    private Seq<Fighter> fought(Battlefield field, Fighter winner) {
        return those(field, winners.enemy(), foe -> field.isWithin(Battlefield.TOUCH, winner, foe));
    }

    private Seq<Fighter> those(Battlefield field, Side side, Predicate<Fighter> test) {
        Array<Fighter> found = Array.empty();
        for (int i = 0; i < members.length(); i++) {
            Fighter member = field.fighter(members.get(i));
            found = member.side() == side && test.test(member) ? found.append(member) : found;
        }
        return found;
    }

    @Override
    public Seq<Move> moves(Battlefield field) {
        var moves = new ArrayList<Move>();
        for (Fighter winner : able(field)) {
            for (Fighter foe : field.foes(winner)) {
                Footwork push = Footwork.push(field, winner, foe);
                push.useful(meetsNewEnemy(field, foe))
                        .forEach(spot -> moves.add(new Fencing.Push(winner.id(), foe.id(), spot)));
                if (!meetsOutsider(field, winner, foe) && !meetsOutsider(field, foe, winner)) {
                    moves.add(new Fencing.Swap(winner.id(), foe.id()));
                }
            }
            Footwork.step(field, winner, fought(field, winner))
                    .useful(meetsNewEnemy(field, winner))
                    .forEach(spot -> moves.add(new Fencing.StepAway(winner.id(), spot)));
        }
        if (!moves.isEmpty()) {
            moves.add(SkirmishMove.Plain.PASS);
        }
        return Array.ofAll(moves);
    }

    /** Whether taking another's place would put a fighter against an enemy who is not, or is no longer, in the fight, which takes a charge. */
    private boolean meetsOutsider(Battlefield field, Fighter fighter, Fighter place) {
        return Loops.anyOf(
                field.near(place.at(), field.table().scale().base() + Battlefield.TOUCH),
                other -> other.side() != fighter.side() && !(Loops.has(members, other.id()) && field.isEngaged(other)));
    }

    /** The test of whether a spot within an inch of a fighter is under an inch from a new enemy. */
    private Predicate<Point> meetsNewEnemy(Battlefield field, Fighter moved) {
        int inch = field.figure(Figure.MANOEUVRE);
        Seq<Fighter> fresh = Loops.those(
                field.enemiesWithin(2 * inch, moved),
                other -> !Loops.has(members, other.id()) && field.areOpposed(moved, other) && !field.isPinned(other));
        return spot -> Loops.any(
                fresh, other -> other.at().isWithin(field.table().scale().base() + inch - 1, spot));
    }

    @Override
    public Option<Refusal> refusal(Battlefield field, Move move) {
        return ByClass.<Battlefield, Option<Refusal>>none()
                .on(Fencing.StepAway.class, this::fault)
                .on(Fencing.Push.class, this::fault)
                .apply(field, move)
                .getOrElse(() -> Option.when(!moves(field).contains(move), NOT_A_WINNER));
    }

    private Option<Refusal> fault(Battlefield field, Fencing.StepAway step) {
        for (Fighter winner : able(field).find(each -> each.id().equals(step.winner()))) {
            return PathFault.refusal(
                    Footwork.step(field, winner, fought(field, winner)).judge(step.to()));
        }
        return Option.some(NOT_A_WINNER);
    }

    private Option<Refusal> fault(Battlefield field, Fencing.Push push) {
        for (Fighter winner : able(field).find(each -> each.id().equals(push.winner()))) {
            for (Fighter foe : field.foes(winner).find(each -> each.id().equals(push.foe()))) {
                return PathFault.refusal(Footwork.push(field, winner, foe).judge(push.to()));
            }
        }
        return Option.some(NOT_A_WINNER);
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        return ANSWERS.play(this, world, move, flow);
    }

    private World push(World world, Fencing.Push push, Flow<World> flow) {
        flow.then(Footwork.push(world.field(), world.fighter(push.winner()), world.fighter(push.foe()))
                .to(push.to()));
        flow.then(new FreeCharges(members, push.foe(), false));
        flow.then(FreeCharges.FightOn.AT_ONCE);
        return world;
    }

    /** Both move in one step, so that play never rests with one base on the other. */
    private World swap(World world, Fencing.Swap swap, Flow<World> flow) {
        var there = Travel.shift(
                swap.winner(),
                FieldEvent.Gait.SWAPPING,
                world.fighter(swap.foe()).at());
        var back = Travel.shift(
                swap.foe(),
                FieldEvent.Gait.SWAPPING,
                world.fighter(swap.winner()).at());
        World swapped = back.run(there.run(world, flow), flow);
        flow.then(new FreeCharges(members, swap.foe(), false));
        flow.then(new FreeCharges(members, swap.winner(), false));
        flow.then(FreeCharges.FightOn.AT_ONCE);
        return swapped;
    }

    private World stepAway(World world, Fencing.StepAway step, Flow<World> flow) {
        flow.then(Travel.shift(step.winner(), FieldEvent.Gait.STEPPING, step.to()));
        flow.then(new FreeCharges(members, step.winner(), true));
        flow.then(FreeCharges.FightOn.AT_ONCE);
        return world;
    }

    @Override
    public void tell(Notes notes) {
        notes.fight(members);
    }
}
