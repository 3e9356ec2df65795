package io.github.hasard.joan.internal.rules.stock;

import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.RoundEvent.DiscardsShuffled;
import io.github.hasard.joan.battle.RoundEvent.Forfeited;
import io.github.hasard.joan.battle.RoundEvent.LegendDrawn;
import io.github.hasard.joan.battle.RoundEvent.LegendRead;
import io.github.hasard.joan.battle.RoundEvent.LegendRecovered;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.internal.world.Note;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Speciality;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Consumer;

/** Drawing and discarding Legend cards. */
public final class LegendCards {

    /** The cards that have been played, sorted. They return to the pile when it runs out. */
    public record Discards(List<String> cards) implements Note {

        @Override
        public void mark(World world, Consumer<Marker> out) {
            cards.forEach(card -> out.accept(new Marker("discarded-legend", Option.none(), Option.none(), card)
                    .with(new Marker.OpenCard(
                            card, world.box().legend(card).card().text(), Option.none()))));
        }
    }

    private LegendCards() {}

    public static World setUp(World world) {
        return world.with(Hands.empty(world.scenario().seats().size())).with(new Discards(List.empty()));
    }

    /** Queues some draws, and one more for a player with a Learned unit. */
    public static void draw(World world, Seat seat, int count, Flow<World> flow) {
        for (int i = 0; i < count; i++) {
            flow.then(new Replenish(seat));
        }
        for (Piece scholar : world.piecesWith(Speciality.LEARNING)) {
            if (scholar.isStanding() && scholar.keeper().equals(seat)) {
                flow.then(Effect.emit(new AbilityUsed(scholar.id(), "learned", "its player takes one more card")));
                flow.then(new Replenish(seat));
                return;
            }
        }
    }

    private static World take(World world, Seat seat, String card, Flow<World> flow) {
        Hands hands = world.note(Hands.class);
        flow.emit(new LegendDrawn(seat));
        flow.emit(new LegendRead(seat, world.box().legend(card).card()));
        return world.with(hands.taking(seat, card)).plus(seat, 1, Resource.CARDS);
    }

    /** Takes a card from the discards, in the open. */
    public static World recover(World world, Seat seat, String card, Flow<World> flow) {
        flow.emit(new LegendRecovered(seat, world.box().legend(card).card()));
        return world.with(world.note(Hands.class).showing(seat, card))
                .with(new Discards(world.note(Discards.class).cards().remove(card)))
                .plus(seat, 1, Resource.CARDS);
    }

    public static World discard(World world, Seat seat, String card) {
        Hands hands = world.note(Hands.class);
        return world.with(hands.playing(seat, card))
                .with(new Discards(Hands.filed(world.note(Discards.class).cards(), card)))
                .plus(seat, -1, Resource.CARDS);
    }

    /** Draws a card if there is one, shuffling the discards back first if need be. */
    private record Replenish(Seat seat) implements Step<World> {

        @Override
        public World run(World world, Flow<World> flow) {
            int free = world.box().legendDeck().size();
            for (Seat holder : world.scenario().seats()) {
                free -= world.stock(holder, Resource.CARDS);
            }
            if (free == 0) {
                flow.emit(new Forfeited(seat, Purse.of(1, Resource.CARDS), "exhausted"));
                return world;
            }
            flow.then(new DrawCard(seat));
            if (world.note(Discards.class).cards().size() < free) {
                return world;
            }
            flow.emit(new DiscardsShuffled());
            return world.with(new Discards(List.empty()));
        }
    }

    private record DrawCard(Seat seat) implements Rolling<World, String> {

        @Override
        public String what(World world) {
            return "A Legend card for " + Words.player(seat);
        }

        @Override
        public Roll<String> roll(World world) {
            return world.note(Hands.class).pile(world).draw();
        }

        @Override
        public World settle(World world, Throw<String> thrown, Flow<World> flow) {
            return take(world, seat, thrown.result(), flow);
        }
    }
}
