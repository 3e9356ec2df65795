package io.github.hasard.joan;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Match;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Battlefield;
import io.github.hasard.joan.board.Area;
import io.vavr.collection.Seq;
import java.util.function.Predicate;

/** Plays whole games by the text of their moves and dice. */
public final class Scripts {

    private Scripts() {}

    public static <S, V extends View> Match<S, V> play(Match<S, V> match, String script) {
        Match<S, V> next = match;
        for (String text : script.split(";", -1)) {
            next = next.play(text.strip()).getOrElseThrow(refusal -> new AssertionError(text + ": " + refusal));
        }
        return next;
    }

    /** Lets a bot play until something holds, or the game ends. */
    public static <S, V extends View> Match<S, V> until(
            Match<S, V> match, Bot<? super V> bot, Predicate<Match<S, V>> done) {
        Match<S, V> next = match;
        while (!next.isOver() && !done.test(next)) {
            next = next.play(next.ask(bot)).get();
        }
        return next;
    }

    public static String asked(Match<?, ?> match) {
        return ((Turn.Decision) match.turn()).seat().name();
    }

    /** What a seat's markers of one kind say, each as {@code place=label}. */
    public static Seq<String> markers(Battlefield table, String kind) {
        return table.markers()
                .filter(marker -> marker.kind().equals(kind))
                .map(marker -> marker.unit()
                                .map(UnitId::name)
                                .getOrElse(() -> marker.area().map(Area::name).getOrElse(""))
                        + "=" + marker.label());
    }
}
