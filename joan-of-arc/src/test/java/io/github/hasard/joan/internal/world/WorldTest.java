package io.github.hasard.joan.internal.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.Tables;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.board.Area;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

/** What the world keeps ready, against a search of all its units. */
class WorldTest {
    @Test
    void whoStandsWhereFollowsFromTheUnits() {
        Seq<World> worlds = List.of(JoanOfArc.meung(), JoanOfArc.chinon(), JoanOfArc.liberation())
                .flatMap(game -> Match.start(game.withOption("players", 4), Seed.of(3))
                        .playOut(Bots.random())
                        .history()
                        .grouped(12)
                        .map(plies -> Tables.world(plies.last().transition().state())));

        assertThat(worlds.size()).isGreaterThan(30);
        for (World world : worlds) {
            List<Piece> standing = world.pieces(Piece::isStanding);
            Array<Area> areas = world.map().areas();
            assertThat(areas.map(area -> List.of(world.at(area))))
                    .isEqualTo(areas.map(area -> standing.filter(piece -> piece.standsIn(area))));
            for (Side side : Side.values()) {
                Seq<Area> prey = areasOf(standing.filter(piece -> piece.isPreyOf(side)));
                assertThat(world.areasWithPreyOf(side)).containsExactlyElementsOf(prey);
                assertThat(areas.filter(area -> world.holdsPreyOf(side, area))).isEqualTo(prey);
                assertThat(areas.filter(area -> world.holdsEnemyOf(side, area)))
                        .isEqualTo(areasOf(standing.filter(piece -> piece.isEnemyOf(side))));
            }
            for (Seat seat : world.scenario().seats()) {
                assertThat(world.areasObeying(seat))
                        .containsExactlyElementsOf(areasOf(standing.filter(piece -> piece.obeys(seat))));
            }
        }
    }

    @Test
    void aUnitHasTheSpecialitiesOfItsPresentCard() {
        World world = Tables.world(JoanOfArc.meung().start());
        Piece joan = world.pieces(piece -> piece.id().name().equals("joan")).head();
        Piece good = joan.with(world.box().profile("mounted-joan-2-good"));

        assertThat(List.of(joan, good).map(piece -> piece.knows(Skill.RALLY))).containsExactly(false, true);
        assertThat(world.piecesWith(Speciality.RALLYING)).isEmpty();
        assertThat(world.with(good).piecesWith(Speciality.RALLYING)).containsExactly(good);
        assertThat(world.with(good).with(joan).piecesWith(Speciality.RALLYING)).isEmpty();
    }

    private static Seq<Area> areasOf(List<Piece> pieces) {
        return pieces.map(Piece::at).distinct().sortBy(Area::index);
    }
}
