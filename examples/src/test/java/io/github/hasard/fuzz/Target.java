package io.github.hasard.fuzz;

/** One way into the library. It returns on a result or on the documented refusal, and throws on anything else. */
interface Target {
    void feed(Input input);
}
