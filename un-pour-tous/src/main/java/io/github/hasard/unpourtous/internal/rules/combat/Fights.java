package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Who;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Every fight on the table is fought, in the order that the side with the Drop chooses. */
public enum Fights implements Question.Of<Fencing.Fight> {
    NEXT;

    @Override
    public Side side(Battlefield field) {
        return field.drop();
    }

    @Override
    public String prompt(Battlefield field) {
        return "Choose the next fight";
    }

    @Override
    public Description question(Battlefield field) {
        return CombatDecisions.FIGHT.describe(field.drop());
    }

    @Override
    public Seq<Fencing.Fight> moves(Battlefield field) {
        Array<Fencing.Fight> fights = Array.empty();
        for (Fighter fighter : field.membersOf(Side.FIRST)) {
            if (fighter.isInPlay() && field.isEngaged(fighter)) {
                Seq<Fighter> fight = field.fight(fighter);
                if (fight.head().id().equals(fighter.id()) && Loops.any(fight, member -> !member.is(Status.FOUGHT))) {
                    fights = fights.append(new Fencing.Fight(fighter.id()));
                }
            }
        }
        return fights;
    }

    @Override
    public Battlefield answer(Battlefield field, Fencing.Fight move, Flow<World> flow) {
        Battlefield joined = join(field, field.fighter(move.fighter()), flow);
        flow.then(this);
        return joined;
    }

    /** Begins the fight that a fighter is in. */
    static Battlefield join(Battlefield field, Fighter fighter, Flow<World> flow) {
        Seq<Fighter> fight = field.fight(fighter);
        int firstSide = Loops.count(fight, member -> member.side() == Side.FIRST);
        Seq<Who> names = fight.map(Fighter::who);
        Seq<FighterId> members = fight.map(Fighter::id);
        flow.emit(new FightEvent.Joined(names.take(firstSide), names.drop(firstSide)));
        members.forEach(member -> flow.then(new Arming(member)));
        members.forEach(member -> flow.then(new Splitting.IfHeHasAChoice(member)));
        flow.then(new Reveal(members));
        return fight.foldLeft(field, (marked, member) -> marked.with(member.plus(Status.FOUGHT)));
    }
}
