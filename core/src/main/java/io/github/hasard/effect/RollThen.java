package io.github.hasard.effect;

import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;

record RollThen<W>(String what, Dice dice, Sequel<W> sequel) implements Effect<W>, Rolling<W, Integer> {
    @Override
    public String what(W world) {
        return what;
    }

    @Override
    public Roll<Integer> roll(W world) {
        return dice;
    }

    @Override
    public W settle(W world, Throw<Integer> thrown, Flow<W> flow) {
        flow.emit(Rolled.of(what, dice, thrown));
        flow.then(sequel.after(thrown.result()));
        return world;
    }

    @Override
    public String describe() {
        return sequel.describe(dice.toString());
    }
}
