package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.data.Form;
import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Throw;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.battle.Lack;
import io.github.hasard.edward.internal.world.OrderOfBattle;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Draw;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolled;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Event;
import io.github.hasard.game.Seat;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** What cards do to leaders. */
public final class Generals {
    private Generals() {}

    /** A change of quality. Steps stop at the ends of the scale. */
    public enum Change {
        UP("rises a level"),
        DOWN("drops a level"),
        POOR("becomes poor"),
        CHARISMATIC("becomes charismatic");

        private final String words;

        Change(String words) {
            this.words = words;
        }

        Quality of(Quality quality) {
            Quality[] scale = Quality.values();
            return switch (this) {
                case UP -> scale[Math.min(scale.length - 1, quality.ordinal() + 1)];
                case DOWN -> scale[Math.max(0, quality.ordinal() - 1)];
                case POOR -> Quality.POOR;
                case CHARISMATIC -> Quality.CHARISMATIC;
            };
        }
    }

    /** The leaders among whom chance picks. */
    public enum Among {
        EDWARDS_LEADERS("of Edward's leaders"),
        EDWARDS_SUBORDINATES("of Edward's subordinates"),
        OPPONENTS_LEADERS("of the opponent's leaders"),
        ALL_LEADERS("leader of either army");

        private final String words;

        Among(String words) {
            this.words = words;
        }

        Seq<BattleMove.ChooseCommand> in(World world) {
            Seq<BattleMove.ChooseCommand> edwards = OrderOfBattle.commands(Side.EDWARD, world.army(Side.EDWARD));
            Seq<BattleMove.ChooseCommand> opponents = OrderOfBattle.commands(Side.OPPONENT, world.army(Side.OPPONENT));
            return switch (this) {
                case EDWARDS_LEADERS -> edwards;
                case EDWARDS_SUBORDINATES -> edwards.tail();
                case OPPONENTS_LEADERS -> opponents;
                case ALL_LEADERS -> edwards.appendAll(opponents);
            };
        }
    }

    /** A side picks which of its leaders changes. */
    public record RegradeChosen(Side side, Change change)
            implements Effect<World>, Decide<World, BattleMove.ChooseCommand> {
        static final Declaration<RegradeChosen> DECISION = Declaration.of("leader", RegradeChosen.class)
                .field("change", RegradeChosen::change, Form.constant(Change.class));

        @Override
        public Seat seat(World world) {
            return side.seat();
        }

        @Override
        public String prompt(World world) {
            return "Choose the leader who " + change.words;
        }

        @Override
        public Description question(World world) {
            return DECISION.describe(this);
        }

        @Override
        public Seq<BattleMove.ChooseCommand> moves(World world) {
            return OrderOfBattle.commands(side, world.army(side));
        }

        @Override
        public World decided(World world, BattleMove.ChooseCommand move, Flow<World> flow) {
            return regrade(world, move, change, flow);
        }

        @Override
        public String describe() {
            return side + " picks one of his leaders, who " + change.words;
        }
    }

    /** Chance picks which leader changes: they are numbered, and a die with as many sides is thrown. */
    public record RegradeRandom(Among among, Change change) implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            Seq<BattleMove.ChooseCommand> leaders = among.in(world);
            if (leaders.isEmpty()) {
                return Notes.noEffect(world, Lacks.of(Lack.Cause.NO_SUBORDINATE, Side.EDWARD), flow);
            }
            String question = leaders.zipWithIndex(
                            (pick, i) -> (i + 1) + " " + leader(world, pick).name())
                    .mkString("Which leader (", ", ", ")");
            flow.then(new RegradeNumbered(question, leaders, change)
                    .of(leaders.size() == 1 ? Dice.of(1) : Dice.parse("d" + leaders.size())));
            return world;
        }

        @Override
        public String describe() {
            return "one " + among.words + ", at random, " + change.words;
        }
    }

    private record RegradeNumbered(String question, Seq<BattleMove.ChooseCommand> leaders, Change change)
            implements WithAmount {
        @Override
        public World apply(World world, int number, Flow<World> flow) {
            return regrade(world, leaders.get(number - 1), change, flow);
        }

        @Override
        public String describe(String amount) {
            return "leader number " + amount + " " + change.words;
        }
    }

    /** Edward leaves the army, if he is with it. */
    public record Recall() implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            int command = world.army(Side.EDWARD)
                    .commands()
                    .indexWhere(led -> led.leader().king());
            if (command < 0) {
                return Notes.noEffect(world, Lacks.of(Lack.Cause.NO_KING, Side.EDWARD), flow);
            }
            flow.emit(new BattleEvent.EdwardRecalled());
            flow.then(new StandIn(command));
            return world;
        }

        @Override
        public String describe() {
            return "Edward is called away, and a stand-in rolls for quality with no modifier or reroll";
        }
    }

    /** Edward's replacement rolls once, unmodified. */
    record StandIn(int command) implements Draw<World, Integer> {
        @Override
        public String what(World world) {
            return "Quality of Edward's stand-in";
        }

        @Override
        public Dice roll(World world) {
            return world.figures().leaders().dice();
        }

        @Override
        public Event report(World world, Throw<Integer> thrown) {
            return new BattleEvent.LeaderAppointed(
                    Side.EDWARD, man(world, thrown.result()), List.of(Rolled.of(what(world), roll(world), thrown)), 0);
        }

        @Override
        public Effect<World> after(World world, Integer total) {
            return new TakeCommand(command, man(world, total));
        }

        @Override
        public String describe() {
            return "Edward's stand-in rolls for quality";
        }

        private static Leader man(World world, int total) {
            return Leader.of("Edward's stand-in", world.figures().leaders().quality(total));
        }
    }

    private record TakeCommand(int command, Leader leader) implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            return world.with(
                    Side.EDWARD,
                    OrderOfBattle.changeCommand(world.army(Side.EDWARD), command, led -> led.withLeader(leader)));
        }

        @Override
        public String describe() {
            return leader.name() + " takes the command";
        }
    }

    private static Leader leader(World world, BattleMove.ChooseCommand pick) {
        return world.army(pick.side()).commands().get(pick.index()).leader();
    }

    private static World regrade(World world, BattleMove.ChooseCommand pick, Change change, Flow<World> flow) {
        Leader leader = leader(world, pick);
        Leader regraded = leader.withQuality(change.of(leader.quality()));
        flow.emit(new BattleEvent.LeaderRegraded(pick.side(), leader, regraded.quality()));
        return world.with(
                pick.side(),
                OrderOfBattle.changeCommand(world.army(pick.side()), pick.index(), led -> led.withLeader(regraded)));
    }
}
