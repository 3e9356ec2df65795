package io.github.hasard.edward.internal.world;

import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.vavr.control.Option;

/** All that the rules act on. Everything but {@link #secrets} is public. */
public record World(Figures figures, Realm realm, Option<Battle> battle, Focus focus, Secrets secrets) {

    public static World of(Figures figures, Realm realm, Option<Battle> battle) {
        return new World(figures, realm, battle, Focus.NONE, Secrets.NONE);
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

    public int victories() {
        return figures.victory().wins(realm);
    }

    public World with(Realm changed) {
        return new World(figures, changed, battle, focus, secrets);
    }

    public World with(Province province) {
        return with(realm.withProvince(province));
    }

    public World with(Battle changed) {
        return new World(figures, realm, Option.some(changed), focus, secrets);
    }

    public World with(Side side, Army army) {
        return with(inHand().withArmy(side, army));
    }

    public World with(Focus changed) {
        return new World(figures, realm, battle, changed, secrets);
    }

    public World with(Secrets changed) {
        return new World(figures, realm, battle, focus, changed);
    }

    /** This world once the battle in hand, with its secrets, is over. */
    public World withoutBattle() {
        return new World(figures, realm, Option.none(), focus, Secrets.NONE);
    }
}
