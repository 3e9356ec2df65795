package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.ContestEvent;
import io.github.hasard.edward.campaign.ContestMove;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Having seen the taxes and garrisons, the opponent may shift one quiet region's Hostility roll either way. */
public record Intrigue() implements Effect<World>, Ask<World> {
    public static final Declaration<Intrigue> DECISION = Declaration.of("intrigue", Intrigue.class);

    private static final Answers<Intrigue, World> ANSWERS = Answers.<Intrigue, World>none()
            .on(ContestMove.Incite.class, (asked, world, move, flow) -> shift(world, move.region(), 1, flow))
            .on(ContestMove.Restrain.class, (asked, world, move, flow) -> shift(world, move.region(), -1, flow))
            .on(ContestMove.Wait.class, (asked, world, move, flow) -> world);

    /** The world with a region's roll shifted up, for a direction of 1, or down, for -1. */
    public static World shifted(World world, Region region, int direction) {
        return world.with(world.opposition()
                .front(region)
                .withIntrigue(direction * world.figures().contest().get().intrigue()));
    }

    @Override
    public Seat seat(World world) {
        return Side.OPPONENT.seat();
    }

    @Override
    public String prompt(World world) {
        return "Incite or restrain one quiet region";
    }

    @Override
    public Description question(World world) {
        return DECISION.describe(this);
    }

    @Override
    public Seq<ContestMove> moves(World world) {
        if (world.opposition().fronts().exists(front -> front.intrigue() != 0)) {
            return Array.empty();
        }
        return world.realm()
                .provinces()
                .reject(Province::hostile)
                .map(Province::region)
                .flatMap(Intrigue::either)
                .append(new ContestMove.Wait());
    }

    @Override
    public Option<Move> read(World world, String text) {
        return Names.find(text, Array.of(Region.values()).<Move>flatMap(Intrigue::either), Move::text);
    }

    @Override
    public Option<Refusal> refusal(World world, Move move) {
        return Option.when(
                move instanceof ContestMove.Incite || move instanceof ContestMove.Restrain,
                new Refusal("already-risen", "Intrigue works only on a region that has not risen."));
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        return ANSWERS.play(this, world, move, flow);
    }

    @Override
    public String describe() {
        return "the opponent may make one quiet region more or less likely to rise";
    }

    private static Seq<ContestMove> either(Region region) {
        return Array.of(new ContestMove.Incite(region), new ContestMove.Restrain(region));
    }

    private static World shift(World world, Region region, int direction, Flow<World> flow) {
        World after = shifted(world, region, direction);
        flow.emit(new ContestEvent.Intrigued(
                region, after.opposition().front(region).intrigue()));
        return after;
    }
}
