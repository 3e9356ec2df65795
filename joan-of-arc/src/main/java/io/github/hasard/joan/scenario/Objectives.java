package io.github.hasard.joan.scenario;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.data.Prose;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.text.Figures;
import io.github.hasard.joan.world.Objective;
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/** The ways of scoring that data can name under {@code rule}. */
public final class Objectives {

    private static final int MOST_POINTS = 99;

    private enum Word {
        SURVIVES,
        MAJORITY,
        OCCUPIES,
        CASUALTIES,
        FLAT
    }

    private Objectives() {}

    /** The objective; none if its rule is unknown. */
    public static Option<Objective> read(Node node, Terms terms, Seq<String> endings) {
        return Figures.rule(node, Word.class).map(word -> read(word, node, terms, endings));
    }

    private static Objective read(Word word, Node node, Terms terms, Seq<String> endings) {
        Function<Node, String> ending = n -> Figures.name(n, "ending", endings);
        int points = node.get("points").whole(0, MOST_POINTS);

        if (word == Word.MAJORITY) {
            return new Majority(holding(node, terms), terms.marked(node.get("mark")), points);
        }
        Side side = Figures.side(node.get("side"));
        return switch (word) {
            case SURVIVES -> {
                UnitId unit = terms.unit(node.get("unit"));
                yield new Survives("the survival of " + unit, side, unit, points);
            }
            case OCCUPIES ->
                new Occupies(
                        holding(node, terms),
                        side,
                        terms.marked(node.get("mark")),
                        points,
                        node.find("ending").map(ending));
            case CASUALTIES ->
                new Casualties(
                        "enemy " + Names.of(node.get("kind").constant(Kind.class)) + "s out of the fight"
                                + node.or("mark", "", mark -> " or in " + areas(mark, terms)),
                        side,
                        node.get("kind").constant(Kind.class),
                        node.or("disrupted", false, Node::flag),
                        node.or("mark", Array.empty(), terms::marked),
                        node.or("per", 1, n -> n.whole(1, MOST_POINTS)),
                        points);
            case FLAT, MAJORITY ->
                new Flat(
                        "the " + ending.apply(node.get("ending")).replace('-', ' '),
                        side,
                        ending.apply(node.get("ending")),
                        points);
        };
    }

    private static String holding(Node node, Terms terms) {
        return "holding " + areas(node.get("mark"), terms);
    }

    private static String areas(Node mark, Terms terms) {
        String words = terms.mark(mark).replaceAll("[-_]", " ");
        return "the " + (words.length() == 1 ? Prose.capital(words) : words) + " areas";
    }

    /** A unit has not been destroyed. */
    public record Survives(String name, Side scorer, UnitId unit, int worth) implements Objective {

        @Override
        public int points(World world, Side side, String ending) {
            return side == scorer && world.piece(unit).status() != Status.DESTROYED ? worth : 0;
        }
    }

    /** A side has more units than the other in some areas. */
    public record Majority(String name, Array<Area> areas, int worth) implements Objective {

        @Override
        public int points(World world, Side side, String ending) {
            return lead(world, side) > 0 ? worth : 0;
        }

        public int lead(World world, Side side) {
            int lead = 0;
            for (Area area : areas) {
                lead += world.count(side, area) - world.count(side.enemy(), area);
            }
            return lead;
        }
    }

    /** Points for each of some areas that a side stands in, perhaps only at one kind of ending. */
    public record Occupies(String name, Side scorer, Array<Area> areas, int worth, Option<String> only)
            implements Objective {

        @Override
        public int points(World world, Side side, String ending) {
            return side == scorer && only.forAll(ending::equals)
                    ? worth * areas.count(area -> world.count(side, area) > 0)
                    : 0;
        }
    }

    /** Points for every so many enemies of a kind that are destroyed, or perhaps Disrupted, or in some areas. */
    public record Casualties(
            String name, Side scorer, Kind kind, boolean disrupted, Array<Area> areas, int per, int worth)
            implements Objective {

        @Override
        public int points(World world, Side side, String ending) {
            int count = 0;
            for (Piece piece : world.pieces()) {
                count += side == scorer && piece.isEnemyOf(side) && piece.is(kind) && isLost(piece) ? 1 : 0;
            }
            return count / per * worth;
        }

        private boolean isLost(Piece piece) {
            return piece.status() == Status.DESTROYED
                    || (disrupted && piece.status().isDisrupted())
                    || (piece.isStanding() && areas.contains(piece.at()));
        }
    }

    /** Points for one kind of ending. */
    public record Flat(String name, Side scorer, String only, int worth) implements Objective {

        @Override
        public int points(World world, Side side, String ending) {
            return side == scorer && only.equals(ending) ? worth : 0;
        }
    }
}
