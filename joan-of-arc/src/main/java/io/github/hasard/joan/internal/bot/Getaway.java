package io.github.hasard.joan.internal.bot;

import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * How the English at Chinon could get the King out.
 *
 * @param team the agents that it takes: one for an open exit, or two to cut down its guard and abduct him at once
 * @param routes by area, the King's moves to such an exit
 * @param orders how many it takes in all
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Getaway(List<Piece> team, double[] routes, double orders) {
    /** What an area without room for the party adds to a route. */
    private static final int CROWDED = 6;

    /** The quickest, if the player has a standing agent. */
    static Option<Getaway> of(Castle castle, Piece king) {
        World world = castle.world;
        List<Piece> agents = List.ofAll(castle.agents)
                .filter(agent -> agent.obeys(castle.at.seat))
                .sortBy(agent -> world.steps(agent.at(), king.at()));
        if (agents.isEmpty()) {
            return Option.none();
        }
        Getaway alone = of(castle, king, agents.take(1));
        Getaway paired = agents.size() > 1 ? of(castle, king, agents.take(2)) : alone;
        return Option.some(alone.orders < paired.orders ? alone : paired);
    }

    /** Whether an exit's guard is one troop at most. */
    static boolean isWeak(World world, Area exit) {
        List<Piece> guards = world.at(exit, piece -> piece.side() == Side.FRENCH);
        return guards.size() <= 1 && guards.forAll(guard -> guard.is(Kind.TROOP));
    }

    boolean needs(Piece piece) {
        return team.exists(agent -> agent.id().index() == piece.id().index());
    }

    private static Getaway of(Castle castle, Piece king, List<Piece> team) {
        World world = castle.world;
        boolean forces = team.size() > 1 || castle.at.stock(Resource.REACTIVATION) > 0;
        Seq<Area> exits =
                castle.exits.areas.filter(exit -> forces ? isWeak(world, exit) : world.count(Side.FRENCH, exit) == 0);
        double[] routes = Routes.to(world, exits.isEmpty() ? castle.exits.areas : exits, area -> {
            int room = world.room(area) + (king.standsIn(area) ? 1 : 0);
            for (Piece agent : team) {
                room += agent.standsIn(area) ? 1 : 0;
            }
            return room > team.size() ? 0 : CROWDED;
        });
        double orders = routes[king.at().index()] + (exits.isEmpty() ? Routes.FAR : 1);
        Area last = null;
        for (Piece agent : team) {
            boolean free = world.actor(agent.id()).exists(Actor::isFree);
            orders += agent.at().equals(last) ? 0 : world.steps(agent.at(), king.at()) - (free ? 1 : 0);
            last = agent.at();
        }
        boolean guarded = exits.forAll(exit -> world.count(Side.FRENCH, exit) > 0);
        return new Getaway(team, routes, orders + (guarded && team.size() == 1 ? 1 : 0));
    }
}
