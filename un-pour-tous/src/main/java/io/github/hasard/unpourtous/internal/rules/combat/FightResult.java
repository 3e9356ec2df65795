package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.internal.world.Correction;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.warband.Weapon;
import java.util.ArrayList;
import java.util.List;

/** Parries cancel attacks, and the hits that are left are all that the rest of the fight needs of its dice. */
record FightResult(Exchange exchange) implements Rule {
    private record Struck(int face, Weapon weapon) {}

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        var onsets = new ArrayList<Reckoning.Onset>();
        for (int i = 0; i < exchange.members().length(); i++) {
            Fighter striker = field.fighter(exchange.members().get(i));
            for (Fighter foe : field.enemiesWithin(Battlefield.TOUCH, striker)) {
                int landed = Strokes.unparried(
                        exchange.successes(striker, Fencing.Stroke.ATTACK, foe.id()),
                        exchange.successes(foe, Fencing.Stroke.PARRY, striker.id()));
                if (landed > 0 && field.areEngaged(striker, foe)) {
                    flow.emit(new FightEvent.Landed(striker.who(), foe.who(), landed));
                    onsets.add(new Reckoning.Onset(striker.id(), foe.id(), best(field, striker, foe.id(), landed)));
                }
            }
        }
        flow.then(new Reckoning(onsets, Correction.FINE_LAME.isIn(field.rules()) ? disarmings() : List.of()));
        return field;
    }

    /** Parries take the lowest dice first, so the hits are the highest. */
    private List<Reckoning.Blow> best(Battlefield field, Fighter striker, FighterId foe, int hits) {
        var dice = new ArrayList<Struck>();
        for (int i = 0; i < exchange.volleys().length(); i++) {
            Volley volley = exchange.volleys().get(i);
            for (int die = 0; die < volley.dice() && volley.is(striker.id(), Fencing.Stroke.ATTACK, foe); die++) {
                dice.add(new Struck(volley.faces().get(die), volley.weapon()));
            }
        }
        dice.sort((one, other) -> one.face - other.face);
        boolean onlyHitsDisarm = !Correction.FINE_LAME.isIn(field.rules());
        var blows = new ArrayList<Reckoning.Blow>(hits);
        for (int i = dice.size() - hits; i < dice.size(); i++) {
            Struck die = dice.get(i);
            blows.add(new Reckoning.Blow(
                    die.weapon, onlyHitsDisarm && Disarming.isDealt(field, striker, die.weapon, die.face)));
        }
        return blows;
    }

    /** The dice that disarmed as they fell, parried or not. */
    private List<Disarming> disarmings() {
        var all = new ArrayList<Disarming>();
        for (int i = 0; i < exchange.volleys().length(); i++) {
            Volley volley = exchange.volleys().get(i);
            for (int die = 0; die < volley.disarms(); die++) {
                all.add(new Disarming(volley.owner(), volley.foe()));
            }
        }
        return all;
    }
}
