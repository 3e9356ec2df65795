package io.github.hasard.effect;

import io.github.hasard.game.Event;

record Emit<W>(Event event) implements Effect<W> {
    @Override
    public W run(W world, Flow<W> flow) {
        flow.emit(event);
        return world;
    }

    @Override
    public String describe() {
        return "announce \"" + event.text() + "\"";
    }
}
