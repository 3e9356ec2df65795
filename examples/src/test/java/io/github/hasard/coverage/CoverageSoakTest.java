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
import io.vavr.collection.LinkedHashMap;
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
            survey.play(EdwardI.event().withOption("region", region), 30 * SIZE);
        }
        check("Edward I", survey, LinkedHashMap.empty());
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
        check("Joan of Arc", survey, LinkedHashMap.empty());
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
                    .with("table", UnPourTousSurvey.any(tables, random))
                    .with("trapped", random.nextBoolean());
            Game<?, ?> game = i % 5 == 4 ? UnPourTous.campaign() : UnPourTous.skirmish();
            survey.play(game.with(game.setup().withOptions(options)), i % 5 == 4 ? 1 : 4);
        }
        check("Un pour tous!", survey, LinkedHashMap.empty());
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

    private static void check(String module, Survey survey, Map<String, String> reasons) {
        var absent = survey.census.absentees();
        System.out.println(module + ": " + (survey.census.size() - absent.size()) + " of " + survey.census.size()
                + " came up in " + survey.played() + " games.");
        absent.forEach(name -> System.out.println("  " + name + ": " + reasons.getOrElse(name, "UNEXPLAINED")));
        assertThat(absent.removeAll(reasons.keySet())).as("never came up").isEmpty();
        assertThat(reasons.keySet().removeAll(absent)).as("excused, but came up or is gone").isEmpty();
    }
}
