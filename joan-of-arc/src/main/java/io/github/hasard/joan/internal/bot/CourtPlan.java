package io.github.hasard.joan.internal.bot;

import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Attack;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.Phase;
import io.github.hasard.joan.battle.ScenarioMove.Abduct;
import io.github.hasard.joan.battle.ScenarioMove.Confuse;
import io.github.hasard.joan.battle.ScenarioMove.FollowMe;
import io.github.hasard.joan.battle.ScenarioMove.Interrogate;
import io.github.hasard.joan.battle.ScenarioMove.Intuit;
import io.github.hasard.joan.battle.ScenarioMove.Look;
import io.github.hasard.joan.battle.ScenarioMove.Substitute;
import io.github.hasard.joan.battle.ScenarioMove.TakeHint;
import io.github.hasard.joan.battle.ScenarioMove.TakeInitiative;
import io.github.hasard.joan.battle.ScenarioMove.TakePassage;
import io.github.hasard.joan.battle.ScenarioMove.Unmask;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.chinon.Court;
import io.github.hasard.joan.internal.rules.chinon.CourtToken;
import io.github.hasard.joan.internal.rules.chinon.CourtTokens;
import io.github.hasard.joan.internal.rules.chinon.Hints;
import io.github.hasard.joan.internal.rules.chinon.King;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.OptionalDouble;

/** Chinon. The English gather Hints and then walk the King to an exit; the French question everyone and then guard him. */
record CourtPlan(King rule) implements Plan {
    private static final ByClass<Appraisal, Double> EITHER = ByClass.<Appraisal, Double>none()
            .on(TakePassage.class, (at, it) -> at.gain(at.piece(it.unit()), it.to()) - 0.3)
            .on(TakeInitiative.class, (at, it) -> -1.0);

    private static final ByClass<Appraisal, Double> FRENCH = EITHER.on(Go.class, CourtPlan::frenchMotion)
            .on(Interrogate.class, (at, it) -> suspicion(at.world(), it.protagonist()))
            .on(Intuit.class, (at, it) -> 4 * suspicion(at.world(), it.protagonist()))
            .on(FollowMe.class, CourtPlan::frenchCall)
            .on(Attack.class, (at, it) -> 0.5 + at.attack(at.piece(it.unit()), it.target(), false));

    private static final ByClass<Appraisal, Double> ENGLISH = EITHER.on(Go.class, CourtPlan::englishMotion)
            .on(Abduct.class, (at, it) -> 100.0)
            .on(Unmask.class, CourtPlan::unmasking)
            .on(Attack.class, (at, it) -> of(at.world()).isWithinGrasp(at.world(), it.target()) ? 10 : Double.NaN)
            .on(TakeHint.class, (at, it) -> King.of(at.world()).isEmpty() ? 2.0 : -1.0)
            .on(Look.class, (at, it) -> mayBeKing(at.world(), it.protagonist()) ? 1.0 : 0.0)
            .on(
                    FollowMe.class,
                    (at, it) -> 2
                                    * of(at.world())
                                            .towardsExit(
                                                    at.world(),
                                                    at.piece(it.unit()).at())
                            - 0.5)
            .on(Confuse.class, CourtPlan::confusion)
            .on(Substitute.class, (at, it) -> -1.0);

    @Override
    public Seq<Area> goals(World world, Piece piece) {
        Option<Piece> king = King.of(world);
        if (piece.side() == Side.FRENCH && piece.is(Kind.TROOP)) {
            return piece.isStanding() && rule.exits().contains(piece.at()) ? List.of(piece.at()) : rule.exits();
        } else if (piece.side() == Side.FRENCH) {
            Seq<Area> agents = world.pieces(other -> other.isStanding() && other.side() == Side.ENGLISH)
                    .map(Piece::at);
            return king.isDefined()
                    ? agents.prepend(king.get().at())
                    : agents.appendAll(Court.faceDown(world).map(world::piece).flatMap(Piece::area));
        } else if (king.isEmpty()) {
            return hints(world);
        }
        Area throne = king.get().at();
        boolean escorting = piece.id().equals(king.get().id()) || piece.standsIn(throne);
        return escorting ? openExits(world) : List.of(throne);
    }

    @Override
    public OptionalDouble rate(Appraisal appraisal, Move move) {
        return Plan.opinion(appraisal.side() == Side.FRENCH ? FRENCH : ENGLISH, appraisal, move);
    }

    @Override
    public double activation(World world, Piece piece) {
        return isAgent(world, piece)
                        && King.of(world).exists(king -> piece.standsIn(king.at()) && isWithinGrasp(world, king.at()))
                ? 20
                : 0;
    }

    @Override
    public double lean(World world) {
        return King.of(world)
                        .map(king -> {
                            double escort = world.at(
                                                    king.at(),
                                                    piece -> piece.side() != Side.FRENCH
                                                            && piece.allegiance()
                                                                            .masters()
                                                                    != 0)
                                            .isEmpty()
                                    ? 1
                                    : 2;
                            double guard = world.count(Side.FRENCH, king.at()) > 0 ? 0.4 : 1;
                            int agent = Appraisal.distance(
                                    world,
                                    king.at(),
                                    world.pieces(piece -> piece.isStanding() && isAgent(world, piece))
                                            .map(Piece::at));
                            return -(1.5 * escort + 4.0 / (1 + agent))
                                    * guard
                                    / (1 + 0.5 * Appraisal.distance(world, king.at(), rule.exits()));
                        })
                        .getOrElse(() -> search(world))
                + 0.5
                        * world.pieces(piece -> piece.isStanding() && piece.side() == Side.ENGLISH)
                                .size();
    }

    /** Before the King is found: each token turned up narrows the French search, and each look the English. */
    private double search(World world) {
        Array<CourtToken> tokens = world.note(CourtTokens.class).tokens();
        Seq<Area> seekers = Court.faceDown(world).map(world::piece).flatMap(Piece::area);
        double nearHints = hints(world)
                .map(hint -> 0.15 / (1 + Appraisal.distance(world, hint, seekers)))
                .sum()
                .doubleValue();
        return -1
                + 0.12 * tokens.count(CourtToken::faceUp)
                - 0.12 * tokens.count(mask -> mask.lookers() != 0)
                - nearHints;
    }

    private static CourtPlan of(World world) {
        return new CourtPlan(world.rulebook().rule(King.class));
    }

    private static double frenchCall(Appraisal appraisal, FollowMe call) {
        World world = appraisal.world();
        return (world.count(Side.FRENCH, King.of(world).get().at()) == 0 ? 1 : -0.2)
                - 0.3 * of(world).towardsExit(world, world.piece(call.unit()).at());
    }

    private static double frenchMotion(Appraisal appraisal, Go go) {
        World world = appraisal.world();
        return switch (go.motion()) {
            case FOLLOW -> 1;
            case DEPLOY -> 0.1 * Appraisal.distance(world, go.to(), of(world).hints(world));
            case MOVE ->
                King.of(world).exists(king -> world.piece(go.unit()).standsIn(king.at()))
                        ? -0.4 * of(world).towardsExit(world, go.to()) - 0.1
                        : Double.NaN;
            default -> crossing(appraisal, go);
        };
    }

    private static double englishMotion(Appraisal appraisal, Go go) {
        World world = appraisal.world();
        Piece piece = world.piece(go.unit());
        return switch (go.motion()) {
            case FOLLOW -> of(world).towardsExit(world, go.to());
            case DEPLOY ->
                -0.1
                        * Math.abs(Appraisal.distance(world, go.to(), of(world).hints(world))
                                - (world.at(go.to()).length == 0 ? 0 : 3));
            case MOVE ->
                King.of(world)
                        .map(king -> isAgent(world, piece) || piece.standsIn(king.at()))
                        .map(matters -> (matters ? 4 : 0.6) * appraisal.gain(piece, go.to()) - 0.1)
                        .getOrElse(Double.NaN);
            default -> crossing(appraisal, go);
        };
    }

    private static double unmasking(Appraisal appraisal, Unmask unmask) {
        World world = appraisal.world();
        Piece agent = world.piece(unmask.protagonist());
        if (!King.of(world).exists(king -> agent.standsIn(king.at()))) {
            return -5;
        }
        boolean canAbduct = of(world).isWithinGrasp(world, agent.at())
                && world.actor(agent.id()).exists(Actor::isFree);
        return canAbduct || world.clock().phase() == Phase.CAMP ? 50 : -5;
    }

    private static double confusion(Appraisal appraisal, Confuse swap) {
        World world = appraisal.world();
        return bringsAgentToKing(world, swap.one(), swap.other()) || bringsAgentToKing(world, swap.other(), swap.one())
                ? 5
                : -1;
    }

    private static boolean mayBeKing(World world, UnitId protagonist) {
        return world.note(CourtTokens.class).of(world, protagonist).mayBeKing();
    }

    private static double crossing(Appraisal appraisal, Go go) {
        return go.motion() == Motion.FIREPLACE ? appraisal.gain(appraisal.piece(go.unit()), go.to()) - 0.5 : Double.NaN;
    }

    private static double suspicion(World world, UnitId protagonist) {
        Option<Piece> king = King.of(world);
        if (king.isEmpty()) {
            return mayBeKing(world, protagonist) ? 0.7 : 0.35;
        }
        return 0.9
                / (1
                        + Appraisal.distance(
                                world,
                                king.get().at(),
                                world.piece(protagonist).area().toList()));
    }

    private static boolean bringsAgentToKing(World world, UnitId agent, UnitId bystander) {
        return King.of(world)
                .exists(king -> isAgent(world, world.piece(agent))
                        && world.piece(bystander).standsIn(king.at())
                        && world.at(king.at(), piece -> isAgent(world, piece)).isEmpty());
    }

    /** Whether the player whose view this is knows it for an agent. */
    private static boolean isAgent(World world, Piece piece) {
        return Court.of(world).protagonists().contains(piece.id())
                && world.note(CourtTokens.class).of(world, piece.id()).isAgent();
    }

    /** How many steps nearer to an open exit the King would be in an area. */
    private int towardsExit(World world, Area area) {
        Seq<Area> exits = openExits(world);
        return Appraisal.distance(world, King.of(world).get().at(), exits) - Appraisal.distance(world, area, exits);
    }

    /** Whether an exit is unguarded, or guarded only by one troop that an agent could cut down. */
    private boolean isWithinGrasp(World world, Area area) {
        List<Piece> guards = world.at(area, piece -> piece.side() == Side.FRENCH);
        return rule.exits().contains(area) && guards.size() <= 1 && guards.forAll(guard -> guard.is(Kind.TROOP));
    }

    private boolean isWayOut(World world, Area area) {
        return rule.exits().contains(area) && world.count(Side.FRENCH, area) == 0;
    }

    private Seq<Area> openExits(World world) {
        Array<Area> open = rule.exits().filter(exit -> isWayOut(world, exit));
        open = open.isEmpty() ? rule.exits().filter(exit -> isWithinGrasp(world, exit)) : open;
        return open.isEmpty() ? rule.exits() : open;
    }

    private Seq<Area> hints(World world) {
        Seq<Area> left =
                world.hasNote(Hints.Left.class) ? world.note(Hints.Left.class).areas() : List.empty();
        return left.isEmpty() ? rule.exits() : left;
    }
}
