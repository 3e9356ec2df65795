package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.rules.cards.DrawEvent;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Edward's answer to the regions that have risen. */
public final class War {
    private War() {}

    /** What a hostile region puts in the field before attrition: its own points, and the tax that it kept. */
    public static int enemyPoints(Figures figures, Province province) {
        return figures.armies().enemyPoints().get(province.region()).get()
                + figures.money().tax(province);
    }

    record SendArmy(Region region) implements EdwardChooses {
        @Override
        public String prompt(World world) {
            return "Send an army against "
                    + enemyPoints(world.figures(), world.realm().province(region)) + " points in " + region;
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
            return Points.after("army " + Names.of(region), text)
                    .map(points -> new CampaignMove.SendArmy(region, points));
        }

        @Override
        public Option<Refusal> refusal(World world, Move move) {
            if (!(move instanceof CampaignMove.SendArmy army) || army.region() != region) {
                return Option.none();
            }
            Figures.Armies armies = world.figures().armies();
            return Points.tooDear(world, army.points())
                    .orElse(Option.some(new Refusal(
                            "army-size",
                            "An army is of " + armies.smallest() + " to " + armies.largest() + " points, in steps of "
                                    + armies.step() + ".")));
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            int points = ((CampaignMove.SendArmy) move).points();
            if (points == 0) {
                int cost = world.figures().money().unfoughtCost();
                flow.emit(new CampaignEvent.LeftUnfought(region, cost));
                return Points.cutBase(world, cost);
            }
            flow.emit(new CampaignEvent.ArmySent(region, points));
            return Points.spend(world.with(world.realm().province(region).withArmy(points)), points);
        }
    }

    record Lead() implements EdwardChooses {
        @Override
        public String prompt(World world) {
            return "Choose the army that Edward leads in person";
        }

        @Override
        public Seq<CampaignMove.Lead> moves(World world) {
            return invaded(world).map(CampaignMove.Lead::new);
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            Region region = ((CampaignMove.Lead) move).region();
            flow.emit(new CampaignEvent.EdwardLeads(region));
            return world.with(world.realm().withEdwardIn(Option.some(region)));
        }
    }

    /** Edward orders the season's battles, which matters because cards leave the deck. */
    record NextBattle(boolean onTable) implements EdwardChooses {
        @Override
        public String prompt(World world) {
            return "Choose the next battle";
        }

        @Override
        public Seq<CampaignMove.Fight> moves(World world) {
            return invaded(world).map(CampaignMove.Fight::new);
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            flow.then(new March.Attrition(((CampaignMove.Fight) move).region(), Option.none()));
            flow.then(new DrawEvent());
            flow.then(onTable ? new Resolution.Report() : new Resolution.Weigh());
            flow.then(this);
            return world;
        }
    }

    private static Seq<Region> invaded(World world) {
        return world.realm().provinces().filter(province -> province.army() > 0).map(Province::region);
    }
}
