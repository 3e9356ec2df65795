package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/**
 * The two-stand minimum: how many stands can be taken from some units without leaving a troop type with just one.
 *
 * @param formUnits whether the stands taken become units themselves, so that they too must not be single
 */
record TwoStands(Seq<Unit> units, boolean formUnits) {
    int total() {
        return units.foldLeft(0, (sum, unit) -> sum + unit.stands());
    }

    /**
     * The legal number nearest to the one rolled. A lone stand that would be taken brings a second with it; one that
     * would be left keeps a second back, unless {@code loneStandGoes} or too few would then go.
     */
    int quota(int rolled, boolean loneStandGoes) {
        Seq<Stock> stocks = stocks(List.empty()).values();
        int wanted = Math.min(total(), formUnits ? Math.max(2, rolled) : rolled);
        if (!loneStandGoes && !allows(wanted, stocks) && wanted > (formUnits ? 2 : 0)) {
            wanted--;
        }
        while (!allows(wanted, stocks)) {
            wanted++;
        }
        return wanted;
    }

    /** The units from which the next stand can come, so that exactly {@code quota} can still be taken. */
    Seq<Unit> pickable(int quota, Seq<Unit> picked) {
        // Any type that could give the whole quota and still be a unit is as good as any larger one.
        Map<Troops, Stock> byType = stocks(picked)
                .mapValues(stock -> new Stock(Math.min(stock.held(), quota + 2), stock.picked(), stock.mayBeSingle()));
        Seq<Stock> stocks = byType.values().toArray();
        // Types in the same state are interchangeable, so each state is tried once.
        Seq<Stock> open = stocks.distinct()
                .filter(stock -> allows(
                        quota,
                        stocks.replace(stock, new Stock(stock.held(), stock.picked() + 1, stock.mayBeSingle()))));
        return units.filter(unit -> picked.count(unit::equals) < unit.stands()
                && open.contains(byType.get(unit.troops()).get()));
    }

    /** The stands of one troop type, and how many of them are already picked. */
    private record Stock(int held, int picked, boolean mayBeSingle) {}

    private Map<Troops, Stock> stocks(Seq<Unit> picked) {
        return units.groupBy(Unit::troops)
                .mapValues(alike -> new Stock(
                        new TwoStands(alike, formUnits).total(),
                        picked.count(alike::contains),
                        alike.head().troops().smallestUnit() == 1));
    }

    /** Whether exactly {@code quota} stands can be taken, those already picked among them. */
    private boolean allows(int quota, Seq<Stock> stocks) {
        boolean[] reachable = new boolean[quota + 1];
        reachable[0] = true;
        for (Stock stock : stocks) {
            boolean[] next = new boolean[quota + 1];
            for (int taken = stock.picked(); taken <= Math.min(stock.held(), quota); taken++) {
                boolean lone = stock.held() - taken == 1 || (formUnits && taken == 1);
                for (int sum = taken; sum <= quota && (!lone || stock.mayBeSingle()); sum++) {
                    next[sum] |= reachable[sum - taken];
                }
            }
            reachable = next;
        }
        return reachable[quota];
    }
}
