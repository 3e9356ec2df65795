package io.github.hasard.cli.unpourtous;

import io.github.hasard.cli.io.Console;
import io.github.hasard.data.Names;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.swordplay.Goal;
import io.github.hasard.unpourtous.swordplay.Swordplay;
import io.github.hasard.unpourtous.warband.Member;
import io.vavr.collection.Seq;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "split",
        description =
                "Un pour tous!: how one fighter should split his dice against another, with their weapons, skills and Faith counted.",
        footer = "%nExample: hasard odds split --first musketeers:Castelnau --second guards:Valcourt --goal wound")
final class SplitOddsCommand implements Runnable {
    private final Console console;

    @CommandLine.Option(
            names = "--first",
            required = true,
            paramLabel = "ROSTER[:NAME]",
            description = "A roster's file or a ready-made one's name, then a member (default its leader).")
    String first = "";

    @CommandLine.Option(
            names = "--second",
            required = true,
            paramLabel = "ROSTER[:NAME]",
            description = "The same for his foe.")
    String second = "";

    @CommandLine.Option(
            names = "--goal",
            paramLabel = "win|wound|fell",
            description = "To win the fight, to wound, or to fell the foe (default wound).")
    Goal goal = Goal.WOUND;

    @Mixin
    Rosters rosters = new Rosters();

    SplitOddsCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Rulebook rules = rosters.rules();
        Member one = member(rules, first);
        Member other = member(rules, second);
        console.say(AdviceTable.of(Swordplay.advise(rules, one, other, goal), goal, one.name(), other.name()));
    }

    private static Member member(Rulebook rules, String text) {
        int colon = text.lastIndexOf(':');
        if (colon < 0 || Rosters.isFile(text)) {
            return Rosters.find(rules, text)
                    .leader()
                    .getOrElseThrow(() -> new IllegalArgumentException(Names.quote(text) + " has no leader."));
        }
        Seq<Member> members = Rosters.find(rules, text.substring(0, colon)).members();
        String name = text.substring(colon + 1);
        return Names.<Member>find(name, members, Member::name)
                .getOrElseThrow(
                        () -> new IllegalArgumentException(Names.unknown("member", name, members.map(Member::name))));
    }
}
