package io.github.hasard.effect;

record When<W>(Condition<W> condition, Effect<W> then, Effect<W> otherwise) implements Effect<W> {
    @Override
    public W run(W world, Flow<W> flow) {
        flow.then(condition.holds(world) ? then : otherwise);
        return world;
    }

    @Override
    public String describe() {
        String rule = "if " + condition.describe() + ", " + then.describe();
        return otherwise.equals(Effect.nothing()) ? rule : rule + "; otherwise " + otherwise.describe();
    }
}
