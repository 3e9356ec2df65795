package io.github.hasard.coverage;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seed;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every move, event, skill, power and card comes up in play, or has a reason here why it cannot. */
@Tag("soak")
class CoverageSoakTest {
    private static final int SIZE = Integer.getInteger("coverage.size", 10);

    @Test
    void edwardI() {
        var survey = new EdwardSurvey();
        games("edward-i").forEach(game -> survey.play(game, 6 * SIZE));
        survey.play(EdwardI.tableCampaign(), 3 * SIZE);
        for (Region region : Region.values()) {
            survey.play(EdwardI.event().withOption("region", region), 100 * SIZE);
        }
        check(
                "Edward I",
                survey,
                excuse("troops start in it, but no card moves them to it", "value", "Morale.warband"));
    }

    @Test
    void joanOfArc() {
        var survey = new JoanSurvey();
        var campaign = JoanOfArc.campaign();
        for (Game<?, ?> game : games("joan-of-arc").reject(game -> game.id().equals(campaign.id()))) {
            survey.play(game, 4 * SIZE);
            survey.play(game.withOption("players", 4), 2 * SIZE);
            survey.play(wealthy(game), 4 * SIZE);
        }
        for (var chapter : Survey.table(campaign.data().json(), "scenarios")) {
            if (!games("joan-of-arc").exists(game -> game.id().endsWith(chapter._1))) {
                Game<?, ?> standIn = JoanOfArc.scenario(Json.object().with("scenario", chapter._2));
                survey.play(standIn, 2 * SIZE);
                survey.play(wealthy(standIn), 4 * SIZE);
            }
        }
        survey.play(campaign, 4);
        survey.play(campaign.withOption("others", "ask"), SIZE);
        System.out.println(
                "Not in the scenarios as shipped: " + survey.census.absentees().mkString(", "));
        RandomGenerator random = Seed.of(1).generator();
        var brawls = new Brawls();
        for (int round = 0; round < SIZE; round++) {
            brawls.round(round, random).forEach(brawl -> survey.play(brawl, 4));
        }
        check(
                "Joan of Arc",
                survey,
                excuse("the book does not say what it does, so it does nothing", "skill", "charisma engineer reroll")
                        .merge(excuse("no scenario has fires", "skill", "put-out-fires"))
                        .merge(excuse(
                                "only hits are allocated, cancelled or suffered", "value", "Face.blank Face.shield"))
                        .merge(excuse(
                                "prayers and passages deal only in Legend tokens and XP",
                                "value",
                                "Resource.activation Resource.cards Resource.charge Resource.interruption"
                                        + " Resource.reactivation Resource.reroll Resource.scheme"))
                        .merge(excuse("neutrals neither score nor place markers", "value", "Side.neutral"))
                        .merge(excuse(
                                "a unit starts in reserve, and its coming to stand is told by Moved",
                                "value",
                                "Status.reserve Status.standing")));
    }

    @Test
    void unPourTous() {
        var survey = new UnPourTousSurvey();
        games("un-pour-tous").forEach(game -> survey.play(game, SIZE));
        RandomGenerator random = Seed.of(1).generator();
        Seq<String> tables = UnPourTous.rules().tables().keySet().toList();
        for (int i = 0; i < 6 * SIZE; i++) {
            Json options = Json.object()
                    .with("first", UnPourTous.rules().write(UnPourTousSurvey.veterans(random)))
                    .with("second", UnPourTous.rules().write(UnPourTousSurvey.veterans(random)))
                    .with("table", Survey.any(tables, random))
                    .with("trapped", random.nextBoolean());
            Game<?, ?> game = i % 5 == 4 ? UnPourTous.campaign() : UnPourTous.skirmish();
            survey.play(game.with(game.setup().withOptions(options)), i % 5 == 4 ? 1 : 4);
        }
        Roster guards = UnPourTous.rules().roster("guards").withGames(1);
        Roster laidUp = guards.withMembers(guards.members().map(member -> member.withAbsence(1)));
        survey.play(
                UnPourTous.campaign().withOption("second", UnPourTous.rules().write(laidUp)), 1);
        String unlisted = "a player may spell it, but no menu lists it";
        check(
                "Un pour tous!",
                survey,
                excuse(unlisted, "move", "AftermathMove.Give Movement.GoToGround")
                        .merge(excuse(unlisted, "value", "Aim.move Plain.retire"))
                        .merge(excuse("it tells of the unlisted Give", "event", "CampaignEvent.HandedOver"))
                        .merge(excuse(
                                "it is alone in its row of the table, so nobody is asked", "value", "Plain.promote"))
                        .merge(excuse("Grit would have to exceed Strength by 8", "value", "Fate.shrugged-off"))
                        .merge(excuse("it takes every advance that there is", "value", "Lot.at-his-peak"))
                        .merge(excuse("they have no heroic action", "value", "Phase.deployment Phase.the-drop")));
    }

    /** With tokens to spare, so that characters reach their second level and can pay for its powers. */
    private static Game<?, ?> wealthy(Game<?, ?> battle) {
        String key = battle.data().json().get("scenario").isDefined() ? "scenario" : "example";
        Json start = Json.object().with("xp", 12).with("legend", 8);
        return battle.withData(Json.object().with(key, Json.object().with("start", start)));
    }

    private static Seq<Game<?, ?>> games(String module) {
        return Catalogue.games().filter(game -> game.id().startsWith(module));
    }

    private static Map<String, String> excuse(String reason, String kind, String keys) {
        return List.of(keys.split(" ", -1)).toLinkedMap(key -> kind + " " + key, key -> reason);
    }

    private static void check(String module, Survey survey, Map<String, String> reasons) {
        var absent = survey.census.absentees();
        System.out.println(module + ": " + (survey.census.size() - absent.size()) + " of " + survey.census.size()
                + " came up in " + survey.played() + " games.");
        absent.forEach(name -> System.out.println("  " + name + ": " + reasons.getOrElse(name, "UNEXPLAINED")));
        assertThat(absent.removeAll(reasons.keySet())).as("never came up").isEmpty();
        assertThat(reasons.keySet().removeAll(absent))
                .as("excused, but came up or is gone")
                .isEmpty();
    }
}
