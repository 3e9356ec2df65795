package io.github.hasard.examples.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.DataException;
import io.github.hasard.dice.Fraction;
import io.github.hasard.game.Forecast;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.laws.Laws;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Shape;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.FighterType;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Roster;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BramblesTest {
    /** A band of brambles runs across the middle. */
    private static final Table HEATH = Table.open("A heath", 2000, 2000)
            .with(Feature.of(
                    "the brambles", Terrain.DIFFICULT, Shape.box(Point.inches(8, 0), Point.inches(12, 20)), 0));

    private static final Skirmish PLAIN = UnPourTous.skirmish().on(HEATH).withOption("turn-limit", 3);
    private static final Skirmish RULED = PLAIN.extendedBy(new Brambles());

    @Test
    void itKeepsTheLaws() {
        var match = Laws.of(RULED).every(10).check(Seed.of(1), Bots.heuristic(RULED));

        assertThat(match.state().field().counters()).isNotEmpty();
    }

    @Test
    void anArrowFellsAManInBramblesOnceInSixAndNotOnceInFour() {
        // It hits on a 4, or in brambles on a 5, and then wounds on a 4.
        assertThat(chanceOfALoss(PLAIN, Phase.SHOOTING, "shoot B1 bow", "B1")).isEqualTo(Fraction.of(1, 4));
        assertThat(chanceOfALoss(RULED, Phase.SHOOTING, "shoot B1 bow", "B1")).isEqualTo(Fraction.of(1, 6));
    }

    @Test
    void walkingInFellsAManOnceInThree() {
        // Strength 1 against Grit 3 wounds on a 5.
        assertThat(chanceOfALoss(RULED, Phase.MOVEMENT, "move 8.5,4", "A1")).isEqualTo(Fraction.of(1, 3));
        assertThat(chanceOfALoss(RULED, Phase.MOVEMENT, "move 7.5,4", "A1")).isEqualTo(Fraction.ZERO);
    }

    @Test
    void itsRecordReplaysWithItAndIsRefusedByNameWithout(@TempDir Path folder) throws IOException {
        var match = Match.start(RULED, Seed.of(2)).playOut(Bots.heuristic(RULED));
        match.record().save(folder.resolve("game.json"));
        GameRecord record = GameRecord.read(folder.resolve("game.json"));

        assertThat(record.replay(UnPourTous.skirmish().extendedBy(new Brambles()))
                        .state())
                .isEqualTo(match.state());
        assertThatThrownBy(() -> record.replay(PLAIN))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("\"brambles\", version 1, which is missing");
    }

    /** Two bowmen with Shooting 4+, Grit 3 and one Wound: A1 in the open, who acts, and B1 in the brambles. */
    private static Fraction chanceOfALoss(Skirmish game, Phase phase, String move, String loser) {
        var type = FighterType.of("man", "Man", Rank.HENCHMAN, 10, new Profile(6, 4, 4, 3, 3, 1, 1, 3, 0, 0));
        var man = Member.recruit("Man", type).carrying(game.rules().weapon("bow"));
        var alone = Roster.of("Alone", game.rules().band("guards"), man);
        Battlefield field =
                Battlefield.of(game.rules(), HEATH, alone, alone).withTurn(1).withPhase(phase);
        field = field.placing(field.fighters().head(), Point.inches(6, 4))
                .placing(field.fighters().last(), Point.inches(11, 8));
        SkirmishState start = game.from(field).state();
        SkirmishState chosen =
                game.play(start, game.parse(start, "select A1").get()).get().state();
        return Forecast.of(game)
                .after(chosen, game.parse(chosen, move).get())
                .of(end -> !end.field().fighter(FighterId.parse(loser)).isInPlay());
    }
}
