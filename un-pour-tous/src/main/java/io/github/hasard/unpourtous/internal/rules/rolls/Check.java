package io.github.hasard.unpourtous.internal.rules.rolls;

import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Die;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Description;
import io.github.hasard.unpourtous.internal.world.ActionPart;
import io.github.hasard.unpourtous.internal.world.Correction;
import io.github.hasard.unpourtous.internal.world.FieldRoll;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.skirmish.Underway;
import io.github.hasard.unpourtous.warband.Moment;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One fighter's roll against a number, with the second try that a skill may give and the Panache that a Hero may add.
 *
 * @param need what the dice must show, every modifier counted
 * @param also another total that is worth paying to reach, or 0
 * @param again the moment at which he may roll again, if any
 */
public record Check(
        FighterId who,
        Trial trial,
        Topic about,
        int need,
        int also,
        @Nullable Moment again,
        Check.Verdict verdict) implements FieldRoll<Integer>, Effect<World>, ActionPart {
    /** A step that does nothing. */
    public static final Effect<World> NOTHING = Effect.nothing();

    /** The highest face of a die. */
    public static final int SIX = 6;

    private static final Dice TWO_DICE = Dice.parse("2d6");

    /** What follows a roll. It is plain data, like a step. */
    public interface Verdict {
        /** Applies a roll: {@code natural} is what the dice showed, and {@code total} has any Panache added. */
        Battlefield follow(Battlefield field, boolean passed, int natural, int total, Flow<World> flow);
    }

    private record Fork(Step<World> pass, Step<World> fail) implements Verdict, ActionPart {
        @Override
        public Battlefield follow(Battlefield field, boolean passed, int natural, int total, Flow<World> flow) {
            flow.then(passed ? pass : fail);
            return field;
        }

        @Override
        public void tell(Notes notes) {
            notes.ask(pass);
        }
    }

    /** A roll that is simply passed or failed. */
    public static Check of(FighterId who, Trial trial, Topic about, int need, Step<World> pass, Step<World> fail) {
        return new Check(
                who, trial, about, need, 0, trial.isPluck() ? Moment.FAILING_PLUCK : null, new Fork(pass, fail));
    }

    /** A roll that saves a fighter from something on so many faces, from 6 down; with none, it just happens. */
    public static Step<World> save(FighterId who, Trial trial, int faces, Step<World> harm) {
        return faces <= 0 ? harm : of(who, trial, Topic.NONE, SIX + 1 - faces, NOTHING, harm);
    }

    @Override
    public String what(Battlefield field) {
        return field.fighter(who).who() + " " + trial.purpose() + (about.words().isEmpty() ? "" : " ") + about.words()
                + ", needing " + need;
    }

    @Override
    public String describe() {
        return who + " rolls " + trial.purpose() + ", needing " + need;
    }

    @Override
    public void tell(Notes notes) {
        tell(notes, Option.none());
    }

    private void tell(Notes notes, Option<Integer> rolled) {
        notes.roll(new Underway.PendingRoll(who, trial, need, rolled));
        notes.ask(verdict);
    }

    @Override
    public Roll<Integer> roll(World world) {
        return trial.isPluck() ? TWO_DICE : Die.D6;
    }

    @Override
    public boolean isBetweenActions() {
        return trial == Trial.WAKING || (trial == Trial.ROUT && again != null);
    }

    @Override
    public Battlefield land(Battlefield field, Throw<Integer> thrown, Flow<World> flow) {
        Fighter fighter = field.fighter(who);
        int natural = thrown.result();
        Seq<Integer> dice = trial.isPluck() ? thrown.faces().map(Integer::valueOf) : Array.of(natural);
        flow.emit(new TurnEvent.Tested(fighter.who(), trial, about.words(), dice, need, about.fighter()));
        boolean spent = trial.isPluck() && fighter.is(Status.GRIT_SHOWN);
        if (again == null || !Skills.actAt(field, fighter, again) || spent) {
            return keep(field, natural, flow);
        }
        boolean failed = natural < need;
        Battlefield after = trial.isPluck() && (failed || Correction.TRUE_GRIT.isIn(field.rules()))
                ? field.with(fighter.plus(Status.GRIT_SHOWN))
                : field;
        if (failed && !(couldRue(fighter, natural) && Correction.SECOND_ROLL.isIn(field.rules()))) {
            return rollAgain(after, flow);
        } else if (failed || (natural < also && also <= SIX)) {
            flow.then(new Retry(this, natural));
            return after;
        }
        return keep(after, natural, flow);
    }

    /** Whether a second roll could be worse than a failed one: it could misfire, or take more Panache to mend. */
    private boolean couldRue(Fighter fighter, int natural) {
        return natural > (trial.isPluck() ? 2 : 1) && (trial == Trial.HITTING || canRaise(fighter, natural, need));
    }

    private Battlefield rollAgain(Battlefield field, Flow<World> flow) {
        Fighter fighter = field.fighter(who);
        flow.emit(new TurnEvent.Rerolled(
                fighter.who(), Skills.reason(field, fighter, Objects.requireNonNull(again), null)));
        flow.then(new Check(who, trial, about, need, also, null, verdict));
        return field;
    }

    private Battlefield keep(Battlefield field, int natural, Flow<World> flow) {
        Fighter fighter = field.fighter(who);
        if (canRaise(fighter, natural, need) || canRaise(fighter, natural, also)) {
            flow.then(new Raise(this, natural));
            return field;
        }
        return verdict.follow(field, natural >= need, natural, natural, flow);
    }

    private boolean canRaise(Fighter fighter, int natural, int total) {
        return trial.takesPanache()
                && total > natural
                && total - natural <= fighter.panache()
                && total <= (trial.isPluck() ? 2 * SIX : SIX);
    }

    /** The player chooses whether to risk a second roll that could be worse than the first. */
    private record Retry(Check check, int natural)
            implements Question.About, Question.Of<SkirmishMove.Plain>, ActionPart {
        @Override
        public FighterId who() {
            return check.who;
        }

        @Override
        public String prompt(Battlefield field) {
            return check.what(field) + ", rolled " + natural + ": roll again"
                    + (natural < check.need ? "?" : ", for " + check.also + " to keep moving?");
        }

        @Override
        public Description question(Battlefield field) {
            return RollDecisions.ROLL_AGAIN.describe(new RollDecisions.Shown(named(field), check, natural));
        }

        @Override
        public Seq<SkirmishMove.Plain> moves(Battlefield field) {
            return natural < check.need
                    ? Array.of(SkirmishMove.Plain.ROLL_AGAIN, SkirmishMove.Plain.PASS)
                    : Array.of(SkirmishMove.Plain.PASS, SkirmishMove.Plain.ROLL_AGAIN);
        }

        @Override
        public boolean isBetweenActions() {
            return false;
        }

        @Override
        public Battlefield answer(Battlefield field, SkirmishMove.Plain move, Flow<World> flow) {
            return move == SkirmishMove.Plain.ROLL_AGAIN
                    ? check.rollAgain(field, flow)
                    : check.keep(field, natural, flow);
        }

        @Override
        public void tell(Notes notes) {
            check.tell(notes, Option.some(natural));
        }
    }

    private record Raise(Check check, int natural)
            implements Question.About, Question.OrPass<SkirmishMove.SpendPanache>, ActionPart {
        @Override
        public FighterId who() {
            return check.who;
        }

        @Override
        public String prompt(Battlefield field) {
            return check.what(field) + ", rolled " + natural + ": spend Panache?";
        }

        @Override
        public Description question(Battlefield field) {
            return RollDecisions.SPEND_PANACHE.describe(new RollDecisions.Shown(named(field), check, natural));
        }

        @Override
        public Seq<SkirmishMove.SpendPanache> offers(Battlefield field) {
            return Array.of(check.need, check.also)
                    .distinct()
                    .filter(total -> check.canRaise(field.fighter(who()), natural, total))
                    .map(total -> new SkirmishMove.SpendPanache(total - natural));
        }

        @Override
        public boolean isBetweenActions() {
            return false;
        }

        @Override
        public Battlefield answer(Battlefield field, SkirmishMove.SpendPanache spend, Flow<World> flow) {
            Fighter hero = field.fighter(who());
            int total = natural + spend.points();
            flow.emit(new TurnEvent.SpentPanache(hero.who(), spend.points(), total));
            Battlefield paid = field.with(hero.withPanache(hero.panache() - spend.points()));
            return check.verdict.follow(paid, total >= check.need, natural, total, flow);
        }

        @Override
        public World passed(World world, Flow<World> flow) {
            return world.with(check.verdict.follow(world.field(), natural >= check.need, natural, natural, flow));
        }

        @Override
        public void tell(Notes notes) {
            check.tell(notes, Option.some(natural));
        }
    }
}
