package io.github.hasard.cli.table;

import io.github.hasard.cli.play.TableOptions.Undo;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.cli.setup.Seating;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seat;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;

/**
 * Who is at one game, and the links that let them in.
 *
 * @param title the game's
 * @param takers by the name of each seat: {@code human}, {@code guest}, or a bot's name
 * @param result its summary once the game is over, and until then empty
 */
record Party(String title, Map<String, String> takers, Seq<Link> links, Undo undo, String result) {
    static final String HUMAN = "human";
    static final String GUEST = "guest";
    private static final SecureRandom RANDOM = new SecureRandom();

    /**
     * What the holder of a key may do.
     *
     * @param seats those that it plays; none for a spectator
     * @param here whether it is for the screen of whoever started the game
     */
    record Link(String key, Seq<String> seats, boolean here) {
        String title() {
            return seats.isEmpty() ? Seat.SPECTATOR.name() : seats.mkString(" and ");
        }

        Json toJson() {
            return Json.object().with("key", key).with("seats", seats).with("here", here);
        }
    }

    /** Seats that are not named are the usual bot's, but for the first of them if no person is named. */
    static Party of(Game<?, ?> game, Map<String, String> named, Option<Undo> undo) {
        Map<Seat, String> given = Seating.of(game, named)
                .mapValues(taker ->
                        Names.find(taker, Array.of(HUMAN, GUEST), word -> word).getOrElse(taker));
        Option<Seat> host = game.seats().find(seat -> !given.values().contains(HUMAN) && !given.containsKey(seat));
        Map<String, String> takers = game.seats()
                .toLinkedMap(
                        Seat::name,
                        seat -> given.getOrElse(seat, host.contains(seat) ? HUMAN : Catalogue.usualBot(game)));
        Seq<String> here = takenBy(takers, HUMAN);
        Seq<String> guests = takenBy(takers, GUEST);
        Seq<Link> links = Array.of(new Link(newKey(), here, true))
                .filter(link -> !here.isEmpty() || guests.isEmpty())
                .appendAll(guests.map(seat -> new Link(newKey(), Array.of(seat), false)))
                .appendAll(Option.when(game.hasSpectator(), new Link(newKey(), Array.empty(), false)));
        Undo usual = here.size() + guests.size() > 1 ? Undo.FAIR : Undo.FREE;
        return new Party(game.title(), takers, links, undo.getOrElse(usual), "");
    }

    static Party read(Node node) {
        return new Party(
                node.get("title").text(),
                node.get("takers").map((seat, taker) -> taker.text()),
                node.get("links")
                        .list(link -> new Link(
                                key(link.get("key")),
                                link.get("seats").list(Node::text),
                                link.get("here").flag())),
                node.get("undo").constant(Undo.class),
                node.or("result", "", Node::text));
    }

    /** 128 bits from the system's secure source. */
    static String newKey() {
        byte[] bits = new byte[16];
        RANDOM.nextBytes(bits);
        return HexFormat.of().formatHex(bits);
    }

    static String key(Node node) {
        node.require(node.text().matches("[0-9a-f]{32}"), "A key is 32 hexadecimal digits.");
        return node.text();
    }

    /** It takes as long however much of a guess is right. */
    static boolean fits(String key, String offered) {
        return MessageDigest.isEqual(key.getBytes(StandardCharsets.UTF_8), offered.getBytes(StandardCharsets.UTF_8));
    }

    /** The seats that people take. */
    Seq<String> people() {
        return takenBy(takers, HUMAN).appendAll(takenBy(takers, GUEST));
    }

    Map<Seat, String> bots(Game<?, ?> game) {
        return takers.removeAll(people()).mapKeys(game::seat);
    }

    Party withResult(String summary) {
        return new Party(title, takers, links, undo, summary);
    }

    Json toJson() {
        return Json.object()
                .with("title", title)
                .with("takers", takers)
                .with("links", links.map(Link::toJson))
                .with("undo", undo)
                .with("result", Option.when(!result.isEmpty(), result));
    }

    private static Seq<String> takenBy(Map<String, String> takers, String taker) {
        return takers.filterValues(taker::equals).keySet().toArray();
    }
}
