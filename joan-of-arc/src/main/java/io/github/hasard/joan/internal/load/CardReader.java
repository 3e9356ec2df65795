package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Limit;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.joan.army.Arm;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.internal.world.CardFigures;
import io.github.hasard.joan.internal.world.Circumstance;
import io.github.hasard.joan.internal.world.Power;
import io.github.hasard.joan.internal.world.Profile;
import io.github.hasard.joan.internal.world.Selector;
import io.github.hasard.joan.internal.world.Trait;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiFunction;

/** Reads the cards of troops and characters. */
record CardReader(Seq<String> keys, Seq<String> names, EffectWords effects) {

    private static final int MOST = 20;

    /** Names that moves and a unit's wear give to other things. */
    private static final List<String> TAKEN = List.of("token", "destiny", "also", "motivation");

    Profile read(String key, Node node) {
        Seq<Trait> traits = table(
                        node, "traits", Limits.TRAITS, (name, trait) -> TraitReader.read(name, trait, keys, names))
                .flatMap(trait -> trait);
        Seq<Power> powers = table(node, "powers", Limits.POWERS, this::power);
        Card card = new CardFigures.Builder()
                .key(key)
                .name(node.get("name").line())
                .kind(node.get("kind").constant(Kind.class))
                .arm(node.or("type", Arm.INFANTRY, n -> n.constant(Arm.class)))
                .level(node.find("level").map(n -> n.whole(0, MOST)))
                .attack(ValueReader.dice(node, "attack"))
                .shot(node.find("shot")
                        .map(n -> new Card.Shot(
                                ValueReader.dice(n.get("dice")),
                                n.get("range").whole(0, MOST),
                                n.or("arcing", false, Node::flag))))
                .defence(ValueReader.dice(node, "defence"))
                .health(node.or("health", 1, n -> n.whole(1, MOST)))
                .haste(node.or("haste", 1, n -> n.whole(1, MOST)))
                .terror(node.or("terror", 0, n -> n.whole(0, MOST)))
                .command(node.find("command")
                        .map(n -> new Card.Command(
                                n.get("range").whole(0, MOST),
                                n.get("units").whole(1, MOST),
                                n.or("cavalryOnly", false, Node::flag))))
                .upgrade(node.find("upgrade")
                        .map(n -> new Card.Upgrade(n.get("xp").whole(1, MOST), nextLevels(n.get("to")))))
                .skills(node.or(
                        "skills",
                        Array.empty(),
                        n -> ValueReader.constants(n, Skill.class).toArray()))
                .abilities(traits.map(trait -> new Card.Ability(trait.name(), trait.describe()))
                        .appendAll(powers.map(power -> new Card.Ability(power.name(), power.describe())))
                        .toArray())
                .build();
        node.require(
                card.abilities()
                                .distinctBy(ability -> Words.folded(ability.name()))
                                .size()
                        == card.abilities().size(),
                "A trait and a power of one card cannot share a name.");
        Limits.ROLL.check(node, mostDice(card, traits, Trait.Stage.ATTACK, card.attack()));
        Limits.ROLL.check(node, mostDice(card, traits, Trait.Stage.DEFENCE, card.defence()));
        card.shot().forEach(shot -> Limits.ROLL.check(node, mostDice(card, traits, Trait.Stage.SHOT, shot.dice())));
        return new Profile(card, traits, powers);
    }

    private Array<String> nextLevels(Node node) {
        Seq<String> levels = ValueReader.list(node, to -> ValueReader.name(to, "card", keys));
        node.require(!levels.isEmpty(), "An upgrade needs a card to turn to.");
        return levels.distinct().toArray();
    }

    private static int mostDice(Card card, Seq<Trait> traits, Trait.Stage roll, CombatDice printed) {
        int most = printed.size();
        for (Trait trait : traits) {
            if (trait instanceof Trait.Add add && add.roll() == roll) {
                most += add.dice().size() * (add.when().when() == Circumstance.When.PER_WOUND ? card.health() - 1 : 1);
            }
        }
        return most;
    }

    /** @param onUnit whether there is a unit to measure a distance from */
    static Option<Selector> target(Node node, boolean onUnit) {
        return node.find("target").map(target -> selector(target, onUnit));
    }

    private static Selector selector(Node target, boolean onUnit) {
        Status status = target.find("status")
                .flatMap(
                        n -> n.oneOf("status", List.of(Status.STANDING, Status.DISRUPTED, Status.DESTROYED), Names::of))
                .getOrElse(Status.STANDING);
        target.find("within")
                .forEach(within -> within.require(
                        onUnit && status == Status.STANDING,
                        "Only a unit's power, aimed at a standing unit, can have a distance."));
        return new Selector(
                ValueReader.name(target.get("side"), "side", List.of("ally", "enemy"))
                        .equals("ally"),
                target.find("kind").map(n -> n.constant(Kind.class)),
                target.find("type").map(n -> n.constant(Arm.class)),
                status,
                target.or("within", -1, n -> n.whole(0, MOST)));
    }

    /** A power that a player chooses to use is limited to once a round unless it says once a game, so that turns end. */
    private Power power(String name, Node node) {
        Power.Timing when = node.get("when").constant(Power.Timing.class);
        Power.Frequency limit = node.or(
                "limit",
                when.isOptional() ? Power.Frequency.ROUND : Power.Frequency.NONE,
                n -> n.constant(Power.Frequency.class));
        node.require(
                !when.isOptional() || limit != Power.Frequency.NONE,
                "A power that is used by choice needs a limit: round or game.");
        Option<Selector> target = target(node, true);
        var scope =
                new Scope(true, target.isDefined(), when == Power.Timing.AFTER_KILL && limit == Power.Frequency.NONE);
        return Power.of(
                name, when, limit, ValueReader.price(node, "cost"), target, effects.read(node.get("effect"), scope));
    }

    private static <T> Seq<T> table(Node node, String key, Limit limit, BiFunction<String, Node, T> reader) {
        return node.or(
                key,
                List.empty(),
                n -> ValueReader.table(limit.on(n), (name, ability) -> {
                            ability.require(
                                    !TAKEN.contains(Words.folded(name)),
                                    "The rules already use the name " + Names.quote(name) + ". Choose another.");
                            return reader.apply(name, ability);
                        })
                        .values());
    }
}
