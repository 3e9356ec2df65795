package io.github.hasard.edward.internal.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.field.FieldState;
import io.github.hasard.edward.field.FieldUnit;
import io.github.hasard.edward.field.FieldView;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.field.Skirmish;
import io.github.hasard.edward.field.Square;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.laws.Laws;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a fought battle takes as options, a position and data, and what it refuses. */
class BattleOptionsTest {
    private static final Game<FieldState, FieldView> GAME = EdwardI.battle();

    @Test
    void aNumberedCardBringsItsRegionAndACourtCardTakesTheRegionsSuit() {
        assertThat(GAME.withOption("card", "3d").start().battle().region()).isEqualTo(Region.WALES);
        assertThat(GAME.withOption("region", "france")
                        .withOption("card", "Q")
                        .start()
                        .battle()
                        .card())
                .contains(Card.parse("QC"));
        assertThatThrownBy(() -> GAME.withOption("region", "france").withOption("card", "3D"))
                .hasMessageContaining("3D is a card for Wales, not for France");
    }

    @Test
    void theEventsBattleFileIsTakenWholeAndAnOptionReplacesOneOfItsKeys() {
        Json file = EdwardI.event().setup().options();
        Battle battle = GAME.withOption("battle", file)
                .withOption("opponent", 300)
                .withOption("card", "none")
                .start()
                .battle();
        assertThat(battle.edward())
                .isEqualTo(EdwardI.event().start().battle().get().edward());
        assertThat(battle.opponent().points()).isEqualTo(300);
    }

    @Test
    void unitsWithNoRoomToDeployArriveOnTheBaselineOnceThereIsSome() {
        var crowded = GAME.withOption("card", "none").withOption("edward", army(37));
        var match = Match.start(crowded, Seed.of(1));
        while (match.state().field().get().turn() == 0) {
            match = match.play(match.moves().head()).get();
        }
        var first = new Skirmish(match);
        assertThat(first.square("E37")).isEqualTo("off");
        var second = new Skirmish(match.playAll("move E1 1,3", "done", "done"));
        assertThat(second.square("E37")).isEqualTo("1,1");
    }

    @Test
    void liningUpDeploysTheRestOfASideInItsOwnRows() {
        var match = Match.start(GAME.withOption("card", "none"), Seed.of(1));
        while (match.state().field().get().phase() == Phase.TERRAIN) {
            match = match.play(match.moves().head()).get();
        }
        Seq<FieldUnit> units =
                match.playAll("deploy O1 1,12", "line up").state().field().get().units();
        assertThat(units.filter(unit -> unit.id().side() == Side.EDWARD))
                .allMatch(unit -> unit.square().isEmpty());
        assertThat(units.filter(unit -> unit.id().side() == Side.OPPONENT)
                        .map(unit -> unit.square().get()))
                .startsWith(new Square(1, 12))
                .allMatch(square -> square.row() >= 11);
    }

    @Test
    void anArmyOrAFieldPastItsLimitIsRefusedByName() {
        assertThatThrownBy(() -> GAME.withOption("edward", army(41))).hasMessageContaining("at most 40 units, not 41");
        assertThatThrownBy(() -> GAME.withData(Script.json("{'field':{'size':{'columns':25,'rows':9}}}")))
                .hasMessageContainingAll("field.size.columns", "from 12 to 24", "field.size.rows", "from 10 to 20");
    }

    @Test
    @Tag("whole-games")
    void theLargestArmiesFightToTheEndOnTheSmallestAndLargestFields() {
        for (String size : List.of("'columns':12,'rows':10", "'columns':24,'rows':20")) {
            var game = GAME.withData(Script.json("{'field':{'size':{" + size + "}}}"))
                    .withOption("edward", army(40))
                    .withOption("opponent", army(40));
            var match = Laws.of(game).soak(Seed.of(1), Bots.heuristic(game));
            assertThat(match.view(Seat.SPECTATOR).board().lines()).allMatch(line -> line.length() <= 100);
        }
    }

    @Test
    void everyFaultOfAPositionIsNamedWithItsPath() {
        Json position = Skirmish.position(
                "E knights 2 at 3,3,'figures':7 | E nights 2 at 3,3,'disorder':3 | O Islesmen 2 at 3,13 | {'id':'O9'}",
                "'turn':-3,'ground':{'4;4':'hill','5,5':'lava'}");
        assertThatThrownBy(() -> GAME.withOption("position", position))
                .hasMessageContainingAll(
                        "position.turn",
                        "position.units[0].figures",
                        "position.units[1].troops",
                        "position.units[1].disorder",
                        "E1 is already on 3,3",
                        "3,13 is off the field",
                        "position.units[3].id",
                        "\"4;4\"",
                        "\"lava\"");
    }

    @Test
    void aPositionsOrdersAreCheckedAndASideThatHasThemIsNotAsked() {
        String units = "E knights 2 at 9,5 | O Islesmen 2 at 9,8";
        assertThat(Skirmish.of(units, "'edward':{'orders':['charge E1 O1']}")
                        .match()
                        .decision()
                        .get()
                        .seat())
                .isEqualTo(Side.OPPONENT.seat());
        assertThatThrownBy(() -> Skirmish.of(units, "'edward':{'orders':['move E1 1,1']}"))
                .hasMessageContainingAll("position.edward.orders[0]", "cannot reach");
    }

    @Test
    void anOrderLapsesIfAnAmbushRoutsItsUnitFirst() {
        var game = GAME.withOption("opponent", Script.json("""
                        {'commands':[{'leader':'John','quality':'average','units':[
                          {'troops':'hobilars','stands':2,'arrival':{'turn':1,'entry':'baseline-or-flanks'}}]}]}"""))
                .withOption(
                        "position",
                        Skirmish.position(
                                "E knights 2 at 3,8,'disorder':2 | E knights 9 at 18,1",
                                "'edward':{'orders':['move E1 3,9']}"));
        var after = Skirmish.of(game).then("deploy O1 1,8 | 1 | done | 9 1");
        assertThat(after.unit("E1").status()).isEqualTo(FieldUnit.Status.ROUTED);
        assertThat(after.field().turn()).isEqualTo(2);
    }

    @Test
    @Tag("whole-games")
    void aPositionKeepsTheLawsAndItsRecordOpens() {
        var game = GAME.withOption(
                "position",
                Skirmish.position(
                        "E knights 4 at 9,5 | O Scottish spearmen 6 at 9,8 | {'side':'opponent','troops':'hobilars'}",
                        "'turn':9"));
        var match = Laws.of(game).every(7).check(Seed.of(3), Bots.heuristic(game));
        var saved =
                GameRecord.fromJson(Json.parse(match.record().toCompactJson().toString(), "saved"));
        assertThat(saved.replay(GAME.with(saved.setup())).state()).isEqualTo(match.state());
    }

    private static Json army(int units) {
        return Script.json("{'commands':[{'leader':'John','quality':'average','units':["
                + Array.fill(units, "{'troops':'foot sergeants','stands':2}").mkString(",") + "]}]}");
    }
}
