package io.github.hasard.edward.internal.rules.muster;

import io.github.hasard.data.Form;
import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Wagon;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.battle.UnitEvent;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.OrderOfBattle;
import io.github.hasard.edward.internal.world.Progress;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Ask;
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
import java.util.ArrayList;

/**
 * A side spends points on its army list, one purchase at a time.
 *
 * @param garrison whether these are a garrison's points, which buy troops only and need not be spent
 */
public record Recruit(Side side, int points, boolean garrison) implements Effect<World>, Ask<World>, Progress {
    public static final Declaration<Recruit> DECISION = Declaration.of("muster", Recruit.class)
            .field("points", Recruit::points, Forms.POINTS)
            .field("garrison", Recruit::garrison, Form.flag());

    private static final Answers<Recruit, World> ANSWERS = Answers.<Recruit, World>none()
            .on(MusterMove.Raise.class, Recruit::raise)
            .on(MusterMove.Enlarge.class, Recruit::enlarge)
            .on(MusterMove.Hire.class, Recruit::hire)
            .on(MusterMove.Finish.class, Recruit::finish);

    @Override
    public Underway underway(World world) {
        return Progress.in(world, garrison ? Underway.Stage.EVENT : Underway.Stage.MUSTER)
                .withSide(Option.some(side))
                .withPointsLeft(points);
    }

    @Override
    public Seat seat(World world) {
        return side.seat();
    }

    @Override
    public String prompt(World world) {
        return "Spend " + (garrison ? "the garrison's " : "") + points + " points on troops";
    }

    @Override
    public Description question(World world) {
        return DECISION.describe(this);
    }

    @Override
    public Seq<MusterMove> moves(World world) {
        var moves = new ArrayList<MusterMove>(32);
        moves.add(MusterMove.Finish.FILL);
        new Market(this, world).offer(moves::add);
        if (garrison && moves.size() > 1) {
            moves.add(1, MusterMove.Finish.DONE);
        }
        return Array.ofAll(moves);
    }

    @Override
    public Option<Move> read(World world, String text) {
        Seq<Move> spelt = world.figures()
                .troops()
                .keySet()
                .toVector()
                .appendAll(world.figures()
                        .list(side, world.inHand().region())
                        .lines()
                        .map(line -> line.troops().name()))
                .distinct()
                .<Move>map(MusterMove.Raise::new)
                .appendAll(world.army(side).units().map(unit -> new MusterMove.Enlarge(side, unit.number())))
                .appendAll(Array.of(MusterMove.Hire.values()));
        return Names.find(text, spelt, Move::text);
    }

    @Override
    public Option<Refusal> refusal(World world, Move move) {
        return new Market(this, world).bar(move).map(Market.Bar::refusal);
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        return ANSWERS.play(this, world, move, flow);
    }

    @Override
    public String describe() {
        return side + " spends " + Prose.count(points, "point") + " on his army list";
    }

    private World raise(World world, MusterMove.Raise move, Flow<World> flow) {
        Troops troops = new Market(this, world).troops(move);
        flow.then(new Join(side, troops, troops.smallestUnit(), false));
        pay(move, troops.smallestUnit() * troops.points(), flow);
        return world;
    }

    private World enlarge(World world, MusterMove.Enlarge move, Flow<World> flow) {
        Army army = world.army(side);
        pay(move, army.unit(move.unit()).get().troops().points(), flow);
        return world.with(
                side, OrderOfBattle.changeUnit(army, move.unit(), unit -> unit.withStands(unit.stands() + 1)));
    }

    private World hire(World world, MusterMove.Hire follower, Flow<World> flow) {
        Army army = world.army(side);
        Figures.Armies rules = world.figures().armies();
        Army hired = switch (follower) {
            case HERO -> {
                flow.then(new HeroJoins(side));
                yield army;
            }
            case PRIEST -> army.withPriests(army.priests() + 1);
            case WAGON -> army.withWagons(army.wagons().append(new Wagon(rules.wagonCapacity())));
        };
        pay(follower, rules.followerCosts().get(follower).get(), flow);
        return world.with(side, hired);
    }

    private World finish(World world, MusterMove.Finish finish, Flow<World> flow) {
        Army army = world.army(side);
        Levy levy = finish == MusterMove.Finish.DONE
                ? new Levy(army, 0, points)
                : Levy.fill(
                        army,
                        points,
                        world.figures().list(side, world.inHand().region()),
                        world.figures().armies());
        if (levy.spent() > 0) {
            flow.emit(new UnitEvent.RanksFilled(side, levy.drafts(army), levy.spent()));
        }
        flow.emit(new BattleEvent.Mustered(
                side, levy.army().stands(), levy.army().units().size(), levy.left()));
        return world.with(side, levy.army());
    }

    /** Reports a purchase, and goes on with the points that it leaves. */
    private void pay(MusterMove purchase, int cost, Flow<World> flow) {
        flow.emit(new BattleEvent.Bought(side, purchase, cost));
        flow.then(new Recruit(side, points - cost, garrison));
    }
}
