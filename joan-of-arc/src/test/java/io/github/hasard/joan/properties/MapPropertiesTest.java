package io.github.hasard.joan.properties;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.vavr.collection.Array;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** What holds of any map. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE, tries = 30)
class MapPropertiesTest {

    @Provide
    Arbitrary<Country> countries() {
        return Country.any();
    }

    private static Board board(Country country) {
        return country.toJson().decode(Board::read);
    }

    @Property(seed = "1")
    void anAreaHoldsEightSixOrFourLessItsScenery(@ForAll("countries") Country country) {
        Board board = board(country);
        country.hexes()
                .forEachWithIndex((hex, h) -> hex.parts()
                        .forEachWithIndex((part, p) -> assertThat(
                                        board.area(Country.name(h, p)).get().capacity())
                                .isEqualTo(country.capacity(h, p))));
    }

    /** Two outlines share an edge when they share two corners. The inside of a building touches only its own area. */
    @Property(seed = "2")
    void areasAreAdjacentWhenTheyShareAnEdgeAndNotJustACorner(@ForAll("countries") Country country) {
        Board board = board(country);
        for (Area one : board.areas()) {
            assertThat(board.neighbours(one))
                    .isEqualTo(board.areas().remove(one).filter(other -> touch(one, other)));
        }
    }

    private static boolean touch(Area one, Area other) {
        if (one.isIndoors() || other.isIndoors()) {
            return one.outside().contains(other) || other.outside().contains(one);
        }
        return one.outline().count(a -> other.outline().exists(b -> Math.hypot(a.x() - b.x(), a.y() - b.y()) < 1e-6))
                >= 2;
    }

    @Property(seed = "3")
    void rangeAndSightAreMutualAndNoWalkIsShorterThanTheRange(@ForAll("countries") Country country) {
        Board board = board(country);
        for (Array<Area> pair : board.areas().combinations(2)) {
            Area one = pair.head();
            Area other = pair.last();
            assertThat(board.range(one, other))
                    .isEqualTo(board.range(other, one))
                    .isLessThanOrEqualTo(board.steps(one, other));
            assertThat(board.between(one, other)).isEqualTo(board.between(other, one));
        }
    }
}
