package io.github.hasard.unpourtous.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.unpourtous.campaign.Deeds;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Reads a report, and checks it against the roster that played. */
final class ReportReader {
    private static final int MOST_RENOWN = 1_000_000;

    private ReportReader() {}

    static Report read(Node node, Roster roster) {
        Report report = (node.get("won").flag() ? Report.victory() : Report.defeat())
                .against(node.or("enemy-renown", 0, renown -> renown.whole(0, MOST_RENOWN)));
        Seq<Member> present = roster.members().filter(member -> member.absence() == 0);
        Seq<String> named = Array.empty();
        for (Node entry : Limits.items(Limits.FIGHTERS, node, "members")) {
            Deeds done = Deeds.none()
                    .withOutOfAction(entry.or("out-of-action", false, Node::flag))
                    .withLamed(entry.or("lamed", false, Node::flag))
                    .withVictims(entry.or("victims", 0, count -> count.whole(0, Limits.FIGHTERS.most())))
                    .withDuelsWon(entry.or("duels-won", 0, count -> count.whole(0, Limits.FIGHTERS.most())));
            for (Member member : entry.get("name").oneOf("member who played", present, Member::name)) {
                entry.require(!named.contains(member.name()), Names.quote(member.name()) + " is reported twice.");
                entry.require(
                        done.duelsWon() == 0 || member.rank() != Rank.HENCHMAN,
                        Names.quote(member.name()) + " is a henchman, and only Heroes and hired swords duel.");
                named = named.append(member.name());
                report = report.with(member.name(), done);
            }
        }
        return report;
    }
}
