package io.github.hasard.edward.internal.rules.combat;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.campaign.ContestEvent;
import io.github.hasard.edward.field.Aftermath;
import io.github.hasard.edward.internal.rules.campaign.BattleResult;
import io.github.hasard.edward.internal.rules.campaign.Casualties;
import io.github.hasard.edward.internal.rules.field.turn.Ending;
import io.github.hasard.edward.internal.rules.field.turn.Opening;
import io.github.hasard.edward.internal.world.Progress;
import io.github.hasard.edward.internal.world.Secrets;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Nested;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Result;
import io.github.hasard.game.Transition;
import io.vavr.control.Option;

/** The battle is fought out on the grid, and its verdict and casualties come back to the campaign. */
public record FoughtResult(FieldFigures figures) implements Effect<World> {
    /** The battle being fought, if there is one. */
    @SuppressWarnings("unchecked") // Only with() puts a position there.
    public static Option<Position<Field>> field(World world) {
        return world.contest().field().map(position -> (Position<Field>) position);
    }

    public static World with(World world, Position<Field> field) {
        return world.with(world.contest().withField(Option.some(field)));
    }

    /** From here the field keeps the secret entry point. */
    @Override
    public World run(World world, Flow<World> flow) {
        Transition<Position<Field>> begun = Opening.begin(figures, world);
        begun.events().forEach(flow::emit);
        flow.then(new Fighting());
        return with(world.with(Secrets.NONE), begun.state());
    }

    @Override
    public String describe() {
        return "the battle is fought on the grid";
    }

    record Fighting() implements Nested<World, Field>, Progress {
        @Override
        public Position<Field> inner(World world) {
            return field(world).get();
        }

        @Override
        public World withInner(World world, Position<Field> inner) {
            return with(world, inner);
        }

        @Override
        public World finish(World world, Result result, Flow<World> flow) {
            Field field = inner(world).world();
            Aftermath aftermath = Ending.aftermath(field);
            flow.emit(new ContestEvent.FightingEnded(
                    world.inHand().region(), field.turn(), field.loss(Side.EDWARD), field.loss(Side.OPPONENT)));
            flow.then(new BattleResult(
                    aftermath.verdict(),
                    Option.some(
                            new Casualties(aftermath.casualties(Side.EDWARD), aftermath.casualties(Side.OPPONENT)))));
            return world.with(world.contest().withField(Option.none()));
        }

        @Override
        public Underway underway(World world) {
            return Progress.in(world, Underway.Stage.BATTLE);
        }
    }
}
