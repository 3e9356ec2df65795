package io.github.hasard.edward.campaign;

import io.github.hasard.data.Json;
import io.github.hasard.edward.internal.world.words.Forms;
import org.immutables.value.Value;

/** How one region stands with Edward. Tax, garrison, hostility and army last for a season, but a rising of the two-player campaign lasts until he wins there. */
@Value.Immutable(builder = false)
public interface Province extends Json.Writable {
    /** Which region it is. */
    @Value.Parameter
    Region region();

    /** The rate at which it is taxed. */
    @Value.Default
    default Tax tax() {
        return Tax.FULL;
    }

    /** The points of Edward's garrison. */
    @Value.Default
    default int garrison() {
        return 0;
    }

    /** Whether it has risen this season. */
    @Value.Default
    default boolean hostile() {
        return false;
    }

    /** The points of the army that Edward has sent, until its battle begins. */
    @Value.Default
    default int army() {
        return 0;
    }

    /** What cards have added to its next Hostility roll. */
    @Value.Default
    default int hostilityModifier() {
        return 0;
    }

    /** Battles that Edward has won there. The two-player campaign keeps only those that count, and neglect erases them. */
    @Value.Default
    default int wins() {
        return 0;
    }

    /** How many of its latest battles, in a row, Edward has won. */
    @Value.Default
    default int winsInARow() {
        return 0;
    }

    /** Edward's marriages there that count towards victory. */
    @Value.Default
    default int marriages() {
        return 0;
    }

    /** Whether it has been beaten twice in a row, so that the cards' modifiers pass it by. */
    default boolean isSubdued() {
        return winsInARow() >= 2;
    }

    @Override
    default Json toJson() {
        return Forms.PROVINCE.write(this);
    }

    /** A region as a campaign finds it. */
    static Province of(Region region) {
        return ImmutableProvince.of(region);
    }

    Province withRegion(Region region);

    Province withTax(Tax tax);

    Province withGarrison(int garrison);

    Province withHostile(boolean hostile);

    Province withArmy(int army);

    Province withHostilityModifier(int hostilityModifier);

    Province withWins(int wins);

    Province withWinsInARow(int winsInARow);

    Province withMarriages(int marriages);
}
