package io.github.hasard.joan.internal.rules.campaign;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Transition;
import io.github.hasard.joan.campaign.CampaignEvent;
import io.github.hasard.joan.internal.rules.sequence.Start;
import io.github.hasard.joan.internal.world.CampaignWorld;
import io.github.hasard.joan.internal.world.World;
import io.vavr.control.Option;

/** A chapter's battle begins on a table, with each side's Scheme Points to spend. It never waits on the agenda. */
public record Engaging(Start start) implements Step<CampaignWorld> {

    @Override
    public CampaignWorld run(CampaignWorld world, Flow<CampaignWorld> flow) {
        Transition<Position<World>> opening =
                start.plus(world.french(), world.english()).begin(battle -> battle);
        flow.emit(new CampaignEvent.ChapterBegan(world.leg().scenario().title(), false));
        opening.events().forEach(flow::emit);
        flow.then(new Fighting());
        return world.with(Option.some(opening.state()));
    }
}
