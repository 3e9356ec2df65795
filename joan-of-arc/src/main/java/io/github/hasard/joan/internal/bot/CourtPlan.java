package io.github.hasard.joan.internal.bot;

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
        double rating = appraisal.side() == Side.FRENCH ? french(appraisal, move) : english(appraisal, move);
        return Double.isNaN(rating) ? OptionalDouble.empty() : OptionalDouble.of(rating);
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

    private double french(Appraisal appraisal, Move move) {
        World world = appraisal.world();
        if (move instanceof Interrogate question) {
            return suspicion(world, question.protagonist());
        } else if (move instanceof Intuit intuit) {
            return 4 * suspicion(world, intuit.protagonist());
        } else if (move instanceof FollowMe call) {
            Area here = world.piece(call.unit()).at();
            return (world.count(Side.FRENCH, King.of(world).get().at()) == 0 ? 1 : -0.2)
                    - 0.3 * towardsExit(world, here);
        } else if (move instanceof Go go && go.motion() == Motion.FOLLOW) {
            return 1;
        } else if (move instanceof Go go && go.motion() == Motion.DEPLOY) {
            return 0.1 * Appraisal.distance(world, go.to(), hints(world));
        } else if (move instanceof Go go
                && King.of(world).exists(king -> world.piece(go.unit()).standsIn(king.at()))
                && go.motion() == Motion.MOVE) {
            return -0.4 * towardsExit(world, go.to()) - 0.1;
        }
        return move instanceof Attack attack
                ? 0.5 + appraisal.attack(world.piece(attack.unit()), attack.target(), false)
                : shared(appraisal, move);
    }

    private double english(Appraisal appraisal, Move move) {
        World world = appraisal.world();
        if (move instanceof Abduct) {
            return 100;
        } else if (move instanceof Unmask unmask) {
            Piece agent = world.piece(unmask.protagonist());
            boolean withKing = King.of(world).exists(king -> agent.standsIn(king.at()));
            boolean canAbduct =
                    isWithinGrasp(world, agent.at()) && world.actor(agent.id()).exists(Actor::isFree);
            return withKing && (canAbduct || world.clock().phase() == Phase.CAMP) ? 50 : -5;
        } else if (move instanceof Attack attack && isWithinGrasp(world, attack.target())) {
            return 10;
        } else if (move instanceof TakeHint) {
            return King.of(world).isEmpty() ? 2 : -1;
        } else if (move instanceof Look look) {
            return world.note(CourtTokens.class).of(world, look.protagonist()).mayBeKing() ? 1 : 0;
        } else if (move instanceof FollowMe call) {
            return 2 * towardsExit(world, world.piece(call.unit()).at()) - 0.5;
        } else if (move instanceof Go go && go.motion() == Motion.FOLLOW) {
            return towardsExit(world, go.to());
        } else if (move instanceof Go go && go.motion() == Motion.DEPLOY) {
            return -0.1
                    * Math.abs(
                            Appraisal.distance(world, go.to(), hints(world)) - (world.at(go.to()).length == 0 ? 0 : 3));
        } else if (move instanceof Go go
                && go.motion() == Motion.MOVE
                && King.of(world).isDefined()) {
            Piece piece = world.piece(go.unit());
            boolean matters =
                    isAgent(world, piece) || piece.standsIn(King.of(world).get().at());
            return (matters ? 4 : 0.6) * appraisal.gain(piece, go.to()) - 0.1;
        } else if (move instanceof Confuse swap) {
            return bringsAgentToKing(world, swap.one(), swap.other())
                            || bringsAgentToKing(world, swap.other(), swap.one())
                    ? 5
                    : -1;
        }
        return move instanceof Substitute ? -1 : shared(appraisal, move);
    }

    private static double shared(Appraisal appraisal, Move move) {
        if (move instanceof TakePassage passage) {
            return appraisal.gain(appraisal.world().piece(passage.unit()), passage.to()) - 0.3;
        } else if (move instanceof Go go && go.motion() == Motion.FIREPLACE) {
            return appraisal.gain(appraisal.world().piece(go.unit()), go.to()) - 0.5;
        }
        return move instanceof TakeInitiative ? -1 : Double.NaN;
    }

    private static double suspicion(World world, UnitId protagonist) {
        Option<Piece> king = King.of(world);
        if (king.isEmpty()) {
            return world.note(CourtTokens.class).of(world, protagonist).mayBeKing() ? 0.7 : 0.35;
        }
        return 0.9 / (1 + world.steps(king.get().at(), world.piece(protagonist).at()));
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
