package io.github.hasard.edward.battle;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.internal.world.words.Words;
import io.github.hasard.game.Event;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Which units a muster or a card changed, where a {@link BattleEvent} gives only the totals. Every seat sees it. */
public interface UnitEvent extends Event {
    /** Stands bought for a unit, new or old, in the command of the leader named. */
    record Draft(String leader, int unit, String troops, int stands) {}

    /** A side paid for what its army list makes compulsory. It gets them even if its points fall short. */
    record CoreLevied(Side side, Seq<Draft> drafts, int heroes, int priests, int wagons, int points)
            implements UnitEvent {
        @Override
        public String text() {
            Seq<String> followers = List.of(
                            Prose.count(heroes, "hero", "heroes"),
                            Prose.count(priests, "priest"),
                            Prose.count(wagons, "supply wagon"))
                    .reject(counted -> counted.startsWith("0 "));
            return Prose.capital(side) + "'s compulsory troops cost " + Prose.count(points, "point") + ": "
                    + listed(side, drafts) + (followers.isEmpty() ? "." : "; with " + Words.and(followers) + ".");
        }
    }

    /** A side brought the players' own army, which costs {@code points}, to a battle for which it has {@code allowed}. */
    record ArmyFielded(Side side, int points, int allowed) implements UnitEvent {
        @Override
        public String text() {
            return Prose.capital(side) + " brings his own army of " + Prose.count(points, "point") + ", and may field "
                    + allowed + ".";
        }
    }

    /** A side spent points on stands in its army list's usual proportions. */
    record RanksFilled(Side side, Seq<Draft> drafts, int points) implements UnitEvent {
        @Override
        public String text() {
            return Prose.capital(side) + " spends " + Prose.count(points, "point") + " filling the ranks: "
                    + listed(side, drafts) + ".";
        }
    }

    /** A unit gave up stands. If none are {@code left}, its {@code heroes} stay with its leader. */
    record UnitThinned(Side side, int unit, int stands, int left, int heroes) implements UnitEvent {
        @Override
        public String text() {
            String gone = "is gone"
                    + (heroes == 0 ? "" : ", leaving " + Prose.count(heroes, "hero", "heroes") + " with its leader");
            return "Unit " + side.label(unit) + " gives up " + Prose.count(stands, "stand") + ", and "
                    + (left == 0 ? gone : "has " + left + " left") + ".";
        }
    }

    /** A unit's last stand joined another unit of its type, with its heroes. */
    record UnitsMerged(Side side, int unit, int into, int heroes) implements UnitEvent {
        @Override
        public String text() {
            return "The last stand of unit " + side.label(unit) + " joins unit " + side.label(into)
                    + (heroes == 0 ? "." : ", with " + Prose.count(heroes, "hero", "heroes") + ".");
        }
    }

    /** Regraded stands became a unit of their own. */
    record UnitFormed(Side side, Unit unit, Leader leader) implements UnitEvent {
        @Override
        public String text() {
            return "The " + unit.stands() + " " + Names.words(unit.troops().morale())
                    + (unit.stands() == 1 ? " stand forms unit " : " stands form unit ") + side.label(unit.number())
                    + ", under " + leader.name() + ".";
        }
    }

    /** A whole unit took another morale class. */
    record UnitRegraded(Side side, int unit, Morale morale) implements UnitEvent {
        @Override
        public String text() {
            return "The morale of unit " + side.label(unit) + " is now " + Names.words(morale) + ".";
        }
    }

    private static String listed(Side side, Seq<Draft> drafts) {
        return drafts.map(Draft::leader)
                .distinct()
                .map(leader -> "under " + leader + ", "
                        + Words.and(drafts.filter(draft -> draft.leader().equals(leader))
                                .zipWithIndex((draft, i) ->
                                        (i == 0 ? Prose.count(draft.stands(), "stand") : String.valueOf(draft.stands()))
                                                + " of " + draft.troops() + " (" + side.label(draft.unit()) + ")")))
                .mkString("; ");
    }
}
