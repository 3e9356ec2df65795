package io.github.hasard.joan.internal.bot;

import static io.github.hasard.joan.internal.bot.Weight.CLOSING;

import io.github.hasard.game.Move;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.ScenarioMove.Barges;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.compiegne.BargeVolley;
import io.github.hasard.joan.internal.rules.meung.Bear;
import io.github.hasard.joan.internal.world.Piece;

/** Plans for closing with the enemy, for Meung's Bear and for Compiègne's barges. */
final class FieldPlans {
    private FieldPlans() {}

    /** Units of the sides that no objective steers head for the nearest enemy. */
    record Close(Appraisal at, boolean french, boolean english) implements Plan {
        @Override
        public double place(Piece piece, Area area) {
            if (piece.side() == Side.NEUTRAL || !(piece.side() == Side.FRENCH ? french : english)) {
                return 0;
            }
            int least = Routes.FAR;
            for (Force enemy : at.field().prey(piece.side())) {
                least = Math.min(least, at.world.steps(area, enemy.area));
            }
            return least == Routes.FAR
                    ? 0
                    : -at.weight(CLOSING) * Math.max(least, at.strength(piece).shot() > 0 ? 2 : 1);
        }
    }

    record KeepToTheOpen(double risk) implements Plan {
        @Override
        public double errand(Piece piece, Area to) {
            return piece.isStanding() && Bear.haunts(to) ? -risk : 0;
        }
    }

    /** The one volley waits for several targets, or for the last round. */
    record HoldFire(Appraisal at, BargeVolley barges) implements Plan {
        @Override
        public double rate(Tactics tactics, Move move) {
            if (!(move instanceof Barges)) {
                return Double.NaN;
            }
            double harm = 0;
            for (Area area : barges.targets(at.world)) {
                harm += at.field().harm(0.8, 0.2, at.field().target(barges.side(), area), area);
            }
            return harm - 0.25 * at.roundsLeft();
        }
    }
}
