package io.github.hasard.cli.table;

/** Tells Error Prone, which goes by the name alone, that a class's methods return it only so that calls can be chained. */
@interface CanIgnoreReturnValue {}
