package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Subject;
import io.github.hasard.game.Seat;
import io.github.hasard.unpourtous.campaign.CampaignEvent;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * The world of one warband's steps after a game.
 *
 * @param subject the name of the member whom effects now apply to; he may have left the roster
 * @param departed those who have left it in these steps
 */
public record Ledger(
        Rulebook rules,
        CampaignTables tables,
        Seat seat,
        Roster roster,
        Report report,
        String subject,
        Seq<Member> departed) {
    /** The one seat of the steps when they are played by themselves. */
    public static final Seat PLAYER = Seat.of(0, "player");

    /** The member at hand, by name. */
    public enum AtHand implements Subject<Ledger, String> {
        MEMBER;

        @Override
        public String in(Ledger ledger) {
            return ledger.subject;
        }

        @Override
        public Ledger set(Ledger ledger, String name) {
            return ledger.about(name);
        }
    }

    public static Ledger of(Rulebook rules, CampaignTables tables, Seat seat, Roster roster, Report report) {
        return new Ledger(rules, tables, seat, roster, report, "", Array.empty());
    }

    public Option<Member> member() {
        return roster.member(subject);
    }

    public Ledger about(String name) {
        return new Ledger(rules, tables, seat, roster, report, name, departed);
    }

    public Ledger with(Roster changed) {
        return new Ledger(rules, tables, seat, changed, report, subject, departed);
    }

    /** The member at hand leaves the roster. */
    public Ledger struckOff() {
        return new Ledger(rules, tables, seat, roster.without(subject), report, subject, departed.appendAll(member()));
    }

    public Ledger with(Member changed) {
        return with(roster.updated(changed));
    }

    /** Pays for a member or his kit, or sells some. */
    public Ledger transact(
            CampaignEvent.Account account,
            int ecus,
            String what,
            String member,
            Option<String> item,
            Flow<Ledger> flow) {
        return enter(
                new CampaignEvent.Transacted(
                        account,
                        ecus,
                        what,
                        roster.treasury() + ecus,
                        Option.some(member),
                        item,
                        Array.empty(),
                        Array.empty()),
                flow);
    }

    /** The one way in which the treasury changes. */
    public Ledger enter(CampaignEvent.Transacted entry, Flow<Ledger> flow) {
        flow.emit(entry);
        return with(roster.withTreasury(entry.treasury()));
    }

    public Ledger tell(CampaignEvent.Lot lot, Flow<Ledger> flow) {
        flow.emit(new CampaignEvent.Befell(subject, lot));
        return this;
    }

    @Override
    public int hashCode() {
        return roster.hashCode() * 31 + subject.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ledger that
                && subject.equals(that.subject)
                && seat.equals(that.seat)
                && roster.equals(that.roster)
                && report.equals(that.report)
                && departed.equals(that.departed)
                && rules.equals(that.rules);
    }
}
