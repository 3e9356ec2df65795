package io.github.hasard.unpourtous.internal.game;

import io.github.hasard.data.Json;
import io.github.hasard.data.Prose;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Chances.Toll;
import io.github.hasard.game.Chances.Winner;
import io.github.hasard.game.Event;
import io.github.hasard.game.Move;
import io.github.hasard.game.Staging;
import io.github.hasard.unpourtous.internal.bot.Heuristic;
import io.github.hasard.unpourtous.internal.rules.shooting.Aiming;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.math.BigDecimal;
import java.util.random.RandomGenerator;

/** One fighting phase, or one side's shooting, between named fighters on a bare table. */
final class FightStaging implements Staging {
    private static final String ATTACKERS = "Attackers";

    /** In hundredths of an inch: the middle of the table, two bases that touch, and two rows of them that do. */
    private static final int MIDDLE = 1200;

    private static final int STEP = 102;
    private static final int ROW = 89;

    /** Between shooters, and from them to their targets: within the reach of a thrown stone. */
    private static final int SPACING = 110;

    private static final int RANGE = 600;

    private final Skirmish game;
    private final Cast cast;

    FightStaging(Skirmish game) {
        this.game = game;
        cast = new Cast(game);
    }

    @Override
    public Seq<Kind> kinds() {
        return cast.kinds();
    }

    @Override
    public Seq<Detail> details() {
        return cast.details();
    }

    @Override
    public int mostUnits() {
        return 6;
    }

    @Override
    public Stage<?, ?> stage(Seq<Unit> attackers, Seq<Unit> defenders, boolean shot) {
        if (shot && defenders.size() > 1) {
            throw new IllegalArgumentException("A shot has one target. Ask about each in turn.");
        } else if (attackers.exists(unit -> unit.has(Cast.COVER))
                || (!shot && defenders.exists(unit -> unit.has(Cast.COVER)))) {
            throw new IllegalArgumentException("Cover counts only for the target of a shot.");
        }
        boolean outnumber = attackers.size() > defenders.size();
        int fewer = Math.min(attackers.size(), defenders.size());
        Json position = Json.object()
                .with("only", true)
                .with("phase", shot ? Phase.SHOOTING : Phase.FIGHTING)
                .with("warbands", Array.of(ATTACKERS, "Defenders"))
                .with(
                        "first",
                        attackers.zipWithIndex((unit, i) -> cast.entry(unit)
                                .with("at", shot ? shooter(i) : outnumber ? around(fewer, i) : inRow(i))))
                .with(
                        "second",
                        defenders.zipWithIndex((unit, i) ->
                                cast.entry(unit).with("at", shot || outnumber ? inRow(i) : around(fewer, i))));
        Json table =
                Json.object().with("name", "A bare table").with("width", 24).with("depth", 24);
        Skirmish staged = game.with(game.setup()
                .withOptions(game.setup()
                        .options()
                        .without("table")
                        .without("position")
                        .with("table", table)
                        .with("position", shot ? position.with("to-act", Side.FIRST) : position)));
        var stage = new Bout(staged, attackers.appendAll(defenders), shot);
        Battlefield field = staged.start().field();
        for (Fighter shooter : field.inPlay(Side.FIRST).filter(it -> shot && !Aiming.hasShot(field, it))) {
            throw new IllegalArgumentException(shooter.member().name() + " has no shot. "
                    + (shooter.gear().exists(Gear::canShoot)
                            ? "His Shooting must be 6 or better, as in \"shooting 5\", and he must be fit to fire."
                            : "Give him a weapon, as in \"with a pistol\"."));
        }
        return stage;
    }

    private static Seq<BigDecimal> inRow(int index) {
        return point(index * STEP, 0);
    }

    /** The places that touch a row: along one side from between its first two, along the other, and at its ends. */
    private static Seq<BigDecimal> around(int row, int index) {
        Seq<Integer> along = Array.range(0, row).append(-1).map(i -> i * STEP + STEP / 2);
        return along.map(x -> point(x, ROW))
                .appendAll(along.map(x -> point(x, -ROW)))
                .append(point(-STEP, 0))
                .append(point(row * STEP, 0))
                .get(index);
    }

    /** On an arc, so that nobody is in another's way. Cover faces the nearest, so he is in the middle. */
    private static Seq<BigDecimal> shooter(int index) {
        int aside = (index + 1) / 2 * (index % 2 == 0 ? -SPACING : SPACING);
        double angle = (double) aside / RANGE;
        int range = index == 0 ? RANGE - 5 : RANGE;
        return point((int) (range * StrictMath.sin(angle)), (int) (range * StrictMath.cos(angle)));
    }

    private static Seq<BigDecimal> point(int x, int y) {
        return Array.of(BigDecimal.valueOf(MIDDLE + x, 2), BigDecimal.valueOf(MIDDLE + y, 2));
    }

    private record Bout(Skirmish game, Seq<Unit> units, boolean shot) implements Stage<SkirmishState, SkirmishView> {
        @Override
        public SkirmishState start() {
            return game.start();
        }

        @Override
        public boolean isOver(SkirmishState state) {
            return state.field().turn() > 1 || (shot && state.field().phase() != Phase.SHOOTING);
        }

        @Override
        public Bot<SkirmishView> policy() {
            return this::choose;
        }

        /** The target does not shoot back, and a winner stays where he is. */
        private Move choose(SkirmishView view, Seq<Move> moves, RandomGenerator random) {
            if (view.side() == Side.SECOND && moves.contains(SkirmishMove.Plain.DONE)) {
                return SkirmishMove.Plain.DONE;
            } else if (moves.exists(move -> move instanceof Fencing.Swap || move instanceof Fencing.Push)
                    || moves.exists(Fencing.StepAway.class::isInstance)) {
                return SkirmishMove.Plain.PASS;
            }
            Seq<Move> wanted = moves.filter(move -> isWanted(view, move));
            if (wanted.isEmpty() && moves.head() instanceof Fencing.Split) {
                Seq<Integer> parries = moves.map(move -> ((Fencing.Split) move).parries());
                throw new IllegalArgumentException(view.actor().get().member().name() + " may parry with "
                        + parries.min().get() + " to " + parries.max().get() + " of his dice here.");
            }
            return Heuristic.PLAYER.choose(view, wanted.isEmpty() ? moves : wanted, random);
        }

        /** Any shot, or one with a weapon that was named; any split, or one with the parries that were. */
        private boolean isWanted(SkirmishView view, Move move) {
            if (move instanceof SkirmishMove.Shoot shoot) {
                Fighter shooter = view.actor().get();
                Unit unit = unit(view.field(), shooter);
                return unit.has(shoot.weapon())
                        || !shooter.gear()
                                .exists(gear -> gear.canShoot()
                                        && unit.has(gear.weapon().key()));
            }
            return move instanceof Fencing.Split split
                    && unit(view.field(), view.actor().get())
                            .details()
                            .get(Cast.PARRIES)
                            .forAll(parries -> parries == split.parries());
        }

        private Unit unit(Battlefield field, Fighter fighter) {
            return units.get(field.fighters().indexWhere(other -> other.id().equals(fighter.id())));
        }

        @Override
        public Option<String> tell(SkirmishView view, Move choice) {
            Battlefield field = view.field();
            if (choice instanceof SkirmishMove.Heroic heroic) {
                return Option.some(name(field, field.fighter(heroic.hero())) + " buys a die with Panache.");
            } else if (choice instanceof SkirmishMove.Shoot shoot) {
                return Option.some(name(field, view.actor().get()) + " shoots with his "
                        + field.rules().weapon(shoot.weapon()).name() + ".");
            } else if (choice instanceof Fencing.Split split) {
                Fighter fighter = view.actor().get();
                Seq<String> shares = split.shares()
                        .map(share -> Prose.count(share.attacks(), "attack") + " and "
                                + Prose.count(share.parries(), "parry", "parries")
                                + (field.foes(fighter).size() > 1
                                        ? " against " + name(field, field.fighter(share.foe()))
                                        : ""));
                return Option.some(name(field, fighter) + ", with "
                        + fighter.grip().get() + ", rolls " + shares.mkString("; ") + ".");
            }
            return Option.none();
        }

        private static String name(Battlefield field, Fighter fighter) {
            String name = fighter.member().name();
            return field.fighters().count(other -> other.member().name().equals(name)) == 1
                    ? name
                    : name + (fighter.side() == Side.FIRST ? " (attacker)" : " (defender)");
        }

        @Override
        public boolean declaresWinner() {
            return !shot;
        }

        @Override
        public Option<Winner> verdict(Event event) {
            return event instanceof FightEvent.Decided decided
                    ? Option.some(decided.winner()
                            .map(side -> side.equals(ATTACKERS) ? Winner.ATTACKER : Winner.DEFENDER)
                            .getOrElse(Winner.NEITHER))
                    : Option.none();
        }

        @Override
        public Seq<Toll> tolls(SkirmishState end) {
            return start().field().fighters().zipWith(end.field().fighters(), (was, now) -> {
                Seq<String> fates = Array.<String>empty()
                        .appendAll(Option.when(was.isAwake() && !now.isAwake(), "stunned"))
                        .appendAll(Option.when(was.isStanding() && now.isAwake() && !now.isStanding(), "lying"))
                        .appendAll(Option.when(now.gear().exists(Gear::dropped), "disarmed"))
                        .appendAll(Option.when(now.is(Status.LAMED), "lamed"));
                return new Toll(was.wounds() - now.wounds(), !now.isInPlay(), now.isInPlay() ? fates : Array.empty());
            });
        }

        @Override
        public Seq<String> assumptions() {
            return Array.of(
                    shot
                            ? "The shooters have not moved, and are 5 inches away. The target does not shoot back."
                            : "It is one round on level ground. The side with more unparried hits wins, and does not manoeuvre.",
                    "Heroes spend Panache and Faith as the heuristic bot does.");
        }
    }
}
