package io.github.hasard.joan.army;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.vavr.collection.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Some amount of each resource: what a player holds, a price, or a reward. It is immutable, and equal by value. */
public final class Purse implements Json.Writable {

    private static final Array<Resource> RESOURCES = Array.of(Resource.values());
    private static final Purse EMPTY = new Purse(new int[RESOURCES.size()]);

    private final int[] amounts;

    private Purse(int[] amounts) {
        this.amounts = amounts;
    }

    /** Nothing of any resource. */
    public static Purse empty() {
        return EMPTY;
    }

    /** An amount of one resource. */
    public static Purse of(int amount, Resource resource) {
        return EMPTY.with(amount, resource);
    }

    /** The amount of a resource. */
    public int get(Resource resource) {
        return amounts[resource.ordinal()];
    }

    /** This purse with one amount replaced. */
    public Purse with(int amount, Resource resource) {
        int[] changed = amounts.clone();
        changed[resource.ordinal()] = amount;
        return new Purse(changed);
    }

    /** This purse with an amount added, or taken if it is negative. */
    public Purse plus(int amount, Resource resource) {
        return with(get(resource) + amount, resource);
    }

    /** Both purses together. */
    public Purse plus(Purse other) {
        return other.held().foldLeft(this, (sum, resource) -> sum.plus(other.get(resource), resource));
    }

    /** The number of orders of every colour. */
    public int orders() {
        return get(Resource.ACTIVATION)
                + get(Resource.CHARGE)
                + get(Resource.INTERRUPTION)
                + get(Resource.REACTIVATION);
    }

    /** Whether every amount is zero. */
    public boolean isEmpty() {
        return Arrays.equals(amounts, EMPTY.amounts);
    }

    /** The resources whose amount is not zero. */
    public Array<Resource> held() {
        return RESOURCES.filter(resource -> get(resource) != 0);
    }

    @Override
    public Json toJson() {
        return held().foldLeft(Json.object(), (json, resource) -> json.with(Names.of(resource), get(resource)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Purse purse && Arrays.equals(amounts, purse.amounts);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(amounts);
    }

    /** The amounts in words. */
    @Override
    public String toString() {
        return isEmpty()
                ? "nothing"
                : held().map(resource -> resource.text(get(resource))).mkString(", ");
    }
}
