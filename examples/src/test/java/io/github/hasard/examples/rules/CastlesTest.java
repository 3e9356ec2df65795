package io.github.hasard.examples.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.dice.Fraction;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.house.Adjusted;
import io.github.hasard.game.Forecast;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.laws.Laws;
import io.vavr.collection.List;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CastlesTest {
    private static final Game<EdwardState, EdwardView> PLAIN = EdwardI.tableCampaign()
            .withData(Json.object().with("length", Json.object().with("seasons", 3)));
    private static final Game<EdwardState, EdwardView> RULED = PLAIN.extendedBy(new Castles());

    @Test
    void itKeepsTheLaws() {
        var match = Laws.of(RULED).every(4).check(Seed.of(1), Bots.heuristic(RULED));

        assertThat(match.events()).anyMatch(Adjusted.class::isInstance);
    }

    @Test
    void franceOnceBeatenRisesOnTwoFacesInSixAndNotThree() {
        // It rises on 5, and full tax adds 1: a 4, 5 or 6 does it, but with castles only a 5 or 6.
        assertThat(chanceThatFranceRises(afterAVictoryInFrance(PLAIN))).isEqualTo(Fraction.of(3, 6));
        assertThat(chanceThatFranceRises(afterAVictoryInFrance(RULED))).isEqualTo(Fraction.of(2, 6));
    }

    @Test
    void itsRecordReplaysWithItAndIsRefusedByNameWithout(@TempDir Path folder) throws IOException {
        var match = afterAVictoryInFrance(RULED);
        match.record().save(folder.resolve("game.json"));
        GameRecord record = GameRecord.read(folder.resolve("game.json"));

        // Of 730 points, the army took 500 and the castles 50. A tenth of the rest is saved.
        assertThat(match.state().realm().base()).isEqualTo(518);
        assertThat(record.replay(EdwardI.campaign().extendedBy(new Castles())).state())
                .isEqualTo(match.state());
        assertThatThrownBy(() -> record.replay(PLAIN))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("\"castles\", version 1, which is missing");
    }

    /** The second season, just before France rolls for hostility. */
    private static Match<EdwardState, EdwardView> afterAVictoryInFrance(Game<EdwardState, EdwardView> game) {
        return fullTaxes(fullTaxes(Match.startWithRealDice(game))
                .playAll("6", "1", "1", "1", "army france 500")
                .playAll("1", "3 4", "3 4", "3 4", "3 4", "3 4", "1", "3 4", "3 4", "3 4", "fill", "fill")
                .playAll("8C", "1", "command 1", "1", "report victory"));
    }

    private static Match<EdwardState, EdwardView> fullTaxes(Match<EdwardState, EdwardView> season) {
        return List.of("france", "wales", "scotland", "england")
                .foldLeft(
                        season,
                        (match, region) -> match.playAll("tax " + region + " full", "garrison " + region + " 0"));
    }

    private static Fraction chanceThatFranceRises(Match<EdwardState, EdwardView> match) {
        return Forecast.of(match.game())
                .from(match.state())
                .of(state -> state.realm().province(Region.FRANCE).hostile());
    }
}
