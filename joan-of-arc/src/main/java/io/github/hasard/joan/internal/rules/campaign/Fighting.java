package io.github.hasard.joan.internal.rules.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Nested;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Result;
import io.github.hasard.game.Transition;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.campaign.CampaignEvent.BattleEnded;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterBegan;
import io.github.hasard.joan.internal.rules.sequence.Opening;
import io.github.hasard.joan.internal.world.CampaignWorld;
import io.github.hasard.joan.internal.world.Scenario;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.LinkedHashMap;
import io.vavr.control.Option;

/** A battle is played, with each side's Scheme Points to spend. The last one decides the campaign. */
record Fighting() implements Nested<CampaignWorld, World> {

    static CampaignWorld begin(CampaignWorld world, Flow<CampaignWorld> flow) {
        Scenario scenario = world.leg().scenario();
        World table = Opening.world(scenario)
                .plus(scenario.leader(Side.FRENCH), world.french(), Resource.SCHEME)
                .plus(scenario.leader(Side.ENGLISH), world.english(), Resource.SCHEME);
        Transition<Position<World>> opening = Position.start(table, Agenda.of(new Opening()));
        flow.emit(new ChapterBegan(scenario.title(), false));
        opening.events().forEach(flow::emit);
        flow.then(new Fighting());
        return world.with(Option.some(opening.state()));
    }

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
        flow.emit(new BattleEnded(result.summary()));
        CampaignWorld next = Showing.close(
                world.withPoints(table.schemePoints(Side.FRENCH), table.schemePoints(Side.ENGLISH)),
                showing(table, result, Side.FRENCH),
                showing(table, result, Side.ENGLISH),
                flow);
        if (next.index() < world.itinerary().legs().size()) {
            flow.then(new NextChapter());
        } else {
            String verdict = result.winners()
                    .headOption()
                    .map(side -> "The " + Words.title(side) + " win")
                    .getOrElse("Neither side wins");
            flow.end(new Result(
                    result.ending(),
                    result.winners(),
                    LinkedHashMap.of("french", next.french(), "english", next.english()),
                    verdict + " the campaign " + Words.ending(result.ending()) + "."));
        }
        return next;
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
