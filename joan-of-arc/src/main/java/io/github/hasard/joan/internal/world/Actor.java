package io.github.hasard.joan.internal.world;

import io.github.hasard.joan.army.UnitId;
import io.vavr.collection.List;

/**
 * A unit that the order being carried out has activated.
 *
 * @param actions how many it has left
 * @param bonuses the bonus actions that it has taken, once for each
 */
public record Actor(UnitId unit, Gait gait, int actions, boolean commanded, List<String> bonuses) {

    /** What its next action may be. */
    public enum Gait {
        /** Any action. */
        FREE,
        /** Under a Charge order: a move, which leaves it its attack, or the attack. */
        CHARGING,
        /** It has made a charge's move, and may only attack. */
        CHARGED
    }

    public static Actor of(UnitId unit, Gait gait, boolean commanded) {
        return new Actor(unit, gait, 1, commanded, List.empty());
    }

    public boolean mayAct() {
        return actions > 0;
    }

    /** Whether it may take an action other than a charge's move and attack. */
    public boolean isFree() {
        return actions > 0 && gait == Gait.FREE;
    }

    public Actor acted() {
        return new Actor(unit, Gait.FREE, actions - 1, commanded, bonuses);
    }

    public Actor moved() {
        return gait == Gait.CHARGING ? new Actor(unit, Gait.CHARGED, actions, commanded, bonuses) : acted();
    }

    public Actor withAnotherAction() {
        return new Actor(unit, gait, actions + 1, commanded, bonuses);
    }

    public Actor withBonus(String bonus) {
        return new Actor(unit, gait, actions, commanded, bonuses.prepend(bonus));
    }

    public int timesTaken(String bonus) {
        int times = 0;
        for (List<String> rest = bonuses; !rest.isEmpty(); rest = rest.tail()) {
            times += bonus.equals(rest.head()) ? 1 : 0;
        }
        return times;
    }
}
