package io.github.hasard.edward.internal.rules.muster;

import io.github.hasard.data.Names;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.internal.world.ArmyList;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What an army may buy from its list with the points that it has left, and why not the rest. */
final class Market {
    /** Why something cannot be bought. */
    enum Bar {
        NOT_LISTED("Only troops on the army's own list can be bought."),
        TROOPS_ONLY("A garrison's points buy troops only."),
        LIST_MAXIMUM("The army list allows no more of these."),
        TOO_DEAR("There are not enough points left for that.");

        private final String rule;

        Bar(String rule) {
            this.rule = rule;
        }

        Refusal refusal() {
            return new Refusal(Names.of(this), rule);
        }
    }

    private static final Seq<MusterMove.Hire> FOLLOWERS = Array.of(MusterMove.Hire.values());

    private final Recruit buyer;
    private final Army army;
    private final ArmyList list;
    private final Figures.Armies rules;

    Market(Recruit buyer, World world) {
        this.buyer = buyer;
        this.army = world.army(buyer.side());
        this.list = world.figures().list(buyer.side(), world.battle().region());
        this.rules = world.figures().armies();
    }

    ArmyList list() {
        return list;
    }

    /** New units in the list's order, then stands for the army's units, then followers. */
    void offer(Consumer<MusterMove> offers) {
        int[] held = Levy.held(army, list);
        for (int line = 0; line < held.length; line++) {
            Troops troops = list.lines().get(line).troops();
            if (bar(line, troops.smallestUnit(), held) == null) {
                offers.accept(new MusterMove.Raise(troops.name()));
            }
        }
        for (Command command : army.commands()) {
            for (Unit unit : command.units()) {
                if (bar(lineFor(unit), 1, held) == null) {
                    offers.accept(new MusterMove.Enlarge(buyer.side(), unit.number()));
                }
            }
        }
        for (MusterMove.Hire follower : FOLLOWERS) {
            if (bar(follower) == null) {
                offers.accept(follower);
            }
        }
    }

    Option<Bar> bar(Move move) {
        if (move instanceof MusterMove.Raise raise) {
            int line = list.indexOf(raise.troops());
            return Option.of(bar(line, line < 0 ? 0 : troops(raise).smallestUnit(), Levy.held(army, list)));
        } else if (move instanceof MusterMove.Enlarge enlarge && enlarge.side() == buyer.side()) {
            return Option.of(bar(army.unit(enlarge.unit()).map(this::lineFor).getOrElse(-1), 1, Levy.held(army, list)));
        }
        return move instanceof MusterMove.Hire follower ? Option.of(bar(follower)) : Option.none();
    }

    /** The price of something on offer. */
    int cost(MusterMove purchase) {
        if (purchase instanceof MusterMove.Raise raise) {
            return troops(raise).smallestUnit() * troops(raise).points();
        }
        return purchase instanceof MusterMove.Enlarge enlarge
                ? army.unit(enlarge.unit()).get().troops().points()
                : rules.followerCosts().get((MusterMove.Hire) purchase).get();
    }

    Troops troops(MusterMove.Raise raise) {
        return list.lines().get(list.indexOf(raise.troops())).troops();
    }

    /** The line whose stands the unit can take; -1 if there is none. */
    private int lineFor(Unit unit) {
        int line = list.indexOf(unit.troops().name());
        return line >= 0 && Levy.takesMore(unit, list.lines().get(line).troops()) ? line : -1;
    }

    private @Nullable Bar bar(int index, int stands, int[] held) {
        if (index < 0) {
            return Bar.NOT_LISTED;
        }
        ArmyList.Line line = list.lines().get(index);
        return bar(held[index] + stands, line.stands(), stands * line.troops().points());
    }

    private @Nullable Bar bar(MusterMove.Hire follower) {
        if (buyer.garrison()) {
            return Bar.TROOPS_ONLY;
        }
        int held = switch (follower) {
            case HERO -> army.heroes();
            case PRIEST -> army.priests();
            case WAGON -> army.wagons().size();
        };
        return bar(held + 1, list.followers().get(follower).get(), cost(follower));
    }

    private @Nullable Bar bar(int wanted, ArmyList.Limits limits, int cost) {
        return wanted > limits.max() ? Bar.LIST_MAXIMUM : cost > buyer.points() ? Bar.TOO_DEAR : null;
    }
}
