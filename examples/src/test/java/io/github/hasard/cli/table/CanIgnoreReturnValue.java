package io.github.hasard.cli.table;

/** Tells Error Prone, which goes by the name alone, that a method is called for its checks as well as its result. */
@interface CanIgnoreReturnValue {}
