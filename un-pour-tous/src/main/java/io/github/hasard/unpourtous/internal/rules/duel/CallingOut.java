package io.github.hasard.unpourtous.internal.rules.duel;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.internal.rules.morale.PluckTest;
import io.github.hasard.unpourtous.internal.rules.rolls.Topic;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.world.FieldEffect;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Duel;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.Terms;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Trait;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** At the start of movement a side may have one Duelist call out an enemy Hero. */
public record CallingOut(Side side) implements Question.OrPass<SkirmishMove.CallOut> {
    /** Puts two fighters in a duel. */
    public static Battlefield agree(Battlefield field, FighterId one, FighterId other, Terms terms) {
        return field.with(field.fighter(one).withDuel(Option.some(new Duel(other, terms, false))))
                .with(field.fighter(other).withDuel(Option.some(new Duel(one, terms, false))));
    }

    /** Whether a member has the rank and the rapier for a duel. */
    public static boolean isGentleman(Member member) {
        return member.rank() != Rank.HENCHMAN && Loops.any(member.weapons(), weapon -> weapon.is(Trait.RAPIER));
    }

    @Override
    public Side side(Battlefield field) {
        return side;
    }

    @Override
    public String prompt(Battlefield field) {
        return "Call an enemy Hero out?";
    }

    @Override
    public Description question(Battlefield field) {
        return DuelDecisions.CALL_OUT.describe(side);
    }

    @Override
    public Seq<SkirmishMove.CallOut> offers(Battlefield field) {
        return Loops.those(
                        field.membersOf(side),
                        duellist -> Skills.actAt(field, duellist, Moment.CALLING_OUT) && isFree(field, duellist))
                .flatMap(duellist -> field.inPlay(side.enemy())
                        .filter(target -> isFree(field, target)
                                && field.picksOut(duellist, target)
                                && field.table()
                                        .walkingDistance(duellist.at(), target.at())
                                        .isPresent())
                        .flatMap(target -> Array.of(Terms.values())
                                .map(terms -> new SkirmishMove.CallOut(duellist.id(), target.id(), terms))));
    }

    private static boolean isFree(Battlefield field, Fighter fighter) {
        return isGentleman(fighter.member()) && field.holdsGround(fighter) && !field.isEngaged(fighter);
    }

    @Override
    public Battlefield answer(Battlefield field, SkirmishMove.CallOut call, Flow<World> flow) {
        flow.emit(new FightEvent.CalledOut(
                field.fighter(call.duellist()).who(),
                field.fighter(call.target()).who(),
                call.terms()));
        flow.then(new Reply(call));
        return field;
    }

    /** It takes more nerve to refuse than to accept: one who fails his Pluck test fights, to first blood. */
    private record Reply(SkirmishMove.CallOut call) implements Question.About, Question.OrPass<SkirmishMove.Accept> {
        @Override
        public FighterId who() {
            return call.target();
        }

        @Override
        public String prompt(Battlefield field) {
            return field.fighter(who()) + " is called out by " + field.fighter(call.duellist());
        }

        @Override
        public Description question(Battlefield field) {
            return DuelDecisions.ANSWER_CALL.describe(new DuelDecisions.Call(
                    named(field), field.fighter(call.duellist()).who(), call.terms()));
        }

        @Override
        public Seq<SkirmishMove.Accept> offers(Battlefield field) {
            return Array.of(Terms.FIRST_BLOOD, call.terms()).distinct().map(SkirmishMove.Accept::new);
        }

        @Override
        public Move pass() {
            return SkirmishMove.Plain.REFUSE;
        }

        @Override
        public Battlefield answer(Battlefield field, SkirmishMove.Accept accept, Flow<World> flow) {
            flow.then(new Agreement(call.duellist(), who(), accept.terms()));
            return field;
        }

        @Override
        public World passed(World world, Flow<World> flow) {
            flow.then(new PluckTest(
                    who(),
                    Trial.REFUSAL,
                    Topic.of(world.fighter(call.duellist())),
                    new StatusChange(who(), FieldEvent.Fate.REFUSED),
                    new Agreement(call.duellist(), who(), Terms.FIRST_BLOOD)));
            return world;
        }
    }

    private record Agreement(FighterId one, FighterId other, Terms terms) implements FieldEffect {
        @Override
        public String describe() {
            return one + " and " + other + " agree to fight " + terms.title();
        }

        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            flow.emit(new FightEvent.DuelAgreed(
                    field.fighter(one).who(), field.fighter(other).who(), terms));
            return agree(field, one, other, terms);
        }
    }
}
