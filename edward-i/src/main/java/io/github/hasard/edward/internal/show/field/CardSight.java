package io.github.hasard.edward.internal.show.field;

import io.github.hasard.data.Json;
import io.github.hasard.dice.Distribution;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.field.Battlefield;
import io.github.hasard.edward.field.Exchange;
import io.github.hasard.edward.field.FieldView;
import io.github.hasard.edward.field.UnitId;
import io.github.hasard.edward.internal.show.SeatView;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.scene.Scene;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** A view of a battle while its card is being applied, which is that of the event. */
public record CardSight(SeatView event) implements FieldView {
    @Override
    public Battle battle() {
        return event.battle().get();
    }

    @Override
    public Option<Battlefield> field() {
        return Option.none();
    }

    @Override
    public Either<Refusal, Distribution<Exchange>> oddsOfCharge(UnitId unit, UnitId target, boolean defending) {
        return Either.left(FieldSight.absent(unit));
    }

    @Override
    public Either<Refusal, Distribution<Exchange>> oddsOfVolley(UnitId unit, UnitId target, boolean defending) {
        return Either.left(FieldSight.absent(unit));
    }

    @Override
    public Seat seat() {
        return event.seat();
    }

    @Override
    public String board() {
        return event.board();
    }

    @Override
    public Scene scene() {
        return event.scene();
    }

    @Override
    public Scene bareScene() {
        return event.bareScene();
    }

    @Override
    public String explain(Move move) {
        return event.explain(move);
    }

    @Override
    public Json toJson() {
        return FieldForms.VIEW.write(this);
    }
}
