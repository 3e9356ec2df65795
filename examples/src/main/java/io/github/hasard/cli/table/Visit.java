package io.github.hasard.cli.table;

import io.github.hasard.cli.play.TableOptions.Undo;
import io.github.hasard.cli.serve.Refused;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.github.hasard.host.Protocol;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;

/** A table as the holder of one link may see and play it. Nothing leaves here that the link's seats do not know. */
record Visit<S, V extends View>(Table<S, V> table, Party.Link link) {
    /** How long a request for news is held open. */
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    /** How many earlier beats come with a page's first frame. */
    private static final int RECAP = 150;

    /**
     * What a page has been shown. All is empty or 0 for a page that has been shown nothing.
     *
     * @param beats how many
     * @param skip whether it wants all the rest at once, and not the next beat alone
     */
    record Shown(String era, String version, int beats, boolean skip) {}

    /** What is public, and lets a page choose whose view to ask for. */
    Json about() {
        Match<S, V> match = table.now().match();
        Party party = table.party();
        return Json.object()
                .with("name", table.name())
                .with("title", party.title())
                .with("seats", Frames.seats(game(), party.takers()))
                .with("yours", link.seats())
                .with("due", match.decision().map(Turn.Decision::seat))
                .with("undo", party.undo())
                .with(
                        "spectatorKey",
                        party.links()
                                .find(other -> !other.here() && other.seats().isEmpty())
                                .map(Party.Link::key));
    }

    /** The next beat with its picture; and the decision, once there are no more. It waits if there is nothing new. */
    Json frame(Option<String> seat, Shown shown) {
        Seat viewer = viewer(seat);
        Table.Told<S, V> told = table.toldTo(viewer);
        if (shown.beats() >= told.story().beats().size()) {
            var unused = table.await(shown.version(), PATIENCE);
            told = table.toldTo(viewer);
        }
        Table.Now<S, V> now = told.now();
        Match<S, V> match = now.match();
        Seq<Story.Beat<S>> beats = told.story().beats();
        boolean goesOn = shown.era().equals(now.era());
        int from = Math.min(beats.size(), goesOn ? shown.beats() : firstNews(told, shown));
        int to = shown.skip() ? beats.size() : Math.min(from + 1, beats.size());
        boolean behind = to < beats.size();
        Option<Turn.Decision> due = match.decision().filter(any -> !behind);
        boolean hasStatus =
                due.exists(turn -> turn.seat().equals(viewer) && seat.isDefined()) || (match.isOver() && !behind);
        return Frames.picture(game().view(behind ? beats.get(to - 1).state() : match.state(), viewer))
                .with("era", now.era())
                .with("version", now.version())
                .with("beats", to)
                .with("behind", behind)
                .with("recap", Option.when(!goesOn, () -> events(beats.slice(Math.max(0, from - RECAP), from))))
                .with("news", events(beats.slice(from, to)))
                .with("due", due.map(Turn.Decision::seat))
                .with(
                        "status",
                        Option.when(
                                hasStatus,
                                () -> table.protocol()
                                        .status(match, List.of(Protocol.Part.MOVES, Protocol.Part.CHOICES))))
                .with("mayDownload", mayDownload(match))
                .with("trouble", now.trouble());
    }

    /** Every beat that the viewer has seen. */
    Json story(Option<String> seat) {
        return Json.object()
                .with("beats", events(table.toldTo(viewer(seat)).story().beats()));
    }

    void play(String seat, String version, String move) {
        Seat own = own(seat);
        table.change(Option.some(version), match -> match.play(own, move));
    }

    void undo(String seat, String version) {
        Seat own = own(seat);
        var none = new Refusal("undo-barred", "No move can be taken back: you have made none.");
        table.change(
                Option.some(version),
                match -> table.party().undo() == Undo.FAIR
                        ? match.takeBack(own)
                        : match.undo(own).toEither(none));
    }

    void resign(String seat) {
        Seat own = own(seat);
        table.change(Option.none(), match -> match.resign(own));
    }

    Json hint(String seat, String version) {
        Move move = deciding(seat, version).ask(Catalogue.builtIn(game(), Catalogue.usualBot(game())));
        return Json.object()
                .with("move", move.text())
                .with("choice", game().kinds().describe(move).toJson());
    }

    /** The odds of a move; or its refusal, so that a page can warn of it before the click. */
    Json odds(String seat, String version, String text) {
        Match<S, V> match = deciding(seat, version);
        Move move = match.play(text)
                .flatMap(legal -> game().parse(match.state(), text))
                .getOrElseThrow(refusal -> new Refused(refusal));
        return table.odds(match.view(own(seat)), move);
    }

    /** The record, which holds every secret but the dice to come. */
    Json download() {
        Match<S, V> match = table.now().match();
        if (!mayDownload(match)) {
            throw new Refused(
                    "forbidden", "The record holds other people's secrets. You can have it once the game is over.");
        }
        return match.record().toJson();
    }

    /** Where a page begins: after its seat's last move, or at the start of a game of bots. After an undo, at the present. */
    private int firstNews(Table.Told<S, V> told, Shown shown) {
        if (shown.era().isEmpty() && !shown.skip()) {
            if (table.party().people().isEmpty()) {
                return 0;
            } else if (!link.seats().isEmpty() && !told.now().match().isOver()) {
                return told.story().known();
            }
        }
        return told.story().beats().size();
    }

    private boolean mayDownload(Match<S, V> match) {
        return match.isOver() || link.seats().containsAll(table.party().people());
    }

    private Seq<Json> events(Seq<Story.Beat<S>> beats) {
        return beats.map(beat -> table.protocol().events(beat.events()));
    }

    private Match<S, V> deciding(String seat, String version) {
        Seat own = own(seat);
        Match<S, V> match = table.at(version).match();
        if (!match.decision().exists(due -> due.seat().equals(own))) {
            throw new Refused("not-your-turn", "It is not your turn.");
        }
        return match;
    }

    /** Where only bots play a game that has no spectator, the first of them is watched. */
    private Seat viewer(Option<String> seat) {
        if (seat.isDefined() || !link.seats().isEmpty()) {
            return own(seat.getOrElse(() -> link.seats().head()));
        }
        return game().hasSpectator() ? Seat.SPECTATOR : game().seats().head();
    }

    private Seat own(String seat) {
        if (!link.seats().contains(seat)) {
            throw new Refused("forbidden", "This link does not play the seat " + Names.quote(seat) + ".");
        }
        return game().seat(seat);
    }

    private Game<S, V> game() {
        return table.now().match().game();
    }
}
