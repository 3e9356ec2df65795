package io.github.hasard.edward;

import io.github.hasard.data.Names;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.army.Wagon;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;

/** Everything that a card can change, as short facts that a test can state. */
public final class Facts {
    private Map<String, String> facts = LinkedHashMap.empty();

    private Facts() {}

    public static Map<String, String> of(EdwardState state) {
        var all = new Facts();
        Battle battle = state.battle().get();
        all.army("E", battle.edward());
        all.army("O", battle.opponent());
        all.put("weather", Names.of(battle.weather()));
        battle.terrain()
                .forEachWithIndex((feature, i) -> all.put(
                        "terrain" + (i + 1),
                        Names.of(feature.feature()) + " by "
                                + Names.of(feature.placedBy()) + " " + Names.of(feature.timing()) + " "
                                + Names.of(feature.course())
                                + feature.inches()
                                        .toList()
                                        .map(inches -> " " + Names.of(inches._1) + "=" + inches._2)
                                        .mkString()));
        state.secretEntry().forEach(point -> all.put("entry", Names.of(point)));
        all.realm(state.realm());
        return all.facts;
    }

    private void realm(Realm realm) {
        put("treasury", realm.treasury());
        put("debt", realm.debt());
        put("base", realm.base());
        put("removed", realm.removedCards().mkString(" "));
        realm.wife().forEach(region -> put("wife", region));
        for (Province province : realm.provinces()) {
            put("hostility " + province.region(), province.hostilityModifier());
            put("marriages " + province.region(), province.marriages());
            put("wins " + province.region(), province.wins() + "/" + province.winsInARow());
        }
        put("garrisons", realm.provinces().map(Province::garrison).sum());
    }

    private void army(String side, Army army) {
        put(
                side + " priests",
                army.priests() + (army.priestsArrivalTurn() > 0 ? " on turn " + army.priestsArrivalTurn() : ""));
        put(side + " wagons", army.wagons().map(Wagon::capacity).mkString(" "));
        army.relics().forEach(relic -> put(side + " relic", relic.withPriest() ? "with priest" : "with commander"));
        army.camp().forEach(inches -> put(side + " camp", inches));
        army.commands().forEachWithIndex((command, i) -> {
            put(
                    side + " leader" + (i + 1),
                    Names.of(command.leader().quality()) + (command.leader().king() ? " king" : ""));
            put(
                    side + " command" + (i + 1),
                    Names.of(command.deployment())
                            + count(" turn ", command.arrivalTurn())
                            + count(" advance ", command.advanceTurns())
                            + count(" halted ", command.haltedTurns())
                            + count(" half-rate ", command.halfRateTurns())
                            + count(" heroes ", command.heroes()));
            for (Unit unit : command.units()) {
                put(
                        side + unit.number(),
                        unit.stands() + " " + Names.of(unit.troops().morale()) + " "
                                + unit.troops().name() + " in " + (i + 1));
                unit.arrival()
                        .forEach(arrival -> put(
                                side + unit.number() + " arrives", arrival.turn() + " " + Names.of(arrival.entry())));
                if (unit.heroes() > 0) {
                    put(side + unit.number() + " heroes", unit.heroes());
                }
            }
        });
    }

    private static String count(String name, int count) {
        return count == 0 ? "" : name + count;
    }

    private void put(String key, Object value) {
        facts = facts.put(key, value.toString());
    }
}
