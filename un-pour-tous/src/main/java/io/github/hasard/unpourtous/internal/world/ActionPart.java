package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.effect.Agenda;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Underway;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** A pending step, or something that one holds, which knows part of the action under way. */
public interface ActionPart {
    void tell(Notes notes);

    /** What the steps of an agenda say, from the top down. The first to name an action names the one at hand. */
    final class Notes {
        private record Told(
                Underway.Kind kind,
                Seq<FighterId> attackers,
                Seq<FighterId> defenders,
                Seq<Underway.FightDice> dice,
                Seq<Underway.PendingHit> hits,
                Option<Underway.PendingRoll> roll)
                implements Underway {}

        private final Battlefield field;
        private Underway.@Nullable Kind kind;
        private Seq<FighterId> attackers = Array.empty();
        private Seq<FighterId> defenders = Array.empty();
        private Seq<Underway.FightDice> dice = Array.empty();
        private Seq<Underway.PendingHit> hits = Array.empty();
        private Option<Underway.PendingRoll> roll = Option.none();
        private boolean atTop = true;
        private boolean complete;

        private Notes(Battlefield field) {
            this.field = field;
        }

        public static Option<Underway> of(Battlefield field, Agenda<World> agenda) {
            var notes = new Notes(field);
            for (Agenda<World> rest = agenda; !notes.complete && !rest.isEmpty(); rest = rest.rest()) {
                notes.ask(rest.top());
                notes.atTop = false;
            }
            notes.roll.forEach(roll -> notes.action(Underway.Kind.ROLL, Array.of(roll.fighter()), Array.empty()));
            return Option.of(notes.kind)
                    .map(kind -> new Told(kind, notes.attackers, notes.defenders, notes.dice, notes.hits, notes.roll));
        }

        public Battlefield field() {
            return field;
        }

        public void ask(Object held) {
            if (held instanceof ActionPart part) {
                part.tell(this);
            }
        }

        public void action(Underway.Kind named, Seq<FighterId> by, Seq<FighterId> against) {
            if (kind == null) {
                kind = named;
                attackers = by;
                defenders = against;
            }
        }

        public void fight(Seq<FighterId> members) {
            var sides = members.partition(member -> member.side() == Side.FIRST);
            action(Underway.Kind.FIGHT, sides._1, sides._2);
        }

        /** The steps beneath have nothing to add. Exact odds share more work when they are not read. */
        public void end() {
            complete = true;
        }

        public void shot(FighterId shooter, FighterId target) {
            action(Underway.Kind.SHOT, Array.of(shooter), Array.of(target));
        }

        public void dice(Seq<Underway.FightDice> onTheTable) {
            dice = onTheTable;
        }

        public void hits(Seq<Underway.PendingHit> more) {
            hits = hits.appendAll(more);
        }

        /** Only the roll that play waits on counts, and none that is queued behind it. */
        public void roll(Underway.PendingRoll pending) {
            roll = atTop && roll.isEmpty() ? Option.some(pending) : roll;
        }
    }
}
