package io.github.hasard.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.Hasard;
import io.github.hasard.cli.Jvm;
import io.github.hasard.cli.Run;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Move;
import io.github.hasard.game.Player;
import io.github.hasard.game.Situation;
import io.github.hasard.game.View;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;

/** {@code java:} and {@code class:} bots, as a user enters them. */
public class JavaBotsTest {
    private static final String PREFIX = "class:" + JavaBotsTest.class.getName() + "$";

    private final PrintStream out = System.out;
    private final PrintStream err = System.err;
    private final InputStream in = System.in;

    @TempDir
    Path folder;

    public static class Talker implements Player<View> {
        @Override
        public Move choose(Situation<View> now) {
            System.out.println("\u001b[2J" + now.kind());
            return now.heuristic();
        }
    }

    public static class Flooder implements Bot<View> {
        @Override
        public Move choose(View view, Seq<Move> moves, RandomGenerator random) {
            while (true) {
                System.err.println("x".repeat(99));
            }
        }
    }

    public static class Spinner implements Player<View> {
        static volatile Thread spinning;
        private int calls;

        @Override
        public Move choose(Situation<View> now) {
            spinning = Thread.currentThread();
            while (calls > 0) {
                Thread.onSpinWait();
            }
            calls++;
            return now.moves().get(0);
        }
    }

    public static class Stillborn extends Talker {
        public Stillborn() {
            throw new IllegalStateException("no weights");
        }
    }

    public static class Edwardian implements Player<EdwardView> {
        @Override
        public Move choose(Situation<EdwardView> now) {
            return now.heuristic();
        }
    }

    public static class Tidy extends Edwardian implements AutoCloseable {
        private int moves;

        @Override
        public Move choose(Situation<EdwardView> now) {
            moves++;
            return now.heuristic();
        }

        @Override
        public void close() {
            System.out.println("closed after " + moves);
        }
    }

    public static class Quitter implements Player<View> {
        @Override
        public Move choose(Situation<View> now) {
            System.exit(0);
            return null;
        }
    }

    @AfterEach
    void restoreTheStandardStreams() {
        System.setOut(out);
        System.setErr(err);
        System.setIn(in);
    }

    private static Run arena(String bots, String... more) {
        return Run.of(List.of("arena", "edward-i", "--games", "1", "--format", "json", "--bots", bots)
                .appendAll(List.of(more))
                .toJavaArray(String[]::new));
    }

    private static Seq<String> each(String key, Run run) {
        return Json.parse(run.ok(), "arena")
                .get("bots")
                .get()
                .items()
                .flatMap(bot -> bot.get(key).flatMap(Json::text));
    }

    private String file(String name, String body) throws IOException {
        return "java:"
                + Files.writeString(
                        folder.resolve(name),
                        "\uFEFFimport io.github.hasard.game.*;\r\npublic class Mine implements Player<View> {\r\n"
                                + "public Move choose(Situation<View> now) {\r\n" + body + "\r\n}}");
    }

    @Test
    void twoVersionsOfOneClassMeetAndACrashNamesItsLine() throws IOException {
        Files.writeString(folder.resolve("Helper.java"), "class Helper { static int first() { return 0; } }");
        Run run = arena("new=" + file("Mine.java", "return now.moves().get(99);") + ",old="
                + file("Mine (copy).java", "return now.moves().get(Helper.first());"));
        assertThat(each("forfeits", run)).containsExactly("1", "0");
        assertThat(run.err()).contains("Game 0: new forfeits as edward: it threw java.lang.", "(Mine.java:4)");
    }

    @Test
    void aCompileErrorIsShownWithItsLine() throws IOException {
        assertThat(arena(file("Mine.java", "return now.best();") + ",random").refused())
                .contains(
                        "Mine.java does not compile.", "Mine.java:4: error: cannot find symbol", "return now.best();");
    }

    @Test
    void whatABotPrintsGoesHarmlesslyToStandardErrorUnderItsName() {
        Run run = arena("talker=" + PREFIX + "Talker,heuristic");
        assertThat(run.err()).startsWith("[talker] \\u001b[2Jtax\n");
        assertThat(each("wins", run)).isEqualTo(each("wins", arena("heuristic,heuristic")));
    }

    @Test
    void aBotThatFloodsOrCannotBeMadeForfeits() {
        Run run = arena("flood=" + PREFIX + "Flooder,dead=" + PREFIX + "Stillborn,random");
        assertThat(run.err()).contains("flood forfeits as edward: it flooded", "no more are shown", "no weights");
        assertThat(run.err().lines()).hasSizeLessThan(1010);
        assertThat(each("forfeits", run)).containsExactly("1", "2", "0");
    }

    @Test
    @EnabledForJreRange(max = JRE.JAVA_19)
    void aBotThatLoopsForfeitsOnTimeAndIsStopped() throws InterruptedException {
        assertThat(arena(PREFIX + "Spinner,random", "--clock", "200").err())
                .contains("it ran out of time, taking more than 200 ms over a move.");
        Spinner.spinning.join(60_000);
        assertThat(Spinner.spinning.isAlive()).isFalse();
    }

    @Test
    void aBotThatCannotPlayIsRefusedBeforeTheFirstGame() {
        assertThat(arena("java:Nowhere.java,random").refused()).contains("Nowhere.java: There is no such file.");
        assertThat(arena("class:Nobody,random").refused()).contains("no class \"Nobody\"", "--classpath");
        assertThat(arena("class:java.lang.String,random").refused()).contains("must implement Player or Bot");
        assertThat(arena("Mine.java,random").refused()).contains("Unknown bot", "java:FILE.java");
        assertThat(arena("cmd:,random").refused()).contains("Nothing follows cmd:");
        assertThat(arena("random=heuristic,random").refused()).contains("\"random\" is taken");
        assertThat(arena("a=heuristic,a=random").refused()).contains("\"a\" is taken");
        assertThat(arena("random,random", "--clock", "0").refused()).contains("--clock must be at least 1");
        assertThat(Run.of("arena", "joan-of-arc/meung", "--bots", PREFIX + "Edwardian,random")
                        .refused())
                .contains("cannot play joan-of-arc/meung", "EdwardView");
    }

    @Test
    void playSeatsABotOfOnesOwn() {
        Run run = Run.withInput("", "play", "edward-i", "--seed", "1", "--seat", "edward=" + PREFIX + "Stillborn");
        assertThat(run.ok()).contains("Edward forfeits: it threw java.lang.IllegalStateException: no weights");
    }

    @Test
    void requestsMayNameOnlyBuiltInBotsAndThoseOfTheCommandLine() {
        String start = "{\"op\":\"new\",\"game\":\"edward-i\",\"seed\":1,\"want\":[]";
        Seq<String> replies = List.ofAll(Run.withInput(
                        List.of(
                                        start + ",\"bots\":{\"edward\":\"mine\",\"opponent\":\"random\"}}",
                                        start + ",\"bots\":{\"edward\":\"" + PREFIX + "Talker\"}}",
                                        start + ",\"bots\":{\"edward\":\"x=cmd:true\"}}",
                                        start + "}",
                                        "{\"op\":\"hint\",\"bot\":\"cmd:true\"}",
                                        "{\"op\":\"hint\",\"bot\":\"dead\"}",
                                        "{\"op\":\"hint\",\"bot\":\"mine\"}")
                                .mkString("\n"),
                        "serve",
                        "--bot",
                        "mine=" + PREFIX + "Edwardian",
                        "--bot",
                        "dead=" + PREFIX + "Stillborn")
                .ok()
                .lines());
        assertThat(replies.get(0)).contains("\"turn\":\"over\"").doesNotContain("forfeit");
        assertThat(replies.get(1)).contains("bad-request", "not given on the command line");
        assertThat(replies.get(2)).contains("bad-request", "Unknown bot");
        assertThat(replies.get(4)).contains("bad-request", "not given on the command line");
        assertThat(replies.get(5)).contains("bot-failed", "no weights");
        assertThat(replies.get(6)).startsWith("{\"ok\":true,\"move\":\"tax france ");
    }

    @Test
    void aServedMatchsBotIsClosedWhenTheMatchIsReplacedClosedOrLeft() {
        String start = "{\"op\":\"new\",\"game\":\"edward-i\",\"want\":[],\"bots\":{\"opponent\":\"tidy\"}}\n";
        Run run = Run.withInput(
                start + start + "{\"op\":\"close\"}\n" + start, "serve", "--bot", "tidy=" + PREFIX + "Tidy");
        assertThat(run.err()).isEqualTo("[tidy] closed after 0\n".repeat(3));
    }

    @Test
    void aBotThatExitsEndsTheCommandAsAFailureAndIsNamed() throws IOException, InterruptedException {
        Process arena = Jvm.usual()
                .command(Hasard.class, "arena", "edward-i", "--games", "1", "--bots", "q=" + PREFIX + "Quitter,random")
                .start();
        assertThat(arena.errorReader().readLine()).startsWith("q called System.exit (JavaBotsTest.java:");
        assertThat(arena.waitFor()).isEqualTo(2);
    }
}
