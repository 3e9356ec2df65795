package io.github.hasard.unpourtous.internal.rules.morale;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.world.Rule;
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

/** A test of nerve: two dice and the best Pluck that the fighter may use. */
public record PluckTest(FighterId who, Trial trial, String about, Step<World> pass, Step<World> fail) implements Rule {
    /** Some wounding, after the striker's test if his victim is an enemy who has Repartee at that moment. */
    public static Step<World> toWound(FighterId striker, Fighter victim, Moment moment, Step<World> wounding) {
        return victim.actsAt(moment) && victim.isAwake() && victim.side() != striker.side()
                ? new PluckTest(striker, Trial.REPARTEE, victim.toString(), wounding, Check.NOTHING)
                : wounding;
    }

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        Fighter fighter = field.fighter(who);
        Option<Fighter> leader = field.leader(fighter.side());
        Moment excuse = excuse(fighter, leader.isDefined());
        if (excuse != null) {
            flow.emit(new TurnEvent.Unshaken(
                    fighter.who(), trial, about, fighter.member().reasonAt(excuse)));
            flow.then(pass);
            return field;
        }
        Option<Fighter> lender = leader.filter(chief -> chief.isAwake()
                && chief.pluck() > fighter.pluck()
                && field.isWithin(Inches.of(chief.gets(Moment.LEADING)), chief, fighter));
        lender.forEach(chief -> flow.emit(new TurnEvent.Led(fighter.who(), chief.who(), chief.pluck())));
        int need = field.figure(Figure.PLUCK_TOTAL) - lender.getOrElse(fighter).pluck();
        flow.then(Check.of(who, trial, about, need, pass, fail));
        return field;
    }

    private @Nullable Moment excuse(Fighter fighter, boolean led) {
        if (trial == Trial.FEAR && fighter.actsAt(Moment.FEELING_FEAR)) {
            return Moment.FEELING_FEAR;
        }
        boolean loyaltyHelps = trial != Trial.UNDER_FIRE
                && trial != Trial.ROUT
                && !fighter.member().leads();
        return loyaltyHelps && led && fighter.actsAt(Moment.FOLLOWING) ? Moment.FOLLOWING : null;
    }
}
