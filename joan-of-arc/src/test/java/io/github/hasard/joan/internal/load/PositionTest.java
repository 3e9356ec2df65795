package io.github.hasard.joan.internal.load;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Setup;
import io.github.hasard.joan.Games;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.Tables;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.LegendCard;
import io.github.hasard.joan.campaign.CampaignEvent;
import io.github.hasard.joan.campaign.CampaignState;
import io.github.hasard.laws.Laws;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTest {

    private static final String DUEL = """
        {'round': 6, 'turn': 'english', 'others': 'reserve',
         'units': {'talbot': {'at': '11A.1', 'card': 'talbot-2-good', 'wounds': 3},
                   'joan': {'at': '11A.2', 'wounds': 1},
                   'scales': {'status': 'destroyed'},
                   'guard': {'card': 'Foot Knights', 'side': 'french', 'count': 2, 'at': ['11A.2'], 'gains': ['dodge']}},
         'players': {'english': {'activation': 1, 'xp': 2, 'hand': ['miracle']}, 'french': {'cards': 0}},
         'stakes': {'french': ['11A.2']}, 'rallyPoints': {'english': '13A.1'}}""";

    private static final String COURT =
            "'tokens': {'priest': 'king', 'decoy': 'assassin', 'minstrel': 'spy', 'emissary': 'spy'}";
    private static final String CELLS = "'tokens': {'church': 'joan', '9A.1': 'soothsayer'}";

    private static Game<BattleState, BattleView> game(String name, String position) {
        return Games.from(Games.of(name, 2), position);
    }

    private static Seq<String> faults(String name, int players, String position) {
        Game<BattleState, BattleView> game = Games.of(name, players);
        Setup setup = game.setup().withOptions(Json.object().with("position", Ford.json(position)));
        return Ford.faults(
                () -> PositionReader.read(setup, Tables.world(game.start()).scenario()));
    }

    @Test
    void aPositionSetsWhatItNamesAndLeavesTheRestAsTheScenarioHasIt() {
        var game = game("meung", DUEL);
        BattleView view = game.view(game.start(), game.seat("english"));

        assertThat(List.<Object>of(view.round(), view.onTurn().get().name())).containsExactly(6, "english");
        assertThat(view.units()
                        .filter(unit -> unit.status() == Status.STANDING)
                        .map(unit -> unit.id().name() + " " + unit.area().get() + " " + unit.wounds()))
                .containsExactly("joan 11A.2 1", "talbot 11A.1 3", "guard-1 11A.2 0", "guard-2 11A.2 0");
        assertThat(view.unit("guard-2").get().skills()).contains(Skill.DODGE);
        assertThat(view.purse(view.seat()).toJson())
                .isEqualTo(Ford.json("{'activation': 1, 'xp': 2, 'legend': 1, 'reroll': 1, 'cards': 1}"));
        assertThat(view.hand().map(LegendCard::name)).containsExactly("miracle");
        assertThat(Scripts.markers(view, "stakes").appendAll(Scripts.markers(view, "rally-point")))
                .containsExactly("11A.2=french", "14A.4=french", "13A.1=english");
    }

    @Test
    void theLastPlayersLastTurnEndsTheBattleWithThePrintedScore() {
        var match = Scripts.play(Match.startWithRealDice(game("meung", DUEL)), "pass");

        // Joan 2, d'Alençon 1 and the bridge 4, against Talbot 2.
        assertThat(match.result().scores().values()).containsExactly(7, 2);
    }

    @Test
    @Tag("whole-games")
    void aBattleFromAPositionKeepsTheLawsAndOpensFromItsRecordAlone() {
        var game = game("meung", DUEL.replace("'round': 6", "'round': 5"));
        var match = Tables.laws(game).every(5).check(Seed.of(1), Bots.heuristic(game));

        var opened = io.github.hasard.game.Games.installed()
                .open(GameRecord.fromJson(
                        Json.parse(match.record().toCompactJson().toString(), "saved")));
        assertThat(opened.state()).isEqualTo(match.state());
    }

    @Test
    void anEmptyPositionIsTheScenariosOwnStart() {
        for (String name : List.of("chinon", "meung", "compiegne", "liberation")) {
            assertThat(game(name, "{}").opening()).isEqualTo(Games.of(name, 2).opening());
        }
    }

    @Test
    void withoutATurnTheRoundBeginsWithItsCouncilAndNoPastCardIsDrawn() {
        var match = Match.startWithRealDice(
                game(
                        "compiegne",
                        "{'round': 3, 'pastRoundCards': ['dawn'], 'players': {'french': {'cards': 0}, 'english': {'cards': 0}}}"));

        assertThat(match.play("dawn").isLeft()).isTrue();
        assertThat(Scripts.play(match, "clarion").state().round()).isEqualTo(3);
    }

    @Test
    void reinforcementsThatAPositionHasPlacedAreNotDeployedAgain() {
        var game = game("compiegne", """
            {'round': 3, 'turn': 'english', 'players': {'french': {'cards': 0}, 'english': {'cards': 0, 'activation': 0}},
             'units': {'luxembourg-bowmen-1': {'at': '2B.3'}, 'luxembourg-bowmen-2': {'status': 'destroyed'}, 'gascons-1': {'at': '2B.3'}}}""");
        var match = Scripts.until(
                Match.start(game, Seed.of(1)),
                (view, moves, random) ->
                        moves.find(move -> move.text().startsWith("reinforce")).getOrElse(moves.last()),
                it -> it.state().round() == 4);

        assertThat(match.events().map(Event::text).filter(text -> text.contains("is deployed")))
                .singleElement()
                .asString()
                .startsWith("Gascon")
                .contains(" 2 is");
    }

    @Test
    void tokensThatAreGivenAreNotLaidAgainAndStaySecret() {
        var game = game("chinon", "{" + COURT + ", 'faceUp': ['minstrel'], 'looked': {'english': ['mercenary']}}");
        Function<Seat, Seq<String>> seen = seat ->
                Scripts.markers(game.view(game.start(), seat), "face-down").reject(it -> it.endsWith("?"));

        assertThat(game.question(game.start()).get().kind()).isEqualTo("place-protagonist");
        assertThat(seen.apply(game.seat("english")))
                .containsExactly("decoy=assassin", "mercenary=neutral", "emissary=spy");
        assertThat(seen.apply(game.seat("french")))
                .containsExactly("mercenary=not-king")
                .isEqualTo(seen.apply(Seat.SPECTATOR));
        assertThat(game.start().unit("minstrel").get().side()).isEqualTo(Side.ENGLISH);
        assertThat(game.start().unit("pikemen-1").get().obeys(game.seat("french")))
                .isTrue();
        assertThat(game.view(game.start(), game.seat("french")))
                .isEqualTo(game.view(
                        game(
                                        "chinon",
                                        "{" + COURT.replace("priest", "chamberlain")
                                                + ", 'faceUp': ['minstrel'], 'looked': {'english': ['mercenary']}}")
                                .start(),
                        game.seat("french")));
    }

    @Test
    void joanOnTheHillIsFreeAndEscapesWhenActivated() {
        var game = game(
                "liberation",
                "{'turn': 'french', 'players': {'french': {'activation': 1, 'cards': 0}, 'english': {'cards': 0}}, 'units': {'joan': {'at': '10B'}}}");

        assertThat(Scripts.markers(game.start(), "face-down")).isEmpty();
        assertThat(Scripts.play(Match.startWithRealDice(game), "order activation 10B")
                        .result()
                        .ending())
                .isEqualTo("escape");
    }

    @Test
    void joanIsHeldWhereHerTokenIsFaceUpAndRescuersMayBeInHiding() {
        BattleState start = game(
                        "liberation",
                        "{'round': 3, " + CELLS
                                + ", 'faceUp': ['church'], 'units': {'dunois': {'status': 'hidden', 'reach': 2, 'since': 2}}}")
                .start();

        assertThat(start.unit("joan")
                        .map(joan -> joan.status() + " " + joan.area().get()))
                .contains("CAPTIVE church");
        assertThat(Scripts.markers(start, "concealment")).containsExactly("dunois=reach 2 since round 2");
    }

    @Test
    void whatAlliesShareIsGivenOnceForBoth() {
        var game = Games.from(Games.of("meung", 4), "{'players': {'french-3': {'legend': 5}}}");

        assertThat(game.seats().map(seat -> game.start().purse(seat).get(Resource.LEGEND)))
                .containsExactly(5, 2, 5, 2);
    }

    @Test
    void everyFaultIsNamedWithItsPath() {
        assertThat(faults(
                                "meung",
                                2,
                                "{'round': -3, 'units': {'talbot': {'wounds': -5}, 'talbut': {}, 'joan': {'at': 'moon'}}, 'tokens': {}}")
                        .map(fault -> fault.split(":", -1)[0]))
                .containsExactlyInAnyOrder(
                        "position.round",
                        "position.units.talbot.wounds",
                        "position.units.talbut",
                        "position.units.joan.at",
                        "position.tokens");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        meung|2|{'round': 7}|from 1 to 6
        meung|2|{'turn': 'french'}|give this player's orders
        meung|2|{'players': {'french': {'ordered': ['11A.1']}}}|say whose turn it is
        meung|2|{'players': {'scots': {'xp': 1}}}|Unknown player
        meung|4|{'players': {'french-1': {'legend': 1}, 'french-3': {'legend': 2}}}|Allies share these
        meung|2|{'players': {'french': {'hand': ['ambush']}}, 'discards': ['ambush']}|no more copies of ambush
        meung|2|{'units': {'talbot': {'wounds': 2}}}|from 0 to 1
        meung|2|{'units': {'talbot': {'at': '14A.1'}}}|holds an enemy: joan
        meung|2|{'units': {'talbot': {'status': 'destroyed', 'at': '13A.2'}}}|is in no area
        meung|2|{'units': {'talbot': {'status': 'disrupted', 'wounds': 1}}}|lost all its health
        meung|2|{'units': {'talbot': {'status': 'hidden'}}}|lets John Talbot hide
        meung|2|{'units': {'talbot': {'status': 'captive'}}}|Only the prisoner
        meung|2|{'units': {'bowmen-1': {'status': 'standing'}}}|Say where it is
        meung|2|{'units': {'mob': {'card': 'peasants', 'side': 'french', 'count': 9, 'at': '11A.1'}}}|has room for only
        meung|2|{'units': {'mob': {'card': 'peasants', 'side': 'french'}}}|Say where the new unit is
        meung|2|{'units': {'bowmen': {'card': 'bowmen', 'side': 'english', 'count': 4, 'status': 'reserve'}}}|already a unit called bowmen-1
        meung|2|{'units': {'mob': {'card': 'peasants', 'side': 'french', 'count': 2, 'at': ['11A.1', '13A.2']}}}|13A.2 holds an enemy
        meung|2|{'units': {'talbot': {'at': []}}}|Name one area
        compiegne|2|{'units': {'joan': {'status': 'disrupted'}}}|would have been captured
        chinon|2|{'tokens': {'priest': 'king'}}|king, assassin, spy and spy
        chinon|2|{'faceUp': ['priest']}|needs the tokens too
        chinon|2|{COURT, 'faceUp': ['priest']}|Give kingFoundBy
        chinon|2|{COURT, 'looked': {'english': ['priest']}}|must turn him up
        chinon|2|{COURT, 'units': {'decoy': {'status': 'destroyed'}}}|cannot fall
        chinon|2|{'units': {'pikemen-1': {'at': 'chapel', 'used': ['fly']}}}|Unknown power
        liberation|2|{'tokens': {'church': 'joan'}}|one for soothsayer
        liberation|2|{'units': {'dunois': {'at': '9A.1'}}}|would have turned up its token
        liberation|2|{'units': {'mounted-knights-1': {'at': 'church'}, 'joan': {'at': '10B'}}}|Cavalry cannot be in a building
        liberation|2|{'units': {'gaolers-1': {'status': 'destroyed'}}}|in reserve
        liberation|2|{'units': {'gaolers-2': {'card': 'mounted-knights'}}}|cannot be cavalry
        liberation|2|{'units': {'joan': {'card': 'mounted-joan-1', 'at': '10B'}}}|cannot be cavalry
        liberation|2|{'freed': true}|Once freed
        liberation|2|{'units': {'joan': {'status': 'destroyed'}}}|wherever her token is
        liberation|2|{'units': {'joan': {'at': '10B'}, 'dunois': {'status': 'hidden'}}}|Nobody hides
        liberation|2|{'round': 5, 'units': {'dunois': {'status': 'hidden', 'since': 1}}}|from 3 to 5
        """)
    void aPositionThatPlayCouldNotReachIsRefused(String name, int players, String position, String cause) {
        assertThat(faults(name, players, position.replace("COURT", COURT))).anyMatch(fault -> fault.contains(cause));
    }

    @Test
    void aCampaignGoesOnFromAChapterWithWhatWasEarnedAndPerhapsInMidBattle() {
        var game = Games.from(
                Games.campaign(),
                "{'chapter': 'meung', 'earned': {'chinon': {'french': 3}, 'fierbois': {'french': 4, 'english': 2}}, 'schemePoints': {'english': 1}, 'battle': "
                        + DUEL + "}");
        CampaignState start = game.start();
        CampaignState next = Scripts.play(Match.startWithRealDice(game), "pass").state();

        assertThat(start.finished().map(CampaignEvent.ChapterEnded::key)).containsExactly("fierbois", "chinon");
        assertThat(List.of(start, next)
                        .map(it -> it.chapter().get().key() + " " + it.schemePoints(Side.FRENCH) + " "
                                + it.schemePoints(Side.ENGLISH)))
                .containsExactly("meung 7 1", "patay 14 3");
    }

    @Test
    @Tag("whole-games")
    void aCampaignFromMidBattleKeepsTheLawsAndReplays() {
        var game = Games.from(
                Games.campaign(),
                "{'chapter': 'liberation', 'schemePoints': {'french': 12, 'english': 9}, 'battle': {'round': 6, "
                        + CELLS + "}}");
        var match = Laws.of(game).every(20).check(Seed.of(1), Bots.random());

        assertThat(match.record().replay(game).result().ending()).isEqualTo("last-round");
    }

    @Test
    void aCampaignsFaultsAreNamedToo() {
        assertThat(Ford.faults(
                                () -> Games.from(
                                        Games.campaign(),
                                        "{'chapter': 'meung', 'earned': {'patay': {}}, 'schemePoints': {'french': -1}, 'battle': {'players': {'french': {'scheme': 2}}}}"))
                        .map(fault -> fault.split(":", -1)[0]))
                .containsExactlyInAnyOrder(
                        "position.earned.patay",
                        "position.schemePoints.french",
                        "position.battle.players.french.scheme");
    }
}
