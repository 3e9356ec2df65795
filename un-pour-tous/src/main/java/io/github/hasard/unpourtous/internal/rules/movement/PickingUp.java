package io.github.hasard.unpourtous.internal.rules.movement;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.table.Litter;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;

/** A fighter may pick up a stone or a mug within his reach, unless he has one already. */
record PickingUp(FighterId who) implements Question.About, Question.OrPass<Movement.PickUp> {
    /** How far from the centre of his base a fighter can reach. */
    static int reach(Battlefield field) {
        return field.table().scale().radius() + field.figure(Figure.ARMS_REACH);
    }

    static void list(Battlefield field, Fighter fighter, List<? super Movement.PickUp> moves) {
        for (int i = 0; i < field.litter().size(); i++) {
            Litter litter = field.litter().get(i);
            if (canTake(field, fighter, litter) && !moves.contains(new Movement.PickUp(litter.weapon()))) {
                moves.add(new Movement.PickUp(litter.weapon()));
            }
        }
    }

    private static boolean canTake(Battlefield field, Fighter fighter, Litter litter) {
        return fighter.isAwake()
                && litter.at().isWithin(reach(field), fighter.at())
                && Math.abs(field.table().heightAt(litter.at()) - fighter.elevation())
                        <= field.table().scale().stature()
                && !Loops.any(fighter.gear(), gear -> gear.weapon().key().equals(litter.weapon()));
    }

    @Override
    public String prompt(Battlefield field) {
        return field.fighter(who).who() + " may pick something up";
    }

    @Override
    public Description question(Battlefield field) {
        return MovementDecisions.PICK_UP.describe(named(field));
    }

    @Override
    public Seq<Movement.PickUp> offers(Battlefield field) {
        var moves = new ArrayList<Movement.PickUp>();
        list(field, field.fighter(who), moves);
        return moves.isEmpty() ? Array.empty() : Array.ofAll(moves);
    }

    @Override
    public Battlefield answer(Battlefield field, Movement.PickUp pick, Flow<World> flow) {
        Fighter fighter = field.fighter(who);
        Weapon weapon = field.rules().weapon(pick.weapon());
        flow.emit(new FieldEvent.Handled(fighter.who(), weapon.name(), FieldEvent.Handling.PICKED_UP));
        return field.with(fighter.withGear(fighter.gear().append(Gear.of(weapon))))
                .withLitter(field.litter()
                        .removeFirst(
                                litter -> litter.weapon().equals(pick.weapon()) && canTake(field, fighter, litter)));
    }
}
