package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Description;
import io.github.hasard.unpourtous.house.Moments;
import io.github.hasard.unpourtous.internal.rules.duel.DuelResult;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.rules.rolls.Topic;
import io.github.hasard.unpourtous.internal.world.AtMoment;
import io.github.hasard.unpourtous.internal.world.Correction;
import io.github.hasard.unpourtous.internal.world.FieldEffect;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.warband.Moment;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** One wound on its way in. The victim may dodge it, his armour may turn it, and his Faith may cancel it, in that order. */
public record Wound(Hit hit) implements FieldEffect {
    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        Fighter victim = field.fighter(hit.victim());
        if (!isPastHarm(field, victim)) {
            int dodges = hit.cause() == Moments.Cause.SHOT && victim.isAwake()
                    ? Skills.gets(field, victim, Moment.WOUNDED_BY_SHOT)
                    : 0;
            var moment = new Moments.Wounding(hit.by(), hit.victim(), hit.cause());
            Step<World> pastArmour = AtMoment.instead(field, moment, new Prayer(hit));
            Step<World> pastDodge = Check.save(victim.id(), Trial.ARMOUR, armour(field, victim), pastArmour);
            flow.then(Check.save(victim.id(), Trial.DODGING, dodges, pastDodge));
        }
        return field;
    }

    /** Whether a fighter can take no more wounds: he has none left, or has had the one that ends his duel. */
    static boolean isPastHarm(Battlefield field, Fighter victim) {
        return victim.wounds() == 0
                || (DuelResult.hasShedFirstBlood(victim) && Correction.FIRST_BLOOD.isIn(field.rules()));
    }

    @Override
    public String describe() {
        return hit.victim() + " loses a wound, unless he dodges it or his armour or Faith saves him";
    }

    private int armour(Battlefield field, Fighter victim) {
        int need = Skills.gets(field, victim, Moment.SAVING_BY_ARMOUR);
        return need == 0 || hit.cause() == Moments.Cause.FALL ? 0 : Check.SIX + 1 - need + (hit.helpsArmour() ? 1 : 0);
    }

    private record Prayer(Hit hit) implements Question.About, Question.OrPass<SkirmishMove.Plain> {
        private static final Seq<SkirmishMove.Plain> FAITH = Array.of(SkirmishMove.Plain.SPEND_FAITH);

        @Override
        public FighterId who() {
            return hit.victim();
        }

        @Override
        public String prompt(Battlefield field) {
            return field.fighter(who()).who() + " is about to be wounded: spend Faith?";
        }

        @Override
        public Description question(Battlefield field) {
            return CombatDecisions.SPEND_FAITH.describe(named(field));
        }

        @Override
        public Seq<SkirmishMove.Plain> offers(Battlefield field) {
            return field.fighter(who()).faith() > 0 ? FAITH : Array.empty();
        }

        @Override
        public boolean isBetweenActions() {
            return false;
        }

        @Override
        public Battlefield answer(Battlefield field, SkirmishMove.Plain spend, Flow<World> flow) {
            Fighter victim = field.fighter(who());
            flow.emit(new TurnEvent.SpentFaith(victim.who(), victim.faith() - 1));
            flow.then(Check.of(who(), Trial.FAITH, Topic.NONE, field.figure(Figure.FAITH_ROLL), Check.NOTHING, this));
            return field.with(victim.withFaith(victim.faith() - 1));
        }

        @Override
        public World passed(World world, Flow<World> flow) {
            return world.with(suffer(world.field(), world.fighter(who()), flow));
        }

        private Battlefield suffer(Battlefield field, Fighter victim, Flow<World> flow) {
            Fighter hurt = victim.withWounds(victim.wounds() - 1);
            Fighter striker = field.fighter(hit.by());
            flow.emit(new FieldEvent.Wounded(hurt.who(), hurt.wounds()));
            AtMoment.after(field, new Moments.Wounded(hit.by(), who(), hit.cause()), flow);
            Fighter marked = hurt.duel().isDefined() ? hurt.plus(Status.BLOODIED) : hurt;
            if (DuelResult.hasShedFirstBlood(marked) && !victim.is(Status.BLOODIED)) {
                flow.emit(new FightEvent.DrewFirstBlood(striker.who(), hurt.who()));
            }
            Battlefield after = field.with(marked);
            return hurt.wounds() == 0 && striker.side() != hurt.side()
                    ? after.with(striker.withVictims(striker.victims() + 1))
                    : after;
        }
    }
}
