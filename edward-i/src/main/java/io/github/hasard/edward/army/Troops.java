package io.github.hasard.edward.army;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.edward.internal.world.words.Forms;
import org.immutables.value.Value;

/** A troop type: what each stand of a unit is. Stands are of one type when their troops are equal. */
@Value.Immutable(lazyhash = true)
public interface Troops extends Json.Writable {
    /** A plural, such as {@code knights}. Stands count against the army list's entry of this name. */
    String name();

    /** What cards take them for. */
    Kind kind();

    /** Figures on a stand. */
    int figures();

    /** Their armour and mount. */
    Protection protection();

    /** Their morale class. */
    Morale morale();

    /** Whether they are drilled. */
    Training training();

    /** Their weapons in words, such as {@code lance and shield}. A battle on the grid looks for the words that it knows. */
    String weapons();

    /** Where they come from. */
    Nationality nationality();

    /** The cost of a stand; 0 if it is not known. */
    @Value.Default
    default int points() {
        return 0;
    }

    /** The fewest stands that make a unit. */
    default int smallestUnit() {
        return kind() == Kind.ENGINES ? 1 : 2;
    }

    /** The type as the cards write it: {@code 3FMC, veteran, irregular, lance and shield}. */
    default String profile() {
        return figures() + protection().name() + ", " + Names.words(morale()) + ", " + Names.words(training()) + ", "
                + weapons();
    }

    @Override
    default Json toJson() {
        return Forms.TROOPS.write(this);
    }

    /** An empty builder. Every attribute but the points must be set. */
    static Builder builder() {
        return new Builder();
    }

    /** Has a setter for each attribute. */
    final class Builder extends ImmutableTroops.Builder {
        Builder() {}
    }

    Troops withName(String name);

    Troops withKind(Kind kind);

    Troops withFigures(int figures);

    Troops withProtection(Protection protection);

    Troops withMorale(Morale morale);

    Troops withTraining(Training training);

    Troops withWeapons(String weapons);

    Troops withNationality(Nationality nationality);

    Troops withPoints(int points);
}
