package io.github.hasard.unpourtous.internal.bot;

import io.github.hasard.game.Bot;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.campaign.AftermathMove;
import io.github.hasard.unpourtous.campaign.AftermathView;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.FighterType;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Skill;
import io.github.hasard.unpourtous.warband.SkillTable;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;

/** A sensible keeper of a roster: he improves the sword arm, arms everyone, and fills the ranks. */
public enum AftermathHeuristic implements Bot<AftermathView> {
    PLAYER;

    private static final Seq<Characteristic> BEST_FIRST =
            Array.of(Characteristic.ATTACKS, Characteristic.WOUNDS, Characteristic.GRIT, Characteristic.FAITH);
    private static final ByClass<AftermathView, Integer> SCORES = ByClass.<AftermathView, Integer>none()
            .on(
                    AftermathMove.Improve.class,
                    (view, improve) ->
                            BEST_FIRST.contains(improve.figure()) ? 10 - BEST_FIRST.indexOf(improve.figure()) : 1)
            .on(AftermathMove.RollOn.class, (view, roll) -> roll.table() == SkillTable.FENCING ? 1 : 0)
            .on(
                    AftermathMove.Learn.class,
                    (view, learn) -> learning(view.rules(), view.rules().skill(learn.skill())))
            .on(
                    AftermathMove.Outfit.class,
                    (view, outfit) ->
                            wanted(view, view.roster().member(outfit.member()).get())
                                            .isDefined()
                                    ? 100
                                    : -1)
            .on(
                    AftermathMove.Buy.class,
                    (view, buy) ->
                            wanted(view, view.subject().get()).map(Weapon::key).contains(buy.item()) ? 1 : -1)
            .on(AftermathMove.Recruit.class, AftermathHeuristic::recruiting)
            .on(
                    AftermathMove.Plain.class,
                    (view, plain) -> plain == AftermathMove.Plain.PAY ? 1 : plain == AftermathMove.Plain.DONE ? 0 : -1);

    @Override
    public Move choose(AftermathView view, Seq<Move> moves, RandomGenerator random) {
        return moves.maxBy((Move move) -> SCORES.apply(view, move).getOrElse(-1))
                .get();
    }

    private static int learning(Rulebook rules, Skill skill) {
        return skill.moments().containsKey(Moment.FACING_EACH_FOE)
                ? 2
                : rules.skills(SkillTable.FENCING).contains(skill) ? 1 : 0;
    }

    /** The dearest of the warband's own, with a little kept back to arm him. */
    private static int recruiting(AftermathView view, AftermathMove.Recruit recruit) {
        return view.roster()
                .band()
                .type(recruit.type())
                .filter(type -> type.cost() + 4 <= view.roster().treasury())
                .map(FighterType::cost)
                .getOrElse(-1);
    }

    /** The next hand weapon that a member should have, if the treasury runs to it. */
    private static Option<Weapon> wanted(AftermathView view, Member member) {
        Seq<Weapon> held = member.weapons().filter(weapon -> weapon.is(Trait.HAND_TO_HAND));
        if (member.rank() == Rank.HIRED_SWORD
                || held.size() > 1
                || held.exists(weapon -> weapon.is(Trait.TWO_HANDED))) {
            return Option.none();
        }
        Seq<Weapon> light = view.rules()
                .weapons()
                .filter(weapon -> weapon.is(Trait.HAND_TO_HAND)
                        && !weapon.is(Trait.TWO_HANDED)
                        && weapon.cost() <= view.roster().treasury()
                        && !held.contains(weapon)
                        && view.rules().mayCarry(view.roster().band(), member.carrying(weapon)));
        return light.find(weapon -> member.rank() == Rank.HERO && weapon.is(Trait.RAPIER))
                .orElse(light.minBy(Weapon::cost));
    }
}
