package io.github.hasard.cli.unpourtous;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.Hasard;
import io.github.hasard.cli.io.Console;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Table;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnPourTousShelfTest {
    private record Run(int code, String out, String err) {}

    private static Run run(String input, String... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int code = Hasard.run(
                new Console(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out, err, false), args);
        return new Run(code, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    private static Run command(String line) {
        return run("", line.split(" ", -1));
    }

    @Test
    void meleeOddsAreTabSeparatedFractionsInAscendingOrder() {
        // Two attacks against two parries, all on 2/3: two hits need 4/9 x 1/9, and one 4/9 x 4/9 + 4/9 x 1/9.
        assertThat(command("odds melee --first 2,0,3 --second 0,2,3 --format tsv")
                        .out())
                .isEqualTo("hitsA\thitsB\tnumerator\tdenominator\n0\t0\t19\t27\n1\t0\t20\t81\n2\t0\t4\t81\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"2,1|attacks, parries and Fighting", "-1,0,4|0 or more", "1,1,8|from 1 to 7", "99,1,4|40 at most"})
    void anImpossibleFighterIsBadInput(String fighter, String cause) {
        Run run = command("odds melee --first=" + fighter + " --second 1,1,3");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("--first", cause);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void adviceGivesThePayoffsAndTheMixture() {
        assertThat(command("odds melee --first 1,0,3 --second 0,1,4 --advise").out())
                .contains("+0.167 +0.333", "attack 1 parry 0 every time", "exactly 1/6");
        assertThat(command("odds split --first musketeers:Picard --second guards:Odon --goal win")
                        .out())
                .contains("Picard should", "exactly -1/6");
    }

    @Test
    void aRosterIsPrintedWithItsCostAndRenown() {
        // 30 + 20 + 10 + 5 + 5 + 35 for the men, and 20 + 10 + 20 + 2 + 3 for their kit; five members, 8 experience and
        // a swordmaster.
        assertThat(command("roster samples/roster.json").out())
                .contains("Cost 160 écus", "Treasury 40 écus", "Renown 48");
        assertThat(command("roster samples/roster-veteran.json").out()).contains("Games played 3", "Duelist");
    }

    @Test
    void aReadyMadeRosterIsAFileToStartFrom(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("mine.json"), command("roster soldiers --json").out());
        assertThat(run("", "roster", file.toString())).isEqualTo(command("roster soldiers"));
    }

    @Test
    void anIllegalRosterHasAllItsProblemsListed(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("bad.json"),
                "{\"warband\": \"guards\", \"members\": [{\"type\": \"guard\", \"kit\": [\"crossbow\"]}]}");
        Run run = run("", "roster", file.toString());
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("crossbow", "at least 3", "needs a leader");
    }

    @Test
    void aGameOnARealTableIsReportedAndTheRosterComesOutOfTheSave(@TempDir Path folder) throws IOException {
        Path report = Files.writeString(
                folder.resolve("report.json"),
                "{\"won\": false, \"members\": [{\"name\": \"Pierrot\", \"out-of-action\": true}]}");
        String save = folder.resolve("save.json").toString();
        Run played = run(
                "1\n1 2 3 4\ndismiss\ndone\n",
                "play",
                "un-pour-tous/aftermath",
                "--option",
                "roster=@samples/roster.json",
                "--option",
                "report=@" + report,
                "--dice",
                "manual",
                "--seat",
                "player=human",
                "--save",
                save);
        assertThat(played.code()).isZero();
        Path next = Files.writeString(
                folder.resolve("next.json"), run("", "roster", save, "--json").out());
        assertThat(run("", "roster", next.toString()).out())
                .contains("Fighters 4", "Treasury 50 écus", "Games played 1")
                .doesNotContain("Pierrot");
    }

    @Test
    void theMenuGivesTheOddsOfAShot() {
        Skirmish game = UnPourTous.skirmish().on(Table.open("A yard", 1000, 2000));
        Battlefield field = game.start().field();
        Fighter shooter = field.fighter(FighterId.parse("A2")).withPanache(0);
        Fighter target = field.fighter(FighterId.parse("B5"));
        Battlefield position = field.placing(shooter, Point.inches(2, 1))
                .placing(target, Point.inches(8, 1))
                .withPhase(Phase.SHOOTING)
                .withTurn(1);
        SkirmishState state = game.from(position).state();
        for (String text : List.of("pass", "pass", "select A2")) {
            state = game.play(state, game.parse(state, text).get()).get().state();
        }
        // A 4 to hit, and a 4 to wound.
        assertThat(new UnPourTousShelf()
                        .odds(
                                game,
                                game.view(state, game.seat("first")),
                                new SkirmishMove.Shoot(target.id(), "pistol")))
                .contains("wounds 25.0%, fells 25.0%");
    }

    @ParameterizedTest
    @ValueSource(strings = {"skirmish", "duel", "campaign", "aftermath"})
    void eachGameIsPlayedByBotsSavedAndReplayed(String game, @TempDir Path folder) {
        String file = folder.resolve("game.json").toString();
        Seq<String> seats = game.equals("aftermath") ? List.of("player") : List.of("first", "second");
        Seq<String> args = List.of("play", "un-pour-tous/" + game, "--seed", "1", "--save", file)
                .appendAll(seats.flatMap(seat -> List.of("--seat", seat + "=heuristic")))
                .appendAll(game.equals("aftermath") ? List.empty() : List.of("--option", "turn-limit=3"))
                .appendAll(game.equals("campaign") ? List.of("--option", "games=1") : List.empty());
        assertThat(run("", args.toJavaArray(String[]::new)).code()).isZero();
        Run replay = run("", "replay", file);
        assertThat(replay.code()).isZero();
        assertThat(replay.out()).contains("Castelnau");
    }
}
