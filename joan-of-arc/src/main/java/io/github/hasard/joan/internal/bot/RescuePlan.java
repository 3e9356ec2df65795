package io.github.hasard.joan.internal.bot;

import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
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
import io.vavr.collection.Seq;
import java.util.OptionalDouble;

/** The Liberation. The French creep up on the sites and then run Joan to the hill; the English hunt them, and then her. */
record RescuePlan(Prison prison) implements Plan {
    private static final ByClass<Appraisal, Double> RATINGS = ByClass.<Appraisal, Double>none()
            .on(Go.class, (at, it) -> it.motion() == Motion.IMPRISON ? fromTheHill(at.world(), it.to()) : Double.NaN)
            .on(Share.class, (at, it) -> at.side() == Side.FRENCH ? of(at).share(at.world(), it) : Double.NaN)
            .on(Conceal.class, (at, it) -> of(at).conceal(at.world(), at.piece(it.unit())))
            .on(Emerge.class, (at, it) -> of(at).emerge(at.world(), at.piece(it.unit())))
            // A bid that is always the same would be easy to beat, so those near the mark are rated alike.
            .on(Bid.class, (at, it) -> (double) -Math.max(1, Math.abs(it.points() - at.schemePoints() / 5)))
            .on(
                    Secrete.class,
                    (at, it) -> it.token().equals(SiteTokens.JOAN) ? 0.015 * fromTheHill(at.world(), it.site()) : 0)
            .on(Subterfuge.class, RescuePlan::subterfuge)
            .on(Mark.class, (at, it) -> at.world().phase() == Phase.CAMP ? -1.0 : 1.0)
            .on(Hep.class, (at, it) -> at.schemePoints() > 10 ? 1.0 : -1.0)
            .on(Distract.class, (at, it) -> -1.0)
            .on(Bribe.class, (at, it) -> 1.2)
            .on(Track.class, (at, it) -> 1.2);

    @Override
    public Seq<Area> goals(World world, Piece piece) {
        Piece joan = prison.joan(world);
        if (piece.id().equals(joan.id())) {
            return prison.hill();
        } else if (joan.status() == Status.RESERVE) {
            return piece.side() == Side.FRENCH ? world.note(SiteTokens.class).faceDown() : List.empty();
        }
        return piece.side() == Side.ENGLISH
                        && joan.isStanding()
                        && world.steps(piece.area().getOrElse(joan.at()), joan.at()) > 3
                ? prison.hill()
                : joan.area().toList();
    }

    @Override
    public double stake(Piece piece) {
        return piece.id().equals(prison.prisoner()) ? 1.5 : 0;
    }

    @Override
    public double place(World world, Piece piece, Area area) {
        if (piece.id().equals(prison.prisoner())) {
            return -0.9 * Appraisal.distance(world, area, prison.hill());
        }
        if (piece.side() != Side.FRENCH || prison.joan(world).isStanding()) {
            return 0;
        }
        // Cavalry cannot search a building, so only infantry hurries.
        int steps = Appraisal.distance(world, area, goals(world, piece));
        return steps == 0 ? 2 : piece.isCavalry() ? 0 : -0.6 * steps;
    }

    @Override
    public double activation(World world, Piece piece) {
        return piece.id().equals(prison.prisoner()) && prison.hill().contains(piece.at()) ? 100 : 0;
    }

    @Override
    public OptionalDouble rate(Appraisal appraisal, Move move) {
        return Plan.opinion(RATINGS, appraisal, move);
    }

    @Override
    public double lean(World world) {
        Piece joan = prison.joan(world);
        double time = 1 - (world.clock().round() - 1.0) / world.scenario().rounds();
        if (joan.isStanding()) {
            return 6 + 4 * time - 1.2 * Appraisal.distance(world, joan.at(), prison.hill());
        }
        Seq<Area> unsearched = joan.status() == Status.CAPTIVE
                ? joan.area().toList()
                : world.note(SiteTokens.class).faceDown();
        int nearest = world.scenario().rounds();
        for (Piece piece : world.pieces()) {
            Area place = piece.place();
            if (place != null
                    && piece.side() == Side.FRENCH
                    && !piece.isCavalry()
                    && piece.status() != Status.CAPTIVE) {
                nearest = Math.min(nearest, Appraisal.distance(world, place, unsearched));
            }
        }
        return 8 * time - 4 - 0.6 * unsearched.size() - 0.4 * nearest;
    }

    private static RescuePlan of(Appraisal appraisal) {
        return new RescuePlan(Prison.of(appraisal.world()));
    }

    /** The orders go to whoever has Joan, or else to whoever has more men fit to search. */
    private double share(World world, Share share) {
        return world.pieces(piece ->
                        piece.obeys(share.to()) && piece.isStanding() && !piece.isCavalry() && piece.is(Kind.CHARACTER))
                .map(piece -> piece.id().equals(prison.prisoner()) ? 5 : 1)
                .sum()
                .doubleValue();
    }

    private double conceal(World world, Piece piece) {
        int steps = Appraisal.distance(world, piece.at(), goals(world, piece));
        return steps >= 3 && world.clock().round() <= 2 && !piece.isCavalry() ? 0.9 : -1;
    }

    private double emerge(World world, Piece piece) {
        Hideouts.Band band = Hideouts.bandOf(world, piece.id());
        return Appraisal.distance(world, band.origin(), goals(world, piece)) <= band.reach() + 2
                        || world.clock().round() > band.round() + 1
                ? 5
                : -1;
    }

    private static double fromTheHill(World world, Area area) {
        return Appraisal.distance(world, area, Prison.of(world).hill());
    }

    private static double subterfuge(Appraisal appraisal, Subterfuge swap) {
        World world = appraisal.world();
        return savesJoan(world, swap.one(), swap.other()) || savesJoan(world, swap.other(), swap.one()) ? 5 : -1;
    }

    /** Whether a swap takes Joan from under the rescuers' noses to somewhere farther from them. */
    private static boolean savesJoan(World world, Area from, Area to) {
        Seq<Area> french = world.pieces(piece -> piece.side() == Side.FRENCH && !piece.isCavalry())
                .flatMap(Piece::area);
        int near = Appraisal.distance(world, from, french);
        return world.note(SiteTokens.class).in(world, from).equals(SiteTokens.JOAN)
                && near <= 1
                && Appraisal.distance(world, to, french) > near + 1;
    }
}
