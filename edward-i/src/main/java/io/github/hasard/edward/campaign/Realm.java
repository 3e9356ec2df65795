package io.github.hasard.edward.campaign;

import io.github.hasard.data.Json;
import io.github.hasard.edward.internal.world.words.Forms;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** All that outlasts a battle. None of it is secret. */
@Value.Immutable(builder = false)
public interface Realm extends Json.Writable {
    /** The points with which each season begins, before taxes. */
    @Value.Parameter
    int base();

    /** From 1; 0 when the deck is used alone. */
    @Value.Default
    default int season() {
        return 0;
    }

    /** Points not yet spent this season. */
    @Value.Default
    default int treasury() {
        return 0;
    }

    /** What cards took beyond the treasury, to come off next season's points. */
    @Value.Default
    default int debt() {
        return 0;
    }

    /** One for each region, in the regions' order. */
    @Value.Default
    default Seq<Province> provinces() {
        return Array.of(Region.values()).map(Province::of);
    }

    /** Where Edward's present wife comes from. */
    @Value.Default
    default Option<Region> wife() {
        return Option.none();
    }

    /** The cards that have left the deck for good. */
    @Value.Default
    default Seq<Card> removedCards() {
        return Array.empty();
    }

    /** Used numbered cards, under the ruling that they stay out until a region has no other event left. */
    @Value.Default
    default Seq<Card> discards() {
        return Array.empty();
    }

    /** The region to which Edward goes in person this season, once he has chosen. */
    @Value.Default
    default Option<Region> edwardIn() {
        return Option.none();
    }

    /** Battles fought so far. */
    @Value.Default
    default int battles() {
        return 0;
    }

    /** How one region stands. */
    default Province province(Region region) {
        return provinces().get(region.ordinal());
    }

    /** This realm with a province in place of its region's. */
    default Realm withProvince(Province province) {
        return withProvinces(provinces().update(province.region().ordinal(), province));
    }

    @Override
    default Json toJson() {
        return Forms.REALM.write(this);
    }

    /** A realm before its first season, with a full deck. */
    static Realm of(int base) {
        return ImmutableRealm.of(base);
    }

    Realm withBase(int base);

    Realm withSeason(int season);

    Realm withTreasury(int treasury);

    Realm withDebt(int debt);

    Realm withProvinces(Seq<Province> provinces);

    Realm withWife(Option<Region> wife);

    Realm withRemovedCards(Seq<Card> removedCards);

    Realm withDiscards(Seq<Card> discards);

    Realm withEdwardIn(Option<Region> edwardIn);

    Realm withBattles(int battles);
}
