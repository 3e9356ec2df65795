package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.internal.rules.duel.DuelResult;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.world.Correction;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Rule;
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
record Wound(Hit hit) implements Rule {
    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        Fighter victim = field.fighter(hit.victim());
        if (!isPastHarm(field, victim)) {
            int dodges = hit.cause() == Hit.Cause.SHOT && victim.isAwake() ? victim.gets(Moment.WOUNDED_BY_SHOT) : 0;
            Step<World> pastDodge = Check.save(victim.id(), Trial.ARMOUR, armour(victim), new Prayer(hit));
            flow.then(Check.save(victim.id(), Trial.DODGING, dodges, pastDodge));
        }
        return field;
    }

    /** Whether a fighter can take no more wounds: he has none left, or has had the one that ends his duel. */
    static boolean isPastHarm(Battlefield field, Fighter victim) {
        return victim.wounds() == 0
                || (DuelResult.hasShedFirstBlood(victim) && Correction.FIRST_BLOOD.isIn(field.rules()));
    }

    private int armour(Fighter victim) {
        int need = victim.gets(Moment.SAVING_BY_ARMOUR);
        return need == 0 || hit.cause() == Hit.Cause.FALL ? 0 : Check.SIX + 1 - need + (hit.helpsArmour() ? 1 : 0);
    }

    private record Prayer(Hit hit) implements Question.About {
        private static final Seq<Move> FAITHFUL = Array.of(SkirmishMove.Plain.SPEND_FAITH, SkirmishMove.Plain.PASS);
        private static final Seq<Move> FAITHLESS = Array.of(SkirmishMove.Plain.PASS);

        @Override
        public FighterId who() {
            return hit.victim();
        }

        @Override
        public String prompt(Battlefield field) {
            return field.fighter(who()).who() + " is about to be wounded: spend Faith?";
        }

        @Override
        public Seq<Move> moves(Battlefield field) {
            return field.fighter(who()).faith() > 0 ? FAITHFUL : FAITHLESS;
        }

        @Override
        public boolean isBetweenActions() {
            return false;
        }

        @Override
        public Battlefield answer(Battlefield field, Move move, Flow<World> flow) {
            Fighter victim = field.fighter(who());
            if (move == SkirmishMove.Plain.PASS) {
                return suffer(field, victim, flow);
            }
            flow.emit(new TurnEvent.SpentFaith(victim.who(), victim.faith() - 1));
            flow.then(Check.of(who(), Trial.FAITH, "", field.figure(Figure.FAITH_ROLL), Check.NOTHING, this));
            return field.with(victim.withFaith(victim.faith() - 1));
        }

        private Battlefield suffer(Battlefield field, Fighter victim, Flow<World> flow) {
            Fighter hurt = victim.withWounds(victim.wounds() - 1);
            Fighter striker = field.fighter(hit.by());
            flow.emit(new FieldEvent.Wounded(hurt.who(), hurt.wounds()));
            if (hit.cause() == Hit.Cause.BLADE && striker.actsAt(Moment.DRAWING_BLOOD) && !hurt.is(Status.LAMED)) {
                flow.then(new StatusChange(who(), FieldEvent.Fate.LAMED));
            }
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
