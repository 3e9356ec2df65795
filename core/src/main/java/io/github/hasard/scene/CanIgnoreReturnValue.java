package io.github.hasard.scene;

/** Tells Error Prone, which goes by the name alone, that a method returns its object only so that calls can chain. */
@interface CanIgnoreReturnValue {}
