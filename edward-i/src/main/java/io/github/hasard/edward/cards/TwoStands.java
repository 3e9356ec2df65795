package io.github.hasard.edward.cards;

import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.vavr.collection.List;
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
        int wanted = Math.min(total(), formUnits ? Math.max(2, rolled) : rolled);
        if (!loneStandGoes && !allows(wanted, List.empty()) && wanted > (formUnits ? 2 : 0)) {
            wanted--;
        }
        while (!allows(wanted, List.empty())) {
            wanted++;
        }
        return wanted;
    }

    /** Whether exactly {@code quota} stands can be taken, counting one already picked for each of these units. */
    boolean allows(int quota, Seq<Unit> picked) {
        boolean[] reachable = new boolean[quota + 1];
        reachable[0] = true;
        for (Troops type : units.map(Unit::troops).distinct()) {
            int held = new TwoStands(units.filter(unit -> unit.troops().equals(type)), formUnits).total();
            boolean[] next = new boolean[quota + 1];
            for (int taken = picked.count(unit -> unit.troops().equals(type));
                    taken <= Math.min(held, quota);
                    taken++) {
                boolean lone = held - taken == 1 || (formUnits && taken == 1);
                for (int sum = taken; sum <= quota && (!lone || type.smallestUnit() == 1); sum++) {
                    next[sum] |= reachable[sum - taken];
                }
            }
            reachable = next;
        }
        return reachable[quota];
    }
}
