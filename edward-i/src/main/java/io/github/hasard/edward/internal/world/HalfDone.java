package io.github.hasard.edward.internal.world;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.campaign.Region;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** What is under way, as the steps fill it in. */
@Value.Immutable(builder = false)
@Value.Style(visibility = Value.Style.ImplementationVisibility.PACKAGE, overshadowImplementation = true, jdkOnly = true)
public interface HalfDone extends Underway {
    @Override
    @Value.Parameter
    Underway.Stage stage();

    @Override
    @Value.Parameter
    Region region();

    @Override
    @Value.Default
    default Option<Side> side() {
        return Option.none();
    }

    @Override
    @Value.Default
    default Option<Integer> condition() {
        return Option.none();
    }

    @Override
    @Value.Default
    default Seq<String> picked() {
        return Array.empty();
    }

    @Override
    @Value.Default
    default Seq<Underway.Total> rolls() {
        return Array.empty();
    }

    @Override
    @Value.Default
    default int edge() {
        return 0;
    }

    @Override
    @Value.Default
    default int pointsLeft() {
        return 0;
    }

    @Override
    @Value.Default
    default int standsLeft() {
        return 0;
    }

    @Override
    @Value.Default
    default int capacityLeft() {
        return 0;
    }

    /** A stage with nothing half done. */
    static HalfDone of(Underway.Stage stage, Region region) {
        return ImmutableHalfDone.of(stage, region);
    }

    HalfDone withSide(Option<Side> side);

    HalfDone withCondition(Option<Integer> condition);

    HalfDone withPicked(Seq<String> picked);

    HalfDone withRolls(Seq<Underway.Total> rolls);

    HalfDone withEdge(int edge);

    HalfDone withPointsLeft(int pointsLeft);

    HalfDone withStandsLeft(int standsLeft);

    HalfDone withCapacityLeft(int capacityLeft);
}
