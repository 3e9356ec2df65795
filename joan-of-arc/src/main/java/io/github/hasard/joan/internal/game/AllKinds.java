package io.github.hasard.joan.internal.game;

import io.github.hasard.game.Kinds;
import io.github.hasard.joan.internal.show.EventKinds;
import io.github.hasard.joan.internal.show.MoveKinds;
import io.github.hasard.joan.internal.show.ScenarioEventKinds;
import io.github.hasard.joan.internal.world.Itinerary;
import io.github.hasard.joan.internal.world.Scenario;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Every kind of decision, move and event, from the subjects that declare them. */
final class AllKinds {
    private AllKinds() {}

    static Kinds ofBattles(Seq<Scenario> scenarios) {
        return List.of(
                        io.github.hasard.joan.internal.rules.sequence.Decisions.ALL,
                        io.github.hasard.joan.internal.rules.movement.Decisions.ALL,
                        io.github.hasard.joan.internal.rules.combat.Decisions.ALL,
                        io.github.hasard.joan.internal.rules.skills.Decisions.ALL,
                        io.github.hasard.joan.internal.rules.doom.Decisions.ALL,
                        io.github.hasard.joan.internal.rules.cards.Decisions.ALL,
                        io.github.hasard.joan.internal.rules.chinon.Decisions.ALL,
                        io.github.hasard.joan.internal.rules.meung.Decisions.ALL,
                        io.github.hasard.joan.internal.rules.compiegne.Decisions.ALL,
                        io.github.hasard.joan.internal.rules.liberation.Decisions.ALL,
                        MoveKinds.OF_BATTLE,
                        EventKinds.ALL,
                        ScenarioEventKinds.of(scenarios))
                .reduceLeft(Kinds::plus);
    }

    static Kinds ofCampaign(Itinerary itinerary) {
        return ofBattles(itinerary.legs().map(Itinerary.Leg::scenario))
                .plus(io.github.hasard.joan.internal.rules.campaign.Decisions.ALL)
                .plus(MoveKinds.OF_CAMPAIGN)
                .plus(ScenarioEventKinds.ofCampaign(itinerary));
    }
}
