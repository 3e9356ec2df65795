package io.github.hasard.edward.internal.show;

import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.EventCondition;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.internal.rules.muster.Recruit;
import io.github.hasard.edward.internal.world.Progress;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Agenda;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** How far a battle and its card have come, read from the world and the steps that wait. */
final class Proceedings {
    private Proceedings() {}

    static Option<Underway> underway(World world, Agenda<World> agenda) {
        if (agenda.top() instanceof Progress step) {
            return Option.some(step.underway(world));
        }
        // A purchase may ask where it goes, and the muster waits just below.
        if (!agenda.rest().isEmpty() && agenda.rest().top() instanceof Recruit muster) {
            return Option.some(muster.underway(world));
        }
        return world.battle().filter(battle -> !battle.ready()).map(battle -> Progress.in(world, Underway.Stage.EVENT));
    }

    static Seq<EventCondition> conditions(World world, Battle battle) {
        boolean remarriage = battle.consequences()
                .flatMap(event -> event instanceof CampaignEvent.Married married
                        ? List.of(married.again())
                        : List.<Boolean>empty())
                .getOrElse(world.realm().wife().isDefined());
        boolean allApply = remarriage || world.figures().rulings().firstAceAffectsBattle();
        return battle.card()
                .toArray()
                .flatMap(world.figures()::conditions)
                .zipWithIndex((condition, i) -> new EventCondition(
                        i + 1,
                        battle.cancelled().contains(i + 1)
                                ? EventCondition.Status.CANCELLED
                                : condition.afterRemarriage() && !allApply
                                        ? EventCondition.Status.LEFT_OUT
                                        : EventCondition.Status.STANDS,
                        condition.effect().describe(),
                        condition.written()));
    }
}
