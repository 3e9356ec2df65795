package io.github.hasard.joan.properties;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Json;
import io.github.hasard.game.Event;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Ply;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.Tables;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;

/** What holds of any army on any map, under any options. */
@Tag("whole-games")
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class BattlePropertiesTest {

    static Option<World> table(BattleState state) {
        return Option.some(Tables.world(state));
    }

    @Provide
    Arbitrary<Battle> battles() {
        return Battle.any();
    }

    @Property(seed = "1", tries = 20)
    void theLawsHold(@ForAll("battles") Battle battle) {
        var game = battle.game();
        assertThat(Tables.laws(game)
                        .every(20)
                        .check(Seed.of(battle.table().seed()), battle.table().bot(game))
                        .isOver())
                .isTrue();
    }

    @Property(seed = "2", tries = 30)
    void unitsAndTokensChangeOnlyAsTheStorySays(@ForAll("battles") Battle battle) {
        Ledger.check(battle.table().play(battle.game()), BattlePropertiesTest::table);
    }

    @Property(seed = "3", tries = 30)
    void eachDieIsOnACardOrInTheStoryWhichShowsNoKey(@ForAll("battles") Battle battle) {
        var match = battle.table().play(battle.game());
        DiceTally.check(match, BattlePropertiesTest::table);
        Plainness.check(match, BattlePropertiesTest::table);
    }

    /** Every step has the same choices and the same dice, so any event has the same odds. */
    @Property(seed = "4", tries = 20)
    void swappingTheSidesMirrorsEveryChoiceEveryRollAndTheScore(@ForAll("battles") Battle battle) {
        var match = battle.table().play(battle.game());
        var mirror = Match.startWithRealDice(battle.mirrored().game());
        BattleState state = match.game().start();
        for (Ply<BattleState> ply : match.history()) {
            assertThat(choices(mirror.turn()))
                    .isEqualTo(choices(match.game().turn(state)).map(BattlePropertiesTest::opposite));
            mirror = mirror.playAll(opposite(ply.move().text()));
            state = ply.transition().state();
        }
        assertThat(mirror.result().scores().values().toList())
                .isEqualTo(match.result().scores().values().toList().reverse());
        assertThat(mirror.result().winners()).isEqualTo(match.result().winners().map(BattlePropertiesTest::opposite));
    }

    private static List<String> choices(Turn turn) {
        return turn instanceof Turn.Decision decision
                ? decision.moves()
                        .map(Move::text)
                        .toList()
                        .prepend(decision.seat().name())
                : List.of(((Turn.Chance) turn).roll().toString());
    }

    private static String opposite(String text) {
        return SEAT.matcher(text).replaceAll(seat -> SEATS.get(SEATS.indexOf(seat.group()) ^ 1));
    }

    private static final List<String> SEATS =
            List.of("french-1", "english-2", "french-3", "english-4", "french", "english");
    private static final Pattern SEAT = Pattern.compile(SEATS.mkString("|"));

    /** The record is read by a game that shares nothing with the one that wrote it. */
    @Property(seed = "5", tries = 10)
    void aRecordOfAnyMomentReadsBackToAnEqualState(
            @ForAll("battles") Battle battle, @ForAll @IntRange(max = 200) int steps) {
        var game = battle.game();
        var match = Scripts.until(
                Match.start(game, Seed.of(battle.table().seed())),
                battle.table().bot(game),
                it -> it.length() >= steps);
        var again = GameRecord.fromJson(Json.parse(match.record().toString(), "record"))
                .replay(Cards.GAME);
        assertThat(again.state()).isEqualTo(match.state()).hasSameHashCodeAs(match.state());
        assertThat(again.events().map(Event::text)).isEqualTo(match.events().map(Event::text));
    }
}
