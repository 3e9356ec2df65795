package io.github.hasard.joan.setup;

import io.github.hasard.data.Node;
import io.github.hasard.effect.Vocabulary;
import io.github.hasard.joan.army.Arm;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.text.Figures;
import io.github.hasard.joan.world.Power;
import io.github.hasard.joan.world.Profile;
import io.github.hasard.joan.world.Selector;
import io.github.hasard.joan.world.Trait;
import io.github.hasard.joan.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiFunction;

/** Reads the cards of troops and characters. */
record CardReader(Seq<String> keys, Seq<String> names, Vocabulary<World> effects) {

    private static final int MOST = 20;

    Profile read(String key, Node node) {
        Seq<Trait> traits = table(node, "traits", (name, trait) -> TraitReader.read(name, trait, keys, names));
        Seq<Power> powers = table(node, "powers", this::power);
        Card card = new Card.Builder()
                .key(key)
                .name(node.get("name").text())
                .kind(node.get("kind").constant(Kind.class))
                .arm(node.or("type", Arm.INFANTRY, n -> n.constant(Arm.class)))
                .level(node.find("level").map(n -> n.whole(0, MOST)))
                .attack(Figures.dice(node, "attack"))
                .shot(node.find("shot")
                        .map(n -> new Card.Shot(
                                Figures.dice(n, "dice"),
                                n.get("range").whole(0, MOST),
                                n.or("arcing", false, Node::flag))))
                .defence(Figures.dice(node, "defence"))
                .health(node.or("health", 1, n -> n.whole(1, MOST)))
                .haste(node.or("haste", 1, n -> n.whole(1, MOST)))
                .terror(node.or("terror", 0, n -> n.whole(0, MOST)))
                .command(node.find("command")
                        .map(n -> new Card.Command(
                                n.get("range").whole(0, MOST),
                                n.get("units").whole(1, MOST),
                                n.or("cavalryOnly", false, Node::flag))))
                .upgrade(node.find("upgrade")
                        .map(n -> new Card.Upgrade(
                                n.get("xp").whole(1, MOST),
                                n.get("to")
                                        .list(to -> Figures.name(to, "card", keys))
                                        .distinct()
                                        .toArray())))
                .skills(node.or(
                        "skills",
                        Array.empty(),
                        n -> Figures.constants(n, Skill.class).toArray()))
                .abilities(traits.map(trait -> new Card.Ability(trait.name(), trait.describe()))
                        .appendAll(powers.map(power -> new Card.Ability(power.name(), power.describe())))
                        .toArray())
                .build();
        return new Profile(card, traits, powers);
    }

    static Option<Selector> target(Node node) {
        return node.find("target")
                .map(target -> new Selector(
                        Figures.name(target.get("side"), "side", List.of("ally", "enemy"))
                                .equals("ally"),
                        target.find("kind").map(n -> n.constant(Kind.class)),
                        target.find("type").map(n -> n.constant(Arm.class)),
                        target.or("status", Status.STANDING, n -> n.constant(Status.class)),
                        target.or("within", -1, n -> n.whole(0, MOST))));
    }

    /** A power that a player chooses to use is limited to once a round unless it says once a game, so that turns end. */
    private Power power(String name, Node node) {
        Power.Moment when = node.get("when").constant(Power.Moment.class);
        Power.Limit limit = node.or(
                "limit", when.isOptional() ? Power.Limit.ROUND : Power.Limit.NONE, n -> n.constant(Power.Limit.class));
        node.require(
                !when.isOptional() || limit != Power.Limit.NONE,
                "A power that is used by choice needs a limit: round or game.");
        return Power.of(name, when, limit, Figures.price(node, "cost"), target(node), effects.read(node.get("effect")));
    }

    private static <T> Seq<T> table(Node node, String key, BiFunction<String, Node, T> reader) {
        return node.or(key, List.empty(), n -> Figures.table(n, reader).values());
    }
}
