package io.github.hasard.edward.internal.rules.muster;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.internal.world.OrderOfBattle;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A hero joins the unit that his side picks, or the commander-in-chief if it has no unit. */
public record HeroJoins(Side side) implements Effect<World>, Decide<World, BattleMove.ChooseUnit> {
    public static final Declaration<HeroJoins> DECISION = Declaration.of("hero", HeroJoins.class);

    @Override
    public Seat seat(World world) {
        return side.seat();
    }

    @Override
    public String prompt(World world) {
        return "Choose a unit for a hero to join";
    }

    @Override
    public Description question(World world) {
        return DECISION.describe(this);
    }

    @Override
    public Seq<BattleMove.ChooseUnit> moves(World world) {
        return OrderOfBattle.choices(side, world.army(side).units());
    }

    @Override
    public World decided(World world, BattleMove.ChooseUnit move, Flow<World> flow) {
        return join(world, side, move.unit(), flow);
    }

    @Override
    public World skip(World world, Flow<World> flow) {
        flow.emit(new BattleEvent.HeroJoined(side, Option.none()));
        return world.with(
                side, OrderOfBattle.changeCommand(world.army(side), 0, chief -> chief.withHeroes(chief.heroes() + 1)));
    }

    @Override
    public String describe() {
        return side + " gains a hero";
    }

    public static World join(World world, Side side, int number, Flow<World> flow) {
        flow.emit(new BattleEvent.HeroJoined(side, Option.some(number)));
        return world.with(
                side, OrderOfBattle.changeUnit(world.army(side), number, unit -> unit.withHeroes(unit.heroes() + 1)));
    }
}
