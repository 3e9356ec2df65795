package io.github.hasard.unpourtous.internal.rules.sequence;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Template;
import io.github.hasard.unpourtous.internal.rules.morale.Rout;
import io.github.hasard.unpourtous.internal.rules.movement.Moving;
import io.github.hasard.unpourtous.internal.rules.shooting.Shooter;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.rules.victory.Victory;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Statuses;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;

/**
 * A side moves, or shoots with, its fighters one at a time, in any order, until it is done.
 *
 * @param mayRetire whether its losses let it give up the field
 */
record Selecting(Side side, boolean mayRetire) implements Question {
    private static final Statuses USED_UP = Statuses.of(Status.ACTED, Status.SPENT);

    /** Made once, since a state that is kept holds its listed moves. */
    private static final Array<SkirmishMove.Select> SELECTS =
            Array.tabulate(256, i -> new SkirmishMove.Select(new FighterId(Side.values()[i % 2], i / 2 + 1)));

    private static final Answers<Selecting, World> ANSWERS = Answers.<Selecting, World>none()
            .on(SkirmishMove.Select.class, Selecting::select)
            .on(SkirmishMove.Plain.class, Selecting::stop);
    private static final ByClass<String, Refusal> REFUSALS = ByClass.<String, Refusal>none()
            .on(
                    SkirmishMove.Select.class,
                    (choices, select) -> new Refusal(
                            "cannot-act",
                            "A fighter has one go a phase, if he is awake, free of any fight and has something to do. Choose from "
                                    + choices + "."));

    /** Before a side moves, those of its men who are not hard pressed pick up what they dropped. */
    record Begin(Side side) implements Rule {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            boolean moving = field.phase() == Phase.MOVEMENT;
            for (Fighter fighter : field.membersOf(side)) {
                if (moving && hasDropped(fighter) && isFree(field, fighter)) {
                    flow.then(new StatusChange(fighter.id(), FieldEvent.Fate.REARMED));
                }
            }
            flow.then(new Selecting(side, moving && Rout.hasLost(field, side, Figure.RETIRE_PERCENT)));
            return field;
        }
    }

    /** Whether a fighter may still take his go in this phase. */
    static boolean isFree(Battlefield field, Fighter fighter) {
        return fighter.isAwake()
                && !fighter.statuses().hasAny(USED_UP)
                && !fighter.isApart()
                && !field.isPinned(fighter);
    }

    /** Gives a fighter his go. */
    static Battlefield activate(Battlefield field, Fighter fighter, Flow<World> flow) {
        boolean moving = field.phase() == Phase.MOVEMENT;
        if (moving && hasDropped(fighter)) {
            flow.then(new StatusChange(fighter.id(), FieldEvent.Fate.REARMED));
        }
        flow.then(moving ? Moving.of(fighter.id()) : new Shooter(fighter.id(), false));
        return field.with(fighter.plus(Status.ACTED));
    }

    private static SkirmishMove.Select selecting(FighterId id) {
        int index = 2 * (id.number() - 1) + id.side().ordinal();
        return index < SELECTS.length() ? SELECTS.get(index) : new SkirmishMove.Select(id);
    }

    private static boolean hasDropped(Fighter fighter) {
        return Loops.any(fighter.gear(), Gear::dropped);
    }

    @Override
    public Side side(Battlefield field) {
        return side;
    }

    @Override
    public String prompt(Battlefield field) {
        return field.phase() == Phase.MOVEMENT ? "Choose a fighter to move" : "Choose a fighter to shoot";
    }

    @Override
    public Description question(Battlefield field) {
        return SequenceDecisions.SELECT.describe(new SequenceDecisions.Go(field.phase(), mayRetire));
    }

    @Override
    public boolean isOpenEnded() {
        return mayRetire;
    }

    @Override
    public Seq<Template> templates(World world) {
        String retire = SkirmishMove.Plain.RETIRE.text();
        return mayRetire ? Array.of(new Template(retire, retire, Array.empty(), Array.empty())) : Array.empty();
    }

    @Override
    public Seq<Move> moves(Battlefield field) {
        var moves = new ArrayList<Move>(field.strength(side) + 1);
        for (Fighter fighter : field.membersOf(side)) {
            if (isFree(field, fighter) && (field.phase() == Phase.MOVEMENT || Shooter.hasBusiness(field, fighter))) {
                moves.add(selecting(fighter.id()));
            }
        }
        if (!moves.isEmpty()) {
            moves.add(SkirmishMove.Plain.DONE);
        }
        return Array.ofAll(moves);
    }

    @Override
    public Option<Refusal> refusal(Battlefield field, Move move) {
        if (moves(field).contains(move) || (mayRetire && move == SkirmishMove.Plain.RETIRE)) {
            return Option.none();
        } else if (move == SkirmishMove.Plain.RETIRE) {
            int percent = field.figure(Figure.RETIRE_PERCENT);
            return Option.some(new Refusal(
                    "too-soon", "A side may retire when it is to move and has lost " + percent + "% of its men."));
        }
        String choices = moves(field).map(Move::text).mkString(", ");
        return REFUSALS.apply(choices, move)
                .orElse(() -> Option.some(new Refusal("illegal-move", prompt(field) + ": " + choices + ".")));
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        return ANSWERS.play(this, world, move, flow);
    }

    private World select(World world, SkirmishMove.Select select, Flow<World> flow) {
        Battlefield after = activate(world.field(), world.fighter(select.fighter()), flow);
        flow.then(this);
        return world.with(after);
    }

    private World stop(World world, SkirmishMove.Plain move, Flow<World> flow) {
        return move == SkirmishMove.Plain.RETIRE
                ? world.with(Victory.lose(world.field(), side, "retired", "the enemy quits the field", flow))
                : world;
    }
}
