package io.github.hasard.unpourtous.internal.bot;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.campaign.AftermathMove;
import io.github.hasard.unpourtous.campaign.AftermathView;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.FighterType;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Rank;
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

    @Override
    public Move choose(AftermathView view, Seq<Move> moves, RandomGenerator random) {
        return moves.maxBy((Move move) -> score(view, move)).get();
    }

    private static double score(AftermathView view, Move move) {
        Rulebook rules = view.rules();
        if (move instanceof AftermathMove.Improve improve) {
            return BEST_FIRST.contains(improve.figure()) ? 10 - BEST_FIRST.indexOf(improve.figure()) : 1;
        } else if (move instanceof AftermathMove.RollOn roll) {
            return roll.table() == SkillTable.FENCING ? 1 : 0;
        } else if (move instanceof AftermathMove.Learn learn) {
            return rules.skill(learn.skill()).moments().containsKey(Moment.FACING_EACH_FOE)
                    ? 2
                    : rules.skills(SkillTable.FENCING).contains(rules.skill(learn.skill())) ? 1 : 0;
        } else if (move instanceof AftermathMove.Outfit outfit) {
            return view.roster()
                            .member(outfit.member())
                            .flatMap(member -> wanted(view, member))
                            .isDefined()
                    ? 100
                    : -1;
        } else if (move instanceof AftermathMove.Buy buy) {
            return view.subject()
                            .flatMap(member -> wanted(view, member))
                            .exists(weapon -> weapon.key().equals(buy.item()))
                    ? 1
                    : -1;
        } else if (move instanceof AftermathMove.Recruit recruit) {
            // The dearest of the warband's own, with a little kept back to arm him.
            return view.roster()
                    .band()
                    .type(recruit.type())
                    .filter(type -> type.cost() + 4 <= view.roster().treasury())
                    .map(FighterType::cost)
                    .getOrElse(-1);
        }
        return move == AftermathMove.Plain.PAY ? 1 : move == AftermathMove.Plain.DONE ? 0 : -1;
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
