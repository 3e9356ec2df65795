package io.github.hasard.unpourtous.internal.rules.morale;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.rules.rolls.Topic;
import io.github.hasard.unpourtous.internal.world.ActionPart;
import io.github.hasard.unpourtous.internal.world.FieldEffect;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.warband.Moment;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** A Pluck test: two dice and the best Pluck that the fighter may use. */
public record PluckTest(FighterId who, Trial trial, Topic about, Effect<World> pass, Effect<World> fail)
        implements FieldEffect, ActionPart {
    /** Some wounding, after the striker's test if his victim is an enemy who has Repartee at that moment. */
    public static Effect<World> toWound(
            Battlefield field, FighterId striker, Fighter victim, Moment moment, Effect<World> wounding) {
        return Skills.actAt(field, victim, moment) && victim.isAwake() && victim.side() != striker.side()
                ? new PluckTest(striker, Trial.REPARTEE, Topic.of(victim), wounding, Check.NOTHING)
                : wounding;
    }

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        Fighter fighter = field.fighter(who);
        Option<Fighter> leader = field.leader(fighter.side());
        Moment excuse = excuse(field, fighter, leader.isDefined());
        if (excuse != null) {
            flow.emit(new TurnEvent.Unshaken(
                    fighter.who(),
                    trial,
                    about.words(),
                    fighter.actsAt(excuse) ? fighter.member().reasonAt(excuse) : "favoured by " + Skills.HOUSE,
                    about.fighter()));
            flow.then(pass);
            return field;
        }
        Option<Fighter> lender = leader.filter(chief -> chief.isAwake()
                && chief.pluck() > fighter.pluck()
                && field.isWithin(Inches.of(Skills.gets(field, chief, Moment.LEADING)), chief, fighter));
        lender.forEach(chief -> flow.emit(new TurnEvent.Led(fighter.who(), chief.who(), chief.pluck())));
        int need = field.figure(Figure.PLUCK_TOTAL) - lender.getOrElse(fighter).pluck();
        flow.then(Check.of(who, trial, about, need, pass, fail));
        return field;
    }

    private @Nullable Moment excuse(Battlefield field, Fighter fighter, boolean led) {
        if (trial == Trial.FEAR && Skills.actAt(field, fighter, Moment.FEELING_FEAR)) {
            return Moment.FEELING_FEAR;
        }
        boolean loyaltyHelps = trial != Trial.UNDER_FIRE
                && trial != Trial.ROUT
                && !fighter.member().leads();
        return loyaltyHelps && led && Skills.actAt(field, fighter, Moment.FOLLOWING) ? Moment.FOLLOWING : null;
    }

    @Override
    public String describe() {
        return words(who, pass, fail);
    }

    public static String words(Object who, Effect<World> pass, Effect<World> fail) {
        return who + " tests his Pluck (on a pass, " + pass.describe() + "; on a failure, " + fail.describe() + ")";
    }

    @Override
    public void tell(Notes notes) {
        notes.ask(pass);
    }
}
