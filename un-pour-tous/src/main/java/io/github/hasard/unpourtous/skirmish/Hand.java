package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.unpourtous.internal.world.Correction;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.warband.Moment;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;

/**
 * The dice that a fighter has for one fight.
 *
 * @param dice how many in all
 * @param mustAttack how many of them cannot parry: a pistol's
 * @param mustParry how many of them cannot attack
 * @param sources where they come from, before any floor is applied
 */
public record Hand(int dice, int mustAttack, int mustParry, Seq<Hand.Part> sources) {
    /** Some dice gained, or lost if they are negative, and why. */
    public record Part(String reason, int dice) {
        @Override
        public String toString() {
            return dice + " for " + reason;
        }
    }

    /** The hand of a fighter who holds a grip in the fight that he is in. */
    public static Hand of(Battlefield field, Fighter fighter, Grip grip) {
        Seq<Fighter> foes = field.foes(fighter);
        Seq<Fighter> involved =
                Skills.actAt(field, fighter, Moment.FACING_EACH_FOE) && Correction.BOTTE_GASCONNE.isIn(field.rules())
                        ? field.fight(fighter).filter(other -> other.side() != fighter.side())
                        : foes;
        return of(field, fighter, grip, foes, involved);
    }

    /** The hand that a fighter would have against some enemies, with no others in the fight. */
    public static Hand of(Battlefield field, Fighter fighter, Grip grip, Seq<Fighter> foes) {
        return of(field, fighter, grip, foes, foes);
    }

    private static Hand of(Battlefield field, Fighter fighter, Grip grip, Seq<Fighter> foes, Seq<Fighter> involved) {
        if (!fighter.isAwake()) {
            return new Hand(0, 0, 0, Array.empty());
        }
        var parts = new ArrayList<Part>();
        int counted =
                Loops.count(involved, Fighter::isAwake) - (field.rules().follows(Ruling.BOTTE_SKIPS_FIRST_FOE) ? 1 : 0);
        add(parts, "Attacks", fighter.profile().attacks());
        add(parts, "two weapons", grip.weapons() - 1);
        add(parts, "the dagger", grip.daggerDice(field.rules()));
        add(parts, "height", Loops.any(foes, foe -> foe.elevation() < fighter.elevation()) ? 1 : 0);
        if (fighter.is(Status.RUSHING) || fighter.is(Status.FLANKING)) {
            add(parts, fighter.is(Status.RUSHING) ? "a free charge" : "charging a busy foe", 1);
        }
        add(parts, field, fighter, Moment.CHARGING, fighter.is(Status.CHARGING) ? 1 : 0);
        add(parts, field, fighter, Moment.FACING_EACH_FOE, Math.max(0, counted));
        add(parts, field, fighter, Moment.PARRYING, 1);
        add(parts, "Panache", fighter.flourishes());
        add(parts, Skills.HOUSE, Skills.houseDice(field, fighter));
        int sum = 0;
        for (Part part : parts) {
            sum += part.dice();
        }
        int whole = Math.max(0, sum);
        add(parts, "picking up weapons", -grip.pickedUp());
        int dice = Math.max(whole - grip.pickedUp(), Math.min(whole, field.figure(Figure.LEAST_DICE)));
        int attacks = grip.firesPistol() ? Math.min(1, dice) : 0;
        int parries = fighter.is(Status.LYING) ? dice : Skills.gets(field, fighter, Moment.PARRYING);
        return new Hand(dice, attacks, Math.min(parries, dice - attacks), Array.ofAll(parts));
    }

    private static void add(List<Part> parts, Battlefield field, Fighter fighter, Moment moment, int times) {
        int dice = times > 0 ? Skills.gets(field, fighter, moment) * times : 0;
        if (dice > 0) {
            add(parts, Skills.reason(field, fighter, moment, null), dice);
        }
    }

    private static void add(List<Part> parts, String reason, int dice) {
        if (dice != 0) {
            parts.add(new Part(reason, dice));
        }
    }

    /** The most dice that he can attack with. */
    public int mostAttacks() {
        return dice - mustParry;
    }
}
