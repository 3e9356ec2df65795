package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Edward's answer to a region that has risen. */
public record SendArmy(Region region)
        implements Effect<World>, EdwardChooses, Decide.Explained<World, CampaignMove.SendArmy> {
    private record Threat(Region region, int points) {}

    public static final Declaration<Threat> DECISION = Declaration.of("army", Threat.class)
            .field("region", Threat::region, Forms.REGION)
            .field("enemyPoints", Threat::points, Forms.POINTS);

    @Override
    public String prompt(World world) {
        return "Send an army against " + Hostility.enemyPoints(world, region) + " points in " + region;
    }

    @Override
    public Description question(World world) {
        return DECISION.describe(new Threat(region, Hostility.enemyPoints(world, region)));
    }

    @Override
    public Class<CampaignMove.SendArmy> type() {
        return CampaignMove.SendArmy.class;
    }

    @Override
    public Seq<CampaignMove.SendArmy> moves(World world) {
        if (!world.realm().province(region).hostile()) {
            return List.empty();
        }
        Figures.Armies armies = world.figures().armies();
        return Array.rangeClosedBy(
                        armies.smallest(),
                        Math.min(armies.largest(), world.realm().treasury()),
                        armies.step())
                .prepend(0)
                .map(points -> new CampaignMove.SendArmy(region, points));
    }

    @Override
    public Option<Move> read(World world, String text) {
        return Treasury.after("army " + Names.of(region), text)
                .map(points -> new CampaignMove.SendArmy(region, points));
    }

    @Override
    public Option<Refusal> fault(World world, CampaignMove.SendArmy move) {
        Figures.Armies armies = world.figures().armies();
        return Option.when(
                move.region() == region,
                () -> Treasury.tooDear(world, move.points())
                        .getOrElse(new Refusal(
                                "army-size",
                                "An army is of " + armies.smallest() + " to " + armies.largest()
                                        + " points, in steps of " + armies.step() + ".")));
    }

    @Override
    public World decided(World world, CampaignMove.SendArmy move, Flow<World> flow) {
        int points = move.points();
        if (points == 0) {
            return Neglect.suffer(world, region, flow);
        }
        flow.emit(new CampaignEvent.ArmySent(region, points));
        return Treasury.spend(world.with(world.realm().province(region).withArmy(points)), points);
    }

    @Override
    public String describe() {
        return "if " + region + " has risen, Edward sends an army there or his base falls";
    }

    /** The regions in which an army that Edward has sent is yet to fight. */
    public static Seq<Region> invaded(World world) {
        return world.realm().provinces().filter(province -> province.army() > 0).map(Province::region);
    }
}
