package io.github.hasard.joan.setup;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.text.Figures;
import io.github.hasard.joan.world.Circumstance;
import io.github.hasard.joan.world.Trait;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Reads the standing abilities of cards. Each names its kind under {@code rule}. */
final class TraitReader {

    private static final int MOST_TIMES = 99;

    private enum Word {
        ADD,
        COUNT,
        REROLL,
        CHANGE,
        EARN,
        STRIKE,
        CANCEL,
        GRANT,
        DENY,
        CAMP,
        CAMP_REROLL
    }

    private TraitReader() {}

    static Trait read(String name, Node node, Seq<String> cards, Seq<String> names) {
        Word word = node.get("rule").constant(Word.class);
        return switch (word) {
            case ADD ->
                new Trait.Add(
                        name,
                        node.get("roll").constant(Trait.Stage.class),
                        Figures.dice(node, "dice"),
                        when(node, names));
            case COUNT -> new Trait.Count(name, faces(node), face(node, "as"));
            case REROLL -> new Trait.Reroll(name, faces(node), Figures.price(node, "cost"), when(node, names));
            case CHANGE -> new Trait.Change(name, faces(node), face(node, "as"), Figures.price(node, "cost"));
            case EARN -> new Trait.Earn(name, faces(node), Figures.purse(node.get("gain")));
            case STRIKE -> new Trait.Strike(name, face(node, "face"), face(node, "as"), when(node, names));
            case CANCEL -> new Trait.Cancel(name, face(node, "face"), times(node, 1), reach(node));
            case GRANT, DENY -> {
                String whom = node.or(
                        "only",
                        "",
                        n -> Figures.name(
                                n,
                                "kind or card",
                                cards.prependAll(List.of(Kind.values()).map(Names::of))));
                yield new Trait.Grant(
                        name,
                        node.get("skill").constant(Skill.class),
                        word == Word.GRANT,
                        reach(node),
                        whom,
                        when(node, names));
            }
            case CAMP -> new Trait.Revive(name, node.get("doom").constant(Doom.class), times(node, Integer.MAX_VALUE));
            case CAMP_REROLL -> new Trait.Nurse(name, times(node, 1));
        };
    }

    private static Trait.Faces faces(Node node) {
        return new Trait.Faces(
                node.get("roll").constant(Trait.Stage.class),
                node.find("colour").map(n -> n.constant(CombatDie.class)).getOrNull(),
                node.find("face").map(n -> n.constant(Face.class)).getOrNull());
    }

    private static Face face(Node node, String key) {
        return node.get(key).constant(Face.class);
    }

    private static int times(Node node, int usual) {
        return node.or("times", usual, n -> n.whole(1, MOST_TIMES));
    }

    private static Trait.Reach reach(Node node) {
        return node.or("to", Trait.Reach.SELF, n -> n.constant(Trait.Reach.class));
    }

    private static Circumstance when(Node node, Seq<String> names) {
        Circumstance.When when = node.or("if", Circumstance.When.ALWAYS, n -> n.constant(Circumstance.When.class));
        boolean named = when == Circumstance.When.BESIDE || when == Circumstance.When.MOURNING;
        return new Circumstance(when, named ? Figures.name(node.get("whom"), "character", names) : "");
    }
}
