package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.battle.CombatEvent.Counted;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.world.Foes;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Trait;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** One of a fight's two rolls. */
record FightRoll(Fight fight, boolean defending) {

    static FightRoll attack(Fight fight) {
        return new FightRoll(fight, false);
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
    Face faceOf(ThrownDie die) {
        Trait.Count count = countOf(die);
        return count == null ? die.pip().face() : count.as();
    }

    /** The same, told if it is not what the die shows. */
    Face read(ThrownDie die, Flow<World> flow) {
        Trait.Count count = countOf(die);
        if (count == null) {
            return die.pip().face();
        }
        flow.emit(new Counted(die.unit(), count.name(), die.pip(), count.as()));
        return count.as();
    }

    private Trait.@Nullable Count countOf(ThrownDie die) {
        for (Trait trait : fight.fighter(die.unit(), defending).profile().traits()) {
            if (trait instanceof Trait.Count count && count.faces().match(stage(), die.pip())) {
                return count;
            }
        }
        return null;
    }
}
