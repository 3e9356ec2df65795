package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.ContestEvent;
import io.github.hasard.edward.campaign.ContestMove;
import io.github.hasard.edward.campaign.Opposition;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.world.ContestFigures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.edward.internal.world.words.Words;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Having seen all Edward's armies, the opponent may enlarge a region's from his war chest, if it is attacked. */
public record WarChest(Region region) implements Effect<World>, Decide.Explained<World, ContestMove.Spend> {
    private record Attack(Region region, int army, int enemyPoints, int warChest) {}

    public static final Declaration<Attack> DECISION = Declaration.of("spend", Attack.class)
            .field("region", Attack::region, Forms.REGION)
            .field("army", Attack::army, Forms.POINTS)
            .field("enemyPoints", Attack::enemyPoints, Forms.POINTS)
            .field("warChest", Attack::warChest, Forms.POINTS);

    /** The opponent banks a season's points. */
    public record Fill() implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            int income = rules(world).income();
            Opposition richer =
                    world.opposition().withWarChest(world.opposition().warChest() + income);
            flow.emit(new ContestEvent.ChestFilled(income, richer.warChest()));
            return world.with(richer);
        }

        @Override
        public String describe() {
            return "the opponent banks a season's points in his war chest";
        }
    }

    /** What the war chest can now pay for one army, from 0 up. */
    public static Seq<Integer> affordable(World world) {
        return rules(world).sums().filter(points -> points <= world.opposition().warChest());
    }

    @Override
    public Seat seat(World world) {
        return Side.OPPONENT.seat();
    }

    @Override
    public String prompt(World world) {
        Attack attack = attack(world);
        return "Spend from a war chest of " + attack.warChest() + " on the " + attack.enemyPoints()
                + " points that face " + attack.army() + " in " + region;
    }

    @Override
    public Description question(World world) {
        return DECISION.describe(attack(world));
    }

    @Override
    public Class<ContestMove.Spend> type() {
        return ContestMove.Spend.class;
    }

    @Override
    public Seq<ContestMove.Spend> moves(World world) {
        return world.realm().province(region).army() == 0
                        || world.opposition().front(region).hired() > 0
                ? Array.empty()
                : affordable(world).map(points -> new ContestMove.Spend(region, points));
    }

    @Override
    public Option<Move> read(World world, String text) {
        return Treasury.after("spend " + Names.of(region), text).map(points -> new ContestMove.Spend(region, points));
    }

    @Override
    public Option<Refusal> fault(World world, ContestMove.Spend move) {
        int held = world.opposition().warChest();
        return Option.when(
                move.region() == region,
                () -> move.points() > held
                        ? new Refusal("too-dear", "The war chest holds only " + held + " points.")
                        : new Refusal(
                                "chest-sum",
                                "The sums that may be spent on an army are "
                                        + Words.and(rules(world).sums().map(String::valueOf)) + "."));
    }

    @Override
    public World decided(World world, ContestMove.Spend move, Flow<World> flow) {
        if (move.points() == 0) {
            return world;
        }
        Opposition before = world.opposition();
        Opposition after = before.withWarChest(before.warChest() - move.points())
                .withFront(before.front(region).withHired(move.points()));
        flow.emit(new ContestEvent.ChestSpent(region, move.points(), after.warChest()));
        return world.with(after);
    }

    @Override
    public String describe() {
        return "if Edward attacks in " + region + ", the opponent may enlarge its army from his war chest";
    }

    private Attack attack(World world) {
        return new Attack(
                region,
                world.realm().province(region).army(),
                Hostility.enemyPoints(world, region),
                world.opposition().warChest());
    }

    private static ContestFigures.Chest rules(World world) {
        return world.figures().contest().get().warChest();
    }
}
