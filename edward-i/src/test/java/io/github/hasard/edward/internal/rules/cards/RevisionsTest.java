package io.github.hasard.edward.internal.rules.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.DataException;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.Field;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Briefing;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

/** Each rule that differs between revisions, under both. */
class RevisionsTest {
    private static final String ORDER = "edward: command 3 | edward: command 1";

    private final Field field = Field.usual();

    @Test
    void bothGamesStartAtRevisionTwoAndRefuseALaterOne() {
        for (Game<?, ?> game : List.of(EdwardI.campaign(), EdwardI.event())) {
            assertThat(game.setup().revision()).isEqualTo(2);
            assertThat(game.with(game.setup().withRevision(1)).latestRevision()).isEqualTo(2);
            assertThatThrownBy(() -> game.with(game.setup().withRevision(99)))
                    .isInstanceOf(DataException.class)
                    .hasMessageContainingAll("revision 99", "revision 2");
        }
    }

    @Test
    void onTheTenOfDiamondsEdwardPicksEachTurnAndTheOpponentLearnsNoOrder() {
        Script script = field.draw("10D");
        EdwardView opponents = script.match().view(Side.OPPONENT.seat());

        assertThat(script.match().isOver()).as("nothing is asked beforehand").isTrue();
        assertThat(opponents.battle().get().edward().commands()).hasSize(3).allMatch(Command::waitsToBePicked);
        assertThat(script.match().eventsSeenBy(Side.OPPONENT.seat()).tail().map(Event::text))
                .containsExactly(
                        "Edward's supply train deploys alone, as a fixed camp 12\" from his baseline. His commands follow, one a turn.",
                        "The command of Edward waits off the table until it is picked to enter.",
                        "The command of Surrey waits off the table until it is picked to enter.",
                        "The command of Lincoln waits off the table until it is picked to enter.");
        assertThat(section(opponents, "Deployment"))
                .startsWith("Edward's supply train deploys 12\" from the baseline, as a camp that cannot move.");
        assertThat(section(opponents, "During the battle"))
                .containsExactly(
                        "Each turn: Edward picks one waiting command, which comes on at the baseline. He names no order beforehand.");
    }

    @Test
    void inRevisionOneEdwardFixesHisOrderOfMarchBeforehand() {
        assertThat(field.draw("10D", 1).then("edward: command 3").question())
                .isEqualTo("Choose the command that enters on turn 2");

        Script script = field.draw("10D", 1).then(ORDER);
        script.changes("E camp 12", "E command3 column turn 1", "E command1 column turn 2", "E command2 column turn 3");
        assertThat(section(script.match().view(Side.OPPONENT.seat()), "During the battle"))
                .containsExactly(
                        "Turn 1: the command of Lincoln comes on at the baseline.",
                        "Turn 2: the command of Edward comes on at the baseline.",
                        "Turn 3: the command of Surrey comes on at the baseline.");
    }

    @Test
    void aRecordOfRevisionOneReplaysUnderItsOwnRules() {
        var old = field.draw("10D", 1).then(ORDER).match();

        assertThat(old.record().replay(EdwardI.event()).state()).isEqualTo(old.state());
    }

    @Test
    void theQuickBattleBringsTheStrongestWaitingCommandOnFirst() {
        String command = "{'leader': 'A', 'quality': 'average', 'units': [{'troops': 'knights', 'stands': %d}]}";
        Script script = field.withArmy(
                        "edward",
                        "commands",
                        List.of(5, 10).map(command::formatted).mkString("[", ", ", "]"))
                .draw("10D");

        // 200 points on turn 1 and 100 on turn 2, at 7% a turn; a priest, 8 of supply at 3, and the camp.
        assertThat(script.match().view(Side.EDWARD.seat()).strength(Side.EDWARD))
                .containsExactly(186 + 86 + 10 + 24 - 10);
    }

    private static Seq<String> section(EdwardView view, String heading) {
        return view.briefing()
                .get()
                .sections()
                .filter(section -> section.heading().equals(heading))
                .flatMap(Briefing.Section::lines);
    }
}
