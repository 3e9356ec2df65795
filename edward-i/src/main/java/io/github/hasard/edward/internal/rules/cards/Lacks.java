package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.Lack;
import io.github.hasard.edward.battle.Lack.Cause;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.house.Group;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/** The report that an effect found nothing to act on, as data and as a sentence. */
final class Lacks {
    private Lacks() {}

    static BattleEvent.NoEffect of(Cause cause, Side side, Group... troops) {
        return told(new Lack(cause, Option.some(side), Array.of(troops), Option.none(), Option.none(), Option.none()));
    }

    static BattleEvent.NoEffect battle() {
        return told(
                new Lack(Cause.NO_BATTLE, Option.none(), Array.empty(), Option.none(), Option.none(), Option.none()));
    }

    static BattleEvent.NoEffect garrison(Region region) {
        return told(new Lack(
                Cause.NO_GARRISON,
                Option.some(Side.EDWARD),
                Array.empty(),
                Option.some(region),
                Option.none(),
                Option.none()));
    }

    static BattleEvent.NoEffect wholeStand(int percent, int stands) {
        return told(new Lack(
                Cause.NO_WHOLE_STAND,
                Option.some(Side.OPPONENT),
                Array.empty(),
                Option.none(),
                Option.some(percent),
                Option.some(stands)));
    }

    private static BattleEvent.NoEffect told(Lack lack) {
        String side = lack.side().map(Side::toString).getOrElse("");
        String noTroops = side + " has no " + lack.troops().mkString(" or ");
        String reason = switch (lack.cause()) {
            case NO_BATTLE -> "there is no battle in hand";
            case NO_EARLIER_MARRIAGE -> "Edward has not married before, so the conditions of a remarriage are left out";
            case NO_GARRISON -> "Edward has no garrison in " + lack.region().get();
            case NO_KING -> "Edward is not with this army";
            case NO_SUBORDINATE -> side + " has no subordinate";
            case NO_PRIEST -> side + " has no priest";
            case NO_WAGON -> side + " has no supply wagon";
            case NO_SUPPLY_ABOVE_THE_CAP -> side + "'s supply is already no more than that";
            case NO_TROOPS -> noTroops;
            case NO_MORALE_TO_LOSE -> noTroops + " whose morale can fall";
            case NO_MORALE_TO_GAIN -> noTroops + " whose morale can rise";
            case NO_WHOLE_STAND ->
                "attrition of " + lack.percent().get() + "% takes none of its "
                        + Prose.count(lack.stands().get(), "stand");
            case OTHER -> throw new IllegalArgumentException("Only a house rule has other reasons.");
        };
        return new BattleEvent.NoEffect(reason, lack);
    }
}
