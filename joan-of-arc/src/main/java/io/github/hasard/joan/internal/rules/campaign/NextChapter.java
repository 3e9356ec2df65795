package io.github.hasard.joan.internal.rules.campaign;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterBegan;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterSkipped;
import io.github.hasard.joan.campaign.CampaignMove;
import io.github.hasard.joan.campaign.CampaignMove.Settle;
import io.github.hasard.joan.campaign.Chapter;
import io.github.hasard.joan.internal.world.CampaignWorld;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The next scenario is played. One from another box may instead be reported or, if it is optional, skipped. */
public record NextChapter() implements Decide<CampaignWorld, Settle> {

    @Override
    public Seat seat(CampaignWorld world) {
        return world.itinerary().seats().head();
    }

    @Override
    public String prompt(CampaignWorld world) {
        return "Choose how to settle " + world.leg().chapter().title();
    }

    @Override
    public Description question(CampaignWorld world) {
        return Decisions.SETTLE.describe(world.leg().chapter());
    }

    @Override
    public Seq<Settle> moves(CampaignWorld world) {
        Chapter chapter = world.leg().chapter();
        List<CampaignMove.Way> ways =
                chapter.fromAnotherBox() ? world.itinerary().ways() : List.of(CampaignMove.Way.STAND_IN);
        return ways.filter(way -> way != CampaignMove.Way.SKIP || chapter.optional())
                .map(Settle::new);
    }

    @Override
    public CampaignWorld decided(CampaignWorld world, Settle settle, Flow<CampaignWorld> flow) {
        return switch (settle.way()) {
            case STAND_IN -> Fighting.begin(world, flow);
            case REPORT -> {
                flow.emit(new ChapterBegan(world.leg().chapter().title(), true));
                flow.then(Reporting.of(world.leg().conversion()));
                yield world;
            }
            case SKIP -> {
                flow.emit(new ChapterSkipped(world.leg().chapter().title()));
                flow.then(this);
                yield world.skip();
            }
        };
    }
}
