package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.data.Form;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Deployment;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.battle.Lack;
import io.github.hasard.edward.internal.world.OrderOfBattle;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;

/** What cards do to the deployment and opening moves of Edward's commands. */
public final class Deployments {
    private Deployments() {}

    /** A side picks one of Edward's commands, for {@code then} to act on. With none to pick, {@code then} is skipped. */
    public record SingleOut(Side chooser, boolean subordinate, Effect<World> then)
            implements Effect<World>, Decide<World, BattleMove.ChooseCommand> {
        static final Declaration<SingleOut> DECISION = Declaration.of("single-out", SingleOut.class)
                .field("subordinate", SingleOut::subordinate, Form.flag())
                .field("effect", asked -> asked.then().describe(), Form.text());

        @Override
        public Seat seat(World world) {
            return chooser.seat();
        }

        @Override
        public String prompt(World world) {
            return "Choose one of Edward's commands (" + then.describe() + ")";
        }

        @Override
        public Description question(World world) {
            return DECISION.describe(this);
        }

        @Override
        public Seq<BattleMove.ChooseCommand> moves(World world) {
            return OrderOfBattle.commands(Side.EDWARD, world.army(Side.EDWARD)).drop(subordinate ? 1 : 0);
        }

        @Override
        public World decided(World world, BattleMove.ChooseCommand move, Flow<World> flow) {
            flow.then(then);
            return world.with(world.focus().onCommand(move.index()));
        }

        @Override
        public World skip(World world, Flow<World> flow) {
            return Notes.noEffect(world, Lacks.of(Lack.Cause.NO_SUBORDINATE, Side.EDWARD), flow);
        }

        @Override
        public String describe() {
            return chooser + " picks " + (subordinate ? "a subordinate's" : "an English") + " command: "
                    + then.describe();
        }
    }

    /** Something that lasts some turns, or happens on one. */
    public enum Hamper implements WithAmount {
        RUSH("Turns of forced advance", "it deploys at mid-table, and must advance or charge for %s"),
        HALF_RATE("Turns at half rate", "it moves at half rate for %s"),
        ARRIVE_LATE(
                "Turn of arrival of the command",
                "it arrives on turn %n, at a point on the baseline that one stand marks"),
        HALT_OTHERS("Turns halted", "the other commands cannot move for %s");

        private final String question;
        private final String words;

        Hamper(String question, String words) {
            this.question = question;
            this.words = words;
        }

        @Override
        public String question() {
            return question;
        }

        @Override
        public World apply(World world, int turns, Flow<World> flow) {
            return change(world, this != HALT_OTHERS, flow, command -> switch (this) {
                case RUSH ->
                    command.withDeployment(Deployment.MID_TABLE)
                            .withArrivalTurn(0)
                            .withAdvanceTurns(turns);
                case HALF_RATE -> command.withHalfRateTurns(turns);
                case ARRIVE_LATE ->
                    command.withDeployment(Deployment.MARKED_ENTRY).withArrivalTurn(turns);
                case HALT_OTHERS -> command.withHaltedTurns(turns);
            });
        }

        @Override
        public String describe(String amount) {
            return words.replace("%s", Prose.count(amount, "turn")).replace("%n", amount);
        }
    }

    /** Every command but the one singled out starts off the table. */
    public record OthersInReserve() implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            return change(
                    world,
                    false,
                    flow,
                    command -> command.withDeployment(Deployment.RESERVE).withArrivalTurn(0));
        }

        @Override
        public String describe() {
            return "the other commands start off the table, in reserve";
        }
    }

    /** The supply train deploys alone. The commands follow one a turn, as Edward picks them during the battle. */
    public record RearGuard() implements WithAmount {
        @Override
        public String question() {
            return "Inches";
        }

        @Override
        public World apply(World world, int inches, Flow<World> flow) {
            flow.emit(new BattleEvent.CampPitched(inches));
            World camped = world.with(Side.EDWARD, world.army(Side.EDWARD).withCamp(Option.some(inches)));
            if (OrderOfMarch.isFixedBeforehand(world)) {
                flow.then(new OrderOfMarch(List.empty()));
                return camped;
            }
            return change(
                    camped,
                    index -> true,
                    flow,
                    command -> command.withDeployment(Deployment.COLUMN).withArrivalTurn(0));
        }

        @Override
        public String describe(String amount) {
            return "only Edward's supply train deploys, as a camp " + amount
                    + "\" from his baseline, and each turn he picks one command to enter";
        }
    }

    /** Changes the command that is singled out, or else all the others. */
    private static World change(World world, boolean singledOut, Flow<World> flow, UnaryOperator<Command> change) {
        return change(world, index -> world.focus().command().contains(index) == singledOut, flow, change);
    }

    /** Changes each of Edward's commands whose index is {@code chosen}. */
    static World change(World world, IntPredicate chosen, Flow<World> flow, UnaryOperator<Command> change) {
        Army army = world.army(Side.EDWARD);
        for (int index = 0; index < army.commands().size(); index++) {
            if (chosen.test(index)) {
                army = OrderOfBattle.changeCommand(army, index, change);
                flow.emit(new BattleEvent.CommandHampered(
                        Side.EDWARD, army.commands().get(index)));
            }
        }
        return world.with(Side.EDWARD, army);
    }
}
