package io.github.hasard.joan.internal.world;

import io.github.hasard.effect.Chunks;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.house.Tabletop;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Everything on and beside the table. It is immutable: each change copies only the part that it touches. Arrays that
 * it hands out are shared for speed, and must never be written to.
 */
public final class World implements BattleFacts, Listeners, Tabletop {

    /** Summoned ones included. */
    public static final int MOST_UNITS = 1000;

    private final Scenario scenario;
    private final Chunks<Piece> pieces;
    private final Occupancy occupancy;
    private final Specialists specialists;
    private final Purse[] purses;
    private final Clock clock;
    private final List<Actor> actors;
    private final List<Area> clutter;
    private final Note[] notes;

    private World(
            Scenario scenario,
            Chunks<Piece> pieces,
            Occupancy occupancy,
            Specialists specialists,
            Purse[] purses,
            Clock clock,
            List<Actor> actors,
            List<Area> clutter,
            Note[] notes) {
        this.scenario = scenario;
        this.pieces = pieces;
        this.occupancy = occupancy;
        this.specialists = specialists;
        this.purses = purses;
        this.clock = clock;
        this.actors = actors;
        this.clutter = clutter;
        this.notes = notes;
    }

    /** A bare board, before the first round. */
    public static World empty(Scenario scenario) {

        Purse[] purses = new Purse[scenario.seats().size()];
        Arrays.fill(purses, Purse.empty());
        Clock clock = Clock.before(scenario.turnOrder().head());
        return new World(
                scenario,
                Chunks.of(List.empty()),
                Occupancy.empty(scenario.ground().areas().length),
                Specialists.NONE,
                purses,
                clock,
                List.empty(),
                List.empty(),
                new Note[0]);
    }

    @Override
    public World world() {
        return this;
    }

    public Scenario scenario() {
        return scenario;
    }

    public Box box() {
        return scenario.box();
    }

    public Rulebook rulebook() {
        return scenario.rulebook();
    }

    public Area[] neighbours(Area area) {
        return scenario.ground().neighbours(area);
    }

    public int steps(Area from, Area to) {
        return scenario.board().steps(from, to);
    }

    /** A copy of all the units, in index order. */
    public Piece[] pieces() {
        return pieces.copyInto(new Piece[pieces.size()]);
    }

    /** All the units, in index order, with no copying. */
    public Chunks<Piece> everyPiece() {
        return pieces;
    }

    public Piece piece(UnitId id) {
        return pieces.get(id.index());
    }

    /** The units that pass a test, in index order. */
    public List<Piece> pieces(Predicate<Piece> test) {
        List<Piece> found = List.empty();
        for (int i = pieces.size() - 1; i >= 0; i--) {
            found = test.test(pieces.get(i)) ? found.prepend(pieces.get(i)) : found;
        }
        return found;
    }

    /** The units that have a speciality, standing or not, in index order. */
    public Piece[] piecesWith(Speciality speciality) {
        return specialists.in(speciality, pieces);
    }

    /** False only if no unit gives a skill or takes it away. */
    boolean mayGrant(Skill skill) {
        return specialists.mayGrant(skill);
    }

    /** False only if no unit that stands in an area has Charge. */
    public boolean mayHoldCharger(Area area) {
        return occupancy.mayHoldCharger(area);
    }

    /** The units that stand in an area. */
    public Piece[] at(Area area) {
        return occupancy.at(area);
    }

    public List<Piece> at(Area area, Predicate<Piece> test) {
        Piece[] here = at(area);
        List<Piece> found = List.empty();
        for (int i = here.length - 1; i >= 0; i--) {
            found = test.test(here[i]) ? found.prepend(here[i]) : found;
        }
        return found;
    }

    /** Whether an enemy of a side stands in an area. */
    public boolean holdsEnemyOf(Side side, Area area) {
        return occupancy.holds(side.enemy(), area);
    }

    /** Whether a unit that a side may attack stands in an area. */
    public boolean holdsPreyOf(Side side, Area area) {
        return occupancy.holdsPreyOf(side, area);
    }

    /** The areas where such a unit stands, in index order. */
    public Area[] areasWithPreyOf(Side side) {
        return occupancy.withPreyOf(side, scenario.ground().areas());
    }

    /** The areas where a unit stands that obeys a player, in index order. */
    public Area[] areasObeying(Seat seat) {
        return occupancy.obeying(seat, scenario.ground().areas());
    }

    public int count(Side side, Area area) {
        int count = 0;
        for (Piece piece : at(area)) {
            count += piece.side() == side ? 1 : 0;
        }
        return count;
    }

    /** How many more units fit in an area. */
    public int room(Area area) {
        return area.capacity() - at(area).length - (isCluttered(area) ? 1 : 0);
    }

    private boolean isCluttered(Area area) {
        for (List<Area> rest = clutter; !rest.isEmpty(); rest = rest.tail()) {
            if (rest.head().index() == area.index()) {
                return true;
            }
        }
        return false;
    }

    /** The world with a unit changed, or added if its index is the next. */
    @SuppressWarnings("ReferenceEquality") // Only saves work.
    public World with(Piece piece) {
        int index = piece.id().index();
        boolean added = index == pieces.size();
        Piece was = added ? piece.with(Status.RESERVE, null) : pieces.get(index);
        boolean sameCard = !added && was.profile() == piece.profile() && was.recruit() == piece.recruit();
        return new World(
                scenario,
                pieces.with(index, piece),
                occupancy.after(was, piece),
                sameCard ? specialists : specialists.including(piece),
                purses,
                clock,
                actors,
                clutter,
                notes);
    }

    /** How much of a resource a player can spend. */
    public int stock(Seat seat, Resource resource) {
        return purses[holder(seat, resource)].get(resource);
    }

    /** The Scheme Points that a side has left to spend. */
    public int schemePoints(Side side) {
        return stock(scenario.leader(side), Resource.SCHEME);
    }

    /** The world with an amount added to a player's stock, or taken if it is negative. */
    public World plus(Seat seat, int amount, Resource resource) {
        Purse[] changed = purses.clone();
        int holder = holder(seat, resource);
        changed[holder] = changed[holder].plus(amount, resource);
        return new World(scenario, pieces, occupancy, specialists, changed, clock, actors, clutter, notes);
    }

    public Clock clock() {
        return clock;
    }

    public World with(Clock next) {
        return new World(scenario, pieces, occupancy, specialists, purses, next, actors, clutter, notes);
    }

    public List<Actor> actors() {
        return actors;
    }

    public Option<Actor> actor(UnitId unit) {
        for (List<Actor> rest = actors; !rest.isEmpty(); rest = rest.tail()) {
            if (rest.head().unit().index() == unit.index()) {
                return Option.some(rest.head());
            }
        }
        return Option.none();
    }

    public World withActors(List<Actor> next) {
        return new World(scenario, pieces, occupancy, specialists, purses, clock, next, clutter, notes);
    }

    /** The world with one activated unit's progress changed. */
    public World withActor(UnitId unit, UnaryOperator<Actor> change) {
        return withActors(changing(actors, unit, change));
    }

    /** The world with a token that takes one unit's room in each of these areas, and in no others. */
    public World withClutter(List<Area> areas) {
        return new World(scenario, pieces, occupancy, specialists, purses, clock, actors, areas, notes);
    }

    /** What the notes show. Ask only a world that is {@link #knownTo} someone, or their secrets are shown too. */
    public Array<Marker> markersAsKnown() {
        var markers = new ArrayList<Marker>();
        for (Note note : notes) {
            note.mark(this, markers::add);
        }
        return Array.ofAll(markers);
    }

    /** The world with every secret cut down to what a seat has learnt. */
    public World knownTo(Seat seat) {
        var known = new Note[notes.length];
        for (int i = 0; i < known.length; i++) {
            known[i] = notes[i].knownTo(seat, this);
        }
        return new World(scenario, pieces, occupancy, specialists, purses, clock, actors, clutter, known);
    }

    /** The note of a class, which some rule must have put here at set-up. */
    public <N extends Note> N note(Class<N> type) {
        return type.cast(notes[indexOf(type)]);
    }

    public boolean hasNote(Class<? extends Note> type) {
        return indexOf(type) < notes.length;
    }

    /** The world with a note added, or put in place of the one of its class. */
    public World with(Note note) {
        int index = indexOf(note.getClass());
        Note[] changed = index < notes.length ? notes.clone() : Arrays.copyOf(notes, index + 1);
        changed[index] = note;
        return new World(scenario, pieces, occupancy, specialists, purses, clock, actors, clutter, changed);
    }

    @Override
    public int counter(String key) {
        return note(Counters.class).get(key);
    }

    @Override
    public Seat keeper(UnitId unit) {
        return piece(unit).keeper();
    }

    /** The world with each secret replaced. */
    public World withSecrets(UnaryOperator<Secret> change) {
        Note[] changed = notes.clone();
        for (int i = 0; i < changed.length; i++) {
            if (changed[i] instanceof Secret secret) {
                changed[i] = change.apply(secret);
            }
        }
        return new World(scenario, pieces, occupancy, specialists, purses, clock, actors, clutter, changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof World that
                && clock.equals(that.clock)
                && Lists.equal(actors, that.actors)
                && pieces.equals(that.pieces)
                && Arrays.equals(purses, that.purses)
                && Arrays.equals(notes, that.notes)
                && clutter.equals(that.clutter)
                && Objects.equals(scenario, that.scenario);
    }

    /** Hashes what an attack changes, cheaply, since working out odds hashes every state that it meets. */
    @Override
    public int hashCode() {
        int hash = 31 * Arrays.hashCode(purses) + clock.round();
        for (Piece piece : pieces) {
            Area place = piece.place();
            hash = 0x01000193 * hash
                    + ((piece.history().used().length()
                                    + (piece.history().felledBy().isEmpty() ? 0 : 16))
                            << 20)
                    + (place == null ? 0 : place.index() + 1) * 64
                    + piece.status().ordinal() * 8
                    + piece.wounds();
        }
        for (List<Actor> rest = actors; !rest.isEmpty(); rest = rest.tail()) {
            hash = 31 * hash + rest.head().actions();
        }
        for (Note note : notes) {
            hash = 31 * hash + note.quickHash();
        }
        return hash;
    }

    @Override
    public String toString() {
        return scenario.title() + ", round " + clock.round();
    }

    private int holder(Seat seat, Resource resource) {
        return scenario.isShared(resource) ? seat.index() % 2 : seat.index();
    }

    private int indexOf(Class<?> type) {
        int index = 0;
        while (index < notes.length && notes[index].getClass() != type) {
            index++;
        }
        return index;
    }

    private static List<Actor> changing(List<Actor> among, UnitId unit, UnaryOperator<Actor> change) {
        if (among.isEmpty()) {
            return among;
        }
        Actor first = among.head();
        return first.unit().index() == unit.index()
                ? among.tail().prepend(change.apply(first))
                : changing(among.tail(), unit, change).prepend(first);
    }
}
