package io.github.hasard.unpourtous.internal.show;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Load;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Stakes;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Profile;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.stream.IntStream;

/** A view as text: the rules of skills and kit, the table with north at the top, each fighter, and the action. */
final class BoardText {
    private static final int COLUMNS = 92;
    private static final int COLUMNS_TO_A_ROW = 3;
    private static final int RULER_EVERY = 5;
    /** The columns of a fighter's line that his tag and his place take. */
    private static final int BEFORE_THE_FIGURES = 18;

    private static final String KEY =
            "# wall  + obstacle  = platform  / stairs  ~ difficult  ^ spring  * stone or mug  a1 lying";
    private static final Seq<Status> SHOWN =
            Array.of(Status.UNCONSCIOUS, Status.LYING, Status.LAMED, Status.LEAVING, Status.HEROIC);

    private final Battlefield field;
    private final int inchesToARow;
    private final int cell;
    private final char[][] grid;

    private BoardText(Battlefield field) {
        this.field = field;
        Table table = field.table();
        inchesToARow = (table.width() * COLUMNS_TO_A_ROW - 1) / (COLUMNS * Inches.ONE) + 1;
        cell = Inches.of(inchesToARow);
        grid = new char[(table.depth() + cell - 1) / cell][(table.width() * COLUMNS_TO_A_ROW + cell - 1) / cell];
    }

    static String of(SkirmishView view) {
        Battlefield field = view.field();
        // What never changes comes first, and so is the first to leave a short screen.
        String rules = Cards.glossary(field.fighters()
                .filter(Fighter::isInPlay)
                .map(fighter -> Tuple.of(
                        fighter.id().text(),
                        Cards.rules(fighter.member(), fighter.gear().map(Gear::weapon)))));
        var text = new StringBuilder(rules.isEmpty() ? "" : rules + "\n")
                .append(field.table().name())
                .append(". ")
                .append(clock(field))
                .append('\n');
        new BoardText(field).draw(text);
        text.append(KEY).append('\n');
        int width = field.fighters()
                .map(fighter -> Math.max(1, fighter.member().name().length()))
                .max()
                .getOrElse(1);
        for (Side side : Side.values()) {
            text.append('\n').append(field.warband(side)).append(side.seat().equals(view.seat()) ? " (you)" : "");
            text.append(": ")
                    .append(field.losses(side))
                    .append(" of ")
                    .append(field.strength(side))
                    .append(" lost\n");
            text.append(" ".repeat(width + BEFORE_THE_FIGURES))
                    .append(Cards.row(Cards.HEADS))
                    .append('\n');
            field.inPlay(side).forEach(fighter -> text.append(line(view, fighter, width)));
        }
        view.action()
                .forEach(action -> text.append(
                        ActionText.lines(field, action).map(Cards::wrapped).mkString("\n", "", "")));
        return text.toString();
    }

    private static String clock(Battlefield field) {
        if (field.stakes() == Stakes.HONOUR) {
            return "Turn " + field.turn() + ".";
        }
        return switch (field.phase()) {
            case DEPLOYMENT -> "Deployment.";
            case THE_DROP -> "Turn " + field.turn() + ".";
            default ->
                "Turn " + field.turn() + ", " + Names.words(field.phase()) + ". "
                        + (field.drop() == Side.FIRST ? "A" : "B") + " has the Drop.";
        };
    }

    private void draw(StringBuilder text) {
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[row].length; column++) {
                grid[row][column] = ground(row, column);
            }
        }
        field.table()
                .springs()
                .flatMap(spring -> Array.of(spring.from(), spring.to()))
                .forEach(end -> mark(end, "^"));
        field.litter().forEach(litter -> mark(litter.at(), "*"));
        for (Fighter fighter : field.fighters().filter(Fighter::isInPlay)) {
            String tag = fighter.id().text();
            mark(fighter.at(), fighter.isStanding() ? tag : tag.toLowerCase(Locale.ROOT));
        }
        for (int row = grid.length - 1; row >= 0; row--) {
            String label = row % RULER_EVERY == 0 ? String.valueOf(row * inchesToARow) : "";
            text.append(String.format(Locale.ROOT, "%3s |", label))
                    .append(grid[row])
                    .append("|\n");
        }
        var ruler = new StringBuilder("     ");
        for (int mark = 0; mark * COLUMNS_TO_A_ROW <= grid[0].length; mark += RULER_EVERY) {
            ruler.append(String.format(Locale.ROOT, "%-" + RULER_EVERY * COLUMNS_TO_A_ROW + "d", mark * inchesToARow));
        }
        text.append(ruler.toString().stripTrailing()).append('\n');
    }

    /** A cell is much taller than it is wide, so it shows whatever crosses the line down its middle. */
    private char ground(int row, int column) {
        int x = (2 * column + 1) * cell / (2 * COLUMNS_TO_A_ROW);
        Point low = new Point(x, row * cell + cell / 4);
        Point high = new Point(x, row * cell + cell * 3 / 4);
        return field.table()
                .features()
                .filter(feature -> feature.shape().overlaps(low, high, cell / 8))
                .map(Feature::terrain)
                .min()
                .map(BoardText::symbol)
                .getOrElse(column % COLUMNS_TO_A_ROW == 1 ? '.' : ' ');
    }

    private static char symbol(Terrain terrain) {
        return switch (terrain) {
            case WALL -> '#';
            case OBSTACLE -> '+';
            case PLATFORM -> '=';
            case STAIRS -> '/';
            case DIFFICULT -> '~';
        };
    }

    /** Writes a mark at a point, or as near as it fits without covering a tag. */
    private void mark(Point at, String mark) {
        char[] row = grid[Math.max(0, Math.min(grid.length - 1, at.y() / cell))];
        int wanted = at.x() * COLUMNS_TO_A_ROW / cell - mark.length() / 2;
        for (int attempt = 0; attempt < 2 * row.length; attempt++) {
            int start = wanted + (attempt % 2 == 0 ? -attempt / 2 : attempt / 2 + 1);
            if (start >= 0
                    && start + mark.length() <= row.length
                    && IntStream.range(start, start + mark.length())
                            .noneMatch(i -> Character.isLetterOrDigit(row[i]))) {
                mark.getChars(0, mark.length(), row, start);
                return;
            }
        }
    }

    private static String line(SkirmishView view, Fighter fighter, int width) {
        Profile left = fighter.profile()
                .with(Characteristic.WOUNDS, fighter.wounds())
                .with(Characteristic.PLUCK, fighter.pluck())
                .with(Characteristic.PANACHE, fighter.panache())
                .with(Characteristic.FAITH, fighter.faith());
        Seq<Fighter> foes = view.field().foes(fighter);
        Seq<String> notes = SHOWN.filter(fighter::is)
                .map(Names::words)
                .appendAll(Option.when(fighter.elevation() > 0, () -> Inches.text(fighter.elevation()) + "\" up"))
                .appendAll(fighter.duel().map(duel -> "duel with " + duel.opponent()))
                .appendAll(
                        Option.when(!foes.isEmpty(), () -> foes.map(Fighter::id).mkString("fights ", " ", "")))
                .appendAll(view.split(fighter.id()).map(Fencing.Split::text));
        String line = String.format(
                Locale.ROOT,
                "%s%-3s %-" + width + "s %-11s %s  %s",
                view.actor().contains(fighter) ? ">" : " ",
                fighter.id(),
                fighter.member().name(),
                fighter.at(),
                Cards.row(Cards.cells(left, fighter.member().rank())),
                fighter.gear().map(BoardText::words).mkString(", "));
        String state = notes.isEmpty() ? "" : notes.mkString("[", ", ", "]");
        return state.isEmpty() || line.length() + state.length() < Prose.WIDTH
                ? Cards.wrapped((line + " " + state).stripTrailing())
                : Cards.wrapped(line) + Cards.wrapped("     " + state);
    }

    private static String words(Gear gear) {
        String state = gear.dropped() ? "dropped " : gear.load() == Load.READY ? "" : Names.words(gear.load()) + " ";
        return state + (gear.misfired() ? "misfired " : "") + gear.weapon().name();
    }
}
