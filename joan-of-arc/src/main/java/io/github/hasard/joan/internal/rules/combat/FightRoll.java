package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.battle.CombatEvent.Counted;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Hits;
import io.github.hasard.joan.internal.world.Foes;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Trait;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * One of a fight's two rolls.
 *
 * @param hits what the attack scored, once the defence is being rolled
 */
record FightRoll(Fight fight, boolean defending, Hits hits) {

    static FightRoll attack(Fight fight) {
        return new FightRoll(fight, false, Hits.NONE);
    }

    Seat roller() {
        return defending ? fight.defender() : fight.seat();
    }

    Trait.Stage stage() {
        return defending ? Trait.Stage.DEFENCE : fight.stage();
    }

    String purpose() {
        return defending ? "defence" : "attack";
    }

    List<Piece> rollers() {
        return defending ? fight.defenders() : fight.attackers();
    }

    Foes foes() {
        return Foes.of(defending ? fight.attackers() : fight.defenders());
    }

    /** What a die counts as for the unit that threw it. */
    Face faceOf(ThrownDie cast) {
        Trait.Count count = countOf(cast);
        return count == null ? cast.pip().face() : count.as();
    }

    /** The same, told if it is not what the die shows. */
    Face read(ThrownDie cast, Flow<World> flow) {
        Trait.Count count = countOf(cast);
        if (count == null) {
            return cast.pip().face();
        }
        flow.emit(new Counted(cast.unit(), count.name(), cast.pip(), count.as()));
        return count.as();
    }

    private Trait.@Nullable Count countOf(ThrownDie cast) {
        for (Trait trait : fight.fighter(cast.unit(), defending).profile().traits()) {
            if (trait instanceof Trait.Count count && count.faces().match(stage(), cast.pip())) {
                return count;
            }
        }
        return null;
    }
}
