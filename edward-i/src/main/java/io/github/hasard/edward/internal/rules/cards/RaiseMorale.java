package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.data.Form;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.battle.Lack;
import io.github.hasard.edward.battle.UnitEvent;
import io.github.hasard.edward.house.Group;
import io.github.hasard.edward.internal.world.OrderOfBattle;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.vavr.collection.Seq;

/** A side picks one unit to become fanatic, or else to rise one morale class. */
public record RaiseMorale(Side side, Group group, boolean toFanatic)
        implements Effect<World>, Decide<World, BattleMove.ChooseUnit> {
    static final Declaration<RaiseMorale> DECISION =
            Declaration.of("raise-morale", RaiseMorale.class).field("toFanatic", RaiseMorale::toFanatic, Form.flag());

    @Override
    public Seat seat(World world) {
        return side.seat();
    }

    @Override
    public String prompt(World world) {
        return "Choose a unit that " + change();
    }

    @Override
    public Description question(World world) {
        return DECISION.describe(this);
    }

    @Override
    public Seq<BattleMove.ChooseUnit> moves(World world) {
        return OrderOfBattle.choices(
                side,
                group.in(world.army(side))
                        .filter(unit -> raised(world, unit) != unit.troops().morale()));
    }

    @Override
    public World decided(World world, BattleMove.ChooseUnit move, Flow<World> flow) {
        return world.with(side, OrderOfBattle.changeUnit(world.army(side), move.unit(), unit -> {
            flow.emit(new BattleEvent.MoraleChanged(side, unit.troops(), unit.stands(), raised(world, unit)));
            flow.emit(new UnitEvent.UnitRegraded(side, unit.number(), raised(world, unit)));
            return unit.withTroops(unit.troops().withMorale(raised(world, unit)));
        }));
    }

    @Override
    public World skip(World world, Flow<World> flow) {
        return Notes.noEffect(world, Lacks.of(Lack.Cause.NO_MORALE_TO_GAIN, side, group), flow);
    }

    @Override
    public String describe() {
        return "one unit of " + side + "'s " + group + " " + change();
    }

    private String change() {
        return toFanatic ? "becomes fanatic" : "rises a morale class";
    }

    private Morale raised(World world, Unit unit) {
        return toFanatic
                ? Morale.FANATIC
                : world.figures().rulings().step(unit.troops().morale(), 1);
    }
}
