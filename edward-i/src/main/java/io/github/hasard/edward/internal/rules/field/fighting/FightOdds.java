package io.github.hasard.edward.internal.rules.field.fighting;

import io.github.hasard.dice.Distribution;
import io.github.hasard.edward.field.Exchange;
import io.github.hasard.edward.field.FightEvent;
import io.github.hasard.edward.internal.rules.field.morale.Routs;
import io.github.hasard.edward.internal.rules.field.movement.Movement;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Result;
import io.github.hasard.game.Turn;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;

/** The exact odds of one charge or volley, found by playing the rules' own steps down every throw. */
public final class FightOdds {
    private static final Step<Field> STOP = Effect.end(new Result("odds", List.empty(), LinkedHashMap.empty(), ""));

    private FightOdds() {}

    /** Of a charge that is legal. A target that already faces another enemy strikes at that one, not at the charger. */
    public static Distribution<Exchange> ofCharge(Field field, Body body, Body target, boolean defending) {
        record Clash(int unit, int target) implements Step<Field> {
            @Override
            public Field run(Field before, Flow<Field> flow) {
                Field field = Movement.charge(before, before.body(unit), before.body(target), true, flow);
                flow.then(CloseCombat.blow(field, field.body(unit), field.body(target)));
                Body answered = CloseCombat.target(field, field.body(target));
                if (answered != null && answered.index() == unit) {
                    flow.then(CloseCombat.blow(field, field.body(target), answered));
                }
                flow.then(new Casualties(FightEvent.Tested.Cause.COMBAT));
                return field;
            }
        }
        return odds(field, body, target, defending, new Clash(body.index(), target.index()));
    }

    /** Of a volley that is legal. */
    public static Distribution<Exchange> ofVolley(Field field, Body body, Body target, boolean defending) {
        record Volley(int unit, int target) implements Step<Field> {
            @Override
            public Field run(Field before, Flow<Field> flow) {
                Field field = Shooting.shoot(before, before.body(unit), before.body(target), flow);
                flow.then(new Casualties(FightEvent.Tested.Cause.SHOOTING));
                return field;
            }
        }
        return odds(field, body, target, defending, new Volley(body.index(), target.index()));
    }

    private static Distribution<Exchange> odds(
            Field field, Body body, Body target, boolean defending, Step<Field> fight) {
        Field calm = field.with(
                field.bodies().each(each -> each.cleared(Body.FOR_THE_TURN).withFigures(each.figures())));
        Field ready = defending ? calm.with(calm.body(target.index()).marked(Body.DEFENDING)) : calm;
        return ends(Position.start(ready, Agenda.of(fight, STOP)).state(), body, target);
    }

    private static Distribution<Exchange> ends(Position<Field> position, Body body, Body target) {
        if (position.turn() instanceof Turn.Chance chance) {
            return chance.odds()
                    .flatMap(outcome -> ends(position.play(outcome).get().state(), body, target));
        }
        return Distribution.certain(new Exchange(toll(position.world(), body), toll(position.world(), target)));
    }

    private static Exchange.Toll toll(Field field, Body before) {
        Body after = field.body(before.index());
        return new Exchange.Toll(
                before.figures() - after.figures(), after.disorder() - before.disorder(), Routs.isBroken(field, after));
    }
}
