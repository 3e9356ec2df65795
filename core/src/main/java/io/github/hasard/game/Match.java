package io.github.hasard.game;

import io.github.hasard.data.Names;
import io.vavr.collection.Iterator;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * A game being played: its history, and a seed for the dice and the bots. A match is immutable, so each move returns a
 * new one. It is the referee's object and holds every secret: give players {@link #view} and {@link #eventsSeenBy}.
 *
 * <p>The dice and each seat's bot draw on separate streams. The nth roll depends only on the seed and n, so neither a
 * bot's thinking nor an undo changes it. A bot's stream comes from a one-way hash of the seed, so it tells nothing of the
 * dice or of another bot, unless the seed itself can be guessed: see {@link Seed#unguessable}.
 *
 * @param <S> the game's state
 * @param <V> the game's view
 */
public final class Match<S, V extends View> {
    /** @param imagined whether it began from an imagined state, to which no record can lead */
    private record Table<S, V extends View>(
            Game<S, V> game, Transition<S> opening, boolean imagined, Streams streams) {}

    private final Table<S, V> table;
    private final History<S> history;
    private final int rolls;
    private final Option<Concession> concession;

    private Match(Table<S, V> table, History<S> history, int rolls, Option<Concession> concession) {
        this.table = table;
        this.history = history;
        this.rolls = rolls;
        this.concession = concession;
    }

    /** A match that throws its own dice, so that it always rests at a decision or at the end. */
    public static <S, V extends View> Match<S, V> start(Game<S, V> game, Seed seed) {
        return startWithRealDice(game).withSeededDice(seed);
    }

    /** A match that stops at each chance turn, until it is told what the real dice showed. */
    public static <S, V extends View> Match<S, V> startWithRealDice(Game<S, V> game) {
        return begin(game, game.opening(), false);
    }

    /** This match, throwing its own dice from now on. */
    public Match<S, V> withSeededDice(Seed seed) {
        return with(Streams.of(game(), seed, false)).rollOn();
    }

    /** This match, waiting for real dice from now on. Only bots use the seed. */
    public Match<S, V> withRealDice(Seed seed) {
        return with(Streams.of(game(), seed, true));
    }

    /**
     * A new match from a state that a seat imagines, with dice of its own: for looking ahead. It has no past, tells
     * nothing that the seat does not know, and has no {@link #record}.
     */
    public Match<S, V> fork(Seat seat, Seed seed) {
        S imagined = game().imagine(view(seat), seed.branch(-1).generator());
        Match<S, V> fresh = begin(game(), new Transition<>(imagined, List.empty()), true);
        return new Match<>(fresh.table, fresh.history, 0, concession).withSeededDice(seed);
    }

    /** The rules that it is played by. */
    public Game<S, V> game() {
        return table.game();
    }

    /** The present state, secrets included. */
    public S state() {
        return history.state();
    }

    /** What the match waits for. */
    public Turn turn() {
        return concession.isEmpty()
                ? game().turn(state())
                : new Turn.Over(concession.get().result(game()));
    }

    /** The decision at hand; none at a chance turn or the end. */
    public Option<Turn.Decision> decision() {
        return turn() instanceof Turn.Decision decision ? Option.some(decision) : Option.none();
    }

    /** The moves listed by the decision at hand; empty at a chance turn or the end. */
    public Seq<Move> moves() {
        return turn() instanceof Turn.Decision decision ? decision.moves() : List.empty();
    }

    /**
     * What a seat knows now.
     *
     * @throws IllegalArgumentException if the seat is not one of this game's
     */
    public V view(Seat seat) {
        return game().view(state(), seat);
    }

    /** Whether the game has ended. */
    public boolean isOver() {
        return turn() instanceof Turn.Over;
    }

    /**
     * How the match ended.
     *
     * @throws IllegalStateException unless the match {@link #isOver is over}
     */
    public Result result() {
        if (turn() instanceof Turn.Over over) {
            return over.result();
        }
        throw new IllegalStateException("The match is not over, so it has no result yet.");
    }

    /**
     * Plays a move for the seat that must decide, then throws any dice that follow, unless they are real. A refusal
     * leaves this match as it was.
     */
    public Either<Refusal, Match<S, V>> play(Move move) {
        return step(move).map(Match::rollOn);
    }

    /** Plays the move that a text names or, at a chance turn, the faces that real dice showed. */
    public Either<Refusal, Match<S, V>> play(String text) {
        return concession.isDefined()
                ? Either.left(Refusal.gameOver())
                : game().parse(state(), text).flatMap(this::play);
    }

    /** Plays a move only if it is this seat's decision, and otherwise refuses it as {@code not-your-turn}. */
    public Either<Refusal, Match<S, V>> play(Seat seat, Move move) {
        return turnOf(seat).flatMap(match -> match.play(move));
    }

    /** Plays a text only if it is this seat's decision. A refusal tells no other seat anything of the moves. */
    public Either<Refusal, Match<S, V>> play(Seat seat, String text) {
        return turnOf(seat).flatMap(match -> match.play(text));
    }

    /** Ends the match as a {@code resignation}, which the seat's whole side loses. It need not be that seat's turn. */
    public Either<Refusal, Match<S, V>> resign(Seat seat) {
        return end(new Concession(Concession.Way.RESIGNATION, Option.some(seat), ""));
    }

    /** Ends the match as a {@code forfeit}: the referee's ruling against a seat, with a reason that may be empty. */
    public Either<Refusal, Match<S, V>> forfeit(Seat seat, String reason) {
        return end(new Concession(Concession.Way.FORFEIT, Option.some(seat), reason));
    }

    /** Ends the match by {@code agreement}, with no winner. Asking each side is the host's job. */
    public Either<Refusal, Match<S, V>> agreeDraw() {
        return end(new Concession(Concession.Way.AGREEMENT, Option.none(), ""));
    }

    /**
     * Plays texts that are expected to be legal, in order: for a script, a test or a position to study.
     *
     * @throws IllegalArgumentException with the first text that is refused, and why
     */
    public Match<S, V> playAll(String... texts) {
        Match<S, V> match = this;
        for (String text : texts) {
            match = match.play(text)
                    .getOrElseThrow(
                            refusal -> new IllegalArgumentException(Names.quote(text) + " is refused. " + refusal));
        }
        return match;
    }

    /**
     * What a bot would play now, drawing on the deciding seat's stream.
     *
     * @throws IllegalStateException at a chance turn or the end
     */
    public Move ask(Bot<? super V> bot) {
        return situation().ask(bot);
    }

    /**
     * The decision at hand, as a {@link Player} is given it.
     *
     * @throws IllegalStateException at a chance turn or the end
     */
    public Situation<V> situation() {
        if (turn() instanceof Turn.Decision decision) {
            return new Situation<>(this, decision, table.streams());
        }
        throw new IllegalStateException("No seat has a decision to make now.");
    }

    /**
     * Lets bots play until a seat that has none must decide, real dice are needed, or the game ends.
     *
     * @throws IllegalStateException if a bot's move is refused
     */
    public Match<S, V> playBots(Function<Seat, Option<? extends Bot<? super V>>> bots) {
        Match<S, V> match = this;
        while (match.turn() instanceof Turn.Decision decision) {
            Option<? extends Bot<? super V>> bot = bots.apply(decision.seat());
            if (bot.isEmpty()) {
                break;
            }
            match = match.playChosen(match.ask(bot.get()), decision);
        }
        return match;
    }

    /**
     * Lets a bot play every seat but one, until that seat must decide, real dice are needed, or the game ends.
     *
     * @throws IllegalArgumentException if the seat is not one of this game's
     * @throws IllegalStateException if the bot's move is refused
     */
    public Match<S, V> playOthers(Seat player, Bot<? super V> bot) {
        player.requireAmong(game().seats());
        return playBots(seat -> seat.equals(player) ? Option.none() : Option.some(bot));
    }

    /**
     * Lets bots play every seat, until real dice are needed or the game ends.
     *
     * @param bots one for them all, one for each side or one for each seat, in order
     * @throws IllegalArgumentException for any other number of bots
     * @throws IllegalStateException if a bot's move is refused
     */
    @SafeVarargs
    public final Match<S, V> playOut(Bot<? super V>... bots) {
        Seq<Bot<? super V>> given = Vector.empty();
        for (Bot<? super V> bot : bots) {
            given = given.append(bot);
        }
        Seq<Bot<? super V>> seated = seated(given);
        return playBots(seat -> Option.some(seated.get(seat.index())));
    }

    /**
     * Lets new players play every seat, telling them of the start and the end. {@link Player#of} seats a bot among them.
     *
     * @param players one for them all, one for each side or one for each seat, in order
     * @throws IllegalArgumentException for any other number of players
     * @throws IllegalStateException if a player's move is refused
     */
    @SafeVarargs
    public final Match<S, V> playOut(Player<? super V>... players) {
        Seq<Player<V>> given = Vector.empty();
        for (Player<? super V> player : players) {
            @SuppressWarnings("unchecked") // A player is only ever given views, and those of its own game.
            var narrowed = (Player<V>) player;
            given = given.append(narrowed);
        }
        Seq<Player<V>> seated = seated(given);
        game().seats().forEach(seat -> seated.get(seat.index()).start(game(), seat));
        Match<S, V> match = this;
        while (match.turn() instanceof Turn.Decision decision) {
            match = match.playChosen(seated.get(decision.seat().index()).choose(match.situation()), decision);
        }
        if (match.turn() instanceof Turn.Over over) {
            seated.forEach(player -> player.end(over.result()));
        }
        return match;
    }

    /** The match as it stood before the last decision, whoever made it, the last real dice or a resignation. None at the start. */
    public Option<Match<S, V>> undo() {
        if (concession.isDefined()) {
            return Option.some(new Match<>(table, history, rolls, Option.none()));
        }
        int thrown = rolls;
        for (History<S> plies = history; plies.length() > 0; plies = plies.rest()) {
            boolean chance = plies.last().seat().isEmpty();
            thrown -= chance ? 1 : 0;
            if (!chance || table.streams().realDice()) {
                return Option.some(new Match<>(table, plies.rest(), thrown, Option.none()));
            }
        }
        return Option.none();
    }

    /**
     * The match as it stood before a seat's last move, with every reply and roll since then taken back too: the undo
     * for a person who plays against bots. None if the seat has not moved.
     *
     * @throws IllegalArgumentException if the seat is not one of this game's
     */
    public Option<Match<S, V>> undo(Seat seat) {
        seat.requireAmong(game().seats());
        return Iterator.iterate(undo(), earlier -> earlier.flatMap(Match::undo))
                .takeWhile(Option::isDefined)
                .map(Option::get)
                .find(earlier -> earlier.decision().map(Turn.Decision::seat).contains(seat));
    }

    /**
     * The undo for a fair game: it takes back the seat's last move only if nobody can have gained by it. Once a die has
     * fallen, a secret has shown, another seat has moved or the game has ended, it is refused as {@code undo-barred}.
     *
     * @throws IllegalArgumentException if the seat is not one of this game's
     */
    public Either<Refusal, Match<S, V>> takeBack(Seat seat) {
        seat.requireAmong(game().seats());
        String bar;
        if (isOver() || length() == 0) {
            bar = isOver() ? "The game is over." : "Nothing has been played.";
        } else if (!history.last().seat().contains(seat)) {
            bar = history.last().seat().isEmpty()
                    ? "Dice have fallen, or a card was drawn."
                    : "Another seat has moved.";
        } else if (Disclosure.follows(game(), history.rest().state(), history.last())) {
            bar = "It showed a secret.";
        } else {
            return Either.right(new Match<>(table, history.rest(), rolls, concession));
        }
        return Either.left(new Refusal("undo-barred", "No move can be taken back. " + bar));
    }

    /** How many moves and chance outcomes have been played. */
    public int length() {
        return history.length();
    }

    /** Every move and chance outcome so far, the earliest first. */
    public Seq<Ply<S>> history() {
        return historySince(0);
    }

    /** What has been played since the match had the given {@link #length}. */
    public Seq<Ply<S>> historySince(int length) {
        return history.since(length).toVector();
    }

    /** The opening and each transition since, made one at a time: the way to go through a very long match. */
    public Iterator<Transition<S>> transitions() {
        Iterator<Transition<S>> played = history.since(0).map(Ply::transition);
        return Iterator.of(table.opening()).concat(played);
    }

    /** Everything that has happened, secrets included. */
    public Seq<Event> events() {
        return transitions().flatMap(Transition::events).toVector();
    }

    /** A seat's log: everything that it has seen happen. */
    public Seq<Event> eventsSeenBy(Seat seat) {
        return Event.seenBy(seat, events());
    }

    /** What a seat has seen happen since it last chose a move, that move's own events included. */
    public Seq<Event> newsFor(Seat seat) {
        List<Event> news = List.empty();
        for (History<S> plies = history; plies.length() > 0; plies = plies.rest()) {
            Ply<S> ply = plies.last();
            news = news.prependAll(ply.transition().eventsSeenBy(seat));
            if (ply.seat().contains(seat)) {
                return news;
            }
        }
        return news.prependAll(table.opening().eventsSeenBy(seat));
    }

    /**
     * The match so far, ready to save. It holds every secret, but not the dice to come.
     *
     * @throws IllegalStateException if this is a {@link #fork}
     */
    public GameRecord record() {
        return GameRecord.of(game().setup(), entriesSince(0));
    }

    /** The record with the match's seed, unless its dice are real. It resumes to the same rolls, so show it to no player. */
    public GameRecord recordWithDice() {
        return table.streams().realDice()
                ? record()
                : record().with(table.streams().seed());
    }

    /**
     * The record's {@link GameRecord#entries entries} after the first so many: what a host appends to its own store.
     *
     * @throws IllegalStateException if this is a {@link #fork}
     */
    public Seq<String> entriesSince(int count) {
        if (table.imagined()) {
            throw new IllegalStateException("A fork began from an imagined state, so it has no record.");
        }
        return history.entries()
                .drop(count)
                .map(History.Entry::text)
                .toVector()
                .appendAll(concession.filter(end -> count <= length()).map(Concession::entry));
    }

    Either<Refusal, Match<S, V>> end(Concession end) {
        end.seat().forEach(seat -> seat.requireAmong(game().seats()));
        return isOver()
                ? Either.left(Refusal.gameOver())
                : Either.right(new Match<>(table, history, rolls, Option.some(end)));
    }

    private static <S, V extends View> Match<S, V> begin(Game<S, V> game, Transition<S> opening, boolean imagined) {
        var table = new Table<>(game, opening, imagined, Streams.of(game, Seed.of(0), true));
        return new Match<>(table, History.from(game, opening.state()), 0, Option.none());
    }

    private Match<S, V> with(Streams streams) {
        return new Match<>(new Table<>(game(), table.opening(), table.imagined(), streams), history, rolls, concession);
    }

    private Either<Refusal, Match<S, V>> turnOf(Seat seat) {
        if (isOver() || decision().exists(due -> due.seat().equals(seat))) {
            return Either.right(this);
        }
        return Either.left(new Refusal(
                "not-your-turn",
                "It is not " + seat + "'s turn: the game waits for "
                        + decision().map(due -> due.seat().name()).getOrElse("the dice") + "."));
    }

    private Match<S, V> playChosen(Move move, Turn.Decision decision) {
        return play(move)
                .getOrElseThrow(refusal ->
                        new IllegalStateException("The bot for " + decision.seat() + " was refused. " + refusal));
    }

    private <B> Seq<B> seated(Seq<B> bots) {
        Seq<Seat> seats = game().seats();
        Seq<String> sides = game().sides();
        if (bots.size() == seats.size()) {
            return bots;
        } else if (bots.size() == 1 || bots.size() == sides.size()) {
            return seats.map(seat -> bots.get(sides.indexOf(seat.side()) % bots.size()));
        }
        throw new IllegalArgumentException("Give one bot, one for each side (" + sides.mkString(", ")
                + ") or one for each seat, not " + bots.size() + ".");
    }

    private Either<Refusal, Match<S, V>> step(Move move) {
        if (concession.isDefined()) {
            return Either.left(Refusal.gameOver());
        }
        Option<Seat> seat = turn() instanceof Turn.Decision decision ? Option.some(decision.seat()) : Option.none();
        return game().play(state(), move)
                .map(next -> new Match<>(
                        table,
                        history.plus(new Ply<>(seat, move, next)),
                        seat.isEmpty() ? rolls + 1 : rolls,
                        concession));
    }

    private Match<S, V> rollOn() {
        Match<S, V> match = this;
        while (!table.streams().realDice() && match.turn() instanceof Turn.Chance chance) {
            match = match.step(chance.sample(table.streams().forRoll(match.rolls)))
                    .getOrElseThrow(refusal -> new IllegalStateException("The game refused its own roll. " + refusal));
        }
        return match;
    }
}
