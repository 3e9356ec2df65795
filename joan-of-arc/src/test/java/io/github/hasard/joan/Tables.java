package io.github.hasard.joan;

import io.github.hasard.effect.Position;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.game.FullBattle;
import io.github.hasard.joan.internal.rules.stock.Hands;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.laws.Laws;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;

/** The laws of a battle, with its secrets and invariants stated from the rules. */
public final class Tables {

    private Tables() {}

    public static Laws<BattleState, BattleView> laws(Game<BattleState, BattleView> game) {
        return Laws.of(game)
                .secrets((state, seat, random) -> new FullBattle(disguise(FullBattle.of(state), seat, random)))
                .invariant("capacities hold, and enemies stand apart", state -> isOrderly(world(state)))
                .invariant("nobody owes anything, and hands match their counts", state -> isSolvent(world(state)))
                .invariant(
                        "no unit leaves the roster",
                        (before, after) ->
                                world(before).pieces().length <= world(after).pieces().length);
    }

    public static World world(BattleState state) {
        return FullBattle.of(state).world();
    }

    /** The position with everything that a seat has not seen dealt afresh. */
    public static Position<World> disguise(Position<World> position, Seat seat, RandomGenerator random) {
        World world = position.world();
        Hands hands = world.note(Hands.class);
        for (Seat other : world.scenario().seats().remove(seat)) {
            List<String> unseen = hands.shown().get(other.index()).foldLeft(hands.of(other), List::remove);
            Seq<String> pile = hands.pile(world).cards();
            if (!unseen.isEmpty() && !pile.isEmpty()) {
                hands = hands.with(
                        other, hands.of(other).remove(unseen.head()).prepend(pile.get(random.nextInt(pile.size()))));
            }
        }
        return Position.of(Secrets.disguise(world.with(hands), seat, random), position.agenda());
    }

    public static boolean isOrderly(World world) {
        int standing = 0;
        for (Area area : world.scenario().ground().areas()) {
            boolean contested = world.count(Side.FRENCH, area) > 0 && world.count(Side.ENGLISH, area) > 0;
            boolean mayContest = world.rulebook().sharesAreas() || area.marks().contains("site");
            if (world.room(area) < 0 || (contested && !mayContest)) {
                return false;
            }
            for (Piece piece : world.at(area)) {
                standing += piece.standsIn(area) && piece.health() > 0 && !(piece.isCavalry() && area.isIndoors())
                        ? 1
                        : 1000;
            }
        }
        return standing == world.pieces(Piece::isStanding).size();
    }

    public static boolean isSolvent(World world) {
        for (Seat seat : world.scenario().seats()) {
            for (Resource resource : Resource.values()) {
                if (world.stock(seat, resource) < 0) {
                    return false;
                }
            }
            if (world.stock(seat, Resource.REROLL) > 1
                    || world.stock(seat, Resource.CARDS)
                            != world.note(Hands.class).of(seat).size()) {
                return false;
            }
        }
        return true;
    }
}
