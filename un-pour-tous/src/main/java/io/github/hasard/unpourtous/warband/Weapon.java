package io.github.hasard.unpourtous.warband;

import io.github.hasard.data.Prose;
import io.github.hasard.unpourtous.table.Inches;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.immutables.value.Value;

/** A weapon, for fighting, for shooting or for both. */
@Value.Immutable(prehash = true)
@Value.Style(visibility = Value.Style.ImplementationVisibility.PACKAGE, overshadowImplementation = true, jdkOnly = true)
public abstract class Weapon {
    private static final Seq<Trait> UNSAID = Array.of(
            Trait.HAND_TO_HAND, Trait.FOUND, Trait.RAPIER, Trait.DAGGER, Trait.PISTOL, Trait.MUSKET, Trait.CUTLASS);

    Weapon() {}

    /** A weapon that costs nothing, adds nothing and has no range, to refine with the withers. */
    public static Weapon of(String key, String name, Seq<Trait> traits) {
        return ImmutableWeapon.builder().key(key).name(name).traits(traits).build();
    }

    /** Its name in files and moves. */
    public abstract String key();

    /** Its name in print. */
    public abstract String name();

    /** Its special rules. */
    public abstract Seq<Trait> traits();

    /** Its price in écus. */
    @Value.Default
    public int cost() {
        return 0;
    }

    /** What it adds to its user's Strength in a fight. */
    @Value.Default
    public int bonus() {
        return 0;
    }

    /** The Strength of its shot, or 0 for its user's. */
    @Value.Default
    public int strength() {
        return 0;
    }

    /** Its range in inches, or 0 if that depends on Strength or it cannot be shot. */
    @Value.Default
    public int range() {
        return 0;
    }

    /** The inches that it can be thrown for each point of its user's Strength. */
    @Value.Default
    public int rangePerStrength() {
        return 0;
    }

    /** The keys of the only warbands that may carry it; empty if any may. */
    @Value.Default
    public Seq<String> onlyFor() {
        return Array.empty();
    }

    @Value.Derived
    @Value.Auxiliary
    int traitBits() {
        return traits().foldLeft(0, (bits, trait) -> bits | 1 << trait.ordinal());
    }

    /** Whether it has a special rule. */
    public final boolean is(Trait trait) {
        return (traitBits() & 1 << trait.ordinal()) != 0;
    }

    /** Whether it can be shot or thrown. */
    public final boolean isMissile() {
        return range() > 0 || rangePerStrength() > 0;
    }

    /** How far it carries in the hands of a user of some Strength, in hundredths of an inch. */
    public final int reach(int userStrength) {
        return Inches.of(range() + rangePerStrength() * userStrength);
    }

    /** The Strength of its shot in the hands of a user of some Strength. */
    public final int shotStrength(int userStrength) {
        return strength() == 0 ? userStrength : strength();
    }

    /** Its figures and what its traits do, in a few words; empty for a plain weapon. */
    @Value.Lazy
    public String summary() {
        String reach = range() > 0 ? range() + " inches" : rangePerStrength() + " inches a point of Strength";
        return Array.of(
                        isMissile() ? "range " + reach : "",
                        strength() > 0 ? "Strength " + strength() : "",
                        bonus() != 0 ? Prose.signed(bonus()) + " Strength in a fight" : "")
                .reject(String::isEmpty)
                .appendAll(traits().removeAll(UNSAID).map(Trait::summary))
                .mkString(", ");
    }

    @Override
    public final String toString() {
        return name();
    }

    public abstract Weapon withKey(String key);

    public abstract Weapon withName(String name);

    public abstract Weapon withTraits(Seq<Trait> traits);

    public abstract Weapon withCost(int cost);

    public abstract Weapon withBonus(int bonus);

    public abstract Weapon withStrength(int strength);

    public abstract Weapon withRange(int range);

    public abstract Weapon withRangePerStrength(int rangePerStrength);

    public abstract Weapon withOnlyFor(Seq<String> onlyFor);
}
