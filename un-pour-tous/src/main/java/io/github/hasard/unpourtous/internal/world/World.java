package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.effect.Hooks;
import io.github.hasard.game.Seat;
import io.github.hasard.unpourtous.house.Tabletop;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * The world of a skirmish: the field, and the splits of the present fight that are not yet revealed. Only the steps
 * that take and reveal a split read those.
 *
 * @param focus whom the running effect of a skill is about
 */
public record World(Battlefield field, Seq<World.Secret> secrets, Option<Focus> focus) implements Tabletop {
    public static final Seq<Seat> SEATS = Array.of(Side.values()).map(Side::seat);

    /** How one fighter has split his dice. */
    public record Secret(FighterId fighter, Fencing.Split split) {}

    public static World of(Battlefield field) {
        return new World(field, Array.empty(), Option.none());
    }

    /** The hooks of the printed rules, of the data's skills and of the house rules. */
    @SuppressWarnings("unchecked") // The rulebook only hides their type, which is not exported.
    public static Hooks<World> hooks(Battlefield field) {
        return (Hooks<World>) field.rules().hooks();
    }

    @SuppressWarnings("ReferenceEquality") // Only saves a copy.
    public World with(Battlefield changed) {
        return changed == field ? this : new World(changed, secrets, focus);
    }

    public World with(Fighter changed) {
        return with(field.with(changed));
    }

    public World withSecrets(Seq<Secret> changed) {
        return new World(field, changed, focus);
    }

    public Option<Fencing.Split> split(FighterId fighter) {
        return secrets.find(secret -> secret.fighter().equals(fighter)).map(Secret::split);
    }
}
