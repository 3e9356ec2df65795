package io.github.hasard.cli.play;

import io.github.hasard.bot.Lineup;
import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.setup.Shelf;
import io.github.hasard.data.Names;
import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Ply;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.util.HashMap;

/**
 * A match at the terminal: it narrates, shows the board and the menu, and reads moves and real dice. People see only
 * what their own seat may know; with nobody seated, the narration holds everything.
 *
 * @param <S> the game's state
 * @param <V> the game's view
 */
public final class Sitting<S, V extends View> {
    private static final String HELP =
            "Type a move's number or its text; or undo, board, save FILE, resign, help or quit.\n"
                    + "A piece's name will do for its id, and so will the beginnings of a move's words.";
    private static final Seq<String> COMMANDS = List.of("undo", "board", "save", "resign", "help", "quit");
    private static final int BRIEF_NEWS = 6;
    /** Bots move faster than a disk syncs, so a run of their moves is saved only this often. */
    private static final long BOTS_SAVE_NANOS = 200_000_000;

    private final Console console;
    private final Lineup<V> bots;
    private final Seq<Seat> humans;
    private final Seed seed;
    private final TableOptions.Undo undo;
    private Seq<Shelf> shelves = List.empty();
    private final Autosave autosave;
    /** For each reader, how many events have been narrated. */
    private final java.util.Map<Option<Seat>, Integer> told = new HashMap<>();

    private Match<S, V> match;
    private Option<Seat> reader;
    private String shown = "";
    private String command = "play";
    private String flags = "";
    private String cardsShown = "";

    Sitting(Console console, Match<S, V> match, Lineup<V> bots, Seed seed, boolean realDice, TableOptions.Undo undo) {
        this.undo = undo;
        this.console = console;
        this.bots = bots;
        this.humans = match.game().seats().reject(bots::takes);
        this.seed = seed;
        this.autosave = new Autosave(console);
        this.match = realDice ? match.withRealDice(seed) : match.withSeededDice(seed);
        this.reader = humans.headOption();
        if (match.length() > 1) {
            catchUp();
        }
    }

    /** Saves now, and after every move. */
    public void saveTo(Path target) {
        autosave.begin(match, target);
    }

    /** The file that the game is kept in, if it has one. */
    public Option<Path> file() {
        return autosave.file();
    }

    /** Names the command that carries this game on, if it is not play. */
    public void resumeWith(String other) {
        command = other;
    }

    /** Names the flags that carrying on needs again, since a record does not hold them. */
    void resumeNeeds(Seq<String> given) {
        flags = given.map(flag -> " " + flag).mkString();
    }

    /** Has the menus give the odds that these know. */
    void showOddsFrom(Seq<Shelf> known) {
        shelves = known;
    }

    /** Narrates as this seat would see it, if nobody is seated. */
    public void watchAs(Seat seat) {
        reader = reader.orElse(Option.some(seat));
    }

    /** The seat whose eyes are on the screen; none for an onlooker, who sees everything. */
    public Option<Seat> reader() {
        return reader;
    }

    /** Plays until the game ends, the player quits or the input does. */
    public Match<S, V> play() {
        try (bots) {
            playOn();
        }
        autosave.save(match);
        narrate();
        autosave.finish(match);
        if (!match.isOver()) {
            console.warn(autosave.file()
                    .map(saved -> "Stopped. Carry on with: hasard " + command + " --resume " + saved + flags)
                    .getOrElse("Stopped before the end."));
        }
        return match;
    }

    private void playOn() {
        boolean going = true;
        while (going && !match.isOver()) {
            if (match.turn() instanceof Turn.Decision decision && bots.takes(decision.seat())) {
                match = bots.step(match);
                if (autosave.nanosSinceSave() > BOTS_SAVE_NANOS) {
                    autosave.save(match);
                }
            } else {
                autosave.save(match);
                going = prompt();
                // The bots hear of an undo, or of an end that a person brought about.
                match = going ? bots.step(match) : match;
            }
        }
    }

    /** Shows the turn and reads until something changes the match; false to stop. */
    @SuppressWarnings("ReferenceEquality") // Every change makes a new match.
    private boolean prompt() {
        if (match.turn() instanceof Turn.Decision decision) {
            if (!reader.contains(decision.seat()) && !handOver(decision.seat())) {
                return false;
            }
            show(match.view(decision.seat()).board());
            Menu.print(console, shelves, match.game(), match.view(decision.seat()), decision);
        } else if (match.turn() instanceof Turn.Chance chance) {
            narrate();
            console.heading(chance.what() + ": " + chance.roll() + ". Type what shows, or roll to leave it to chance.");
        }
        Match<S, V> before = match;
        while (match == before) {
            try {
                Option<String> line = console.ask("> ", this::nextWords);
                if (line.isEmpty() || Names.same(line.get(), "quit")) {
                    return false;
                }
                obey(line.get());
            } catch (IllegalArgumentException e) {
                console.warn(String.valueOf(e.getMessage()));
            }
        }
        return true;
    }

    private void obey(String line) {
        Either<Refusal, Match<S, V>> played = menuChoice(line).map(match::play).getOrElse(() -> match.play(line));
        if (played.isRight()) {
            advance(played.get());
        } else if (Names.same(line, "undo")) {
            undo();
        } else if (Names.same(line, "resign") && reader.exists(humans::contains)) {
            advance(match.resign(reader.get()).get());
        } else if (Names.same(line, "board")) {
            console.say(
                    match.view(reader.getOrElse(match.game().seats().head())).board());
        } else if (line.startsWith("save ")) {
            autosave.moveTo(match, line.substring("save ".length()).strip());
            console.say("Saved, and saving after every move.");
        } else if (line.isEmpty() || line.equals("?") || Names.same(line, "help")) {
            console.say(HELP);
        } else if (line.matches("[0-9]+") && !match.moves().isEmpty()) {
            console.warn(new Numbering(match.moves()).advice());
        } else {
            String meant = TypedMove.read(match, line, played.getLeft())
                    .getOrElseThrow(why -> new IllegalArgumentException(why));
            console.say("Read as: " + meant);
            advance(match.play(meant).get());
        }
    }

    private Seq<String> nextWords(Seq<String> before) {
        return TypedMove.shorthand(match).nextWords(before).appendAll(before.isEmpty() ? COMMANDS : List.empty());
    }

    private Option<Move> menuChoice(String line) {
        if (match.turn() instanceof Turn.Chance chance) {
            return Option.when(
                    Names.same(line, "roll"),
                    () -> chance.sample(seed.branch(-1).branch(match.length()).generator()));
        }
        return line.matches("[0-9]{1,9}") ? new Numbering(match.moves()).move(Integer.parseInt(line)) : Option.none();
    }

    /** Goes back to the last thing that a person typed. */
    private void undo() {
        Option<Match<S, V>> earlier = undo == TableOptions.Undo.FREE
                ? match.undo()
                : Option.some(
                        match.takeBack(reader.getOrElse(match.game().seats().head()))
                                .getOrElseThrow(barred -> new IllegalArgumentException(barred.message())));
        while (earlier.exists(at -> at.turn() instanceof Turn.Decision decision && !humans.contains(decision.seat()))) {
            earlier = earlier.get().undo();
        }
        advance(earlier.getOrElseThrow(() -> new IllegalArgumentException("There is nothing to undo.")));
        int events = match.events().size();
        told.replaceAll((seat, count) -> Math.min(count, events));
        console.say("Undone.");
    }

    private void advance(Match<S, V> next) {
        match = next;
        autosave.save(match);
    }

    /** Clears one person's secrets off the screen before the next sits down. */
    private boolean handOver(Seat seat) {
        if (console.isTerminal()) {
            narrate();
            if (console.ask("Pass the keyboard to " + seat + ", and press Enter.")
                    .isEmpty()) {
                return false;
            }
            console.clearScreen();
        }
        reader = Option.some(seat);
        shown = "";
        return true;
    }

    /** Draws the board if it has changed. Brief news follows it, so that it is still on the screen with the menu. */
    private void show(String board) {
        Seq<String> news = news();
        boolean brief = news.size() <= BRIEF_NEWS;
        news.filter(line -> !brief).forEach(console::say);
        console.say(board.equals(shown) ? "" : "\n" + lessKnownCards(board) + "\n");
        news.filter(line -> brief).forEach(console::say);
        shown = board;
    }

    /** A paragraph of cards is long and seldom changes, so it is not drawn twice unasked. */
    private String lessKnownCards(String board) {
        Option<String> cards = List.of(board.split("\n\n", -1)).find(paragraph -> paragraph.startsWith("Cards"));
        String before = cardsShown;
        cardsShown = cards.getOrElse(before);
        return cards.contains(before) ? board.replace(before, "Type board to see the cards too.") : board;
    }

    private void narrate() {
        butTheResult(news(), match).forEach(console::say);
    }

    /** A narration less a last line that only gives the result, which the commands print as a heading. */
    public static Seq<String> butTheResult(Seq<String> lines, Match<?, ?> match) {
        return match.isOver() && lines.lastOption().contains(match.result().summary()) ? lines.init() : lines;
    }

    /** What the reader has yet to be told, which from now on counts as told. */
    private Seq<String> news() {
        Seq<Event> events = match.events();
        Seq<Event> fresh = events.drop(told.getOrDefault(reader, 0));
        told.put(reader, events.size());
        return reader.map(seat -> Event.seenBy(seat, fresh)).getOrElse(fresh).map(Event::text);
    }

    /** A resumed game is not narrated again from its start: only from each person's last move. */
    private void catchUp() {
        Seq<Ply<S>> history = match.history();
        for (Seat seat : humans) {
            int last = history.lastIndexWhere(ply -> ply.seat().contains(seat));
            int unseen = history.drop(last)
                    .map(ply -> ply.transition().events().size())
                    .sum()
                    .intValue();
            told.put(Option.some(seat), last < 0 ? 0 : match.events().size() - unseen);
        }
    }
}
