package io.github.hasard.joan.internal.bot;

import static io.github.hasard.joan.internal.bot.Weight.BREAKING_IN;
import static io.github.hasard.joan.internal.bot.Weight.CELL;
import static io.github.hasard.joan.internal.bot.Weight.CONCEALMENT;
import static io.github.hasard.joan.internal.bot.Weight.DOOR;
import static io.github.hasard.joan.internal.bot.Weight.ENGLISH_BID;
import static io.github.hasard.joan.internal.bot.Weight.ESCORT;
import static io.github.hasard.joan.internal.bot.Weight.FRENCH_BID;
import static io.github.hasard.joan.internal.bot.Weight.HILL;
import static io.github.hasard.joan.internal.bot.Weight.PRISONER;
import static io.github.hasard.joan.internal.bot.Weight.PURSUIT;
import static io.github.hasard.joan.internal.bot.Weight.RECAPTURE;
import static io.github.hasard.joan.internal.bot.Weight.REMOTE;
import static io.github.hasard.joan.internal.bot.Weight.ROADBLOCK;
import static io.github.hasard.joan.internal.bot.Weight.RUN;
import static io.github.hasard.joan.internal.bot.Weight.SEARCH;
import static io.github.hasard.joan.internal.bot.Weight.SITE;

import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.BattleMove.Mark;
import io.github.hasard.joan.battle.BattleMove.Share;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.Phase;
import io.github.hasard.joan.battle.ScenarioMove.Bid;
import io.github.hasard.joan.battle.ScenarioMove.Bribe;
import io.github.hasard.joan.battle.ScenarioMove.Conceal;
import io.github.hasard.joan.battle.ScenarioMove.Distract;
import io.github.hasard.joan.battle.ScenarioMove.Emerge;
import io.github.hasard.joan.battle.ScenarioMove.Hep;
import io.github.hasard.joan.battle.ScenarioMove.Secrete;
import io.github.hasard.joan.battle.ScenarioMove.Subterfuge;
import io.github.hasard.joan.battle.ScenarioMove.Track;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.liberation.Hideouts;
import io.github.hasard.joan.internal.rules.liberation.Prison;
import io.github.hasard.joan.internal.rules.liberation.SiteTokens;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * The Liberation. The French creep from site to site, and then run Joan to the hill. The English guard her cell, and then
 * bar her road.
 */
final class RescuePlan implements Plan {
    private static final ByClass<RescuePlan, Double> RATINGS = ByClass.<RescuePlan, Double>none()
            .on(Go.class, (plan, it) -> it.motion() == Motion.IMPRISON ? plan.fromTheHill(it.to()) : Double.NaN)
            .on(Share.class, RescuePlan::share)
            .on(Conceal.class, (plan, it) -> plan.concealment(plan.world.piece(it.unit())))
            .on(Emerge.class, (plan, it) -> plan.emergence(it.unit()))
            .on(Bid.class, RescuePlan::bid)
            .on(Secrete.class, (plan, it) -> it.token().equals(SiteTokens.JOAN) ? plan.remoteness(it.site()) : 0)
            .on(
                    Subterfuge.class,
                    (plan, it) ->
                            plan.saves(it.one(), it.other()) || plan.saves(it.other(), it.one()) ? Gifts.FIRST + 1 : -1)
            .on(Mark.class, (plan, it) -> plan.world.phase() == Phase.CAMP ? -1.0 : 1.0)
            .on(Hep.class, (plan, it) -> plan.at.stock(Resource.SCHEME) > 10 ? 1.0 : -1.0)
            .on(Distract.class, (plan, it) -> -1.0)
            .on(Bribe.class, (plan, it) -> Gifts.FIRST)
            .on(Track.class, (plan, it) -> 0.6);

    /** What each English unit in an area adds to a route through it, in steps. */
    private static final double IN_THE_WAY = 1;

    private final Appraisal at;
    private final World world;
    private final Prison prison;
    private final Piece joan;

    /** Where the French should go: the hill, or the sites that she may be in. */
    private final Goals goals;

    private final Goals hill;

    /** Where she is held, if the player knows. */
    private final @Nullable Area cell;

    /** Her steps from the hill, once she is free. */
    private final double road;

    private double @Nullable [] routes;

    RescuePlan(Appraisal appraisal, Prison prison) {
        this.at = appraisal;
        this.world = appraisal.world;
        this.prison = prison;
        this.joan = prison.joan(world);
        this.hill = new Goals(world, prison.hill());
        this.road = joan.isStanding() ? fromTheHill(joan.at()) : 0;
        SiteTokens tokens = world.note(SiteTokens.class);
        int hidden = joan.isStanding() ? -1 : tokens.faces().indexOf(SiteTokens.JOAN);
        this.goals = joan.isStanding()
                ? hill
                : new Goals(world, joan.status() == Status.CAPTIVE ? joan.area().toList() : tokens.faceDown());
        this.cell = joan.status() == Status.CAPTIVE
                ? joan.place()
                : hidden < 0 ? null : prison.sites().get(hidden);
    }

    @Override
    public boolean steers(Side side) {
        return true;
    }

    @Override
    public double stake(Piece piece) {
        return isJoan(piece) ? at.weight(at.side == Side.FRENCH ? PRISONER : RECAPTURE) : 0;
    }

    @Override
    public double place(Piece piece, Area area) {
        if (isJoan(piece)) {
            return -(isDashing() ? 10 : at.weight(RUN)) * route(area);
        } else if (piece.side() == Side.NEUTRAL) {
            return 0;
        } else if (joan.isStanding()) {
            return -at.weight(piece.side() == Side.FRENCH ? ESCORT : PURSUIT) * detour(area);
        } else if (piece.side() == Side.FRENCH) {
            // Cavalry cannot search a building.
            return -at.weight(SEARCH) * (piece.isCavalry() ? 0.3 : 1) * route(area);
        }
        return cell == null ? 0 : -at.weight(PURSUIT) * world.steps(area, cell);
    }

    @Override
    public double hold(Side side, Area area, int units) {
        boolean goal = goals.include(area);
        if (joan.isStanding()) {
            boolean bars = side == Side.ENGLISH && detour(area) == 0;
            return goal ? at.weight(HILL) : bars ? at.weight(ROADBLOCK) : 0;
        } else if (side != Side.ENGLISH) {
            return goal ? at.weight(SITE) : 0;
        }
        int steps = cell == null ? goals.steps(area) : world.steps(area, cell);
        double guard = steps == 0 ? at.weight(CELL) : steps == 1 ? at.weight(DOOR) * Math.sqrt(units) : 0;
        return at.side == Side.FRENCH ? at.weight(BREAKING_IN) * guard : guard;
    }

    @Override
    public double rate(Tactics tactics, Move move) {
        return RATINGS.apply(this, move).getOrElse(Double.NaN);
    }

    @Override
    public double action(Tactics tactics, Piece piece) {
        if (isJoan(piece)) {
            return hill.include(piece.at()) ? 100 : 0;
        }
        boolean couldHide = piece.at().terrain().givesCover()
                && !Prison.isAlarmRaised(world)
                && prison.rescuers().indexOf(piece.id()) >= 0;
        return couldHide ? concealment(piece) : 0;
    }

    @Override
    public double lean(double time) {
        double lean = 0.8 + 0.5 * time + 0.1 * (world.schemePoints(Side.FRENCH) - world.schemePoints(Side.ENGLISH));
        if (joan.isStanding() || cell == null) {
            return lean + (joan.isStanding() ? 1.4 - (0.05 + 1.3 / (1 + time)) * route(joan.at()) : 0);
        }
        double[] toCell = Routes.to(world, List.of(cell), this::toll);
        double nearest = 12;
        for (Piece piece : world.pieces()) {
            if (piece.side() == Side.FRENCH && piece.place() != null && !piece.isCavalry() && !isJoan(piece)) {
                nearest = Math.min(nearest, toCell[piece.at().index()] - (piece.isStanding() ? 0 : 2));
            }
        }
        int unsearched = world.note(SiteTokens.class).faceDown().size();
        return lean - 0.27 * unsearched - 0.03 * nearest - 0.73 * (nearest + fromTheHill(cell)) / (1 + time);
    }

    /** Whether this turn's orders could bring Joan to the hill, and activate her there. */
    private boolean isDashing() {
        boolean free = at.mayAct(joan);
        boolean inspires = joan.history().used().isEmpty();
        return joan.obeys(at.seat) && route(joan.at()) + 1 <= at.orders() + (free ? 1 : 0) + (inspires ? 1 : 0);
    }

    private double route(Area area) {
        if (routes == null) {
            routes = Routes.to(world, goals.areas, this::toll);
        }
        return routes[area.index()];
    }

    private double toll(Area area) {
        return IN_THE_WAY * world.count(Side.ENGLISH, area);
    }

    /** The steps by which an area is off Joan's shortest road to the hill. */
    private double detour(Area area) {
        return world.steps(joan.at(), area) + fromTheHill(area) - road;
    }

    /** It counts for little, so that her cell is not always the same. */
    private double remoteness(Area site) {
        return 0.01 * at.weight(REMOTE) * (fromTheHill(site) + 2 * nearness(site) + (site.isIndoors() ? 2 : 0));
    }

    private double fromTheHill(Area area) {
        return hill.steps(area);
    }

    private boolean isJoan(Piece piece) {
        return piece.id().index() == joan.id().index();
    }

    /** Hiding gives some free steps in the next turn, so it is for the last orders of this one. */
    private double concealment(Piece piece) {
        int spare = at.orders() - (world.actors().isEmpty() ? 1 : 0);
        return at.roundsLeft() < 2 || piece.isCavalry() ? -1 : at.weight(CONCEALMENT) / (1 + 0.7 * Math.max(0, spare));
    }

    private double emergence(UnitId unit) {
        return Hideouts.bandOf(world, unit).round() < world.clock().round() ? Gifts.FIRST : -1;
    }

    /** A bid that is always the same would be easy to beat, so those near the mark are rated alike. */
    private double bid(Bid bid) {
        double mark = at.weight(at.side == Side.FRENCH ? FRENCH_BID : ENGLISH_BID) * at.stock(Resource.SCHEME);
        return -Math.max(1, Math.abs(bid.points() - mark));
    }

    /** French orders go to whoever has Joan, or else to whoever has more men fit to search. */
    private double share(Share share) {
        if (at.side != Side.FRENCH) {
            return Double.NaN;
        }
        return world.pieces(piece -> piece.obeys(share.to())
                        && piece.place() != null
                        && !piece.isCavalry()
                        && piece.is(Kind.CHARACTER))
                .map(piece -> isJoan(piece) ? 5 : 1)
                .sum()
                .doubleValue();
    }

    /** Whether a swap takes Joan from an unguarded site that the rescuers could reach, to one well beyond it. */
    private boolean saves(Area from, Area to) {
        return from.equals(cell)
                && world.count(Side.ENGLISH, from) == 0
                && nearness(from) <= 2
                && nearness(to) > nearness(from) + 1;
    }

    private int nearness(Area site) {
        int least = Routes.FAR;
        for (Piece piece : world.pieces()) {
            if (piece.side() == Side.FRENCH && piece.place() != null && !piece.isCavalry()) {
                least = Math.min(least, world.steps(piece.at(), site) - (piece.isStanding() ? 0 : 2));
            }
        }
        return least + 3 * world.count(Side.ENGLISH, site);
    }
}
