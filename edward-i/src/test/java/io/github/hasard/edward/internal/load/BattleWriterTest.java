package io.github.hasard.edward.internal.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.Encounter;
import io.github.hasard.edward.Field;
import io.github.hasard.edward.Generators;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.Seed;
import io.vavr.collection.List;
import io.vavr.control.Option;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BattleWriterTest extends Generators {
    private static Script next(Script drawn) {
        EdwardState end =
                drawn.match().withSeededDice(Seed.of(1)).playOut(Bots.random()).state();
        return Script.of(EdwardI.event(Json.parse(EdwardI.battleAfter(end).pretty(), "next")));
    }

    @Test
    void theNextEventHasTheStandsThatChangedSidesAndTheirCost() {
        // Six stands of kerns at 4 points go over, and a hero joins them.
        int hero = Integer.parseInt(EdwardI.event()
                .data()
                .json()
                .get("armies")
                .get()
                .get("followerCosts")
                .get()
                .get("hero")
                .get()
                .toString());
        Battle next = next(Field.usual().draw("5H").then("6")).battle();
        assertThat(next.edward().unit(5)).isEmpty();
        assertThat(next.opponent().unit(4).get().describe()).isEqualTo("6 stands of Irish kerns");
        assertThat(List.of(next.edward().points(), next.opponent().points()))
                .containsExactly(450 - 24, 450 + 24 + hero);
    }

    @Test
    void aUsedQueenAndASpentGarrisonStayGoneAndTheOwnListIsKept() {
        Field own = Field.usual().withArmy("edward", "list", "[{'troops': 'hobilars', 'max': 2}]");
        Script next = next(own.draw("QC"));
        assertThat(next.refusal("QD").code()).isEqualTo("impossible-roll");
        assertThat(next.realm().province(Region.FRANCE).garrison()).isZero();
        assertThat(next.match()
                        .game()
                        .setup()
                        .options()
                        .get("edward")
                        .get()
                        .get("list")
                        .get()
                        .items())
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"10D", "JH", "5D", "7D"})
    void nothingComesLateOrIsHamperedInTheNextBattle(String card) {
        Battle next = next(Field.usual().draw(card)).battle();
        assertThat(List.of(next.edward(), next.opponent())).allSatisfy(army -> {
            assertThat(army.camp()).isEmpty();
            assertThat(army.priestsArrivalTurn()).isZero();
            assertThat(army.units().flatMap(Unit::arrival)).isEmpty();
            assertThat(army.commands())
                    .allMatch(command ->
                            command.equals(Command.of(command.leader()).withUnits(command.units())));
        });
    }

    @Property(seed = "1", tries = 30)
    void theNextEventBeginsWithTheSameRealmLeadersAndStands(@ForAll("encounters") Encounter encounter) {
        EdwardState end = encounter.finish(Script.of(encounter.game())).state();
        EdwardState next = EdwardI.event(Json.parse(EdwardI.battleAfter(end).pretty(), "next"))
                .start();
        assertThat(next.realm()).isEqualTo(end.realm());
        for (Side side : Side.values()) {
            Army was = end.battle().get().army(side);
            Army now = next.battle().get().army(side);
            assertThat(now.units()).isEqualTo(was.units().map(unit -> unit.withArrival(Option.none())));
            assertThat(now.commands().map(Command::leader))
                    .isEqualTo(was.commands().map(Command::leader));
            assertThat(List.of(now.heroes(), now.wagons(), now.relics()))
                    .containsExactly(was.heroes(), was.wagons(), was.relics());
        }
    }

    @Test
    void anUnfinishedEventLeavesNoFile() {
        assertThatThrownBy(() -> EdwardI.battleAfter(EdwardI.event().start())).hasMessageContaining("finished");
    }
}
