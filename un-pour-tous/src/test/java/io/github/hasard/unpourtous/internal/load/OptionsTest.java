package io.github.hasard.unpourtous.internal.load;

import static io.github.hasard.unpourtous.Scene.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.DataException;
import io.github.hasard.data.Source;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Setup;
import io.github.hasard.unpourtous.FieldLaws;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Shape;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.Band;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class OptionsTest {
    private static final Skirmish GAME = Scene.GAME;

    @Test
    void theStandardSkirmishIsEightASide() {
        assertThat(GAME.id()).isEqualTo("un-pour-tous/skirmish");
        assertThat(Array.of(Side.values()).map(GAME.start().field()::strength)).containsExactly(8, 8);
    }

    @Test
    void everyWrongOptionIsReportedAtOnce() {
        Setup setup = GAME.setup()
                .withOptions(json("{'first': 'muskateers', 'table': 'moon', 'turn-limit': 0, 'colour': 'red'}"));
        assertThatThrownBy(() -> GAME.with(setup))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll("musketeers", "moon", "turn-limit", "colour");
    }

    @Tag("whole-games")
    @Test
    void aRosterAndATableBuiltInCodeArePlayedAndSavedWhole() {
        Rulebook rules = GAME.rules();
        Band band = rules.band("guards");
        Roster roster = Roster.of(
                "Three",
                band,
                rules.recruit(band, "brigadier", "Chef", "rapier"),
                rules.recruit(band, "guard", "Un", "club"),
                rules.recruit(band, "guard", "Deux"));
        Table yard = Table.open("A yard", 1600, 1200)
                .with(Scene.feature(Terrain.WALL, "7,4", "9,8", 300).withCover(5));
        Skirmish game = GAME.between(roster, roster).on(yard);
        assertThat(game.start().field().table()).isEqualTo(yard);
        FieldLaws.checkMoves(FieldLaws.of(game).check(Seed.of(1), Bots.heuristic(game)));
    }

    @Test
    void anIllegalRosterCannotTakeTheField() {
        Roster leaderless = GAME.rules().roster("guards").without("Valcourt");
        assertThatThrownBy(() -> GAME.between(leaderless, leaderless)).hasMessageContaining("needs a leader");
    }

    @Test
    void aZoneMustHaveRoomForItsWarband() {
        Table cramped = Table.open("A cupboard", 1000, 1000)
                .withZones(Shape.box(Scene.at("1,1"), Scene.at("2,2")), Shape.box(Scene.at("5,1"), Scene.at("9,9")));
        assertThatThrownBy(() -> GAME.on(cramped))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("has room for");
    }

    @Test
    void aBandsOwnRuleReachesItsHiredSwords() {
        Roster plotters = GAME.rules().roster("plotters");
        Roster hired =
                plotters.withGames(1).plus(GAME.rules().recruit(plotters.band(), "puritan", "Praise-God", "pistol"));
        assertThat(GAME.between(hired, plotters)
                        .start()
                        .field()
                        .inPlay(Side.FIRST)
                        .last()
                        .actsAt(Moment.FRIENDS_IN_THE_WAY))
                .isTrue();
    }

    @Test
    void aHouseProfileIsReplacedFromDataAndItsSourceSaysSo() {
        Skirmish game =
                GAME.withData(json("{'warbands': {'guards': {'fighters': {'guard': {'profile': {'fighting': 3}}}}}}"));
        assertThat(game.start().field().fighter(FighterId.parse("B4")).profile().fighting())
                .isEqualTo(3);
        assertThat(GAME.data().sourceOf("warbands", "guards", "fighters", "guard", "profile"))
                .contains(Source.HOUSE);
        assertThat(game.data().sourceOf("warbands", "guards", "fighters", "guard", "profile"))
                .contains(Source.USER);
    }

    @Test
    void aNewSkillIsMadeFromMomentsInData() {
        Skirmish game = GAME.withData(
                json(
                        "{'skills': {'iron-wrist': {'name': 'Iron Wrist', 'summary': 'Parries twice more.', 'at': {'parrying': 2}}}}"));
        Member member = Scene.man().knowing(game.rules().skill("iron-wrist"));
        assertThat(Scene.contact(member, Scene.man()).fight().dice("A1")).isEqualTo(3);
    }

    @Test
    void badDataIsReportedWholeEvenWhereThisGameWouldNotUseIt() {
        assertThatThrownBy(() -> GAME.withData(json(
                        "{'weapons': {'pistol': {'range': -1}}, 'tables': {'tavern': {'zones': [[[0, 0], [0, 5]]]}}}")))
                .hasMessageContainingAll("weapons.pistol.range", "tables.tavern.zones");
        assertThatThrownBy(() -> GAME.withData(json("{'campaign': {'income': {'dice-per-hero': 'lots'}}}")))
                .hasMessageContaining("dice-per-hero");
    }

    @Test
    void aPositionWithOverlappingBasesIsRefused() {
        assertThatThrownBy(() -> new Scene()
                        .a(Scene.man(), "10,10")
                        .b(Scene.man(), "10.99,10")
                        .move())
                .hasMessageContaining("overlap");
    }

    @Test
    void aWarbandIsDrawnUpInItsZoneAtOpenOrderWithItsLeaderInFront() {
        Battlefield field = GAME.start().field();
        for (Side side : Side.values()) {
            Seq<Fighter> men = field.inPlay(side);
            Point enemy = field.table().zone(side.enemy()).centre();
            assertThat(men).allMatch(man -> field.table().zone(side).contains(man.at()));
            assertThat(men.combinations(2)
                            .map(two -> field.gap(two.head(), two.last()))
                            .min())
                    .contains(50);
            assertThat(men.minBy(man -> man.at().distanceTo(enemy))).contains(men.head());
        }
    }

    @Test
    void aWarbandClosesRanksInASmallZoneAndKeepsClearOfTerrainAndOfTheEnemy() {
        Table yard = Table.open("A yard", 1000, 1000)
                .withZones(Shape.box(Scene.at("2,2"), Scene.at("5.2,5.2")), Shape.box(Scene.at("2,2"), Scene.at("9,9")))
                .with(Scene.feature(Terrain.WALL, "6,6", "7,7", 300));
        Battlefield field = Battlefield.of(
                GAME.rules(), yard, GAME.rules().roster("guards"), GAME.rules().roster("guards"));
        assertThat(field.inPlay(Side.FIRST)
                        .combinations(2)
                        .map(two -> field.gap(two.head(), two.last()))
                        .min())
                .contains(5);
        assertThat(field.fighters()).allMatch(man -> yard.canStand(man.at()) && !field.isEngaged(man));
        assertThat(field.warbands()).containsExactly("The Cardinal's Guards (A)", "The Cardinal's Guards (B)");
    }

    @Test
    void aPositionWithAManInAWallIsRefused() {
        assertThatThrownBy(() -> Scene.apart(Scene.man(), 9, Scene.man())
                        .on(Scene.feature(Terrain.WALL, "9,9", "11,11", 300))
                        .move())
                .hasMessage("Man (A1) cannot stand at 10,10.");
    }

    @Test
    void aRulingAndTheTurnLimitAreOptions() {
        Rulebook rules = GAME.with(GAME.setup().withOptions(json("{'Trapped': 'yes', 'turn-limit': '1000'}")))
                .rules();
        assertThat(rules.follows(Ruling.TRAPPED)).isTrue();
        assertThat(rules.get(Figure.TURN_LIMIT)).isEqualTo(1000);
    }

    @Test
    void aFaultInAWholeRosterOrTableGivenAsAnOptionKeepsItsPlace() {
        assertThatThrownBy(
                        () -> GAME.with(
                                GAME.setup()
                                        .withOptions(
                                                json(
                                                        "{'first': {'warband': 'gaurds', 'members': []},\n'table': {'name': 'A', 'width': 9, 'depth': 20}}"))))
                .hasMessageContainingAll("test.json:1:", "Did you mean \"guards\"?", "test.json:2:", "table.width")
                .hasMessageNotContaining("table: ");
    }

    @Test
    void aReadyMadeRosterOrTableThatTheDataHasSpoiltIsRefusedWithTheRemedy() {
        assertThatThrownBy(() -> GAME.withData(json("{'weapons': {'rapier': {'cost': 60}}}")))
                .hasMessageContaining("Change that roster in the data too");
        assertThatThrownBy(() -> GAME.withData(json("{'rosters': {'guards': null}}")))
                .hasMessageContaining("no roster called guards: give the option second");
    }

    @Test
    void aDuellistIsAHeroWithARapier() {
        assertThatThrownBy(() -> UnPourTous.duel().withOption("second-hero", "Odon"))
                .hasMessageContainingAll("Odon", "Valcourt, Brissac, Marsan");
        Roster soldiers = GAME.rules().roster("soldiers");
        Roster unarmed = soldiers.updated(soldiers.leader().get().withWeapons(Array.empty()));
        assertThatThrownBy(() -> UnPourTous.duel().between(unarmed, soldiers))
                .hasMessageContaining("no fit Hero with a rapier");
    }
}
