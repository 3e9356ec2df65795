package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.CombatEvent.Attacked;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Skills;
import io.github.hasard.joan.internal.world.Trait;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;

/**
 * One attack on one area.
 *
 * @param seat the player who rolls the attack
 * @param attackers as they stood when it began; one that is not on the board, such as the Bear, has no area
 * @param defenders likewise
 */
public record Fight(Seat seat, Manner manner, List<Piece> attackers, Area target, List<Piece> defenders) {

    /** How the blow is struck. */
    public enum Manner {
        MELEE,
        SHOT,
        /** By a beast that is not on the board: no Terror, Retaliation, advance or reward. */
        MAUL
    }

    /** An attack on every unit in an area that the player's side may attack. */
    public static Fight on(World world, Seat seat, Manner manner, List<Piece> attackers, Area target) {
        Side side = Side.of(seat);
        return new Fight(seat, manner, attackers, target, world.at(target, piece -> piece.isPreyOf(side)));
    }

    /** Announces the attack and queues its steps. */
    public void begin(Flow<World> flow) {
        flow.emit(new Attacked(Lists.map(attackers, Piece::id), target, manner == Manner.SHOT));
        flow.then(new Terror(this, attackers, List.empty()));
    }

    /** Cheap, since exact odds hash the fight in every step that holds it, and meet few fights. */
    @Override
    public int hashCode() {
        return target.index();
    }

    boolean isMelee() {
        return manner == Manner.MELEE;
    }

    Trait.Stage stage() {
        return manner == Manner.SHOT ? Trait.Stage.SHOT : Trait.Stage.ATTACK;
    }

    /** The player who rolls the defence and allocates hits. */
    Seat defender() {
        return defenders.head().keeper();
    }

    /** Whether all the defenders are that player's. */
    boolean hasOneDefender() {
        return Lists.count(
                        defenders, piece -> piece.keeper().index() != defender().index())
                == 0;
    }

    boolean anyAttackerHas(World world, Skill skill) {
        for (List<Piece> rest = attackers; !rest.isEmpty(); rest = rest.tail()) {
            if (Skills.has(world, rest.head(), skill)) {
                return true;
            }
        }
        return false;
    }

    Piece fighter(UnitId id, boolean defending) {
        List<Piece> rest = defending ? defenders : attackers;
        while (rest.head().id().index() != id.index()) {
            rest = rest.tail();
        }
        return rest.head();
    }
}
