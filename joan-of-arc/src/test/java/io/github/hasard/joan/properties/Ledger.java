package io.github.hasard.joan.properties;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.game.Ply;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.RoundEvent;
import io.github.hasard.joan.battle.ScenarioEvent;
import io.github.hasard.joan.battle.UnitEvent;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.liberation.Prison;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.function.Function;

/** A reader of the story, who works out from the events of a step what the table must look like after it. */
final class Ledger {

    private record FinalRoll(Status status, Option<Area> area, int health, Side side) {

        static FinalRoll of(Piece piece) {
            return new FinalRoll(piece.status(), piece.area(), piece.health(), piece.side());
        }

        FinalRoll as(Status next, Option<Area> place) {
            return new FinalRoll(next, place, health, side);
        }

        FinalRoll on(int left) {
            return new FinalRoll(status, area, left, side);
        }

        /** Of a unit that is out of the fight, only that is compared. */
        Object shown() {
            return status == Status.STANDING ? this : status;
        }
    }

    private final HashMap<UnitId, FinalRoll> units = new HashMap<>();
    private final HashMap<Seat, Purse> purses = new HashMap<>();
    private World world;
    private boolean freeOrder;

    /** No unit is moved, hurt, lost or won, and no order, token or card is gained or spent, but as the events say. */
    static <S> void check(Match<S, ?> match, Function<S, Option<World>> table) {
        var ledger = new Ledger();
        Option<World> before = table.apply(match.game().start());
        for (Ply<S> ply : match.history()) {
            Option<World> after = table.apply(ply.transition().state());
            if (before.isDefined()
                    && after.isDefined()
                    && before.get().scenario().equals(after.get().scenario())) {
                ledger.check(before.get(), ply.transition().events(), after.get());
            }
            before = after;
        }
    }

    private void check(World before, Seq<Event> events, World after) {
        world = after;
        for (Piece piece : after.pieces()) {
            boolean summoned = piece.id().index() >= before.pieces().length;
            units.put(
                    piece.id(),
                    summoned
                            ? FinalRoll.of(piece).as(Status.RESERVE, Option.none())
                            : FinalRoll.of(before.piece(piece.id())));
        }
        before.scenario().seats().forEach(seat -> purses.put(seat, before.purse(seat)));
        for (Event event : events) {
            move(event);
            count(event);
        }
        for (Piece piece : after.pieces()) {
            agree(FinalRoll.of(piece).shown(), units.get(piece.id()).shown(), piece.id(), events);
        }
        after.scenario().seats().forEach(seat -> agree(after.purse(seat), purses.get(seat), seat, events));
    }

    private static void agree(Object actual, Object told, Object whose, Seq<Event> events) {
        if (!actual.equals(told)) {
            assertThat(actual).as("%s after %s", whose, events.map(Event::text)).isEqualTo(told);
        }
    }

    private void move(Event event) {
        if (event instanceof ScenarioEvent.Freed freed) {
            units.compute(freed.unit(), (id, was) -> was.as(Status.STANDING, Option.some(freed.site())));
        } else if (event instanceof ScenarioEvent.TokenRevealed token
                && token.face().equals("joan")) {
            units.compute(Prison.of(world).prisoner(), (id, was) -> was.as(Status.CAPTIVE, Option.none()));
        } else if (event instanceof UnitEvent about) {
            units.computeIfPresent(about.unit(), (id, was) -> changed(was, about));
        }
    }

    private FinalRoll changed(FinalRoll was, UnitEvent event) {
        if (event instanceof UnitEvent.Moved moved && moved.motion() != Motion.IMPRISON) {
            FinalRoll placed = was.as(Status.STANDING, Option.some(moved.to()));
            return world.piece(moved.unit()).card().health() == 1 ? placed.on(1) : placed;
        } else if (event instanceof UnitEvent.StatusChanged status) {
            return was.as(status.status(), Option.none());
        } else if (event instanceof UnitEvent.Wounded wounded && wounded.health() > 0) {
            return was.on(wounded.health());
        } else if (event instanceof UnitEvent.Restored restored) {
            return was.on(restored.health());
        } else if (event instanceof UnitEvent.CardTurned turned) {
            return was.on(turned.health());
        } else if (event instanceof UnitEvent.Enlisted enlisted) {
            return new FinalRoll(was.status(), was.area(), was.health(), Side.of(enlisted.seat()));
        }
        return event instanceof UnitEvent.Healed ? was.on(was.health() + 1) : was;
    }

    private void count(Event event) {
        Array<Seat> seats = world.scenario().seats();
        if (event instanceof RoundEvent.Gained gained) {
            add(gained.seat(), gained.amount(), 1);
        } else if (event instanceof RoundEvent.Spent spent) {
            add(spent.seat(), spent.amount(), -1);
        } else if (event instanceof RoundEvent.Forfeited lost && lost.why().equals("unused")) {
            add(lost.seat(), lost.amount(), -1);
        } else if (event instanceof RoundEvent.RoundBegan round && seats.size() == 2) {
            seats.forEach(seat -> add(seat, round.orders(), 1));
        } else if (event instanceof UnitEvent.AbilityUsed used) {
            freeOrder |= used.effect().contains("free Reactivation");
        } else if (event instanceof RoundEvent.OrderGiven given) {
            add(given.seat(), Purse.of(freeOrder ? 0 : 1, given.order().resource()), -1);
            freeOrder = false;
        } else if (event instanceof RoundEvent.LegendDrawn drawn) {
            add(drawn.seat(), Purse.of(1, Resource.CARDS), 1);
        } else if (event instanceof RoundEvent.LegendRecovered taken) {
            add(taken.seat(), Purse.of(1, Resource.CARDS), 1);
        } else if (event instanceof RoundEvent.LegendPlayed played) {
            add(played.seat(), Purse.of(1, Resource.CARDS).plus(played.card().cost(), Resource.LEGEND), -1);
        } else if (event instanceof ScenarioEvent.BidsRevealed bids) {
            add(seats.get(0), Purse.of(bids.french(), Resource.SCHEME), -1);
            add(seats.get(1), Purse.of(bids.english(), Resource.SCHEME), -1);
        }
    }

    private void add(Seat seat, Purse amount, int sign) {
        for (Resource kind : amount.held()) {
            boolean shared = kind == Resource.SCHEME
                    || (kind == Resource.LEGEND && world.scenario().sharesLegend());
            for (Seat holder : shared ? world.scenario().seatsOf(Side.of(seat)) : List.of(seat)) {
                purses.compute(holder, (it, purse) -> purse.plus(sign * amount.get(kind), kind));
            }
        }
    }
}
