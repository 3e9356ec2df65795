package io.github.hasard.scene;

import io.github.hasard.data.Names;
import io.github.hasard.scene.Picture.Pane;
import io.github.hasard.scene.Picture.Part;
import io.github.hasard.scene.Piece.Presence;
import io.github.hasard.scene.Scene.Card;
import io.github.hasard.scene.Scene.Entry;
import io.github.hasard.scene.Scene.Side;
import io.github.hasard.scene.Scene.Track;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The panel of a picture, laid out from a scene's data: each side's tracks and pieces, then places, cards and notes. */
final class PanelPane {
    private static final int WIDTH = Picture.PANEL;
    private static final int LINE = 23;
    private static final int PIP = 16;
    private static final int INDENT = 30;

    /** So many pips go beside a group's name, and more go under it. */
    private static final int BESIDE = 8;

    /** Past this many, a figure or a track is a number. */
    private static final int MOST_PIPS = 30;

    private final Lookup lookup;
    private final Scene scene;
    private final Sheet sheet = new Sheet(Spot.ORIGIN, WIDTH);
    private final Map<String, Entry> keyed = new LinkedHashMap<>();
    private boolean showsPresence;

    private PanelPane(Lookup lookup) {
        this.lookup = lookup;
        scene = lookup.scene();
        scene.legend().filter(entry -> !entry.key().isEmpty()).forEach(entry -> keyed.put(entry.key(), entry));
    }

    static Pane of(Lookup lookup) {
        var panel = new PanelPane(lookup);
        lookup.scene().sides().append(lookup.side(Option.none())).forEach(panel::side);
        panel.legend();
        panel.places();
        panel.cards();
        panel.notes();
        return panel.sheet.pane();
    }

    private void side(Side side) {
        Seq<Track> tracks = scene.tracks()
                .filter(track -> track.listed() && lookup.side(track.side()).equals(side));
        Seq<Piece> pieces = scene.pieces()
                .filter(piece -> piece.listed() && lookup.side(piece.side()).equals(side));
        if (tracks.isEmpty() && pieces.isEmpty() && side.headline().isEmpty()) {
            return;
        } else if (!side.id().isEmpty()) {
            sheet.banner(side);
        }
        tracks.filter(track -> track.group().isEmpty()).forEach(this::track);
        tracks.reject(track -> track.group().isEmpty()).groupBy(Track::group).forEach(this::tracks);
        if (side.id().isEmpty() && !pieces.isEmpty() && !scene.sides().isEmpty()) {
            sheet.heading(side.name());
        }
        var lines = new LinkedHashMap<Object, ArrayList<Piece>>();
        pieces.forEach(piece -> lines.computeIfAbsent(
                        piece.group().isEmpty() ? new Object() : piece.group(), none -> new ArrayList<>())
                .add(piece));
        for (ArrayList<Piece> line : lines.values()) {
            if (line.size() == 1) {
                piece(line.get(0), side);
            } else {
                group(line, side);
            }
        }
        sheet.gap(12);
    }

    private void track(Track track) {
        sheet.pair(track.name(), amount(track.value(), track.maximum(), " of "));
        if (!track.drawing().isEmpty()) {
            sheet.row(new Ink().add(track.drawing()), 60);
        }
    }

    /** Those that the legend has a sample for as a row of it, and the rest in words. */
    private void tracks(String name, Seq<Track> tracks) {
        Seq<Track> held = tracks.filter(track -> track.value() != 0);
        Predicate<Track> drawn = track -> hasPips(track.kind(), track.value());
        Seq<Drawing> pips = held.filter(drawn).flatMap(track -> Array.fill(track.value(), sample(track.kind())));
        var ink = new Ink().text(0, 16, 15, "", name, 150);
        double pitch = Math.min(19, (WIDTH - 16 - Math.min(150, Lettering.width(name, 15))) / Math.max(1, pips.size()));
        pips.forEachWithIndex((pip, i) -> ink.inset(pip, WIDTH - 9 - pitch * (pips.size() - 1 - i), 11, 1));
        ink.text(WIDTH, 16, 14, "end faint italic", pips.isEmpty() && tracks.exists(drawn) ? "none" : "");
        sheet.row(new Ink().add(ink.titled(name + ": " + (held.isEmpty() ? "nothing" : words(held)))), 22)
                .note("faint italic", words(held.reject(drawn)))
                .gap(2);
    }

    private static String words(Seq<Track> tracks) {
        return tracks.map(track -> track.name() + " " + amount(track.value(), track.maximum(), " of "))
                .mkString(" · ");
    }

    /** A line for one piece: a pip for each point of the figures that the legend has samples for, or else its presence. */
    private void piece(Piece piece, Side side) {
        Figures figures = piece.figures();
        boolean gone = piece.presence() == Presence.GONE;
        var pips = new ArrayList<Drawing>();
        for (int i = 0; i < figures.keys().size() && !gone; i++) {
            String key = figures.keys().get(i);
            int most = Math.max(figures.value(i), figures.maximum(i).getOrElse(0));
            for (int point = 0; point < most && hasPips(key, most); point++) {
                pips.add(
                        0,
                        point < figures.value(i)
                                ? sample(key)
                                : new Ink().styled(sample(key), "spent").drawing());
            }
        }
        String figure = "";
        if (pips.isEmpty()) {
            pips.add(pip(piece.presence(), side));
            showsPresence |= !gone;
            boolean worthTelling = !gone && figures.maximum(0).exists(most -> most > 1);
            figure = worthTelling ? amount(figures.value(0), figures.maximum(0), "/") : "";
        }
        double pitch = Math.min(PIP - 1, 130.0 / pips.size());
        double right = WIDTH - 7 - pitch * pips.size();
        Ink ink = name(piece, gone, right - 8 - Lettering.width(figure, 14)).rect(0, 0, WIDTH, LINE, "row");
        ink.text(right, 16, 14, "end faint", figure);
        var row = new Ink();
        for (int i = 0; i < pips.size(); i++) {
            row.inset(pips.get(i), WIDTH - 8 - pitch * (pips.size() - 1 - i), 11, 1);
        }
        sheet.put(lookup.part(piece, ink.styled(row.drawing(), side.colour()).drawing(), sheet.next()))
                .gap(LINE)
                .note(piece.icon().isEmpty() ? 0 : INDENT, "faint italic", piece.remark());
    }

    /** A line for several pieces, each a pip that shows its presence. */
    private void group(List<Piece> group, Side side) {
        int count = group.size();
        boolean gone = group.stream().allMatch(piece -> piece.presence() == Presence.GONE);
        int across = count <= BESIDE ? count : (WIDTH - INDENT) / PIP;
        Spot first = sheet.next().plus(WIDTH + 8 - PIP * across, count <= BESIDE ? 11 : 11 + LINE);
        sheet.row(name(group.get(0), gone, WIDTH - 8 - (count <= BESIDE ? PIP * count : 0)), LINE);
        var pips = new HashMap<Presence, Drawing>();
        for (int i = 0; i < count; i++) {
            Drawing pip = pips.computeIfAbsent(
                    group.get(i).presence(),
                    presence -> new Ink()
                            .rect(-8, -8, PIP, PIP, "row")
                            .add(pip(presence, side))
                            .drawing());
            sheet.put(lookup.part(group.get(i), pip, first.plus(PIP * (i % across), PIP * Math.floorDiv(i, across))));
        }
        sheet.gap(count <= BESIDE ? 0 : PIP * ((count + across - 1) / across) + 6);
        showsPresence = true;
    }

    private static Ink name(Piece piece, boolean gone, double right) {
        int left = piece.icon().isEmpty() ? 0 : INDENT;
        String name = piece.group().isEmpty() ? piece.name() : piece.group();
        return new Ink().inset(piece.icon(), 11, 11, 1).text(left, 16, 15, gone ? "struck" : "", name, right - left);
    }

    private static Drawing pip(Presence presence, Side side) {
        var ink = new Ink();
        String colour = side.colour();
        return (switch (presence) {
                    case IN_PLAY -> ink.symbol(side.symbol(), 0, 0, 12, colour);
                    case WAITING -> ink.symbol(side.symbol(), 0, 0, 11, "hollow bare " + colour);
                    case DOWN ->
                        ink.symbol(side.symbol(), 0, 0, 11, "hollow bare " + colour)
                                .rect(-5, -1.5, 10, 3, "solid " + colour);
                    case GONE -> ink.symbol("slain", 0, 0, 12, "dark");
                })
                .drawing();
    }

    private boolean hasPips(String key, int count) {
        return count >= 0 && count <= MOST_PIPS && !sample(key).isEmpty();
    }

    private Drawing sample(String key) {
        Entry entry = keyed.get(key);
        return entry == null ? Drawing.NONE : entry.sample();
    }

    private void legend() {
        var grey = new Side("", "", "grey", "disc", "");
        Seq<Entry> presences = Array.of(Presence.values()).map(presence -> {
            Entry own = keyed.get(Names.of(presence));
            return Entry.of(pip(presence, grey), own == null ? Names.words(presence) : own.meaning());
        });
        sheet.legend(presences
                .filter(entry -> showsPresence)
                .appendAll(Array.ofAll(keyed.values())
                        .reject(entry -> entry.sample().isEmpty())));
    }

    private void places() {
        Seq<Place> remarked = scene.places().reject(place -> place.remark().isEmpty());
        remarked.groupBy(Place::kind).forEach((kind, places) -> {
            sheet.heading(Lettering.title(kind) + "s");
            for (Place place : places) {
                Ink line = sheet.paired(place.name(), place.remark()).rect(0, 0, WIDTH, 22, "row");
                sheet.put(Lookup.part(place, line.drawing(), sheet.next())).gap(22);
            }
        });
    }

    /** Cards that have no text share a line. */
    private void cards() {
        scene.cards().groupBy(Card::heading).forEach((heading, cards) -> {
            sheet.heading(heading);
            double x = 0;
            for (Card card : cards.filter(card -> card.text().isEmpty())) {
                String name = Lettering.clipped(name(card), 14, WIDTH - 12);
                double wide = Lettering.width(name, 14) + 12;
                if (x + wide > WIDTH) {
                    x = 0;
                    sheet.gap(LINE);
                }
                Ink tab = new Ink().rect(0.5, 0.5, wide - 1, 19, "card").text(wide / 2, 15, 14, "mid", name);
                sheet.put(part(card, tab.drawing(), sheet.next().plus(x, 0)));
                x += wide + 4;
            }
            sheet.gap(x > 0 ? LINE : 0);
            for (Card card : cards.reject(card -> card.text().isEmpty())) {
                sheet.note(0, "", name(card) + ": " + card.text(), (words, at) -> part(card, words, at));
            }
        });
    }

    private static String name(Card card) {
        return card.name() + (card.count() == 1 ? "" : " ×" + card.count());
    }

    private static Part part(Card card, Drawing drawing, Spot at) {
        return new Part(Picture.Role.CARD, card.id(), card.name(), drawing, at);
    }

    private void notes() {
        for (Scene.Note note : scene.notes()) {
            if (!note.heading().isEmpty()) {
                sheet.heading(note.heading());
            }
            note.lines().forEach(line -> sheet.note("", line));
        }
    }

    private static String amount(int value, Option<Integer> maximum, String of) {
        return value + maximum.map(most -> of + most).getOrElse("");
    }
}
