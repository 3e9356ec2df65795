package io.github.hasard.joan.power;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Chooser;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.effect.Vocabulary;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.CombatEvent.Rolled;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.fight.DoomRoll;
import io.github.hasard.joan.fight.DoomTest;
import io.github.hasard.joan.text.Figures;
import io.github.hasard.joan.text.Words;
import io.github.hasard.joan.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The words in which data files write what powers and cards do. */
public final class Effects {

    private static final int MOST_SUMMONED = 8;
    private static final int FARTHEST = 99;

    private Effects() {}

    /** The vocabulary, for a box that has these cards, of which some can shoot. */
    public static Vocabulary<World> vocabulary(Seq<String> cards, Seq<String> shooters) {
        return Vocabulary.<World>basic()
                .chooser("player", new Player())
                .effect("gain", node -> new StockEffects.Gain(Figures.purse(node)))
                .effect("lose", node -> new StockEffects.Lose(Figures.price(node)))
                .effect("enemy-loses-order", node -> new StockEffects.EnemyLosesOrder())
                .effect("change-order", node -> new StockEffects.ChangeOrder(order(node, "from"), order(node, "to")))
                .effect("pick-legend", node -> new StockEffects.PickLegend())
                .effect(
                        "free-order",
                        node -> new StockEffects.FreeOrder(node.get("within").whole(0, FARTHEST)))
                .effect(
                        "boost",
                        node -> new UnitEffects.Boost(Figures.dice(node, "attack"), Figures.dice(node, "defence")))
                .effect("heal", node -> new UnitEffects.Heal())
                .effect("move", node -> new UnitEffects.Shift())
                .effect("attack", node -> new UnitEffects.Assault(false))
                .effect("attack-ordered-area", node -> new UnitEffects.Assault(true))
                .effect(
                        "volley",
                        node -> new UnitEffects.Volley(Figures.name(node.get("card"), "card that shoots", shooters)))
                .effect("plant-stakes", node -> new UnitEffects.PlantStakes())
                .effect(
                        "summon",
                        node -> new UnitEffects.Summon(
                                Figures.name(node.get("card"), "card", cards),
                                node.get("count").whole(1, MOST_SUMMONED)))
                .effect("take-over", node -> new UnitEffects.TakeOver())
                .effect("rally", node -> new UnitEffects.Rally())
                .effect("move-rally-point", node -> new UnitEffects.MoveRallyPoint())
                .effect(
                        "doom",
                        node -> new OnDoom(
                                node.get("on").constant(Doom.class),
                                vocabulary(cards, shooters).read(node.get("then"))))
                .effect(
                        "die",
                        node -> new OnDie(
                                new Pip(
                                        node.get("colour").constant(CombatDie.class),
                                        node.get("on").constant(Face.class)),
                                vocabulary(cards, shooters).read(node.get("then"))));
    }

    private static Option<Order> order(Node node, String key) {
        return node.find(key).map(order -> order.constant(Order.class));
    }

    private record Player() implements Chooser<World> {

        @Override
        public Seat seat(World world) {
            return Spotlight.of(world).seat();
        }

        @Override
        public String describe() {
            return "the player";
        }
    }

    private record OnDoom(Doom face, Effect<World> then) implements Deed, DoomTest {

        @Override
        public boolean isPossible(World world, Spotlight on) {
            return Deed.isPossible(then, world, on);
        }

        @Override
        public World run(World world, Flow<World> flow) {
            flow.then(new DoomRoll(Spotlight.of(world).seat(), this));
            return world;
        }

        @Override
        public String reason() {
            return "a power";
        }

        @Override
        public boolean isWelcome(World world, Doom shown) {
            return shown == face;
        }

        @Override
        public World settle(World world, Seat seat, Doom shown, Flow<World> flow) {
            if (shown == face) {
                flow.then(then);
            }
            return world;
        }

        @Override
        public String describe() {
            return "on a Doom roll of " + Words.title(face) + ", " + then.describe();
        }
    }

    private record OnDie(Pip wanted, Effect<World> then) implements Effect<World>, Rolling<World, Pip> {

        @Override
        public String what(World world) {
            return "A power";
        }

        @Override
        public Roll<Pip> roll(World world) {
            return world.box().dice().die(wanted.die());
        }

        @Override
        public World settle(World world, Throw<Pip> thrown, Flow<World> flow) {
            Spotlight on = Spotlight.of(world);
            UnitId roller = on.self().getOrElse(new UnitId(-1, on.seat().name(), Words.subject(on.seat())));
            flow.emit(new Rolled(roller, "a power", List.of(thrown.result())));
            if (thrown.result().equals(wanted)) {
                flow.then(then);
            }
            return world;
        }

        @Override
        public String describe() {
            return "if a " + Names.of(wanted.die()) + " die shows a " + wanted.face() + ", " + then.describe();
        }
    }
}
