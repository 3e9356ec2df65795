package io.github.hasard.joan.properties;

import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.army.Arm;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.CombatDie;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Cards for generated armies: those of the box, and home-made ones. */
final class Cards {

    static final Game<BattleState, BattleView> GAME = JoanOfArc.scenario();

    private static final Map<String, Json> BOX =
            LinkedHashMap.ofEntries(GAME.data().json().get("cards").get().entries());

    private Cards() {}

    /** The key of a card. It shrinks to Peasants. */
    static Arbitrary<String> inTheBox() {
        return Arbitraries.of(BOX.keySet().toJavaList());
    }

    static Arbitrary<CombatDice> dice(int least, int most) {
        return Arbitraries.of(CombatDie.class)
                .list()
                .ofMinSize(least)
                .ofMaxSize(most)
                .map(dice -> List.ofAll(dice).map(CombatDice::of).fold(CombatDice.NONE, CombatDice::plus));
    }

    /** A card with any figures and skills. */
    static Arbitrary<Json> homeMade() {
        return Combinators.combine(
                        Arbitraries.of(Kind.class),
                        Arbitraries.of(Arm.class),
                        dice(0, 3),
                        dice(0, 2),
                        Arbitraries.integers().between(1, 3),
                        Arbitraries.integers().between(0, 1),
                        Arbitraries.of(Skill.class).list().uniqueElements().ofMaxSize(4))
                .as((kind, arm, attack, defence, health, terror, skills) -> Json.object()
                        .with("name", "Free Company")
                        .with("kind", kind)
                        .with("type", arm)
                        .with("attack", attack)
                        .with("defence", defence)
                        .with("health", health)
                        .with("terror", terror)
                        .with("skills", skills));
    }

    /** Some cards of the box and all that they name, which are far quicker to read than the whole. */
    static Json needed(Seq<String> keys) {
        String text = keys.flatMap(BOX::get).map(card -> card.without("name")).mkString();
        Seq<String> more = BOX.keySet()
                .toList()
                .filter(key -> keys.contains(key)
                        || text.contains(Json.of(key).toString())
                        || text.contains(BOX.get(key).get().get("name").get().toString()));
        return more.size() > keys.distinct().count(BOX::containsKey)
                ? needed(more)
                : Json.of(BOX.filterKeys(more::contains));
    }
}
