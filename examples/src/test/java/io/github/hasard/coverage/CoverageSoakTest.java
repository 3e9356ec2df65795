package io.github.hasard.coverage;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seed;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.board.Area;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import java.nio.file.Path;
import java.util.function.IntConsumer;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every move, event, skill, power and card comes up in play, or has a reason here why it cannot. */
@Tag("soak")
class CoverageSoakTest {
    private static final int MOST_ROUNDS = 100;
    private static final String UNLISTED = "a player may spell it, but no menu lists it";

    private final RandomGenerator random = Seed.of(1).generator();
    private Map<String, String> reasons = LinkedHashMap.empty();

    @Test
    void edwardI() {
        excuse("troops start in it, but no card moves them to it", "value", "Morale.warband");
        excuse("only a battle file gives Edward's priest a relic", "event", "BattleEvent.RelicHandedOver");
        excuse("only house rules give it", "event", "Adjusted", "CampaignEvent.TreasuryRaised");
        excuse(
                "only house rules give it",
                "value",
                "Figure.tax",
                "Figure.hostility",
                "Figure.attrition",
                "Figure.strength");
        excuse(
                "nobody lays it: the field starts open, and a ridge is steep in its middle",
                "value",
                "Ground.open",
                "Ground.steep");

        var survey = new EdwardSurvey();
        games("edward-i").forEach(game -> survey.play(game, 40));
        survey.play(EdwardI.tableCampaign(), 20);
        survey.play(EdwardI.campaign().withData(Json.parse("{\"rulings\": {\"usedCardsReturn\": false}}", "")), 4);
        Json army = Json.read(Path.of("samples/battle.json")).get("edward").get();
        Json armies = Json.object().with("edward", army.without("points"));
        survey.play(EdwardI.campaign().withOption("armies", armies), 8);
        check("Edward I", survey, round -> {
            // Only this card gives a camp to sack.
            survey.play(EdwardI.battle().withOption("card", "10D"), 40);
            for (Region region : Region.values()) {
                survey.play(EdwardI.event().withOption("region", region), 100);
                survey.play(EdwardI.battle().withOption("region", region), 20);
            }
        });
    }

    @Test
    void joanOfArc() {
        excuse("its effect is unknown, so it has none", "skill", "charisma", "engineer", "reroll");
        excuse("no scenario has fires", "skill", "put-out-fires");
        excuse("no die counts as a Blank, and only hits are allocated", "value", "Face.blank");
        excuse("neutrals neither score nor place markers", "value", "Side.neutral");
        excuse(
                "a unit starts in reserve, and Moved tells that it stands",
                "value",
                "Status.reserve",
                "Status.standing");
        for (String resource :
                List.of("activation", "cards", "charge", "interruption", "reactivation", "reroll", "scheme")) {
            excuse("the moves that name a resource deal only in Legend tokens and XP", "value", "Resource." + resource);
        }

        var survey = new JoanSurvey();
        var campaign = JoanOfArc.campaign();
        Seq<Game<?, ?>> printed = games("joan-of-arc").reject(game -> game.id().equals(campaign.id()));
        Seq<Game<?, ?>> battles = printed.appendAll(Survey.table(campaign.data().json(), "scenarios")
                .reject(chapter -> printed.exists(game -> game.id().endsWith(chapter._1)))
                .map(chapter -> JoanOfArc.scenario(Json.object().with("scenario", chapter._2))));
        for (Game<?, ?> battle : battles) {
            survey.play(battle, 20);
            survey.play(battle.withOption("players", 4), 12);
            survey.play(wealthy(battle), 20);
        }
        survey.play(campaign, 4);
        survey.play(campaign.withOption("scenarios", "ask"), 8);
        var brawls = new Brawls();
        Game<?, ?> stalking = wealthy(stalking());
        check("Joan of Arc", survey, round -> {
            Set<String> missing = survey.census.absentees().removeAll(reasons.keySet());
            brawls.round(round, random, card -> survey.on(card).exists(missing::contains))
                    .forEach(brawl -> survey.play(brawl, 4));
            if (missing.exists(
                    name -> name.startsWith("move") || name.startsWith("value") || name.equals("skill track"))) {
                survey.play(stalking, 4);
            } else if (missing.contains("event RoundEvent.DiscardsShuffled")) {
                // The Legend pile runs out only when most of it is dealt at the start.
                Json dealt = Json.parse("{\"scenario\": {\"start\": {\"cards\": 10}}}", "dealt");
                survey.play(wealthy(JoanOfArc.meung()).withData(dealt), 4);
            }
        });
    }

    @Test
    void unPourTous() {
        excuse(UNLISTED, "move", "AftermathMove.Give", "Movement.GoToGround");
        excuse(UNLISTED, "value", "Plain.retire");
        excuse("it tells of the unlisted Give", "event", "CampaignEvent.HandedOver");
        excuse("it is alone in its row of the table, so nobody is asked", "value", "Plain.promote");
        excuse("Grit would have to exceed Strength by 8", "value", "Fate.shrugged-off");
        excuse("it takes every advance that there is", "value", "Lot.at-his-peak");
        excuse("only a user's skill or house rule brings it about", "event", "FieldEvent.Regained");
        excuse(
                "only a user's skill or house rule brings it about",
                "value",
                "Fate.knocked-down",
                "Trial.mishap",
                "Trial.nerve");
        excuse("they have no heroic action", "value", "Phase.deployment", "Phase.the-drop");

        var survey = new UnPourTousSurvey();
        var rules = UnPourTous.rules();
        games("un-pour-tous").forEach(game -> survey.play(game, 8));
        Roster guards = rules.roster("guards").withGames(1);
        Roster laidUp = guards.withMembers(guards.members().map(member -> member.withAbsence(1)));
        survey.play(UnPourTous.campaign().withOption("second", rules.write(laidUp)), 1);
        // At such close quarters one Hero may charge another before he can take his heroic move.
        survey.play(UnPourTous.skirmish().on(Table.open("A landing", 1000, 1000)), 12);
        check("Un pour tous!", survey, round -> {
            Json options = Json.object()
                    .with("first", rules.write(survey.veterans(random)))
                    .with("second", rules.write(survey.veterans(random)))
                    .with("table", Survey.any(rules.tables().keySet().toList(), random))
                    .with("trapped", random.nextBoolean());
            Game<?, ?> game = round % 5 == 4 ? UnPourTous.campaign() : UnPourTous.skirmish();
            survey.play(game.with(game.setup().withOptions(options)), round % 5 == 4 ? 1 : 4);
        });
    }

    /** The Liberation with the rescuers in cover beside the Pikemen, who can track only those who hide next to them. */
    private static Game<?, ?> stalking() {
        var start = JoanOfArc.liberation().start();
        Seq<Area> cover = start.units()
                .filter(unit -> unit.card().skills().contains(Skill.TRACK))
                .flatMap(Unit::area)
                .flatMap(start.map()::neighbours)
                .filter(area -> area.terrain().givesCover()
                        && start.unitsIn(area).isEmpty()
                        && area.marks().isEmpty());
        Json places = Json.object()
                .with("la-hire", List.of(cover.head().toString()))
                .with("dunois", List.of(cover.last().toString()));
        return JoanOfArc.liberation()
                .withData(Json.object().with("scenario", Json.object().with("places", places)));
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

    private void excuse(String reason, String kind, String... keys) {
        for (String key : keys) {
            reasons = reasons.put(kind + " " + key, reason);
        }
    }

    /** Plays more rounds while anything is missing without a reason, and reports. */
    private void check(String module, Survey survey, IntConsumer round) {
        Census census = survey.census;
        System.out.println(module + ", after " + survey.played() + " games of its own set-ups, still lacks: "
                + census.absentees().removeAll(reasons.keySet()).mkString(", "));
        for (int i = 0; i < MOST_ROUNDS && !reasons.keySet().containsAll(census.absentees()); i++) {
            round.accept(i);
        }
        var absent = census.absentees();
        System.out.println(module + ": " + (census.size() - absent.size()) + " of " + census.size() + " came up in "
                + survey.played() + " games.");
        absent.forEach(name -> System.out.println("  " + name + ": " + reasons.getOrElse(name, "UNEXPLAINED")));
        assertThat(absent.removeAll(reasons.keySet())).as("never came up").isEmpty();
        assertThat(reasons.keySet().removeAll(absent))
                .as("excused, but came up or is gone")
                .isEmpty();
    }
}
