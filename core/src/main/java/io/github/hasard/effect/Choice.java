package io.github.hasard.effect;

import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;

record Choice<W>(Chooser<W> chooser, String prompt, Seq<Tuple2<String, Effect<W>>> options)
        implements Effect<W>, Decide<W, Pick> {
    @Override
    public Seat seat(W world) {
        return chooser.seat(world);
    }

    @Override
    public String prompt(W world) {
        return prompt;
    }

    @Override
    public Seq<Pick> moves(W world) {
        return options.map(option -> new Pick(option._1));
    }

    @Override
    public Description question(W world) {
        return EffectKinds.PICK.describe(prompt);
    }

    @Override
    public W decided(W world, Pick move, Flow<W> flow) {
        flow.emit(new Picked(seat(world), prompt, move.text()));
        flow.then(options.find(option -> option._1.equals(move.text())).get()._2);
        return world;
    }

    @Override
    public String describe() {
        return options.map(option -> option._1 + " (" + option._2.describe() + ")")
                .mkString(chooser.describe() + " chooses ", " or ", "");
    }
}
