package io.github.hasard.joan.internal.bot;

import static io.github.hasard.joan.internal.bot.Weight.ARMOUR;
import static io.github.hasard.joan.internal.bot.Weight.BLADE;
import static io.github.hasard.joan.internal.bot.Weight.CHARGE_ORDER;
import static io.github.hasard.joan.internal.bot.Weight.COMMAND;
import static io.github.hasard.joan.internal.bot.Weight.EXPERIENCE;
import static io.github.hasard.joan.internal.bot.Weight.HEALTH;
import static io.github.hasard.joan.internal.bot.Weight.INSIGHT;
import static io.github.hasard.joan.internal.bot.Weight.INTERRUPTION_ORDER;
import static io.github.hasard.joan.internal.bot.Weight.LAST_USE;
import static io.github.hasard.joan.internal.bot.Weight.LEGEND_TOKEN;
import static io.github.hasard.joan.internal.bot.Weight.LIFE;
import static io.github.hasard.joan.internal.bot.Weight.REACTIVATION_ORDER;
import static io.github.hasard.joan.internal.bot.Weight.WOUND;

import io.github.hasard.effect.Agenda;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Phase;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.chinon.CourtTokens;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import org.jspecify.annotations.Nullable;

/**
 * What units, and the forces that they stand in, are worth to one player, in troops. The world is only what that player
 * knows. It serves one decision, and works out nothing until it is asked.
 */
final class Appraisal {
    private static final Plan[] UNMADE = {};
    private static final Strength[] NO_STRENGTHS = {};
    private static final double[] NO_WORTHS = {};
    private static final boolean[] NO_AREAS = {};

    final World world;
    final Agenda<World> agenda;
    final Seat seat;
    final Side side;

    private final double[] weights;
    private @Nullable Strength[] strengths = NO_STRENGTHS;
    private double[] worths = NO_WORTHS;

    /** The share of a fighter's worth that there is still time to use. */
    private final double use;

    /** By area and side, those found to be not worth holding, as most are. */
    private boolean[] worthless = NO_AREAS;

    private Plan[] plans = UNMADE;
    private @Nullable Field field;

    Appraisal(World world, Agenda<World> agenda, Seat seat, double[] weights) {
        this.agenda = agenda;
        this.world = world;
        this.seat = seat;
        this.side = Side.of(seat);
        this.weights = weights;
        this.use = Math.min(1, weight(LAST_USE) + 0.3 * timeLeft());
    }

    double weight(Weight weight) {
        return weights[weight.ordinal()];
    }

    Plan[] plans() {
        if (plans.length == 0) {
            plans = Plan.all(this);
        }
        return plans;
    }

    Field field() {
        if (field == null) {
            field = new Field(this);
        }
        return field;
    }

    Piece piece(UnitId id) {
        return world.piece(id);
    }

    /** Whether a unit has been activated, and has an action left. */
    boolean mayAct(Piece piece) {
        Actor actor = world.actor(piece.id()).getOrNull();
        return actor != null && actor.mayAct();
    }

    boolean hasGait(Piece piece, Actor.Gait gait) {
        Actor actor = world.actor(piece.id()).getOrNull();
        return actor != null && actor.gait() == gait;
    }

    int stock(Resource resource) {
        return world.stock(seat, resource);
    }

    /** The orders that the player may yet give in this turn, Charges aside. */
    int orders() {
        return world.clock().phase() == Phase.TURNS && world.clock().seat().equals(seat)
                ? stock(Resource.ACTIVATION) + stock(Resource.REACTIVATION)
                : 0;
    }

    int roundsLeft() {
        return world.scenario().rounds() - world.clock().round();
    }

    /** Whether a side has a turn to come, after the one under way. */
    boolean movesAgain(Side mover) {
        if (roundsLeft() > 0 || world.clock().phase() != Phase.TURNS) {
            return roundsLeft() > 0 || world.clock().phase() != Phase.CAMP;
        }
        Array<Seat> order = world.turnOrder();
        return order.lastIndexWhere(each -> Side.of(each) == mover)
                > order.indexOf(world.clock().seat());
    }

    /** How much of something that is scored at the end counts now: from an early share, up to 1 in the last round. */
    double urgency(Weight early) {
        double elapsed = world.clock().round() / (double) world.scenario().rounds();
        return weight(early) + (1 - weight(early)) * elapsed * elapsed * elapsed;
    }

    Strength strength(Piece piece) {
        if (strengths.length == 0) {
            strengths = new Strength[world.everyPiece().size()];
        }
        Strength known = strengths[piece.id().index()];
        if (known == null) {
            known = Strength.of(world, piece);
            strengths[piece.id().index()] = known;
        }
        return known;
    }

    /** What losing a unit would cost its side. */
    double worth(Piece piece) {
        int index = piece.id().index();
        if (worths.length == 0) {
            worths = new double[world.everyPiece().size()];
        }
        if (worths[index] == 0) {
            double worth = piece.side() == Side.NEUTRAL ? 0.1 : use * might(piece, strength(piece));
            for (Plan plan : plans()) {
                worth += plan.stake(piece);
            }
            worths[index] = worth;
        }
        return worths[index];
    }

    /** What a unit is worth as a fighter, with the whole battle before it. */
    double might(Piece piece, Strength strength) {
        Card card = piece.card();
        return weight(LIFE)
                + weight(BLADE) * (strength.melee() + 1.2 * strength.shot() + 0.5 * strength.riposte())
                + weight(ARMOUR) * strength.shields()
                + weight(HEALTH) * (card.health() - 1)
                + (card.command().isDefined()
                        ? weight(COMMAND) * card.command().get().units()
                        : 0);
    }

    /** What one wound costs. The last takes all that the others have left. */
    double wound(Piece piece, boolean last) {
        int health = piece.card().health();
        if (health == 1 && last) {
            return worth(piece);
        }
        double each = Math.min(1, weight(WOUND)) / health;
        return worth(piece) * (last ? 1 - each * (health - 1) : each);
    }

    /** How good an area is for a unit, whoever else is there. */
    double place(Piece piece, Area area) {
        double value = 0;
        for (Plan plan : plans()) {
            value += plan.place(piece, area);
        }
        return value;
    }

    /** What it is worth to a side to have so many units in an area. */
    double hold(Side holder, Area area, int units) {
        int index = 3 * area.index() + holder.ordinal();
        if (worthless.length == 0) {
            worthless = new boolean[3 * world.scenario().ground().areas().length];
        }
        if (units == 0 || worthless[index]) {
            return 0;
        }
        double value = 0;
        for (Plan plan : plans()) {
            value += plan.hold(holder, area, units);
        }
        worthless[index] = value == 0;
        return value;
    }

    /** What a move does beyond changing the mover's place. */
    double errand(Piece piece, Area to) {
        double value = 0;
        for (Plan plan : plans()) {
            value += plan.errand(piece, to);
        }
        return value;
    }

    /** What one of a resource is worth, an Activation order being 1. */
    double price(Resource resource) {
        return switch (resource) {
            case ACTIVATION -> 1;
            case CHARGE -> weight(CHARGE_ORDER);
            case INTERRUPTION -> weight(INTERRUPTION_ORDER);
            case REACTIVATION -> weight(REACTIVATION_ORDER);
            case XP -> isAtCourt() ? 0.02 : use * weight(EXPERIENCE);
            case LEGEND -> weight(isAtCourt() ? INSIGHT : LEGEND_TOKEN);
            case REROLL -> stock(Resource.REROLL) > 0 ? 0 : 0.3;
            case CARDS -> isAtCourt() ? 0.1 : weight(LEGEND_TOKEN);
            case SCHEME -> 0.2;
        };
    }

    private boolean isAtCourt() {
        return world.hasNote(CourtTokens.class);
    }

    /** The rounds left, with a half for this one during the first side's turn. */
    double timeLeft() {
        boolean last = world.clock().phase() == Phase.CAMP
                || Side.of(world.clock().seat()) != Side.of(world.clock().first());
        return roundsLeft() + (last ? 0 : 0.5);
    }
}
