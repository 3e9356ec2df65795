package io.github.hasard.joan.internal.rules.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Setup;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.Tables;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.ScenarioEvent.BidsRevealed;
import io.github.hasard.joan.campaign.CampaignEvent.BattleEnded;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterEnded;
import io.github.hasard.joan.campaign.CampaignState;
import io.github.hasard.joan.campaign.CampaignView;
import io.github.hasard.joan.campaign.Chapter;
import io.github.hasard.joan.internal.game.FullCampaign;
import io.github.hasard.joan.internal.world.CampaignWorld;
import io.github.hasard.joan.internal.world.Scenario;
import io.github.hasard.joan.internal.world.words.Words;
import io.github.hasard.laws.Laws;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CampaignTest {

    private static final Game<CampaignState, CampaignView> GAME = JoanOfArc.campaign();
    private static final Game<CampaignState, CampaignView> FOUR = GAME.withOption("players", 4);

    /** The campaign with one scenario from another box, which is reported, before the Liberation. */
    private static Match<CampaignState, CampaignView> reporting(String... kept) {
        Json dropped = GAME.start()
                .chapters()
                .map(Chapter::key)
                .removeAll(List.of(kept).append("liberation"))
                .foldLeft(Json.object(), (all, key) -> all.with(key, null));
        Setup setup = GAME.setup().withOptions(Json.object().with("others", "report"));
        return Match.start(
                GAME.with(setup.withData(GAME.data()
                        .overriddenBy(Json.object().with("chapters", dropped).with("scenarios", dropped)))),
                Seed.of(1));
    }

    private static Seq<Integer> points(Match<CampaignState, CampaignView> match) {
        return List.of(Side.FRENCH, Side.ENGLISH).map(match.state()::schemePoints);
    }

    private static Scenario standIn(String key) {
        return FullCampaign.of(FOUR.start())
                .world()
                .itinerary()
                .legs()
                .find(leg -> leg.chapter().key().equals(key))
                .get()
                .scenario();
    }

    @Test
    void nineScenariosComeInOrderAndTheTourellesIsOptional() {
        assertThat(GAME.start().chapters().map(Chapter::key))
                .containsExactly(
                        "fierbois",
                        "chinon",
                        "saint-loup",
                        "tourelles",
                        "meung",
                        "patay",
                        "troyes",
                        "compiegne",
                        "liberation");
        assertThat(GAME.withOption("tourelles", false).start().chapters().map(Chapter::key))
                .hasSize(8)
                .doesNotContain("tourelles");
    }

    @ParameterizedTest
    @CsvSource({
        "fierbois,report 2,4,2",
        "fierbois,report 8,0,8",
        "saint-loup,report 5; report 3,5,3",
        "troyes,report 0; report 7,0,7",
        "tourelles,winner english,0,3",
        "tourelles,winner none,0,0",
        "patay,winner french; report 2; report 1,6,1",
    })
    void aReportedResultIsConvertedAsPrinted(String chapter, String report, int french, int english) {
        assertThat(points(Scripts.play(reporting(chapter), report))).containsExactly(french, english);
    }

    @Test
    void eachPartOfAConversionIsTold() {
        assertThat(Scripts.play(reporting("patay"), "winner french; report 2; report 0")
                        .events()
                        .map(Event::text))
                .containsSubsequence(
                        "The French left 2 enemy characters Disrupted or destroyed.",
                        "The French earn 4 Scheme Points for winning.",
                        "The French earn 2 Scheme Points for enemy characters out of the fight.",
                        "The French now hold 6 Scheme Points, and the English 0.");
        assertThat(Scripts.play(reporting("fierbois"), "report 2").events().map(Event::text))
                .containsSubsequence(
                        "The English took 2 Loot Points.",
                        "The French earn 4 Scheme Points for the Loot that the English did not take, out of 6.");
    }

    @Test
    void pointsSpentAtTheTableAreTakenAndTheRestCarryIntoTheLiberationInPlaceOfItsTen() {
        var match = Scripts.play(reporting("fierbois", "troyes"), "report 2; report 1; report 1");
        assertThat(match.play("report 5").isLeft()).isTrue();
        BattleState last =
                Scripts.play(match, "report 3; report 0").state().battle().get();
        assertThat(GAME.seats().map(seat -> last.purse(seat).get(Resource.SCHEME)))
                .containsExactly(4 + 1 - 3, 2 + 1);
    }

    @Test
    @Tag("whole-games")
    void playersMayChooseEachTimeBetweenAStandInAndAReport() {
        var match = Match.start(GAME.withOption("others", "ask"), Seed.of(1));
        assertThat(match.moves().map(Move::text)).containsExactly("stand-in", "report");
        assertThat(match.view(GAME.seats().head()).board()).contains("John de la Pole");
        assertThat(Scripts.play(match, "stand-in").state().battle().get().title())
                .contains("house stand-in");
        Bot<CampaignView> idle = (view, moves, random) ->
                view.battle().isEmpty() ? moves.last() : moves.get(random.nextInt(moves.size()));
        assertThat(Scripts.until(
                                match,
                                idle,
                                it -> it.state().chapter().get().key().equals("meung"))
                        .state()
                        .finished()
                        .map(ChapterEnded::key))
                .containsExactly("fierbois", "chinon", "saint-loup");
    }

    @ParameterizedTest
    @CsvSource({
        "fierbois,joan-1 peasants|de-la-pole-1 mounted-bowmen sergeants|poulengy metz peasants|pikemen bowmen war-hounds",
        "saint-loup,joan-1 provincial-militia scottish-pikemen mounted-knights crossbowmen|mounted-bowmen heavy-sergeants sergeants"
                + "|peasant-militia foot-knights impetuous-knights two-handed-knights|pavisiers pikemen bowmen",
        "tourelles,glasdale-1|joan-1|molins-1|dunois-1",
        "patay,fastolf-1 mounted-knights pikemen sergeants|la-hire-1 xaintrailles-1 voulgiers mounted-knights|talbot-1 scales-1 bowmen"
                + "|richemont-1 lore-1 mounted-knights gentry-knights",
        "troyes,priest foot-knights two-handed-knights standard-bearer|brimeu heavy-sergeants sergeants bonesetter"
                + "|joan-1 impetuous-knights mounted-knights|croy pavisiers heavy-sergeants sergeants crossbowmen",
    })
    void eachStandInGivesItsFourPlayersThePrintedRostersInTurnOrder(String key, String rosters) {
        Scenario scenario = standIn(key);
        assertThat(scenario.turnOrder()
                        .map(seat -> scenario.roster()
                                .filter(piece ->
                                        scenario.seats().filter(piece::obeys).equals(Array.of(seat)))
                                .map(piece -> piece.card().key())
                                .distinct()
                                .mkString(" "))
                        .mkString("|"))
                .isEqualTo(rosters);
    }

    @Test
    void theStandInsGiveThePrintedExtrasBeyondTheHouseStart() {
        BiFunction<String, Resource, Seq<Integer>> start = (key, kind) -> standIn(key)
                .turnOrder()
                .map(seat -> standIn(key).start().get(seat.index()).get(kind));
        assertThat(start.apply("tourelles", Resource.LEGEND)).containsExactly(1 + 2, 1, 1, 1);
        assertThat(start.apply("tourelles", Resource.CARDS)).containsExactly(1 + 1, 1, 1, 1);
        assertThat(start.apply("tourelles", Resource.ACTIVATION)).containsExactly(0, 1, 0, 1);
        assertThat(start.apply("tourelles", Resource.INTERRUPTION)).containsExactly(0, 0, 1, 0);
        assertThat(start.apply("patay", Resource.CHARGE)).containsExactly(0, 1, 0, 1);
        assertThat(start.apply("troyes", Resource.XP)).containsExactly(0, 0, 2, 0);
    }

    @Test
    @Tag("whole-games")
    void botsPlayAllNineAndTheLastScenarioDecidesTheWhole() {
        var match = Match.start(GAME, Seed.of(2)).playOut(Bots.heuristic(GAME));
        assertThat(match.state().finished()).hasSize(9);
        Seq<String> battles =
                match.events().filter(BattleEnded.class::isInstance).map(Event::text);
        assertThat(battles.last())
                .startsWith("The " + Words.title(match.result().winners().head()) + " win");
        assertThat(match.result().winners().contains("french"))
                .isEqualTo(match.result().ending().equals("escape"));
    }

    @Test
    @Tag("whole-games")
    void aCampaignSavedInTheMiddleOfABribeResumesThere() {
        Predicate<Match<CampaignState, CampaignView>> sealed = it -> it.state()
                .battle()
                .exists(battle -> !Scripts.markers(battle, "sealed-bid").isEmpty());
        var match = Scripts.until(Match.start(GAME, Seed.of(2)), Bots.heuristic(GAME), sealed);
        assertThat(Scripts.asked(match)).isEqualTo("english");
        var resumed = GameRecord.fromJson(Json.parse(match.record().toJson().toString(), "saved"))
                .replay(GAME);
        assertThat(resumed.state()).isEqualTo(match.state());
        assertThat(Scripts.play(resumed, "bid 0")
                        .events()
                        .filter(BidsRevealed.class::isInstance)
                        .last())
                .isEqualTo(Scripts.play(match, "bid 0")
                        .events()
                        .filter(BidsRevealed.class::isInstance)
                        .last());
    }

    @Property(seed = "1", tries = 1)
    @net.jqwik.api.Tag("whole-games")
    void theCampaignKeepsTheLaws(@ForAll long seed) {
        assertThat(laws(FOUR.withOption("others", "ask"))
                        .every(60)
                        .check(Seed.of(seed), Bots.random())
                        .isOver())
                .isTrue();
        assertThat(laws(GAME)
                        .every(150)
                        .check(Seed.of(seed), Bots.heuristic(GAME))
                        .isOver())
                .isTrue();
    }

    @Test
    @Tag("soak")
    void fiveHundredCampaignsEndAndKeepTheirInvariants() {
        int french = 0;
        for (int seed = 0; seed < 500; seed++) {
            Result result = laws(seed % 2 == 0 ? GAME : FOUR)
                    .soak(Seed.of(seed), seed < 200 ? Bots.heuristic(GAME) : Bots.random())
                    .result();
            french += seed < 200 && result.winners().contains("french") ? 1 : 0;
        }
        System.out.println("campaign: the French win " + french + " of 200 heuristic campaigns");
        assertThat(french).isBetween(50, 150);
    }

    private static Laws<CampaignState, CampaignView> laws(Game<CampaignState, CampaignView> game) {
        return Laws.of(game)
                .secrets((state, seat, random) -> {
                    Position<CampaignWorld> position = FullCampaign.of(state);
                    CampaignWorld world = position.world();
                    return new FullCampaign(Position.of(
                            world.with(world.battle().map(battle -> Tables.disguise(battle, seat, random))),
                            position.agenda()));
                })
                .invariant(
                        "each battle is in order",
                        state -> state.battle()
                                .map(Tables::world)
                                .forAll(world -> Tables.isOrderly(world) && Tables.isSolvent(world)))
                .invariant(
                        "Scheme Points are gained only as a scenario ends",
                        (before, after) -> List.of(Side.FRENCH, Side.ENGLISH)
                                .forAll(side -> after.schemePoints(side) >= 0
                                        && (after.finished().size()
                                                        > before.finished().size()
                                                || after.schemePoints(side) <= before.schemePoints(side))));
    }
}
