package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Position;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Seq;

/**
 * What one side knows of a position.
 *
 * @param own its fighters' secrets
 * @param decided everyone who has a secret, in the order in which they chose
 */
public record Sighting(
        Side side, Battlefield field, Agenda<World> agenda, Seq<World.Secret> own, Seq<FighterId> decided) {
    public static Sighting of(Position<World> position, Side side) {
        World fray = position.world();
        return new Sighting(
                side,
                fray.field(),
                position.agenda(),
                fray.secrets().filter(secret -> secret.fighter().side() == side),
                fray.secrets().map(World.Secret::fighter));
    }
}
