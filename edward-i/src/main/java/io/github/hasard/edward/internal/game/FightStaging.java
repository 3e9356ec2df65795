package io.github.hasard.edward.internal.game;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.field.Facing;
import io.github.hasard.edward.field.FieldState;
import io.github.hasard.edward.field.FieldUnit;
import io.github.hasard.edward.field.FieldView;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.internal.rules.field.fighting.Shooting;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Chances.Toll;
import io.github.hasard.game.Game;
import io.github.hasard.game.Staging;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/** One turn of a battle between named units, whose orders are already written. The attackers are Edward's side. */
record FightStaging(BattleGame game, Figures figures, FieldFigures field) implements Staging {
    private static final String STANDS = "stands";
    private static final String LOST = "figures lost";
    private static final String DISORDER = "disorder";
    private static final String HEROES = "heroes";
    private static final String RANGE = "range";
    private static final String WEARY = "weary";
    private static final String DEFENDING = "defending";
    private static final String ENGAGED = "engaged";
    private static final String FLANK = "flank";
    private static final String REAR = "rear";
    private static final String UNSUPPLIED = "no supply";
    private static final int USUAL_RANGE = 3;
    private static final Seq<Ground> GROUNDS = Array.of(Ground.values());
    private static final Seq<Weather> WEATHERS = Array.of(Weather.values());
    private static final Seq<Morale> MORALES = Array.of(Morale.values());
    private static final Seq<Quality> QUALITIES = Array.of(Quality.values());

    /**
     * Where a unit fights from.
     *
     * @param target the defender that it faces, from 0
     */
    private record Post(Square square, Facing facing, int target) {
        String face() {
            return facing == Facing.NORTH ? "front" : facing == Facing.SOUTH ? REAR : FLANK;
        }

        /** Where it stands when its target is so many squares ahead. */
        Square at(int range) {
            int north = facing == Facing.NORTH ? 1 : facing == Facing.SOUTH ? -1 : 0;
            int east = facing == Facing.EAST ? 1 : facing == Facing.WEST ? -1 : 0;
            return new Square(square.column() - east * (range - 1), square.row() - north * (range - 1));
        }
    }

    @Override
    public Seq<Kind> kinds() {
        return figures.troops().values().map(troops -> new Kind(troops.name(), Array.empty()));
    }

    @Override
    public Seq<Detail> details() {
        return Array.of(
                        Detail.number(STANDS, 1, 200),
                        Detail.number(LOST, 0, 2400, "lost", "casualties", "wounds"),
                        Detail.number(DISORDER, 0, field.get(Figure.ROUT_AT) - 1),
                        Detail.number(HEROES, 0, 50, "hero"),
                        Detail.number(RANGE, 2, 5),
                        Detail.flag(DEFENDING, "braced", "schiltron"),
                        Detail.flag(UNSUPPLIED, "unsupplied"))
                .appendAll(Array.of(WEARY, ENGAGED, FLANK, REAR)
                        .appendAll(GROUNDS.map(Names::words))
                        .appendAll(WEATHERS.map(Names::words))
                        .appendAll(MORALES.map(Names::words))
                        .appendAll(QUALITIES.map(FightStaging::general))
                        .map(Detail::flag));
    }

    private static String general(Quality quality) {
        return Names.words(quality) + " general";
    }

    /** As many as an average general can give orders to. */
    @Override
    public int mostUnits() {
        return 3;
    }

    @Override
    public Stage<?, ?> stage(Seq<Unit> attackers, Seq<Unit> defenders, boolean shot) {
        Seq<Unit> all = attackers.appendAll(defenders);
        boolean engaged = all.exists(unit -> unit.has(ENGAGED));
        require(
                defenders.size() <= attackers.size(),
                "A unit attacks one enemy, so name no more defenders than attackers.");
        require(
                !defenders.exists(unit -> unit.has(FLANK) || unit.has(REAR)),
                "Say \"flank\" or \"rear\" of the attacker who strikes there.");
        require(!attackers.exists(unit -> unit.has(DEFENDING)), "Only a defender can be defending.");
        require(!shot || !engaged, "Engaged units neither shoot nor are shot at.");
        require(shot || !all.exists(unit -> unit.has(RANGE)), "Only a shot has a range.");
        int range =
                all.flatMap(unit -> unit.details().get(RANGE)).max().getOrElse(shot ? USUAL_RANGE : engaged ? 1 : 2);
        Clash clash = clash(attackers, defenders, shot, range);
        if (shot && !clash.isInRange() && !all.exists(unit -> unit.has(RANGE))) {
            clash = clash(attackers, defenders, true, 2);
        }
        require(!shot || clash.isInRange(), "That is further than the attackers can shoot.");
        return clash;
    }

    /** @param range how many squares the attackers stand from their targets: 1 if they are engaged */
    private Clash clash(Seq<Unit> attackers, Seq<Unit> defenders, boolean shot, int range) {
        Seq<Unit> all = attackers.appendAll(defenders);
        boolean engaged = range == 1;
        Seq<Post> line = defenders.zipWithIndex((unit, i) -> new Post(new Square(8 + i, 7), Facing.SOUTH, i));
        Seq<Post> posts = posts(attackers, line);
        Seq<Json> units = attackers.zipWithIndex(
                (unit, i) -> entry(unit, Side.EDWARD, posts.get(i).at(range), posts.get(i)));
        Json ground = Json.object();
        for (int i = 0; i < all.size(); i++) {
            Post post = posts.appendAll(line).get(i);
            Square square = shot && i < attackers.size() ? post.at(range) : post.square();
            ground = ground.with(square.toString(), one(all.slice(i, i + 1), GROUNDS, Names::words, Ground.OPEN));
        }
        Seq<String> attacks = posts.zipWithIndex((post, i) ->
                (shot ? "hold " : "charge ") + Side.EDWARD.label(i + 1) + " " + Side.OPPONENT.label(post.target() + 1));
        Seq<String> defences = Array.range(0, defenders.size())
                .filter(i -> defenders.get(i).has(DEFENDING) || !engaged)
                .map(i -> defenders.get(i).has(DEFENDING)
                        ? "defend " + Side.OPPONENT.label(i + 1)
                        : "move " + Side.OPPONENT.label(i + 1) + " "
                                + line.get(i).square());
        Json position = Json.object()
                .with("weather", one(all, WEATHERS, Names::words, Weather.FAIR))
                .with("ground", ground)
                .with(
                        "units",
                        units.appendAll(defenders.zipWith(
                                line, (unit, post) -> entry(unit, Side.OPPONENT, post.square(), post))))
                .with(
                        "generals",
                        Json.object()
                                .with("edward-command-1", general(attackers))
                                .with("opponent-command-1", general(defenders)))
                .with("edward", host(attackers, engaged ? Array.empty() : attacks))
                .with("opponent", host(defenders, defences));
        var staged = game.with(game.setup().withOptions(Json.object().with("position", position)));
        Seq<String> assumed = attackers
                .zipWith(
                        posts,
                        (unit, post) -> sized(unit) + ", "
                                + (shot
                                        ? "shoot from " + range + " squares at "
                                        : (engaged ? "strike the " : "charge the ") + post.face() + " of ")
                                + sized(defenders.get(post.target())) + ".")
                .append("It is one turn, with its tests of morale. The defenders stay where they are.")
                .append("Each side's general is with its first unit, and is average unless you say otherwise.")
                .append(
                        shot
                                ? "Archers have supply unless you say not. A target that can shoot, and is not defending, shoots back."
                                : "The side that loses fewer figures wins.");
        return new Clash(staged, posts.map(Post::target), assumed);
    }

    private static void require(boolean holds, String cause) {
        if (!holds) {
            throw new IllegalArgumentException(cause);
        }
    }

    private int stands(Unit unit) {
        return unit.details().getOrElse(STANDS, figures.armies().usualUnit());
    }

    private String sized(Unit unit) {
        return Prose.capital(unit.name()) + ", " + Prose.count(stands(unit), "stand");
    }

    /** Each defender's front is taken first, then the two flanks of their line, and then a rear. */
    private static Seq<Post> posts(Seq<Unit> attackers, Seq<Post> line) {
        Square west = line.head().square();
        Square east = line.last().square();
        Seq<Post> free = line.map(it -> new Post(new Square(it.square().column(), 6), Facing.NORTH, it.target()))
                .append(new Post(new Square(east.column() + 1, 7), Facing.WEST, line.size() - 1))
                .append(new Post(new Square(west.column() - 1, 7), Facing.EAST, 0))
                .appendAll(line.map(it -> new Post(new Square(it.square().column(), 8), Facing.SOUTH, it.target())));
        Seq<Post> taken = Array.empty();
        for (Unit unit : attackers) {
            taken = taken.append(free.removeAll(taken)
                    .find(post -> unit.has(REAR)
                            ? post.facing() == Facing.SOUTH
                            : !unit.has(FLANK) || post.square().row() == 7)
                    .getOrElseThrow(
                            () -> new IllegalArgumentException("There is no room there for " + unit.name() + ".")));
        }
        return taken;
    }

    private Json entry(Unit unit, Side side, Square square, Post post) {
        Troops troops = figures.troops()
                .values()
                .find(it -> it.name().equals(unit.kind()))
                .get();
        int stands = stands(unit);
        int full = stands * troops.figures();
        return Json.object()
                .with("side", side)
                .with(
                        "troops",
                        Json.object()
                                .with("like", troops.name())
                                .with("morale", one(Array.of(unit), MORALES, Names::words, troops.morale())))
                .with(STANDS, stands)
                .with("figures", full - unit.upTo(full - 1, LOST))
                .with(HEROES, unit.details().getOrElse(HEROES, 0))
                .with(DISORDER, unit.details().getOrElse(DISORDER, 0))
                .with(WEARY, unit.has(WEARY))
                .with("square", square.toString())
                .with("facing", post.facing());
    }

    private static Json general(Seq<Unit> side) {
        return Json.object().with("quality", one(side, QUALITIES, FightStaging::general, Quality.AVERAGE));
    }

    private static Json host(Seq<Unit> side, Seq<String> orders) {
        return Json.object()
                .with("supply", side.exists(unit -> unit.has(UNSUPPLIED)) ? 0 : side.size())
                .with("orders", orders);
    }

    /** The one of some exclusive details that is said of any of some units. */
    private static <T> T one(Seq<Unit> units, Seq<T> among, Function<T, String> name, T otherwise) {
        Seq<T> said = among.filter(each -> units.exists(unit -> unit.has(name.apply(each))));
        require(said.size() < 2, "Say only one of " + said.map(name).mkString(" and ") + ".");
        return said.headOption().getOrElse(otherwise);
    }

    /** @param targets each attacker's, counted from 0 among the defenders */
    private record Clash(Game<FieldState, FieldView> game, Seq<Integer> targets, Seq<String> assumptions)
            implements Stage<FieldState, FieldView> {
        boolean isInRange() {
            Field field = ((BattleGame.OnField) start()).position().world();
            return targets.zipWithIndex()
                    .forAll(it -> Shooting.canHit(field, field.body(it._2), field.body(targets.size() + it._1)));
        }

        @Override
        public FieldState start() {
            return game.start();
        }

        @Override
        public boolean isOver(FieldState state) {
            return state.field().get().turn() > 1;
        }

        @Override
        public Bot<FieldView> policy() {
            return (view, moves, random) -> moves.head();
        }

        @Override
        public Seq<Toll> tolls(FieldState end) {
            return start().field().get().units().zipWith(end.field().get().units(), (was, now) -> {
                boolean felled = now.status() != FieldUnit.Status.ON_FIELD;
                Option<String> fate = felled
                        ? Option.some(Names.of(now.status()))
                        : Option.when(now.disorder() > was.disorder(), "disordered");
                return new Toll(was.figures() - now.figures(), felled, fate.toArray());
            });
        }
    }
}
