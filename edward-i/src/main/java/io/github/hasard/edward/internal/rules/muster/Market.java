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
import io.github.hasard.game.ByClass;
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

    private static final ByClass<Market, Option<Bar>> BARS = ByClass.<Market, Option<Bar>>none()
            .on(MusterMove.Raise.class, Market::barToRaising)
            .on(MusterMove.Enlarge.class, Market::barToEnlarging)
            .on(MusterMove.Hire.class, (market, follower) -> Option.of(market.bar(follower)));

    private final Recruit buyer;
    private final Army army;
    private final ArmyList list;
    private final Figures.Armies rules;

    Market(Recruit buyer, World world) {
        this.buyer = buyer;
        this.army = world.army(buyer.side());
        this.list = world.figures().list(buyer.side(), world.inHand().region());
        this.rules = world.figures().armies();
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
        return BARS.apply(this, move).flatMap(bar -> bar);
    }

    Troops troops(MusterMove.Raise raise) {
        return list.lines().get(list.indexOf(raise.troops())).troops();
    }

    private Option<Bar> barToRaising(MusterMove.Raise raise) {
        int line = list.indexOf(raise.troops());
        return Option.of(bar(line, line < 0 ? 0 : troops(raise).smallestUnit(), Levy.held(army, list)));
    }

    private Option<Bar> barToEnlarging(MusterMove.Enlarge enlarge) {
        int line = army.unit(enlarge.unit()).map(this::lineFor).getOrElse(-1);
        return enlarge.side() == buyer.side() ? Option.of(bar(line, 1, Levy.held(army, list))) : Option.none();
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
        return bar(
                held + 1,
                list.followers().get(follower).get(),
                rules.followerCosts().get(follower).get());
    }

    private @Nullable Bar bar(int wanted, ArmyList.Limits limits, int cost) {
        return wanted > limits.max() ? Bar.LIST_MAXIMUM : cost > buyer.points() ? Bar.TOO_DEAR : null;
    }
}
