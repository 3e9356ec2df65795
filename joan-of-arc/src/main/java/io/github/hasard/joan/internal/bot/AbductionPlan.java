package io.github.hasard.joan.internal.bot;

import static io.github.hasard.joan.internal.bot.Weight.AGENT;
import static io.github.hasard.joan.internal.bot.Weight.AGENT_EXPOSED;
import static io.github.hasard.joan.internal.bot.Weight.CUSTODY;
import static io.github.hasard.joan.internal.bot.Weight.HINT;
import static io.github.hasard.joan.internal.bot.Weight.KING_EXPOSED;
import static io.github.hasard.joan.internal.bot.Weight.LEAD;
import static io.github.hasard.joan.internal.bot.Weight.SECOND_AGENT;
import static io.github.hasard.joan.internal.bot.Weight.UNMASKED;

import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Attack;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.BattleMove.Join;
import io.github.hasard.joan.battle.BattleMove.Target;
import io.github.hasard.joan.battle.Phase;
import io.github.hasard.joan.battle.ScenarioMove.Abduct;
import io.github.hasard.joan.battle.ScenarioMove.Confuse;
import io.github.hasard.joan.battle.ScenarioMove.FollowMe;
import io.github.hasard.joan.battle.ScenarioMove.Look;
import io.github.hasard.joan.battle.ScenarioMove.Substitute;
import io.github.hasard.joan.battle.ScenarioMove.TakeHint;
import io.github.hasard.joan.battle.ScenarioMove.TakeInitiative;
import io.github.hasard.joan.battle.ScenarioMove.TakePassage;
import io.github.hasard.joan.battle.ScenarioMove.Unmask;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.chinon.Hints;
import io.github.hasard.joan.internal.rules.chinon.Interrogation;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.Lazy;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * The English at Chinon. They gather Hints, keep the King and their agents away from the French and near each other, and
 * run for an exit when one turn's orders will get them out.
 */
final class AbductionPlan implements Plan {
    private static final ByClass<AbductionPlan, Double> RATINGS = ByClass.<AbductionPlan, Double>none()
            .on(Go.class, AbductionPlan::motion)
            .on(Unmask.class, (plan, it) -> plan.unmasking(plan.piece(it.protagonist())))
            .on(Confuse.class, (plan, it) -> 4 * (plan.swap(plan.piece(it.one()), plan.piece(it.other())) - 0.8))
            .on(Abduct.class, (plan, it) -> 100.0)
            .on(Attack.class, AbductionPlan::attack)
            .on(Join.class, (plan, it) -> plan.join(plan.piece(it.unit())))
            .on(TakeHint.class, (plan, it) -> plan.hint())
            .on(Look.class, (plan, it) -> plan.look(plan.piece(it.protagonist())))
            .on(FollowMe.class, (plan, it) -> plan.call(plan.piece(it.unit())))
            .on(Target.class, (plan, it) -> plan.castle.isAgent(plan.piece(it.unit())) ? 1.0 : 0.0)
            .on(Substitute.class, (plan, it) -> plan.substitution(plan.piece(it.protagonist())))
            .on(TakeInitiative.class, (plan, it) -> -1.0);

    /** What a step is worth in a run for the exit. */
    private static final double DASH = 5;

    private final Castle castle;
    private final Appraisal at;
    private final World world;
    private final Lazy<Option<Getaway>> getaway;

    AbductionPlan(Castle castle) {
        this.castle = castle;
        this.at = castle.at;
        this.world = castle.world;
        this.getaway = Lazy.of(() -> Option.of(castle.king).flatMap(king -> Getaway.of(castle, king)));
    }

    @Override
    public boolean steers(Side side) {
        return true;
    }

    @Override
    public double stake(Piece piece) {
        return piece.side() == Side.ENGLISH ? at.weight(AGENT) : 0;
    }

    @Override
    public double place(Piece piece, Area area) {
        Piece king = castle.king;
        if (castle.isAgent(piece)) {
            if (king != null && isDashing() && getaway.get().get().needs(piece)) {
                return -DASH * world.steps(area, king.at());
            }
            double custody = king == null ? 0 : attendance(piece, area, king);
            for (Piece candidate : castle.candidates) {
                custody += attendance(piece, area, candidate) / castle.candidates.size();
            }
            return custody() * custody
                    - at.weight(piece.side() == Side.ENGLISH ? UNMASKED : AGENT_EXPOSED) * exposure(area);
        }
        return castle.mayBeKing(piece)
                ? (custody() * custodyOf(area, piece) - at.weight(KING_EXPOSED) * exposure(area))
                        / Math.max(1, castle.candidates.size())
                : 0;
    }

    @Override
    public double errand(Piece piece, Area to) {
        Piece king = castle.king;
        if (piece.side() == Side.FRENCH) {
            return 0;
        } else if (king == null) {
            return towardsHints(to);
        } else if (!castle.couldLead(piece, to)) {
            return 0;
        }
        // An agent who leads him is no further from him for it.
        double kept = castle.isAgent(piece) ? (isDashing() ? DASH : custody() * (1 - closeness(to, king.at()))) : 0;
        return moving(king, to) > 0 && (!isDashing() || isTeamWith(king, to)) ? moving(king, to) + kept : 0;
    }

    @Override
    public double rate(Tactics tactics, Move move) {
        return move instanceof TakePassage passage
                ? tactics.gain(piece(passage.unit()), passage.to()) - 0.3
                : RATINGS.apply(this, move).getOrElse(Double.NaN);
    }

    @Override
    public double action(Tactics tactics, Piece piece) {
        if (castle.isAgent(piece) && couldFinish(piece)) {
            return 50;
        }
        boolean onAHint = hints().contains(piece.at()) && world.count(Side.FRENCH, piece.at()) == 0;
        return Math.max(onAHint ? hint() : 0, castle.couldCall(piece) ? call(piece) : 0);
    }

    private double motion(Go go) {
        Piece king = castle.king;
        return switch (go.motion()) {
            case FOLLOW -> king == null ? 0 : moving(king, go.to());
            case FIREPLACE -> -1;
            default -> Double.NaN;
        };
    }

    /** Agents stay hidden until they can abduct the King, or it is too late to hunt them. */
    private double unmasking(Piece agent) {
        boolean last = world.clock().phase() == Phase.CAMP && at.roundsLeft() == 0;
        return last || (world.actor(agent.id()).exists(Actor::isFree) && couldFinish(agent)) ? 60 : -5;
    }

    /** Whether an agent is in an exit with the King at hand, and the means to clear it and still act. */
    private boolean couldFinish(Piece agent) {
        Piece king = castle.king;
        if (king == null || !agent.isStanding()) {
            return false;
        }
        Area here = agent.at();
        if (!castle.isExit(here) || !(king.standsIn(here) || castle.couldCall(agent))) {
            return false;
        }
        long able = castle.agents.stream()
                .filter(other -> other.standsIn(here) && other.obeys(at.seat))
                .filter(other -> world.actor(other.id()).forAll(Actor::isFree))
                .count();
        return world.count(Side.FRENCH, here) == 0
                || (Getaway.isWeak(world, here) && (able > 1 || at.stock(Resource.REACTIVATION) > 0));
    }

    private double attack(Attack attack) {
        Piece agent = piece(attack.unit());
        // The French only fall down, and score nobody any points.
        return couldFinish(agent) ? 30 + at.strength(agent).melee() : 0.1;
    }

    /** The last agent with an action keeps it for the abduction. */
    private double join(Piece agent) {
        Piece king = castle.king;
        boolean needed = king != null
                && king.standsIn(agent.at())
                && castle.isExit(agent.at())
                && at.stock(Resource.REACTIVATION) == 0
                && world.actors().count(Actor::isFree) == 1;
        return needed ? -1 : 1;
    }

    private double call(Piece caller) {
        Piece king = castle.king;
        return king == null ? 0 : castle.isAgent(caller) && couldFinish(caller) ? 70 : moving(king, caller.at()) - 0.05;
    }

    private double hint() {
        return castle.king == null ? at.weight(HINT) : -1;
    }

    /** Of those who may be the King, the French will question the nearest, so those are looked at first. */
    private double look(Piece protagonist) {
        return castle.mayBeKing(protagonist) && protagonist.isStanding()
                ? 2 + 0.5 * castle.exposure(protagonist.at())
                : 0;
    }

    /** A token known to be a bystander's takes the questioned one out of harm's way. */
    private double substitution(Piece other) {
        return at.agenda.top() instanceof Interrogation.SwappingIn asked && !castle.mayBeKing(other)
                ? swap(piece(asked.questioned()), other) - 0.05
                : -1;
    }

    /** What it gains for two tokens to change places. A house rule may have taken either off the board. */
    private double swap(Piece one, Piece other) {
        if (!one.isStanding() || !other.isStanding()) {
            return 0;
        }
        return place(one, other.at()) - place(one, one.at()) + place(other, one.at()) - place(other, other.at());
    }

    /** What it gains to bring the King to an area, if the agents who are with him come too. */
    private double moving(Piece king, Area to) {
        double nearer = getaway.get()
                .map(way -> way.routes()[king.at().index()] - way.routes()[to.index()])
                .getOrElse(0.0);
        double met = 0;
        for (Piece agent : castle.agents) {
            if (!agent.standsIn(king.at())) {
                met += isDashing()
                        ? (getaway.get().get().needs(agent)
                                ? world.steps(agent.at(), king.at()) - world.steps(agent.at(), to)
                                : 0)
                        : closeness(agent.at(), to) - closeness(agent.at(), king.at());
            }
        }
        return isDashing()
                ? DASH * (Math.signum(nearer) + 0.9 * met)
                : at.weight(LEAD) * Math.signum(nearer) * (at.roundsLeft() > 0 ? 1 : 0)
                        + custody() * met
                        + at.weight(KING_EXPOSED) * (exposure(king.at()) - exposure(to));
    }

    private boolean isTeamWith(Piece king, Area to) {
        return getaway.get().get().team().forAll(agent -> agent.standsIn(king.at()) || agent.standsIn(to));
    }

    private boolean isDashing() {
        return getaway.get().isDefined() && getaway.get().get().orders() <= at.orders();
    }

    /** What a move to an area gains on whoever is nearest to each Hint. */
    private double towardsHints(Area to) {
        double gain = 0;
        for (Area hint : hints()) {
            int nearest = Routes.FAR;
            for (Piece other : castle.masked) {
                nearest = Math.min(nearest, world.steps(other.at(), hint));
            }
            double nearer = 1.0 / (1 + world.steps(to, hint)) - 1.0 / (1 + nearest);
            gain += world.count(Side.FRENCH, hint) == 0 ? Math.max(0, nearer) : 0;
        }
        return 2 * at.weight(HINT) * gain;
    }

    private Seq<Area> hints() {
        return world.hasNote(Hints.Left.class) ? world.note(Hints.Left.class).areas() : List.empty();
    }

    /** What it is worth now to have an agent with the King. */
    private double custody() {
        return at.weight(CUSTODY) / (1 + 0.3 * at.roundsLeft());
    }

    /** What an agent in an area adds to the others' closeness to someone. A second is of some use, for an abduction. */
    private double attendance(Piece agent, Area area, Piece whom) {
        double own = closeness(area, whom.at());
        return own - (1 - at.weight(SECOND_AGENT)) * Math.min(own, custodyOf(whom.at(), agent));
    }

    /** How close the nearest agent but one is to an area. */
    private double custodyOf(Area area, Piece except) {
        double best = 0;
        for (Piece agent : castle.agents) {
            best = agent.id().index() == except.id().index() ? best : Math.max(best, closeness(agent.at(), area));
        }
        return best;
    }

    private double closeness(Area one, Area other) {
        int steps = world.steps(one, other);
        // In the last turn every order must go to the nearest. Before it, one turn's walk away is near enough.
        return at.roundsLeft() == 0 ? 2.0 / (2 + steps) : Math.max(0, 1 - 0.06 * steps - 0.012 * steps * steps);
    }

    private double exposure(Area area) {
        return at.movesAgain(Side.FRENCH) ? castle.exposure(area) : 0;
    }

    private Piece piece(UnitId id) {
        return world.piece(id);
    }
}
