package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Json;
import io.github.hasard.data.Node;
import io.github.hasard.effect.Chooser;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Vocabulary;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.internal.rules.cards.OnDie;
import io.github.hasard.joan.internal.rules.cards.OnDoom;
import io.github.hasard.joan.internal.rules.cards.StockEffects;
import io.github.hasard.joan.internal.rules.cards.UnitEffects;
import io.github.hasard.joan.internal.rules.sequence.FreeOrder;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.World;
import io.vavr.Tuple2;
import io.vavr.collection.LinkedHashMap;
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

    private static final int MOST_SUMMONED = 8;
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
                .effect("gain", node -> new StockEffects.Gain(ValueReader.purse(node)))
                .effect("lose", node -> new StockEffects.Lose(ValueReader.price(node)))
                .effect("enemy-loses-order", node -> new StockEffects.EnemyLosesOrder())
                .effect("change-order", node -> new StockEffects.ChangeOrder(order(node, "from"), order(node, "to")))
                .effect("pick-legend", node -> new StockEffects.PickLegend())
                .effect("free-order", node -> {
                    needsUnit(node, scope);
                    return new FreeOrder(node.get("within").whole(0, FARTHEST));
                })
                .effect("doom", node -> new OnDoom(node.get("on").constant(Doom.class), then.apply(node)))
                .effect(
                        "die",
                        node -> new OnDie(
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
                .put("attack", node -> new UnitEffects.Assault(false))
                .put("attack-ordered-area", node -> new UnitEffects.Assault(true))
                .put(
                        "volley",
                        node -> new UnitEffects.Volley(
                                ValueReader.name(node.get("card"), "card that shoots", shooters)))
                .put("plant-stakes", node -> new UnitEffects.PlantStakes())
                .put(
                        "summon",
                        node -> new UnitEffects.Summon(
                                ValueReader.name(node.get("card"), "card", cards),
                                node.get("count").whole(1, MOST_SUMMONED)))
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
