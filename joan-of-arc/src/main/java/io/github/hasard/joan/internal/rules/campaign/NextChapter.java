package io.github.hasard.joan.internal.rules.campaign;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterBegan;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterSkipped;
import io.github.hasard.joan.campaign.CampaignMove;
import io.github.hasard.joan.campaign.CampaignMove.Settle;
import io.github.hasard.joan.internal.rules.sequence.Start;
import io.github.hasard.joan.internal.world.CampaignWorld;
import io.vavr.collection.Seq;

/** The next scenario is played, reported from the players' own table or, if it is optional, skipped. */
public record NextChapter() implements Ask<CampaignWorld> {

    private static final Answers<NextChapter, CampaignWorld> ANSWERS = Answers.<NextChapter, CampaignWorld>none()
            .on(CampaignMove.Play.class, (next, world, play, flow) -> play(world, flow))
            .on(Settle.class, NextChapter::settle);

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
    public Seq<CampaignMove> moves(CampaignWorld world) {
        return world.leg().ways();
    }

    @Override
    public CampaignWorld resume(CampaignWorld world, Move move, Flow<CampaignWorld> flow) {
        return ANSWERS.play(this, world, move, flow);
    }

    private static CampaignWorld play(CampaignWorld world, Flow<CampaignWorld> flow) {
        flow.then(new Engaging(Start.of(world.leg().scenario())));
        return world;
    }

    private CampaignWorld settle(CampaignWorld world, Settle settle, Flow<CampaignWorld> flow) {
        return switch (settle.way()) {
            case STAND_IN -> play(world, flow);
            case REPORT -> {
                flow.emit(new ChapterBegan(world.leg().chapter().title(), true));
                flow.then(Reporting.of(world));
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
