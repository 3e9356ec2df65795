package io.github.hasard.edward;

import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Kind;
import io.github.hasard.edward.army.Relic;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.field.FieldLawsTest;
import io.github.hasard.edward.internal.game.BattleGame;
import io.github.hasard.edward.internal.game.State;
import io.github.hasard.edward.internal.rules.combat.FoughtResult;
import io.github.hasard.edward.internal.world.Secrets;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seat;
import io.github.hasard.laws.Laws;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;

/** The laws, with what is particular to this game: its secrets, and what it conserves. */
public final class EdwardLaws {
    private EdwardLaws() {}

    public static Laws<EdwardState, EdwardView> of(Game<EdwardState, EdwardView> game) {
        return Laws.of(game)
                .secrets(EdwardLaws::disguise)
                .invariant(
                        "armies are legal",
                        state ->
                                state.battle().forAll(battle -> isLegal(battle.edward()) && isLegal(battle.opponent())))
                .invariant(
                        "no purse is negative",
                        state -> state.realm().treasury() >= 0
                                && state.realm().base() >= 0
                                && state.realm().debt() >= 0)
                .invariant(
                        "removed cards never return",
                        (before, after) -> after.realm()
                                .removedCards()
                                .startsWith(before.realm().removedCards()))
                .invariant(
                        "heroes are never lost in an event",
                        (before, after) -> after.battle().isEmpty() || heroes(after) >= heroes(before));
    }

    public static boolean isLegal(Army army) {
        Seq<Unit> units = army.units();
        return !army.commands().isEmpty()
                && units.distinctBy(Unit::number).size() == units.size()
                && units.forAll(unit -> unit.stands() >= (unit.troops().kind() == Kind.ENGINES ? 1 : 2))
                && (army.priests() > 0 || !army.relics().exists(Relic::withPriest))
                && army.wagons().forAll(wagon -> wagon.capacity() >= 0);
    }

    private static int heroes(EdwardState state) {
        return state.battle()
                .map(battle -> battle.edward().heroes() + battle.opponent().heroes())
                .getOrElse(0);
    }

    /** Edward cannot know the entry point, nor the opponent Edward's storm shift, nor the spectator either. A field has secrets of its own. */
    private static EdwardState disguise(EdwardState state, Seat seat, RandomGenerator random) {
        Position<World> position = State.of(state).position();
        var field = FoughtResult.field(position.world());
        if (field.isDefined()) {
            var twin = (BattleGame.OnField) FieldLawsTest.disguise(new BattleGame.OnField(field.get()), seat, random);
            return new State(Position.of(FoughtResult.with(position.world(), twin.position()), position.agenda()));
        }
        Secrets secrets = position.world().secrets();
        Secrets other = new Secrets(
                secrets.stormShift().map(shift -> seat.name().equals("edward") ? shift : random.nextInt(3) - 1),
                secrets.entry()
                        .map(point -> seat.name().equals("opponent") ? point : EntryPoint.values()[random.nextInt(7)]));
        return new State(Position.of(position.world().with(other), position.agenda()));
    }
}
