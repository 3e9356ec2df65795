package io.github.hasard.joan.internal.bot;

import io.github.hasard.game.Move;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioMove.Barges;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.chinon.King;
import io.github.hasard.joan.internal.rules.compiegne.BargeVolley;
import io.github.hasard.joan.internal.rules.compiegne.Capture;
import io.github.hasard.joan.internal.rules.compiegne.Treason;
import io.github.hasard.joan.internal.rules.liberation.Prison;
import io.github.hasard.joan.internal.rules.meung.Bear;
import io.github.hasard.joan.internal.rules.scoring.Objectives;
import io.github.hasard.joan.internal.world.Objective;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.OptionalDouble;

/** Plans for the objectives, and for the rules of Meung and Compiègne. */
final class BattlePlans {

    private BattlePlans() {}

    static Option<Plan> of(Objective objective) {
        if (objective instanceof Objectives.Survives survives) {
            return Option.some(new Guard(survives.unit(), survives.worth()));
        } else if (objective instanceof Objectives.Majority majority) {
            return Option.some(new Crowd(majority));
        } else if (objective instanceof Objectives.Occupies occupies) {
            return Option.some(new Spread(occupies));
        }
        return objective instanceof Objectives.Casualties casualties
                ? Option.some(new Shun(casualties))
                : Option.none();
    }

    static Option<Plan> of(SpecialRule special) {
        Object rule = special instanceof SpecialRule.OfHooks hooks ? hooks.rule() : special;
        if (rule instanceof Capture capture) {
            return Option.some(new Guard(capture.unit(), 5));
        } else if (rule instanceof Treason treason) {
            return Option.some(new Plot(treason));
        } else if (rule instanceof BargeVolley barges) {
            return Option.some(new HoldFire(barges));
        } else if (rule instanceof King king) {
            return Option.some(new CourtPlan(king));
        } else if (rule instanceof Prison prison) {
            return Option.some(new RescuePlan(prison));
        }
        return rule instanceof Bear ? Option.some(new KeepToTheOpen()) : Option.none();
    }

    private record Guard(UnitId unit, int worth) implements Plan {

        @Override
        public double stake(Piece piece) {
            return piece.id().index() == unit.index() ? 1.5 * worth : 0;
        }
    }

    private record Crowd(Objectives.Majority objective) implements Plan {

        @Override
        public Seq<Area> goals(World world, Piece piece) {
            return objective.areas();
        }

        @Override
        public double place(World world, Piece piece, Area area) {
            int steps = Appraisal.distance(world, area, objective.areas());
            return steps == 0 ? 0.6 + 0.1 * world.clock().round() : -0.15 * steps;
        }

        @Override
        public double lean(World world) {
            double nearness = 0;
            for (Piece piece : world.pieces()) {
                if (piece.isStanding() && piece.side() != Side.NEUTRAL) {
                    nearness += (piece.side() == Side.FRENCH ? 1.0 : -1.0)
                            / (1 + Appraisal.distance(world, piece.at(), objective.areas()));
                }
            }
            return 0.15 * objective.worth() * nearness;
        }
    }

    /** One unit holds each area, and those nearby go for the areas that nobody holds. */
    private record Spread(Objectives.Occupies objective) implements Plan {

        @Override
        public Seq<Area> goals(World world, Piece piece) {
            Side scorer = objective.scorer();
            if (!piece.isStanding()) {
                return List.empty();
            } else if (piece.side() != scorer) {
                return objective.areas().filter(area -> world.count(scorer, area) > 0);
            }
            return objective.areas().filter(area -> isUnheld(world, piece, area) && world.steps(piece.at(), area) <= 3);
        }

        @Override
        public double place(World world, Piece piece, Area area) {
            return piece.side() == objective.scorer()
                            && objective.areas().contains(area)
                            && isUnheld(world, piece, area)
                    ? 0.1 * objective.worth() * world.clock().round()
                    : 0;
        }

        private static boolean isUnheld(World world, Piece piece, Area area) {
            return world.count(piece.side(), area) == (piece.standsIn(area) ? 1 : 0);
        }
    }

    private record Shun(Objectives.Casualties objective) implements Plan {

        @Override
        public double place(World world, Piece piece, Area area) {
            return piece.isEnemyOf(objective.scorer())
                            && piece.is(objective.kind())
                            && objective.areas().contains(area)
                    ? -0.3
                    : 0;
        }
    }

    private record KeepToTheOpen() implements Plan {

        @Override
        public double place(World world, Piece piece, Area area) {
            return Bear.haunts(area) && !piece.standsIn(area) ? -0.3 : 0;
        }
    }

    private record HoldFire(BargeVolley barges) implements Plan {

        @Override
        public OptionalDouble rate(Appraisal appraisal, Move move) {
            if (!(move instanceof Barges)) {
                return OptionalDouble.empty();
            }
            World world = appraisal.world();
            int wanted = world.clock().round() == world.scenario().rounds() ? 0 : 1;
            return OptionalDouble.of(0.7 * (barges.targets(world).size() - wanted) - 0.1);
        }
    }

    /** The plotters make for the traitor once the field has thinned, or he is within their reach. */
    private record Plot(Treason treason) implements Plan {

        @Override
        public Seq<Area> goals(World world, Piece piece) {
            return isOn(world, piece)
                    ? world.scenario()
                            .board()
                            .neighbours(world.piece(treason.traitor()).at())
                    : List.empty();
        }

        @Override
        public double place(World world, Piece piece, Area area) {
            if (!isOn(world, piece)
                    || world.steps(area, world.piece(treason.traitor()).at()) != 1) {
                return 0;
            }
            return treason.plotters().forAll(other -> other.equals(piece.id()) || treason.isInPlace(world, other))
                    ? 20
                    : 1.5;
        }

        private boolean isOn(World world, Piece piece) {
            Piece traitor = world.piece(treason.traitor());
            return treason.plotters().contains(piece.id())
                    && traitor.isStanding()
                    && treason.plotters()
                            .map(world::piece)
                            .forAll(plotter -> plotter.isStanding()
                                    && world.steps(plotter.at(), traitor.at())
                                            <= world.clock().round() + 2);
        }
    }
}
