package io.github.hasard.joan.internal.bot;

import io.github.hasard.game.Move;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Resource;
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
                : List.of(joan.at());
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
        double rating = rating(appraisal, move);
        return Double.isNaN(rating) ? OptionalDouble.empty() : OptionalDouble.of(rating);
    }

    @Override
    public double lean(World world) {
        Piece joan = prison.joan(world);
        double time = 1 - (world.clock().round() - 1.0) / world.scenario().rounds();
        if (joan.isStanding()) {
            return 6 + 4 * time - 1.2 * Appraisal.distance(world, joan.at(), prison.hill());
        }
        Seq<Area> unsearched = joan.status() == Status.CAPTIVE
                ? List.of(joan.at())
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

    private double rating(Appraisal appraisal, Move move) {
        World world = appraisal.world();
        int purse = world.stock(appraisal.seat(), Resource.SCHEME);
        if (move instanceof Share share && appraisal.side() == Side.FRENCH) {
            // The orders go to whoever has Joan, or else to whoever has more men fit to search.
            return world.pieces(piece -> piece.obeys(share.to())
                            && piece.isStanding()
                            && !piece.isCavalry()
                            && piece.is(Kind.CHARACTER))
                    .map(piece -> piece.id().equals(prison.prisoner()) ? 5 : 1)
                    .sum()
                    .doubleValue();
        } else if (move instanceof Conceal conceal) {
            Piece piece = world.piece(conceal.unit());
            int steps = Appraisal.distance(world, piece.at(), goals(world, piece));
            return steps >= 3 && world.clock().round() <= 2 && !piece.isCavalry() ? 0.9 : -1;
        } else if (move instanceof Emerge emerge) {
            Hideouts.Band band = Hideouts.bandOf(world, emerge.unit());
            return Appraisal.distance(world, band.origin(), goals(world, world.piece(emerge.unit())))
                                    <= band.reach() + 2
                            || world.clock().round() > band.round() + 1
                    ? 5
                    : -1;
        } else if (move instanceof Bid bid) {
            // A bid that is always the same would be easy to beat, so those near the mark are rated alike.
            return -Math.max(1, Math.abs(bid.points() - purse / 5));
        } else if (move instanceof Go go && go.motion() == Motion.IMPRISON) {
            return Appraisal.distance(world, go.to(), prison.hill());
        } else if (move instanceof Secrete secrete) {
            return secrete.token().equals(SiteTokens.JOAN)
                    ? 0.015 * Appraisal.distance(world, secrete.site(), prison.hill())
                    : 0;
        } else if (move instanceof Subterfuge swap) {
            return savesJoan(world, swap.one(), swap.other()) || savesJoan(world, swap.other(), swap.one()) ? 5 : -1;
        } else if (move instanceof Mark) {
            return world.clock().phase() == Phase.CAMP ? -1 : 1;
        } else if (move instanceof Hep || move instanceof Distract) {
            return move instanceof Hep && purse > 10 ? 1 : -1;
        }
        return move instanceof Bribe || move instanceof Track ? 1.2 : Double.NaN;
    }

    /** Whether a swap takes Joan from under the rescuers' noses to somewhere farther from them. */
    private boolean savesJoan(World world, Area from, Area to) {
        Seq<Area> french = world.pieces(piece -> piece.side() == Side.FRENCH && !piece.isCavalry())
                .flatMap(Piece::area);
        int near = Appraisal.distance(world, from, french);
        return world.note(SiteTokens.class).in(world, from).equals(SiteTokens.JOAN)
                && near <= 1
                && Appraisal.distance(world, to, french) > near + 1;
    }
}
