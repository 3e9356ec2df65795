package io.github.hasard.unpourtous.internal.rules.shooting;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.unpourtous.internal.rules.morale.PluckTest;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.rules.rolls.Topic;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** A Hero on a heroic shot may first challenge the enemies around him, who keep their weapons only by a Pluck test. */
public record Challenge(FighterId who) implements Question.About, Question.OrPass<SkirmishMove.Plain> {
    /** Those whom a Hero's challenge would reach. */
    public static Seq<Fighter> hearers(Battlefield field, Fighter hero) {
        return Loops.those(
                field.enemiesWithin(field.figure(Figure.CHALLENGE_RANGE), hero),
                enemy -> field.areOpposed(hero, enemy)
                        && enemy.isAwake()
                        && Loops.any(enemy.gear(), gear -> !gear.dropped())
                        && !field.isPinned(enemy)
                        && field.picksOut(hero, enemy));
    }

    @Override
    public String prompt(Battlefield field) {
        return field.fighter(who) + " may challenge the enemies around him";
    }

    @Override
    public Description question(Battlefield field) {
        return ShootingDecisions.CHALLENGE.describe(named(field));
    }

    @Override
    public Seq<SkirmishMove.Plain> offers(Battlefield field) {
        return hearers(field, field.fighter(who)).isEmpty() ? Array.empty() : Array.of(SkirmishMove.Plain.CHALLENGE);
    }

    @Override
    public Battlefield answer(Battlefield field, SkirmishMove.Plain challenge, Flow<World> flow) {
        Fighter hero = field.fighter(who);
        flow.then(new StatusChange(who, FieldEvent.Fate.CHALLENGED));
        for (Fighter enemy : hearers(field, hero)) {
            var cowed = new StatusChange(enemy.id(), FieldEvent.Fate.DROPPED_ARMS);
            flow.then(new PluckTest(enemy.id(), Trial.CHALLENGE, Topic.of(hero), Check.NOTHING, cowed));
        }
        return field;
    }
}
