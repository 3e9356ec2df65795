package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.game.Refusal;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Hand;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.random.RandomGenerator;

/** The ways in which one fighter can split his dice among his foes. */
public record Splits(Hand hand, Seq<FighterId> foes) {
    /** The splits of a fighter who has taken up his weapons. */
    public static Splits of(Battlefield field, FighterId who) {
        Fighter fighter = field.fighter(who);
        return new Splits(
                Hand.of(field, fighter, fighter.grip().get()),
                field.foes(fighter).map(Fighter::id));
    }

    boolean isForced() {
        return hand.dice() == 0 || (foes.size() == 1 && hand.mustAttack() == hand.mostAttacks());
    }

    /** Against one foe, every split. Against more, those that attack one foe or all evenly, and parry all evenly. */
    public Seq<Fencing.Split> menu() {
        var splits = new ArrayList<Fencing.Split>();
        for (int attacks = hand.mostAttacks(); attacks >= hand.mustAttack(); attacks--) {
            for (int first = 0; first < foes.size(); first++) {
                splits.add(dealt(attacks, first, 0));
            }
            if (foes.size() > 1 && attacks > 1) {
                splits.add(dealt(attacks, 0, 1));
            }
        }
        return foes.size() == 1 ? Array.ofAll(splits) : Array.ofAll(splits).distinct();
    }

    private Fencing.Split dealt(int attacks, int first, int attackStride) {
        int[] attacking = new int[foes.size()];
        int[] parrying = new int[foes.size()];
        for (int die = 0; die < hand.dice(); die++) {
            if (die < attacks) {
                attacking[(first + die * attackStride) % foes.size()]++;
            } else {
                parrying[(first + die - attacks) % foes.size()]++;
            }
        }
        return split(attacking, parrying);
    }

    /** Any legal split: each number of attacks is as likely as another, and each die goes against any foe. */
    public Fencing.Split random(RandomGenerator random) {
        int attacks = hand.mustAttack() + random.nextInt(hand.mostAttacks() - hand.mustAttack() + 1);
        int[] attacking = new int[foes.size()];
        int[] parrying = new int[foes.size()];
        for (int die = 0; die < hand.dice(); die++) {
            (die < attacks ? attacking : parrying)[random.nextInt(foes.size())]++;
        }
        return split(attacking, parrying);
    }

    private Fencing.Split split(int[] attacking, int[] parrying) {
        Array<Fencing.Share> shares = Array.empty();
        for (int i = 0; i < foes.size(); i++) {
            if (attacking[i] + parrying[i] > 0) {
                shares = shares.append(new Fencing.Share(foes.get(i), attacking[i], parrying[i]));
            }
        }
        return new Fencing.Split(shares);
    }

    Option<Refusal> refusal(Fencing.Split split) {
        Seq<Fencing.Share> shares = split.shares();
        if (!shares.forAll(share -> foes.contains(share.foe()))
                || shares.distinctBy(Fencing.Share::foe).size() < shares.size()) {
            return Option.some(
                    new Refusal("no-such-foe", "Name each foe at most once, from " + foes.mkString(", ") + "."));
        } else if (shares.exists(share -> Math.min(share.attacks(), share.parries()) < 0
                        || Math.max(share.attacks(), share.parries()) > hand.dice())
                || split.attacks() + split.parries() != hand.dice()) {
            return Option.some(new Refusal("wrong-dice", "He must split exactly " + hand.dice() + " dice."));
        } else if (split.attacks() < hand.mustAttack() || split.parries() < hand.mustParry()) {
            return Option.some(new Refusal(
                    "bound-dice",
                    "Of his dice, " + hand.mustAttack() + " must attack and " + hand.mustParry() + " must parry."));
        }
        return Option.none();
    }
}
