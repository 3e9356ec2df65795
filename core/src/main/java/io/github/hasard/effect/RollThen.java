package io.github.hasard.effect;

import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.game.Event;

record RollThen<W>(String what, Dice dice, Sequel<W> sequel) implements Draw<W, Integer> {
    @Override
    public String what(W world) {
        return what;
    }

    @Override
    public Roll<Integer> roll(W world) {
        return dice;
    }

    @Override
    public Event report(W world, Throw<Integer> thrown) {
        return Rolled.of(what, dice, thrown);
    }

    @Override
    public Effect<W> after(W world, Integer total) {
        return sequel.after(total);
    }

    @Override
    public String describe() {
        return sequel.describe(dice.toString());
    }
}
