package io.github.hasard.edward.internal.rules.combat;

import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Verdict;
import io.github.hasard.edward.internal.rules.campaign.BattleResult;
import io.github.hasard.edward.internal.rules.campaign.EdwardChooses;
import io.github.hasard.edward.internal.world.Progress;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** The battle is fought on a table. Edward reports how it went, or leaves it to the quick resolver after all. */
public record TableResult()
        implements Effect<World>, EdwardChooses, Decide.OrPass<World, CampaignMove.Report>, Progress {
    public static final Declaration<Region> DECISION =
            Declaration.of("report", Region.class).field("region", region -> region, Forms.REGION);

    @Override
    public Underway underway(World world) {
        return Progress.in(world, Underway.Stage.BATTLE);
    }

    @Override
    public String prompt(World world) {
        return "Fight the battle in " + world.inHand().region() + ", and report how it went for Edward";
    }

    @Override
    public Description question(World world) {
        return DECISION.describe(world.inHand().region());
    }

    @Override
    public Seq<CampaignMove.Report> offers(World world) {
        return Array.of(Verdict.values()).map(CampaignMove.Report::new);
    }

    @Override
    public Move pass() {
        return new CampaignMove.QuickBattle();
    }

    @Override
    public World decided(World world, CampaignMove.Report move, Flow<World> flow) {
        flow.then(new BattleResult(move.verdict()));
        return QuickResult.reveal(world, flow);
    }

    @Override
    public World passed(World world, Flow<World> flow) {
        flow.then(new QuickResult());
        return world;
    }

    @Override
    public String describe() {
        return "the battle is fought on a table, and Edward reports the result";
    }
}
