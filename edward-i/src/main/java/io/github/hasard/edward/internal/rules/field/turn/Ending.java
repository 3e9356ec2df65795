package io.github.hasard.edward.internal.rules.field.turn;

import io.github.hasard.data.Prose;
import io.github.hasard.dice.Fraction;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Verdict;
import io.github.hasard.edward.field.Aftermath;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Result;
import io.vavr.collection.Array;
import io.vavr.collection.List;

/** The battle ends when an army breaks or the last turn is over. Otherwise the next turn begins. */
public record Ending() implements Step<Field> {
    /** The verdict and casualties of a battle that is over. */
    public static Aftermath aftermath(Field field) {
        return new Aftermath(verdict(field), casualties(field, Side.EDWARD), casualties(field, Side.OPPONENT));
    }

    @Override
    public Field run(Field field, Flow<Field> flow) {
        boolean broken = isBroken(field);
        if (!broken && field.turn() < field.get(Figure.TURNS)) {
            flow.then(new NextTurn());
            return field;
        }
        Verdict verdict = verdict(field);
        Side winner = verdict == Verdict.DEFEAT ? Side.OPPONENT : Side.EDWARD;
        String how = verdict == Verdict.DRAW
                ? (broken ? "Both armies break" : "Night falls with neither army beaten")
                : Prose.capital(winner)
                        + (broken ? " breaks the enemy on turn " + field.turn() : " has the better of it at nightfall");
        flow.end(new Result(
                broken ? "broken" : "nightfall",
                verdict == Verdict.DRAW ? List.empty() : List.of(winner.seat().side()),
                Array.of(Side.values()).toLinkedMap(side -> side.seat().side(), side -> field.loss(side.enemy())),
                how + ". Edward has lost " + field.loss(Side.EDWARD) + "% of his army, and the opponent "
                        + field.loss(Side.OPPONENT) + "%."));
        return field.in(Phase.OVER);
    }

    private static boolean isBroken(Field field) {
        return Math.max(field.loss(Side.EDWARD), field.loss(Side.OPPONENT)) >= field.get(Figure.BREAK_PERCENT);
    }

    /** It compares the exact shares, not the rounded ones that are shown. */
    private static Verdict verdict(Field field) {
        Fraction lead = share(field, Side.OPPONENT).minus(share(field, Side.EDWARD));
        Fraction enough = isBroken(field) ? Fraction.ZERO : Fraction.of(field.get(Figure.LEAD_PERCENT), 100);
        if (lead.signum() > 0 && lead.compareTo(enough) >= 0) {
            return Verdict.VICTORY;
        }
        return lead.signum() < 0 && lead.plus(enough).signum() <= 0 ? Verdict.DEFEAT : Verdict.DRAW;
    }

    private static Fraction share(Field field, Side side) {
        int full = field.fullCost(side);
        return full == 0 ? Fraction.ONE : Fraction.of(Math.min(full, field.lostCost(side)), full);
    }

    private static int casualties(Field field, Side side) {
        int dead = 0;
        long routed = 0;
        for (Body body : field.bodies().of(side)) {
            int living = body.stands() * body.type().cost();
            dead += body.type().fullCost() - living;
            routed += body.is(Body.GONE) ? living : 0;
        }
        return dead + (int) (routed * field.get(Figure.ROUTED_PERCENT) / 100);
    }
}
