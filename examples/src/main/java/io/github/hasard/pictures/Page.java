package io.github.hasard.pictures;

import io.github.hasard.data.Json;
import io.github.hasard.game.View;
import io.github.hasard.scene.Lettering;
import io.github.hasard.scene.Picture;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills in {@code page.html}. Its content security policy lets it load nothing, and run only its own script. */
final class Page {
    private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");

    private Page() {}

    static String of(Replay replay, IntConsumer progress) {
        String script = Resources.text("page.js");
        Map<String, String> fillings = LinkedHashMap.of(
                "title", Lettering.escaped(replay.title()),
                "styles", Picture.styles() + Resources.text("page.css"),
                "symbols", Picture.symbols(),
                // With no "<" in it, nothing in the data can end its script element.
                "game", game(replay, progress).toString().replace("<", "\\u003c"),
                "script", script,
                "hash", sha256(script));
        return BLANK.matcher(Resources.text("page.html"))
                .replaceAll(blank ->
                        Matcher.quoteReplacement(fillings.get(blank.group(1)).get()));
    }

    private static Json game(Replay replay, IntConsumer progress) {
        var reel = new Reel();
        var frames = new ArrayList<Seq<Seq<Integer>>>();
        for (Seq<View> views : replay.views()) {
            progress.accept(frames.size());
            frames.add(views.map(View::scene).map(reel::frame));
        }
        return reel.tables()
                .with("seats", replay.seats())
                .with("secrets", replay.tellsSecrets())
                .with("frames", frames)
                .with("lines", replay.steps().map(step -> step.lines().map(Lettering::visible)))
                .with("ending", Lettering.visible(replay.ending()));
    }

    private static String sha256(String text) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return Base64.getEncoder().encodeToString(digest);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256.", e);
        }
    }
}
