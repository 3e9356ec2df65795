package io.github.hasard.edward.internal.world.field;

import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.field.Order;
import io.vavr.collection.List;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * What belongs to a side as a whole.
 *
 * @param camp its square, until it is sacked
 * @param forfeit points that count as lost beside its stands
 * @param orders this turn's, the last given first. Secret while orders are written
 * @param selected the index of the unit that is about to get an order, or {@link #NOBODY}. Secret
 * @param entry where its hidden units will come on. Secret until {@code entryShown}
 */
public record Host(
        int supply,
        int blessings,
        int camp,
        int forfeit,
        List<Order> orders,
        int selected,
        Option<EntryPoint> entry,
        boolean entryShown) {
    public static final int NOBODY = -1;

    public Host withStock(int nowSupply, int nowBlessings) {
        return new Host(nowSupply, nowBlessings, camp, forfeit, orders, selected, entry, entryShown);
    }

    public Host sacked(int points) {
        return new Host(0, blessings, Grid.NOWHERE, forfeit + points, orders, selected, entry, entryShown);
    }

    public Host forfeiting(int points) {
        return new Host(supply, blessings, camp, forfeit + points, orders, selected, entry, entryShown);
    }

    public Host withOrders(List<Order> given, int nowSelected) {
        return new Host(supply, blessings, camp, forfeit, given, nowSelected, entry, entryShown);
    }

    public Host withEntry(Option<EntryPoint> point, boolean shown) {
        return new Host(supply, blessings, camp, forfeit, orders, selected, point, shown);
    }

    public @Nullable Order orderOf(Body body) {
        for (List<Order> rest = orders; !rest.isEmpty(); rest = rest.tail()) {
            if (rest.head().unit().number() == body.id().number()) {
                return rest.head();
            }
        }
        return null;
    }
}
