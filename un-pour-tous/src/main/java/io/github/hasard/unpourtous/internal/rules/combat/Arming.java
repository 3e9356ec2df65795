package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Grip;
import io.github.hasard.unpourtous.skirmish.Hand;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A fighter chooses what he holds, in the open, and snatches up any of it that he had dropped. */
record Arming(FighterId who) implements Question.About, Question.Of<Fencing.Wield> {
    @Override
    public String prompt(Battlefield field) {
        return "Choose the weapons of " + field.fighter(who).who();
    }

    @Override
    public Description question(Battlefield field) {
        return CombatDecisions.WIELD.describe(named(field));
    }

    @Override
    public Seq<Fencing.Wield> moves(Battlefield field) {
        Seq<Fencing.Wield> moves = Grips.of(field, field.fighter(who)).map(Arming::move);
        return moves.size() > 1 ? moves.distinct() : moves;
    }

    private static Fencing.Wield move(Grip grip) {
        return new Fencing.Wield(grip.main().key(), grip.off().map(Weapon::key));
    }

    @Override
    public Battlefield answer(Battlefield field, Fencing.Wield move, Flow<World> flow) {
        Fighter fighter = field.fighter(who);
        Grip grip =
                Grips.of(field, fighter).find(each -> move(each).equals(move)).get();
        Seq<Gear> gear = fighter.gear();
        for (int i = 0; i < grip.pickedUp(); i++) {
            Seq<Gear> held = gear;
            int index = held.indexWhere(item -> item.dropped() && isWanted(grip, item.weapon(), held));
            gear = index < 0 ? held : held.update(index, held.get(index).withDropped(false));
        }
        if (fighter.isAwake()) {
            Seq<String> held = grip.off().isEmpty()
                    ? Array.of(grip.main().name())
                    : Array.of(grip.main().name(), grip.off().get().name());
            flow.emit(new FightEvent.Readied(fighter.who(), grip.toString(), Hand.of(field, fighter, grip), held));
        }
        return field.with(fighter.withGear(gear).withGrip(Option.some(grip)));
    }

    private static boolean isWanted(Grip grip, Weapon weapon, Seq<Gear> gear) {
        int wanted = (grip.main().equals(weapon) ? 1 : 0) + (grip.off().contains(weapon) ? 1 : 0);
        return gear.count(item -> !item.dropped() && item.weapon().equals(weapon)) < wanted;
    }
}
