package io.github.hasard.edward.internal.world;

import io.github.hasard.data.Names;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.campaign.Front;
import io.github.hasard.edward.campaign.Opposition;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.house.Tabletop;
import io.github.hasard.effect.Hooks;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;

/** All that the rules act on. Everything but {@link #secrets} and a {@link Contest#field field} is public. */
public record World(
        Figures figures,
        Realm realm,
        Option<Battle> battle,
        Focus focus,
        Secrets secrets,
        SortedMap<String, Integer> counters,
        Departed departed,
        Contest contest)
        implements Tabletop {

    public static World of(Figures figures, Realm realm, Option<Battle> battle) {
        return new World(
                figures, realm, battle, Focus.NONE, Secrets.NONE, TreeMap.empty(), Departed.NONE, Contest.NONE);
    }

    /** The battle in hand; only steps within one may ask. */
    public Battle inHand() {
        return battle.get();
    }

    public Army army(Side side) {
        return inHand().army(side);
    }

    /** The province of the battle in hand. */
    public Province province() {
        return realm.province(inHand().region());
    }

    public HouseRules houseRules() {
        return figures.houseRules();
    }

    /** What house rules add at a moment that takes a number. */
    public int added(Object moment) {
        Hooks<World> hooks = houseRules().hooks();
        return hooks.hears(moment.getClass()) ? hooks.sum(this, moment) : 0;
    }

    @Override
    public int counter(String key) {
        return counters.getOrElse(key, 0);
    }

    @Override
    public Troops troops(String name) {
        return Names.find(name, figures.troops().values(), Troops::name)
                .getOrElseThrow(() -> new IllegalArgumentException(
                        Names.unknown("troop type", name, figures.troops().keySet())));
    }

    @Override
    public int victories() {
        return figures.victory().wins(realm);
    }

    public World with(Realm changed) {
        return new World(figures, changed, battle, focus, secrets, counters, departed, contest);
    }

    public World with(Province province) {
        return with(realm.withProvince(province));
    }

    public World with(Battle changed) {
        return new World(figures, realm, Option.some(changed), focus, secrets, counters, departed, contest);
    }

    public World with(Side side, Army army) {
        return with(inHand().withArmy(side, army));
    }

    /** This world with an army that may have lost whole units. */
    public World withThinned(Side side, Army army) {
        return new World(
                figures,
                realm,
                Option.some(inHand().withArmy(side, army)),
                focus,
                secrets,
                counters,
                departed.and(side, army(side)),
                contest);
    }

    public World with(Focus changed) {
        return new World(figures, realm, battle, changed, secrets, counters, departed, contest);
    }

    public World with(Secrets changed) {
        return new World(figures, realm, battle, focus, changed, counters, departed, contest);
    }

    public World with(Contest changed) {
        return new World(figures, realm, battle, focus, secrets, counters, departed, changed);
    }

    public World with(Opposition changed) {
        return with(contest.with(changed));
    }

    public World with(Front front) {
        return with(opposition().withFront(front));
    }

    public Opposition opposition() {
        return contest.opposition();
    }

    public World withCounter(String key, int count) {
        return new World(
                figures,
                realm,
                battle,
                focus,
                secrets,
                count == 0 ? counters.remove(key) : counters.put(key, count),
                departed,
                contest);
    }

    /** This world once the battle in hand, with its secrets, is over. */
    public World withoutBattle() {
        Departed all = battle.map(
                        over -> departed.and(Side.EDWARD, over.edward()).and(Side.OPPONENT, over.opponent()))
                .getOrElse(departed);
        return new World(figures, realm, Option.none(), focus, Secrets.NONE, counters, all, contest);
    }

    /** Without the secrets, since a house rule is handed this very value. */
    @Override
    public String toString() {
        return figures + " " + realm + " " + battle + " " + focus + " " + counters;
    }
}
