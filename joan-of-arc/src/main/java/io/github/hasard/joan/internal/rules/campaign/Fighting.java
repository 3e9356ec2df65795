package io.github.hasard.joan.internal.rules.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Nested;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Result;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.campaign.CampaignEvent.BattleEnded;
import io.github.hasard.joan.internal.world.CampaignWorld;
import io.github.hasard.joan.internal.world.World;
import io.vavr.control.Option;

/** A battle is played. The last one decides the campaign. */
record Fighting() implements Nested<CampaignWorld, World> {

    @Override
    public Position<World> inner(CampaignWorld world) {
        return world.battle().get();
    }

    @Override
    public CampaignWorld withInner(CampaignWorld world, Position<World> inner) {
        return world.with(Option.some(inner));
    }

    @Override
    public CampaignWorld finish(CampaignWorld world, Result result, Flow<CampaignWorld> flow) {
        World table = inner(world).world();
        flow.emit(new BattleEnded(result.summary(), Option.some(result)));
        return Showing.close(
                world.withPoints(table.schemePoints(Side.FRENCH), table.schemePoints(Side.ENGLISH)),
                showing(table, result, Side.FRENCH),
                showing(table, result, Side.ENGLISH),
                result.ending(),
                flow);
    }

    private static Showing showing(World table, Result result, Side side) {
        int down = table.pieces(piece -> piece.isEnemyOf(side)
                        && piece.is(Kind.CHARACTER)
                        && (piece.status().isDisrupted() || piece.status() == Status.DESTROYED))
                .size();
        return new Showing(
                result.winners().contains(Names.of(side)), result.scores().getOrElse(Names.of(side), 0), down);
    }
}
