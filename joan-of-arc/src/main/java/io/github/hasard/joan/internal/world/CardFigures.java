package io.github.hasard.joan.internal.world;

import io.github.hasard.joan.army.Card;
import org.immutables.value.Value;

/** The library's own cards. */
@Value.Immutable
@Value.Style(visibility = Value.Style.ImplementationVisibility.PACKAGE, overshadowImplementation = true, jdkOnly = true)
public interface CardFigures extends Card {
    /** Builds a card. */
    final class Builder extends ImmutableCardFigures.Builder {}
}
