package io.github.hasard.edward.field;

import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.Script;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Turn;
import io.github.hasard.scene.Action;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A battle played with real dice, from a position that a test writes in a line or two. */
public record Skirmish(Match<FieldState, FieldView> match) {
    /**
     * Units as {@code E knights 4 at 9,4}, with any other keys after, separated by "|". Edward is exceptional and rides
     * with E1; his opponent is average and rides with O1.
     */
    public static Json position(String units, String more) {
        Seq<String> listed = Array.of(units.split("\\|", -1))
                .map(unit -> unit.strip()
                        .replaceFirst("^E ", "edward ")
                        .replaceFirst("^O ", "opponent ")
                        .replaceFirst(
                                "^(\\w+) (.+?) (\\d+) at (\\d+,\\d+)(.*)",
                                "{'side':'$1','troops':'$2','stands':$3,'square':'$4'$5}"));
        return Script.json("{'units':[" + listed.mkString(",") + "]" + (more.isEmpty() ? "" : "," + more) + "}");
    }

    public static Skirmish of(String units) {
        return of(units, "");
    }

    public static Skirmish of(String units, String more) {
        return of(EdwardI.battle().withOption("position", position(units, more)));
    }

    public static Skirmish of(Game<FieldState, FieldView> game) {
        return new Skirmish(Match.startWithRealDice(game));
    }

    /** Plays moves and throws, separated by "|". */
    public Skirmish then(String lines) {
        return new Skirmish(match.playAll(
                Array.of(lines.split("\\|", -1)).map(String::strip).toJavaArray(String[]::new)));
    }

    /** Both sides' orders, separated by "|", and then an initiative that Edward wins. */
    public Skirmish orders(String edwards, String opponents) {
        return then(closed(edwards) + "|" + closed(opponents) + "| 9 1");
    }

    private static String closed(String orders) {
        return orders.isEmpty() ? "done" : orders + "| done";
    }

    /** Every die misses, and every test is passed, until the next decision. */
    public Skirmish quietly() {
        Skirmish now = this;
        while (now.match.turn() instanceof Turn.Chance chance) {
            now = now.then(
                    chance.what().startsWith("The morale")
                            ? "10"
                            : faces(chance, "1").get());
        }
        return now;
    }

    /** As many of one face as a roll takes. */
    public static Option<String> faces(Turn.Chance chance, String face) {
        return Array.rangeClosed(1, 24)
                .iterator()
                .map(dice -> (face + " ").repeat(dice).strip())
                .find(faces -> chance.read(faces).isRight());
    }

    /** The roll that is awaited, as in {@code E1 8 dice for 4+}. */
    public String roll() {
        Action action = match.view(Seat.SPECTATOR).bareScene().action().get();
        return action.attackers().appendAll(action.defenders()).head()
                + (action.kind().equals("morale")
                        ? " tests"
                        : " " + action.figures().get("dice").get() + " dice")
                + " for " + action.figures().get("needs").get() + "+";
    }

    public Battlefield field() {
        return match.state().field().get();
    }

    public FieldUnit unit(String label) {
        return field().unit(label).get();
    }

    public String square(String label) {
        return unit(label).square().map(Square::toString).getOrElse("off");
    }

    public String refusal(String move) {
        return match.play(move).getLeft().code();
    }

    public Seq<String> moves() {
        return match.moves().map(Move::text);
    }

    public <E> Seq<E> events(Class<E> type) {
        return match.events().filter(type::isInstance).map(type::cast);
    }
}
