package io.github.hasard.edward.internal.rules.field.setup;

import io.github.hasard.data.Names;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Terrain;
import io.github.hasard.edward.field.FieldEvent;
import io.github.hasard.edward.field.FieldMove.Lay;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldWords;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.edward.internal.world.field.Land;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;

/** A side chooses where a piece of ground lies. One that cannot fit is left out. */
public interface Laying extends Decide<Field, Lay> {
    Declaration<Laying> DECISION =
            Declaration.of("lay-ground", Laying.class).field("ground", Laying::ground, FieldWords.GROUND);

    Side side();

    Ground ground();

    /** The squares that a choice covers. */
    Seq<Square> covered(Field field, Lay lay);

    @Override
    default Seat seat(Field field) {
        return side().seat();
    }

    @Override
    default Description question(Field field) {
        return DECISION.describe(this);
    }

    /** One of the region's own pieces: two squares by two, on open ground. */
    record Scenery(Side side, Ground ground) implements Laying {
        @Override
        public String prompt(Field field) {
            return "Lay a " + Names.words(ground);
        }

        @Override
        public Seq<Lay> moves(Field field) {
            Land land = field.land();
            var lays = Shapes.patches(field, ground, 2, 2);
            lays.removeIf(lay -> !isOpen(land, Grid.at(lay.from())) || !isOpen(land, Grid.at(lay.to()) - 1));
            return Array.ofAll(lays);
        }

        /** Whether a square and the next to its east are both open. */
        private static boolean isOpen(Land land, int at) {
            return land.ground(at) == Ground.OPEN && land.ground(at + 1) == Ground.OPEN;
        }

        @Override
        public Seq<Square> covered(Field field, Lay lay) {
            return Shapes.patch(lay.from(), lay.to());
        }

        @Override
        public Field decided(Field field, Lay lay, Flow<Field> flow) {
            Seq<Square> squares = covered(field, lay);
            flow.emit(new FieldEvent.GroundLaid(side, lay, squares, false));
            return field.with(field.land().with(squares, ground));
        }
    }

    /** A card's feature, which replaces the ground under it. A road bridges a stream. */
    record Feature(Terrain terrain) implements Laying {
        @Override
        public Side side() {
            return terrain.placedBy();
        }

        @Override
        public Ground ground() {
            return Shapes.groundOf(terrain);
        }

        @Override
        public String prompt(Field field) {
            return "Lay the card's " + Names.words(ground()) + (ground() == Ground.BOG ? ", by its centre" : "");
        }

        @Override
        public Seq<Lay> moves(Field field) {
            return Shapes.places(field, terrain);
        }

        @Override
        public Seq<Square> covered(Field field, Lay lay) {
            return Shapes.covered(field, terrain, lay);
        }

        @Override
        public Field decided(Field field, Lay lay, Flow<Field> flow) {
            Seq<Square> squares = covered(field, lay);
            flow.emit(new FieldEvent.GroundLaid(side(), lay, squares, false));
            int shift = Shapes.squares(field, terrain, Terrain.Measure.ADJUSTMENT, 0);
            if (shift > 0 && (ground() == Ground.DITCH || ground() == Ground.HEDGE)) {
                flow.then(new Adjustment(side().enemy(), lay, shift));
            }
            Seq<Square> steep = squares.sortBy(square -> square.distanceTo(squares.get(squares.size() / 2)))
                    .take(Shapes.squares(field, terrain, Terrain.Measure.STEEP, 0));
            Seq<Square> bridged =
                    squares.filter(square -> ground() == Ground.ROAD && field.ground(square) == Ground.STREAM);
            return field.with(field.land()
                    .with(squares, ground())
                    .with(steep, Ground.STEEP)
                    .with(bridged, Ground.BRIDGE));
        }
    }

    /** The other side shifts a ditch or a hedge, or wheels it on one end. No square of it moves more than {@code most}. */
    record Adjustment(Side side, Lay laid, int most) implements Laying {
        @Override
        public Ground ground() {
            return laid.ground();
        }

        @Override
        public String prompt(Field field) {
            return "Leave, shift or wheel the " + Names.words(ground());
        }

        @Override
        public Seq<Lay> moves(Field field) {
            int reach = Math.min(most, Grid.MOST_COLUMNS);
            var lays = new ArrayList<Lay>();
            lays.add(laid);
            for (int north = -reach; north <= reach; north++) {
                for (int east = Math.abs(north) - reach; east <= reach - Math.abs(north); east++) {
                    lays.add(moved(east, north, north));
                }
                lays.add(moved(0, north, 0));
                lays.add(moved(0, 0, north));
            }
            return Array.ofAll(lays).distinct().filter(lay -> fits(field, lay.from()) && fits(field, lay.to()));
        }

        private Lay moved(int east, int westEnd, int eastEnd) {
            return new Lay(
                    ground(),
                    new Square(laid.from().column() + east, laid.from().row() + westEnd),
                    new Square(laid.to().column() + east, laid.to().row() + eastEnd));
        }

        private static boolean fits(Field field, Square end) {
            return field.land().has(end) && end.row() >= Shapes.firstRow(field) && end.row() <= Shapes.lastRow(field);
        }

        @Override
        public Seq<Square> covered(Field field, Lay lay) {
            return Shapes.line(lay);
        }

        @Override
        public Field decided(Field field, Lay lay, Flow<Field> flow) {
            Seq<Square> squares = covered(field, lay);
            flow.emit(new FieldEvent.GroundLaid(side, lay, squares, true));
            return field.with(field.land().with(Shapes.line(laid), Ground.OPEN).with(squares, ground()));
        }
    }
}
