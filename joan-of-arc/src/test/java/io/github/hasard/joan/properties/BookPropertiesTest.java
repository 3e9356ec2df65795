package io.github.hasard.joan.properties;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Ply;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Turn;
import io.github.hasard.joan.Games;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.Tables;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.ScenarioEvent;
import io.github.hasard.joan.battle.ScenarioMove;
import io.github.hasard.joan.campaign.CampaignMove;
import io.github.hasard.joan.campaign.CampaignState;
import io.github.hasard.joan.campaign.CampaignView;
import io.github.hasard.joan.campaign.Chapter;
import io.github.hasard.joan.internal.load.Ford;
import io.github.hasard.joan.internal.rules.chinon.CourtToken;
import io.github.hasard.joan.internal.rules.chinon.CourtTokens;
import io.github.hasard.joan.internal.rules.liberation.SiteTokens;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.laws.Laws;
import io.vavr.Lazy;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

/** What holds of the printed scenarios and the campaign, under any options. */
@Tag("whole-games")
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class BookPropertiesTest {

    @Provide
    Arbitrary<Table> tables() {
        return Table.any();
    }

    @Provide
    Arbitrary<String> scenarios() {
        return Arbitraries.of("meung", "compiegne", "chinon", "liberation");
    }

    private static Game<BattleState, BattleView> game(String scenario, Table table) {
        var game = Games.of(scenario, 2);
        Json start = Json.object().with("scenario", Json.object().with("start", table.tokens()));
        return game.with(table.applyTo(game.setup().withData(game.data().overriddenBy(start))));
    }

    private static <S> void isWhollyAndPlainlyTold(Match<S, ?> match, Function<S, Option<World>> table) {
        Ledger.check(match, table);
        DiceTally.check(match, table);
        Plainness.check(match, table);
    }

    @Property(seed = "1", tries = 20)
    void eachScenarioKeepsTheLawsAndIsWhollyAndPlainlyTold(
            @ForAll("scenarios") String scenario, @ForAll("tables") Table table) {
        Statistics.label("set-ups")
                .collect(scenario, table.players())
                .coverage(all -> List.of("meung", "compiegne", "chinon", "liberation")
                        .crossProduct(List.of(2, 4))
                        .forEach(one -> all.check(one._1, one._2).count(games -> games > 0)));
        var game = game(scenario, table);
        isWhollyAndPlainlyTold(
                Tables.laws(game).every(50).check(Seed.of(table.seed()), table.bot(game)), BattlePropertiesTest::table);
    }

    @Property(seed = "2", tries = 4)
    void soIsTheCampaign(@ForAll("tables") Table table, @ForAll("ways") String others, @ForAll boolean tourelles) {
        var whole = Games.campaign();
        Json brief = Json.of(whole.start()
                .chapters()
                .toLinkedMap(
                        Chapter::key,
                        chapter -> Ford.json("{'rounds': {'count': 1}}").with("start", table.tokens())));
        Setup setup = whole.setup()
                .withOptions(Json.object().with("others", others).with("tourelles", tourelles))
                .withData(whole.data().overriddenBy(Json.object().with("scenarios", brief)));
        var game = whole.with(table.applyTo(setup));
        isWhollyAndPlainlyTold(
                Laws.of(game).every(100).check(Seed.of(table.seed()), table.bot(game)),
                state -> state.battle().map(Tables::world));
    }

    @Provide
    Arbitrary<String> ways() {
        return Arbitraries.of("stand-in", "ask", "report");
    }

    /** A player who makes a wanted move when there is one, and otherwise any but the unwanted. */
    private static Bot<BattleView> keenOn(Predicate<Move> wanted, Predicate<Move> unwanted) {
        return (view, moves, random) -> Bots.random()
                .choose(view, moves.exists(wanted) ? moves.filter(wanted) : moves.reject(unwanted), random);
    }

    @Property(seed = "3", tries = 8)
    void atChinonTheTenTokensAreKeptAndASwapNeverTurnsUpAnAgent(@ForAll("tables") Table table) {
        var match = Match.start(game("chinon", table.latest()), Seed.of(table.seed()))
                .playOut(keenOn(
                        move -> move instanceof ScenarioMove.Interrogate || move instanceof ScenarioMove.Substitute,
                        move -> move instanceof ScenarioMove.Unmask || move instanceof ScenarioMove.Intuit));
        assertThat(Tables.world(match.state())
                        .note(CourtTokens.class)
                        .tokens()
                        .map(CourtToken::face)
                        .removeAll("neutral")
                        .sorted()
                        .mkString(" "))
                .isEqualTo(table.players() == 2 ? "assassin king spy spy" : "assassin assassin king spy spy");
        for (Ply<BattleState> swap : match.history().filter(ply -> ply.move() instanceof ScenarioMove.Substitute)) {
            assertThat(swap.transition().events())
                    .filteredOn(ScenarioEvent.TokenRevealed.class::isInstance)
                    .first()
                    .matches(event ->
                            ((ScenarioEvent.TokenRevealed) event).face().matches("neutral|king"));
        }
    }

    @Property(seed = "4", tries = 8)
    void atTheLiberationTheFiveTokensAreKeptAndNobodyHidesIntoAFourthRound(@ForAll("tables") Table table) {
        var game = game("liberation", table);
        Bot<BattleView> shy = keenOn(ScenarioMove.Conceal.class::isInstance, ScenarioMove.Emerge.class::isInstance);
        var hidSince = new HashMap<UnitId, Integer>();
        var match = Match.start(game, Seed.of(table.seed())).playOut(shy);
        for (Ply<BattleState> ply : match.history()) {
            BattleState state = ply.transition().state();
            if (ply.move() instanceof ScenarioMove.Conceal conceal) {
                hidSince.put(conceal.unit(), state.round());
            }
            state.units()
                    .filter(unit -> unit.status() == Status.HIDDEN)
                    .forEach(unit -> assertThat(state.round()).isLessThanOrEqualTo(hidSince.get(unit.id()) + 2));
        }
        assertThat(Tables.world(match.state()).note(SiteTokens.class).faces().sorted())
                .containsExactly("joan", "sergeants", "sergeants", "sergeants", "soothsayer");
    }

    /** The conversions are worked out here from the book: Loot, Victory Points, 3 for the Tourelles, 4 for Patay. */
    @Property(seed = "5", tries = 30)
    void eachSideHoldsWhatItsReportedResultsEarnedLessWhatItSpent(@ForAll @IntRange(max = 999) int seed) {
        var match = Scripts.until(
                Match.start(REPORTS.get(), Seed.of(seed)),
                Bots.random(),
                it -> it.state().battle().isDefined());
        int[] held = new int[2];
        CampaignState before = match.game().start();
        for (Ply<CampaignState> ply : match.history().filter(it -> it.seat().isDefined())) {
            String asked = ((Turn.Decision) match.game().turn(before)).prompt();
            if (ply.move() instanceof CampaignMove.ReportWinner winner) {
                winner.side().forEach(side -> held[side.ordinal()] += asked.contains("Patay") ? 4 : 3);
            } else {
                int number = ((CampaignMove.ReportNumber) ply.move()).number();
                int side = asked.contains("French") == asked.contains("characters") ? 1 : 0;
                held[side] += asked.contains("spent") ? -number : number;
                held[0] += asked.contains("Loot") ? Math.max(0, 6 - number) : 0;
            }
            before = ply.transition().state();
        }
        assertThat(List.of(Side.FRENCH, Side.ENGLISH).map(match.state()::schemePoints))
                .containsExactly(held[0], held[1]);
    }

    /** The five scenarios from other boxes, each to be reported, and then the Liberation. */
    private static final Lazy<Game<CampaignState, CampaignView>> REPORTS =
            Lazy.of(() -> Games.campaign().withOption("others", "report").withData(Ford.json("""
            {'chapters': {'chinon': null, 'meung': null, 'compiegne': null},
             'scenarios': {'chinon': null, 'meung': null, 'compiegne': null}}""")));
}
