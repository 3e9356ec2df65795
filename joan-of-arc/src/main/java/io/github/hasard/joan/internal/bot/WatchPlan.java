package io.github.hasard.joan.internal.bot;

import static io.github.hasard.joan.internal.bot.Weight.AGENT;
import static io.github.hasard.joan.internal.bot.Weight.ALARM;
import static io.github.hasard.joan.internal.bot.Weight.BODYGUARD;
import static io.github.hasard.joan.internal.bot.Weight.HUNT;
import static io.github.hasard.joan.internal.bot.Weight.QUESTION;
import static io.github.hasard.joan.internal.bot.Weight.SENTRY;
import static io.github.hasard.joan.internal.bot.Weight.SLEUTH;
import static io.github.hasard.joan.internal.bot.Weight.SUSPICION;
import static io.github.hasard.joan.internal.bot.Weight.TUCK_AWAY;

import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.ScenarioMove.FollowMe;
import io.github.hasard.joan.battle.ScenarioMove.Interrogate;
import io.github.hasard.joan.battle.ScenarioMove.Intuit;
import io.github.hasard.joan.battle.ScenarioMove.TakeInitiative;
import io.github.hasard.joan.battle.ScenarioMove.TakePassage;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;

/** The French at Chinon. They question the court, hunt the agents that they unmask, and lead the King away from the exits. */
final class WatchPlan implements Plan {
    private static final ByClass<WatchPlan, Double> RATINGS = ByClass.<WatchPlan, Double>none()
            .on(Go.class, WatchPlan::motion)
            .on(Interrogate.class, (plan, it) -> plan.question(plan.piece(it.unit()), plan.piece(it.protagonist())))
            .on(Intuit.class, (plan, it) -> plan.intuition(plan.piece(it.protagonist())))
            .on(FollowMe.class, (plan, it) -> plan.call(plan.piece(it.unit())))
            .on(TakeInitiative.class, (plan, it) -> -1.0);

    /** The King is safe for a turn when he is this many steps from an exit. */
    private static final int SAFE = 5;

    private final Castle castle;

    /** By area, how a character stands there, once it is wanted. */
    private final double[] places;

    WatchPlan(Castle castle) {
        this.castle = castle;
        this.places = new double[castle.world.scenario().ground().areas().length];
    }

    @Override
    public boolean steers(Side side) {
        return true;
    }

    @Override
    public double stake(Piece piece) {
        return piece.side() == Side.ENGLISH ? weight(AGENT) : 0;
    }

    @Override
    public double place(Piece piece, Area area) {
        if (piece.side() != Side.FRENCH || !piece.is(Kind.CHARACTER)) {
            return 0;
        }
        if (places[area.index()] == 0) {
            places[area.index()] = place(area);
        }
        return places[area.index()];
    }

    private double place(Area area) {
        World world = castle.world;
        double best = 0;
        for (Piece suspect : castle.masked) {
            int moves = Math.max(0, world.steps(area, suspect.at()) - 1);
            best = Math.max(best, suspicion(suspect) * Math.max(0.1, 1 - 0.25 * moves));
        }
        int nearest = castle.agents.isEmpty() ? 0 : Routes.FAR;
        for (Piece agent : castle.agents) {
            nearest = Math.min(nearest, world.steps(area, agent.at()));
        }
        Piece king = castle.king;
        return weight(SLEUTH) * best
                - weight(HUNT) * nearest
                - (king == null ? 0 : weight(BODYGUARD) * Math.sqrt(world.steps(area, king.at())));
    }

    @Override
    public double hold(Side side, Area area, int units) {
        if (side != Side.FRENCH || !castle.isExit(area)) {
            return 0;
        }
        Piece king = castle.king;
        double alarm = king == null ? 0 : weight(ALARM) / (1 + castle.world.steps(king.at(), area));
        return units > 1 ? 1.5 * weight(SENTRY) + alarm : weight(SENTRY) + 0.3 * alarm;
    }

    @Override
    public double errand(Piece piece, Area to) {
        return piece.side() == Side.FRENCH && castle.couldLead(piece, to)
                ? Math.max(0, moving(to) + (moving(to) > 0 ? weight(BODYGUARD) : 0))
                : 0;
    }

    @Override
    public double rate(Tactics tactics, Move move) {
        return move instanceof TakePassage passage
                ? tactics.gain(piece(passage.unit()), passage.to()) - 0.3
                : RATINGS.apply(this, move).getOrElse(Double.NaN);
    }

    @Override
    public double action(Tactics tactics, Piece piece) {
        double best = 0;
        for (Piece suspect : castle.masked) {
            if (piece.is(Kind.CHARACTER) && castle.world.steps(piece.at(), suspect.at()) <= 1) {
                best = Math.max(best, question(piece, suspect));
            }
        }
        return best + (castle.couldCall(piece) ? Math.max(0, call(piece)) : 0);
    }

    @Override
    public double lean(double time) {
        return castle.lean(time);
    }

    private double motion(Go go) {
        return switch (go.motion()) {
            case FOLLOW -> moving(go.to());
            case DEPLOY -> castle.exposure(go.to());
            case FIREPLACE -> -1;
            default -> Double.NaN;
        };
    }

    private double call(Piece piece) {
        return moving(piece.at()) + 0.5 * weight(BODYGUARD);
    }

    /** What it gains to bring the King to an area: distance from the exits, and less room for an agent beside him. */
    private double moving(Area to) {
        Piece king = castle.king;
        return king == null ? 0 : refuge(to) - refuge(king.at());
    }

    private double refuge(Area area) {
        return -weight(ALARM) / (1 + castle.exits.steps(area))
                + weight(TUCK_AWAY) * (Math.min(SAFE, castle.exits.steps(area)) - 0.3 * area.capacity());
    }

    private double question(Piece asker, Piece suspect) {
        return suspicion(suspect) * (asker.knows(Skill.LEADS_CHARACTERS) ? 1.4 : 1);
    }

    /** A house rule may have taken the suspect off the board. */
    private double intuition(Piece suspect) {
        return castle.wasLookedAt(suspect) || !suspect.isStanding()
                ? -1
                : Gifts.FIRST + suspicion(suspect) + 0.1 * castle.exposure(suspect.at());
    }

    private double suspicion(Piece suspect) {
        Piece king = castle.king;
        double value = king == null
                ? weight(QUESTION)
                : weight(SUSPICION) * (0.6 + 1.0 / (1 + castle.world.steps(king.at(), suspect.at())));
        return castle.wasLookedAt(suspect) ? 0.15 * value : value;
    }

    private Piece piece(UnitId id) {
        return castle.world.piece(id);
    }

    private double weight(Weight weight) {
        return castle.at.weight(weight);
    }
}
