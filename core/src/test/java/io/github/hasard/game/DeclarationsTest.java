package io.github.hasard.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.Form;
import io.github.hasard.data.Json;
import io.github.hasard.effect.Pick;
import io.github.hasard.toy.Guess;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class DeclarationsTest {
    private record Charge(String unit, Seq<String> path, Option<Integer> bonus) implements Move {
        @Override
        public String text() {
            return "charge";
        }
    }

    private static final Declaration<Charge> CHARGE = Declaration.of("charge", Charge.class)
            .field("who", Charge::unit, Form.text().piece(Object::toString))
            .field("path", Charge::path, Form.text().place(Object::toString).list())
            .field("bonus", Charge::bonus, Form.whole("dice").orNull());

    @Test
    void aMoveIsDescribedByItsDeclarationAndNotByItsClass() {
        var kinds = Kinds.none()
                .withMoves(
                        Declaration.of("stand-still", Charge.class)
                                .when(move -> move.path().isEmpty()),
                        CHARGE);
        assertThat(Json.of(kinds.describe(new Charge("k1", List.of("a", "b", "a"), Option.none()))))
                .hasToString("""
                {"kind":"charge","pieces":["k1"],"places":["a","b"],"details":{"who":"k1","path":["a","b","a"],"bonus":null}}""");
        assertThat(kinds.describe(new Charge("k1", List.empty(), Option.some(2)))
                        .kind())
                .isEqualTo("stand-still");
    }

    @Test
    void whatIsNotDeclaredIsDescribedFromItsClass() {
        assertThat(Json.of(Kinds.none().describe(new Guess.Call(2))))
                .hasToString("{\"kind\":\"call\",\"pieces\":[],\"places\":[],\"details\":{\"value\":2}}");
    }

    @Test
    void anEventsTypeFollowsFromItsKindUnlessItIsGiven() {
        assertThat(Declaration.of("turn-began", Object.class).type()).isEqualTo("TurnBegan");
        assertThat(Declaration.of("duel-ended", Object.class).withType("Ended").type())
                .isEqualTo("Ended");
    }

    @Test
    void aKindOrAFieldIsDeclaredOnce() {
        assertThat(Kinds.none()
                        .withMoves(CHARGE)
                        .plus(Kinds.none().withMoves(CHARGE))
                        .moves())
                .hasSize(1);
        assertThatThrownBy(() -> Kinds.none().withMoves(CHARGE, Declaration.of("charge", Pick.class)))
                .hasMessage("Two kinds of move are called \"charge\".");
        assertThatThrownBy(() -> CHARGE.field("who", Charge::unit, Form.text())).hasMessageContaining("declared twice");
        assertThatThrownBy(() -> Declaration.of("Charge", Charge.class)).hasMessageContaining("lower case");
    }

    @Test
    void aSettingReadsItsValueOrItsDefaultAndSaysWhatItTakes() {
        var players = Setting.choice("players", List.of(2, 4), 2, "how many play");
        assertThat(players).hasToString("how many play: 2 or 4; default 2");
        assertThat(List.of(Json.object(), Json.object().with("Players", "4")).map(given -> given.decode(players::read)))
                .containsExactly(2, 4);
        assertThatThrownBy(() -> Json.object().with("players", 3).decode(players::read))
                .hasMessage("players: Expected 2 or 4, not \"3\".");
        assertThatThrownBy(() -> Json.object().with("turns", 0).decode(Setting.whole("turns", 1, 9, 5, "turns")::read))
                .hasMessageContaining("from 1 to 9");
    }

    private record Rule(String id, int version) implements Extension {
        @Override
        public String describe() {
            return "Nothing.";
        }
    }

    @Test
    void aRecordNamesItsExtensionsAndIsRefusedWithoutThem() {
        Function<Extension, Guess> extended = rule -> Guess.game()
                .with(Guess.game().setup().withExtensions(Extensions.none().plus(rule)));
        Json saved = Match.start(extended.apply(new Rule("rain", 2)), Seed.of(1))
                .record()
                .toJson();
        assertThat(saved.toString()).contains("\"format\":2", "\"extensions\":[{\"id\":\"rain\",\"version\":2}]");

        GameRecord record = GameRecord.fromJson(saved);
        assertThat(record.replay(extended.apply(new Rule("rain", 2))).record()).isEqualTo(record);
        assertThatThrownBy(() -> record.replay(Guess.game()))
                .hasMessageContaining("house rule \"rain\", version 2, which is missing")
                .hasMessageContaining("META-INF/services/io.github.hasard.game.Extension");
        assertThatThrownBy(() -> record.replay(extended.apply(new Rule("rain", 3))))
                .hasMessageContaining("The one here is version 3.");
        assertThatThrownBy(() -> Guess.game().extendedBy(new Rule("rain", 1)))
                .hasMessageContaining("not written for this game");
    }
}
