package io.github.hasard.joan.internal.world;

import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Skill;
import io.vavr.collection.Seq;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A card with its traits and powers in the form that the rules run. It is equal by value. */
public final class Profile {

    private final Card card;
    private final Trait[] traits;
    private final Power[] powers;
    private final long skills;
    private final long granted;

    public Profile(Card card, Seq<Trait> traits, Seq<Power> powers) {
        this.card = card;
        this.traits = new Trait[traits.length()];
        Arrays.setAll(this.traits, traits::get);
        this.powers = new Power[powers.length()];
        Arrays.setAll(this.powers, powers::get);
        this.skills = bits(card.skills());
        long given = 0;
        for (Trait trait : this.traits) {
            given |= trait instanceof Trait.Grant grant ? bit(grant.skill()) : 0;
        }
        this.granted = given;
    }

    public static long bit(Skill skill) {
        return 1L << skill.ordinal();
    }

    public static long bits(Seq<Skill> skills) {
        return skills.foldLeft(0L, (bits, skill) -> bits | bit(skill));
    }

    public Card card() {
        return card;
    }

    /** Shared for speed: never write to it. */
    public Trait[] traits() {
        return traits;
    }

    /** Shared for speed: never write to it. */
    public Power[] powers() {
        return powers;
    }

    public Power power(String name) {
        int index = 0;
        while (!powers[index].name().equals(name)) {
            index++;
        }
        return powers[index];
    }

    /** The {@link #bit}s of the skills that its traits give or take away. */
    long granted() {
        return granted;
    }

    long skills() {
        return skills;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Profile that
                        && card.equals(that.card)
                        && Arrays.equals(traits, that.traits)
                        && Arrays.equals(powers, that.powers));
    }

    @Override
    public int hashCode() {
        return card.key().hashCode();
    }

    @Override
    public String toString() {
        return card.key();
    }
}
