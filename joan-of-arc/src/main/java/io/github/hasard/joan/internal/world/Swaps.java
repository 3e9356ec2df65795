package io.github.hasard.joan.internal.world;

import io.github.hasard.effect.Flow;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.ScenarioEvent.TokensSwapped;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Consumer;

/** The swaps of face-down tokens so far, which everyone saw. */
public record Swaps(List<TokensSwapped> made) implements Note {

    public static final Swaps NONE = new Swaps(List.empty());

    /** Announces a swap, and keeps it for every seat to remember. */
    public static World announce(World world, String one, String other, Flow<World> flow) {
        var swap = new TokensSwapped(one, other);
        flow.emit(swap);
        return world.with(new Swaps(world.note(Swaps.class).made().append(swap)));
    }

    @Override
    public void mark(World world, Consumer<Marker> out) {
        made.forEach(swap ->
                out.accept(new Marker("swapped", Option.none(), Option.none(), swap.one() + " with " + swap.other())
                        .with(new Marker.Swap(name(world, swap.one()), name(world, swap.other())))));
    }

    /** A token is announced by its Protagonist's first title, or by its site's name. */
    private static String name(World world, String token) {
        return world.scenario()
                .roster()
                .find(piece -> piece.id().title().equals(token))
                .map(piece -> piece.id().name())
                .getOrElse(token);
    }
}
