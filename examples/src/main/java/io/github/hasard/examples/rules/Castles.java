package io.github.hasard.examples.rules;

import io.github.hasard.dice.Dice;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Verdict;
import io.github.hasard.edward.house.EdwardRule;
import io.github.hasard.edward.house.Effects;
import io.github.hasard.edward.house.Moments;
import io.github.hasard.edward.house.Tabletop;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hook;
import java.util.List;

/** A house rule for Edward I: he holds what he wins by building there. */
public final class Castles implements EdwardRule {
    @Override
    public String id() {
        return "castles";
    }

    @Override
    public Iterable<Hook<Tabletop>> hooks() {
        return List.of(
                Hook.on(Moments.BattleEnds.class, "A first victory in a region costs 50 for castles.", Castles::build),
                Hook.adding(
                        Moments.HostilityRoll.class,
                        "A region with castles rolls for hostility at -1.",
                        (now, roll) -> -now.counter(key(roll.region()))));
    }

    private static Effect<Tabletop> build(Tabletop now, Moments.BattleEnds battle) {
        return battle.verdict() == Verdict.VICTORY && now.counter(key(battle.region())) == 0
                ? Effects.lose(Dice.of(50)).andThen(Effects.count(key(battle.region()), 1))
                : Effect.nothing();
    }

    private static String key(Region region) {
        return "castles in " + region;
    }
}
