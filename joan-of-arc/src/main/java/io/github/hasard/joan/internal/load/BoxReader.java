package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Node;
import io.github.hasard.dice.Deck;
import io.github.hasard.effect.Effect;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.battle.LegendCard;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.DiceBox;
import io.github.hasard.joan.internal.world.Box;
import io.github.hasard.joan.internal.world.Profile;
import io.github.hasard.joan.internal.world.Selector;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Reads the components that every scenario shares. */
public final class BoxReader {

    private static final int MOST = 20;

    private BoxReader() {}

    public static Box read(Node root) {
        Map<String, Node> cards = ValueReader.table(Limits.CARDS.on(root.get("cards")), (key, card) -> card);
        Seq<String> keys = cards.keySet().toArray();
        var effects = new EffectWords(
                keys, keys.filter(key -> cards.get(key).get().find("shot").isDefined()));
        var reader = new CardReader(
                keys, cards.values().map(card -> card.get("name").line()).distinct(), effects);
        Map<String, Profile> profiles = cards.map((key, card) -> Tuple.of(key, reader.read(key, card)));

        Node basics = root.get("basics");
        Deck<String> council = deck(root.get("warCouncilCards"));
        root.get("warCouncilCards").require(!council.isEmpty(), "The War Council needs at least one card.");
        Deck<String> rounds = deck(root.get("roundCards"));
        root.get("roundCards").require(!rounds.isEmpty(), "The Round deck needs at least one card.");
        return new Box(
                DiceBox.read(root.get("dice")),
                profiles,
                rounds,
                root.get("roundCards").map((key, card) -> orders(card.get("orders"))),
                council,
                root.get("warCouncilCards")
                        .map((key, card) ->
                                Box.CouncilCard.of(effects.read(card.get("effect"), new Scope(false, false, false)))),
                deck(root.get("legendCards")),
                root.get("legendCards").map((key, card) -> legend(key, card, effects)),
                new Box.Basics(
                        basics.get("ralliedHealth").whole(1, MOST),
                        Math.min(council.size(), basics.get("warCouncilRow").whole(1, MOST)),
                        basics.get("legendsPerTurn").whole(0, MOST),
                        basics.get("comrades").whole(1, MOST),
                        ValueReader.dice(basics, "comradeDice"),
                        ValueReader.dice(basics, "stakesDice"),
                        basics.get("testDie").constant(CombatDie.class)));
    }

    private static Deck<String> deck(Node cards) {
        Seq<String> all = ValueReader.table(
                        Limits.DECK.on(cards),
                        (key, card) -> List.fill(card.or("copies", 1, n -> n.whole(0, MOST)), key))
                .values()
                .flatMap(copies -> copies)
                .filter(Words::isName);
        Limits.DECK.enforce(cards, all.size());
        return Deck.of(all);
    }

    private static Purse orders(Node node) {
        Purse orders = ValueReader.purse(node);
        node.require(
                orders.held()
                        .forAll(kind ->
                                List.of(Order.values()).map(Order::resource).contains(kind)),
                "A Round card gives only orders.");
        return orders;
    }

    private static Box.Legend legend(String name, Node node, EffectWords effects) {
        Option<Selector> target = CardReader.target(node, false);
        Effect<World> effect = effects.read(node.get("effect"), new Scope(false, target.isDefined(), false));
        return new Box.Legend(
                new LegendCard(name, node.get("cost").whole(0, MOST), Selector.describe(target, effect)),
                target,
                effect);
    }
}
