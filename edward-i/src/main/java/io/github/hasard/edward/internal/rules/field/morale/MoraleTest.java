package io.github.hasard.edward.internal.rules.field.morale;

import io.github.hasard.dice.Die;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.edward.army.Training;
import io.github.hasard.edward.field.FightEvent.Tested;
import io.github.hasard.edward.field.Modifier.Reason;
import io.github.hasard.edward.house.FieldRule;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.General;
import io.github.hasard.edward.internal.world.field.Host;
import io.github.hasard.edward.internal.world.field.Modifiers;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;

/**
 * One unit's test of morale. Its result is the disorder gained.
 *
 * @param losing what losing a close combat adds
 * @param again whether a blessing has already been spent on it
 */
public record MoraleTest(int unit, Tested.Cause cause, int losing, boolean again) implements Rolling<Field, Integer> {
    private static final Die<Integer> D10 = Die.d(10);

    public static MoraleTest of(Body body, Tested.Cause cause) {
        return new MoraleTest(body.index(), cause, 0, false);
    }

    /** The lowest face that passes, which may be above 10 or below 1. */
    public static int needs(Field field, Body body, Modifiers modifiers) {
        General general = field.generalOf(body);
        if (field.reaches(general, body.at())) {
            modifiers.add(Reason.GENERAL, field.figures().bonus().of(general.quality()));
        } else {
            modifiers.addIf(Reason.NO_GENERAL, true);
        }
        modifiers.addIf(Reason.TRAINED, body.mustered().troops().training() == Training.TRAINED);
        modifiers.addIf(Reason.HERO, field.heroes(body) > 0);
        modifiers.addIf(Reason.RELIC, !field.battle().army(body.side()).relics().isEmpty());
        modifiers.addIf(Reason.STRONGHOLD, field.land().is(body.at(), FieldFigures.Trait.STRONG));
        modifiers.addIf(Reason.WEARY, body.isWeary());
        modifiers.addIf(Reason.DEPLETED, 2 * body.stands() <= body.mustered().stands());
        if (field.terms().hooks().hears(FieldRule.Nerve.class)) {
            modifiers.add(Reason.HOUSE_RULE, field.terms().hooks().sum(field, new FieldRule.Nerve(body)));
        }
        return field.figures().pass().of(body.morale()) - modifiers.total();
    }

    @Override
    public String what(Field field) {
        return "The morale of " + field.body(unit).id();
    }

    @Override
    public Roll<Integer> roll(Field field) {
        int needs = needs(field, Modifiers.summed(field));
        int badly = field.get(Figure.BAD_FAILURE);
        return D10.map(face -> face == 10 || face >= needs ? 0 : needs - face < badly ? 1 : 2);
    }

    @Override
    public Field settle(Field field, Throw<Integer> thrown, Flow<Field> flow) {
        Body body = field.body(unit);
        Host host = field.host(body.side());
        int routAt = field.get(Figure.ROUT_AT);
        int disorder = Math.min(routAt, body.disorder() + thrown.result());
        boolean blessed = disorder == routAt && !again && host.blessings() > 0;
        var modifiers = Modifiers.listed(field);
        int needs = needs(field, modifiers);
        int face = Integer.parseInt(thrown.faces().head());
        flow.emit(new Tested(
                body.id(),
                cause,
                face,
                needs,
                modifiers.list(),
                thrown.result(),
                blessed ? body.disorder() : disorder,
                blessed));
        if (blessed) {
            flow.then(new MoraleTest(unit, cause, losing, true));
            return field.with(body.side(), host.withStock(host.supply(), host.blessings() - 1));
        }
        return disorder == body.disorder() ? field : field.with(body.withDisorder(disorder));
    }

    public int needs(Field field, Modifiers modifiers) {
        modifiers.add(Reason.LOSING, losing);
        return needs(field, field.body(unit), modifiers);
    }
}
