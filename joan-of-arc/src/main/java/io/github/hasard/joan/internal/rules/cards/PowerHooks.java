package io.github.hasard.joan.internal.rules.cards;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.combat.Advance;
import io.github.hasard.joan.internal.rules.combat.Fall;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Power;
import io.github.hasard.joan.internal.world.Speciality;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Predicate;

/** The moments at which powers fire, or are offered. */
public final class PowerHooks {
    public static final Seq<Hook<World>> ALL = List.of(
            Hook.on(
                    Moments.Upkeep.class,
                    "Upkeep powers fire.",
                    (world, now) ->
                            ofAll(world.piecesWith(Speciality.UPKEEP_POWER), Power.Timing.UPKEEP, piece -> true)),
            Hook.on(
                    Moments.Ordered.class,
                    "The enemy's powers may answer an order.",
                    (world, now) -> ofAll(
                            world.piecesWith(Speciality.ENEMY_ORDER_POWER),
                            Power.Timing.ENEMY_ORDER,
                            piece -> piece.isEnemyOf(Side.of(now.seat())))),
            Hook.on(
                    Moments.ActivationEnds.class,
                    "A power may follow its unit's activation.",
                    (world, now) -> of(world.piece(now.unit()), now.seat(), Power.Timing.AFTER_ACTIVATION)),
            Hook.on(
                    Advance.Made.class,
                    "A power may follow its unit's advance.",
                    (world, now) -> of(world.piece(now.unit()), now.seat(), Power.Timing.AFTER_ADVANCE)),
            Hook.on(Fall.Kill.class, "A power may follow its unit's kill.", PowerHooks::afterKill));

    private PowerHooks() {}

    private static Effect<World> afterKill(World world, Fall.Kill now) {
        Piece victor = world.piece(now.killer());
        return of(victor, victor.obeys(now.seat()) ? now.seat() : victor.keeper(), Power.Timing.AFTER_KILL);
    }

    private static Effect<World> of(Piece piece, Seat seat, Power.Timing timing) {
        return inOrder(due(piece, seat, timing, List.empty()));
    }

    private static Effect<World> ofAll(Piece[] pieces, Power.Timing timing, Predicate<Piece> test) {
        List<Effect<World>> found = List.empty();
        for (Piece piece : pieces) {
            if (test.test(piece)) {
                found = due(piece, piece.keeper(), timing, found);
            }
        }
        return inOrder(found);
    }

    private static List<Effect<World>> due(
            Piece piece, Seat seat, Power.Timing timing, List<Effect<World>> latestFirst) {
        List<Effect<World>> found = latestFirst;
        for (Power power : piece.profile().powers()) {
            found = power.when() == timing ? found.prepend(new Occasion(seat, piece.id(), power)) : found;
        }
        return found;
    }

    private static Effect<World> inOrder(List<Effect<World>> latestFirst) {
        return latestFirst.isEmpty()
                ? Effect.nothing()
                : latestFirst.tail().isEmpty()
                        ? latestFirst.head()
                        : Effect.sequence(Lists.each(Lists.reverse(latestFirst)));
    }
}
