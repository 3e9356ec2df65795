package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.effect.Chooser;
import io.github.hasard.effect.Condition;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Vocabulary;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.board.Scenery;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.internal.rules.cards.AttackEffects;
import io.github.hasard.joan.internal.rules.cards.Circumstances;
import io.github.hasard.joan.internal.rules.cards.Counting;
import io.github.hasard.joan.internal.rules.cards.OnDie;
import io.github.hasard.joan.internal.rules.cards.OnDoom;
import io.github.hasard.joan.internal.rules.cards.StockEffects;
import io.github.hasard.joan.internal.rules.cards.UnitEffects;
import io.github.hasard.joan.internal.rules.scoring.Ending;
import io.github.hasard.joan.internal.rules.sequence.FreeOrder;
import io.github.hasard.joan.internal.rules.sequence.Obey;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.Tuple2;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * The words in which data files write what powers and cards do.
 *
 * @param cards the keys of the box's cards
 * @param shooters those of them that can shoot
 */
record EffectWords(Seq<String> cards, Seq<String> shooters) {

    private static final int MOST_COUNTED = 1000;
    private static final int LAST_ROUND = 99;
    private static final String A_POWER = "a power";
    private static final int FARTHEST = 99;

    /** Reads the whole effect of a power or a card. */
    public Effect<World> read(Node node, Scope scope) {
        Limits.EFFECTS.enforce(node, count(node.json()));
        return vocabulary(scope).read(node);
    }

    private static int count(Json effect) {
        int count = effect.get("do").isDefined() ? 1 : 0;
        for (Json part : effect.items().appendAll(effect.entries().map(Tuple2::_2))) {
            count += count(part);
        }
        return count;
    }

    private Vocabulary<World> vocabulary(Scope scope) {
        Function<Node, Effect<World>> then = node -> vocabulary(scope).read(node.get("then"));
        Vocabulary<World> words = Vocabulary.<World>basic()
                .chooser("player", new Player())
                .condition(
                        "terrain",
                        node -> ofTarget(
                                node,
                                scope,
                                new Circumstances.OnTerrain(node.get("terrain").constant(Terrain.class))))
                .condition(
                        "scenery",
                        node -> ofTarget(
                                node,
                                scope,
                                new Circumstances.ByScenery(node.get("scenery").constant(Scenery.class))))
                .condition(
                        "status",
                        node -> ofTarget(
                                node,
                                scope,
                                new Circumstances.HasStatus(node.get("status").constant(Status.class))))
                .condition(
                        "round",
                        node -> new Circumstances.RoundReaches<>(
                                node.get("atLeast").whole(1, LAST_ROUND)))
                .condition(
                        "counter",
                        node -> new Circumstances.CounterReaches<>(
                                node.get("key").line(), node.get("atLeast").whole(-MOST_COUNTED, MOST_COUNTED)))
                .effect(
                        "count",
                        node -> new Counting.Count(
                                node.get("key").line(), node.or("by", 1, by -> by.whole(-MOST_COUNTED, MOST_COUNTED))))
                .effect("reset", node -> new Counting.Reset(node.get("prefix").line()))
                .effect(
                        "end",
                        node -> new Ending(
                                word(node.get("how")), node.find("winner").map(ValueReader::side)))
                .effect("gain", node -> new StockEffects.Gain(ValueReader.purse(node)))
                .effect("lose", node -> new StockEffects.Lose(ValueReader.price(node)))
                .effect("enemy-loses-order", node -> new StockEffects.EnemyLosesOrder())
                .effect("change-order", node -> new StockEffects.ChangeOrder(order(node, "from"), order(node, "to")))
                .effect("pick-legend", node -> new StockEffects.PickLegend())
                .effect("free-order", node -> {
                    needsUnit(node, scope);
                    return new FreeOrder(node.get("within").whole(0, FARTHEST));
                })
                .effect(
                        "doom",
                        node -> new OnDoom(
                                A_POWER,
                                List.of(node.get("on").constant(Doom.class)),
                                then.apply(node),
                                node.or("else", Effect.nothing(), vocabulary(scope)::read)))
                .effect(
                        "die",
                        node -> new OnDie(
                                A_POWER,
                                new Pip(
                                        node.get("colour").constant(CombatDie.class),
                                        node.get("on").constant(Face.class)),
                                then.apply(node)));
        return onUnits(scope)
                .foldLeft(
                        words,
                        (all, word) -> all.effect(word._1, node -> {
                            node.require(
                                    scope.onUnit() || scope.aimed(),
                                    "This effect acts on a unit, so its card needs a target.");
                            return word._2.apply(node);
                        }));
    }

    private Map<String, Function<Node, Effect<World>>> onUnits(Scope scope) {
        return LinkedHashMap.<String, Function<Node, Effect<World>>>empty()
                .put("boost", EffectWords::boost)
                .put("heal", node -> new UnitEffects.Heal())
                .put("move", node -> new UnitEffects.Shift())
                .put("attack", node -> new AttackEffects.Assault(false))
                .put("attack-ordered-area", node -> new AttackEffects.Assault(true))
                .put(
                        "volley",
                        node -> new AttackEffects.Volley(
                                ValueReader.name(node.get("card"), "card that shoots", shooters)))
                .put(
                        "maul",
                        node -> new AttackEffects.Maul(
                                /* name= */ word(node.get("name")),
                                /* card= */ ValueReader.name(node.get("card"), "card", cards),
                                node.get("blank").constant(Face.class)))
                .put(
                        "hit",
                        node -> new AttackEffects.Strike(node.get("face")
                                .oneOf("hit", TraitReader.HITS, Names::of)
                                .getOrElse(Face.KILL)))
                .put("capture", node -> new AttackEffects.TakeCaptive())
                .put("activate", node -> new Obey())
                .put("plant-stakes", node -> new UnitEffects.PlantStakes())
                .put(
                        "summon",
                        node -> new UnitEffects.Summon(
                                ValueReader.name(node.get("card"), "card", cards),
                                node.get("count").whole(1, UnitEffects.Summon.MOST)))
                .put("take-over", node -> {
                    needsUnit(node, scope);
                    return new UnitEffects.TakeOver();
                })
                .put("rally", node -> {
                    node.require(
                            !scope.repeats(),
                            "A power that brings a unit back after each kill could go on for ever. Give it a limit: round or game.");
                    return new UnitEffects.Rally();
                })
                .put("move-rally-point", node -> new UnitEffects.MoveRallyPoint());
    }

    private static Effect<World> boost(Node node) {
        node.require(
                node.find("attack").isDefined() || node.find("defence").isDefined(),
                "A boost needs dice under attack or defence.");
        return new UnitEffects.Boost(ValueReader.dice(node, "attack"), ValueReader.dice(node, "defence"));
    }

    private static void needsUnit(Node node, Scope scope) {
        node.require(scope.onUnit(), "Only a power on a unit's card can have this effect.");
    }

    private static Condition<World> ofTarget(Node node, Scope scope, Circumstances.UnitTest test) {
        node.require(scope.onUnit() || scope.aimed(), "This condition is about a unit, so its card needs a target.");
        return new Circumstances.OfTarget(test);
    }

    private static String word(Node node) {
        String word = node.line();
        node.require(
                Words.isName(word), Names.quote(word) + " must be one word, of letters, digits, dots and hyphens.");
        return word;
    }

    private static Option<Order> order(Node node, String key) {
        return node.find(key).map(order -> order.constant(Order.class));
    }

    private record Player() implements Chooser<World> {

        @Override
        public Seat seat(World world) {
            return Focus.of(world).seat();
        }

        @Override
        public String describe() {
            return "the player";
        }
    }
}
