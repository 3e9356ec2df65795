package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Seat;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.vavr.collection.Seq;

/**
 * What one seat, or the spectator, knows of a position.
 *
 * @param known the world with only its own fighters' secrets
 * @param decided everyone who has a secret, in the order in which they chose
 */
public record Sighting(Seat seat, World known, Agenda<World> agenda, Seq<FighterId> decided) {
    public static Sighting of(Position<World> position, Seat seat) {
        World world = position.world();
        return new Sighting(
                seat,
                world.withSecrets(world.secrets()
                        .filter(secret -> secret.fighter().side().seat().equals(seat))),
                position.agenda(),
                world.secrets().map(World.Secret::fighter));
    }

    public Battlefield field() {
        return known.field();
    }
}
