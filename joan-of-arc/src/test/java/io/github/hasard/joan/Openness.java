package io.github.hasard.joan;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.effect.Position;
import io.github.hasard.game.Event;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.battle.RoundEvent;
import io.github.hasard.joan.battle.ScenarioEvent;
import io.github.hasard.joan.battle.UnitEvent;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;
import java.util.regex.Pattern;

/** What holds after every step of a scene: the players are told what has happened, and what is asked of them. */
final class Openness {

    private static final Pattern SENTENCE = Pattern.compile("[\\p{Lu}\\d].*\\.");

    private Openness() {}

    static void check(World before, Transition<Position<World>> step) {
        Seq<Event> events = step.events();
        World after = step.state().world();
        for (Event event : events) {
            assertThat(event.text()).matches(SENTENCE);
        }
        for (Piece was : before.pieces()) {
            if (was.equals(after.piece(was.id()))) {
                continue;
            }
            Seq<Event> own = events.filter(
                    event -> !(event instanceof UnitEvent about) || about.unit().equals(was.id()));
            assertThat(isTold(was, after.piece(was.id()), own))
                    .as("Events for %s in %s", was.id(), events)
                    .isTrue();
        }
        for (Seat seat : before.scenario().seats()) {
            assertThat(after.stock(seat, Resource.XP) - before.stock(seat, Resource.XP))
                    .isEqualTo(events.map(event -> xp(event, seat)).sum().intValue());
        }
        if (step.state().turn() instanceof Turn.Decision decision) {
            assertThat(decision.seat()).isIn(before.scenario().seats());
            assertThat(decision.prompt()).isNotBlank();
            assertThat(decision.moves().map(Move::text).toSet().remove("").size())
                    .isEqualTo(decision.moves().size());
        } else if (step.state().turn() instanceof Turn.Chance chance) {
            assertThat(chance.what()).isNotBlank();
        }
    }

    private static boolean isTold(Piece was, Piece now, Seq<Event> events) {
        if (events.exists(
                event -> event instanceof ScenarioEvent.TokenRevealed || event instanceof ScenarioEvent.Freed)) {
            return true;
        }
        boolean place = now.isStanding()
                ? was.standsIn(now.at())
                        || events.exists(event -> event instanceof UnitEvent.Moved moved && now.standsIn(moved.to()))
                : was.status() == now.status() || events.contains(new UnitEvent.StatusChanged(now.id(), now.status()));
        return place
                && (was.side() == now.side() || events.exists(UnitEvent.Enlisted.class::isInstance))
                && (was.profile().equals(now.profile()) || events.exists(UnitEvent.Levelled.class::isInstance));
    }

    private static int xp(Event event, Seat seat) {
        if (event instanceof RoundEvent.Gained gained && gained.seat().equals(seat)) {
            return gained.amount().get(Resource.XP);
        }
        return event instanceof RoundEvent.Spent spent && spent.seat().equals(seat)
                ? -spent.amount().get(Resource.XP)
                : 0;
    }
}
