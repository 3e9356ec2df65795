package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.dice.Dice;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.internal.world.DiceRoll;
import io.github.hasard.edward.internal.world.OrderOfBattle;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolled;
import io.github.hasard.game.Move;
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
    public record RegradeChosen(Side side, Change change) implements Effect<World>, Ask<World> {
        @Override
        public Seat seat(World world) {
            return side.seat();
        }

        @Override
        public String prompt(World world) {
            return "Choose the leader who " + change.words;
        }

        @Override
        public Seq<BattleMove.ChooseCommand> moves(World world) {
            return OrderOfBattle.commands(side, world.army(side));
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            return regrade(world, (BattleMove.ChooseCommand) move, change, flow);
        }

        @Override
        public String describe() {
            return side + " picks one of his leaders, who " + change.words;
        }
    }

    /** Chance picks which leader changes: they are numbered, and a die with as many sides is thrown. */
    public record RegradeRandom(Among among, Change change) implements Effect<World>, DiceRoll {
        @Override
        public String what(World world) {
            return among.in(world)
                    .zipWithIndex(
                            (pick, i) -> (i + 1) + " " + leader(world, pick).name())
                    .mkString("Which leader (", ", ", ")");
        }

        @Override
        public Dice roll(World world) {
            int leaders = among.in(world).size();
            return leaders < 2 ? Dice.of(leaders) : Dice.parse("d" + leaders);
        }

        @Override
        public World after(World world, Rolled rolled, Flow<World> flow) {
            if (rolled.total() == 0) {
                return Counted.noEffect(world, "Edward has no subordinate", flow);
            }
            if (!rolled.faces().isEmpty()) {
                flow.emit(rolled);
            }
            return regrade(world, among.in(world).get(rolled.total() - 1), change, flow);
        }

        @Override
        public String describe() {
            return "one " + among.words + ", at random, " + change.words;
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
                return Counted.noEffect(world, "Edward is not with this army", flow);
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
    record StandIn(int command) implements DiceRoll {
        @Override
        public String what(World world) {
            return "Quality of Edward's stand-in";
        }

        @Override
        public Dice roll(World world) {
            return world.figures().leaders().dice();
        }

        @Override
        public World after(World world, Rolled rolled, Flow<World> flow) {
            Leader standIn =
                    Leader.of("Edward's stand-in", world.figures().leaders().quality(rolled.total()));
            flow.emit(new BattleEvent.LeaderAppointed(Side.EDWARD, standIn, List.of(rolled), 0));
            return world.with(
                    Side.EDWARD,
                    OrderOfBattle.changeCommand(world.army(Side.EDWARD), command, led -> led.withLeader(standIn)));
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
