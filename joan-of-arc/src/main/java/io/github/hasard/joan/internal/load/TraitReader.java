package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.world.Circumstance;
import io.github.hasard.joan.internal.world.Trait;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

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

    private static final List<Trait.Stage> OWN_ROLLS =
            List.of(Trait.Stage.ATTACK, Trait.Stage.SHOT, Trait.Stage.DEFENCE);
    static final List<Face> HITS = List.of(Face.KILL, Face.DISRUPT, Face.PUSH);

    /** The skills that the rules look for where a unit stands. They read the others from its own card alone. */
    private static final List<Skill> GRANTABLE = List.of(
            Skill.BODYGUARD,
            Skill.CHARGE,
            Skill.DODGE,
            Skill.FEINT,
            Skill.IMPETUOUS,
            Skill.PARRY,
            Skill.RETALIATION,
            Skill.RUTHLESS,
            Skill.SUNDER,
            Skill.TARGETING);

    private TraitReader() {}

    /** The trait; none if its rule is unknown. A value that would have no effect in it is a problem. */
    static Option<Trait> read(String name, Node node, Seq<String> cards, Seq<String> names) {
        return ValueReader.rule(node, Word.class).map(word -> switch (word) {
            case ADD ->
                new Trait.Add(
                        name, among(node, "roll", OWN_ROLLS), ValueReader.dice(node.get("dice")), when(node, names));
            case COUNT -> new Trait.Count(name, faces(node, OWN_ROLLS), face(node, "as"));
            case REROLL -> reroll(name, node, names);
            case CHANGE ->
                new Trait.Change(name, faces(node, OWN_ROLLS), face(node, "as"), ValueReader.price(node, "cost"));
            case EARN -> new Trait.Earn(name, faces(node, OWN_ROLLS), earnings(node.get("gain")));
            case STRIKE -> new Trait.Strike(name, face(node, "face"), among(node, "as", HITS), when(node, names));
            case CANCEL ->
                new Trait.Cancel(name, among(node, "face", HITS), times(node, 1), reach(node, Trait.Reach.NEAR));
            case GRANT, DENY -> grant(name, node, word == Word.GRANT, cards, names);
            case CAMP -> new Trait.Revive(name, node.get("doom").constant(Doom.class), times(node, Integer.MAX_VALUE));
            case CAMP_REROLL -> new Trait.Nurse(name, times(node, 1));
        });
    }

    private static Trait reroll(String name, Node node, Seq<String> names) {
        Trait.Faces faces = faces(node, OWN_ROLLS.append(Trait.Stage.ENEMY_ATTACK));
        Circumstance when = anyCircumstance(node, names);
        node.require(
                faces.roll() != Trait.Stage.ENEMY_ATTACK || when.when() == Circumstance.When.ALWAYS,
                "A reroll of the enemy's attack cannot have a condition.");
        return new Trait.Reroll(name, faces, ValueReader.price(node, "cost"), when);
    }

    private static Trait grant(String name, Node node, boolean gives, Seq<String> cards, Seq<String> names) {
        Skill skill = among(node, "skill", GRANTABLE);
        String whom = node.or(
                "only",
                "",
                n -> ValueReader.name(
                        n,
                        "kind or card",
                        cards.prependAll(List.of(Kind.values()).map(Names::of))));
        Circumstance when = when(node, names);
        boolean againstFoes =
                when.when() == Circumstance.When.AGAINST_CAVALRY || when.when() == Circumstance.When.AGAINST_INFANTRY;
        node.require(
                !againstFoes || skill == Skill.RETALIATION, "Of the skills, only Retaliation can depend on the foe.");
        return new Trait.Grant(name, skill, gives, reach(node, Trait.Reach.ALL_HERE), whom, when);
    }

    private static Purse earnings(Node node) {
        Purse gain = ValueReader.purse(node);
        node.require(gain.orders() == 0, "A die cannot earn an order, or a turn could go on for ever.");
        return gain;
    }

    private static Trait.Faces faces(Node node, List<Trait.Stage> rolls) {
        return new Trait.Faces(
                among(node, "roll", rolls),
                node.find("colour").map(n -> n.constant(CombatDie.class)).getOrNull(),
                node.find("face").map(n -> n.constant(Face.class)).getOrNull());
    }

    private static Face face(Node node, String key) {
        return node.get(key).constant(Face.class);
    }

    private static <E extends Enum<E>> E among(Node node, String key, List<E> allowed) {
        return node.get(key).oneOf("value for this trait", allowed, Names::of).getOrElse(allowed.head());
    }

    private static int times(Node node, int usual) {
        return node.or("times", usual, n -> n.whole(1, MOST_TIMES));
    }

    private static Trait.Reach reach(Node node, Trait.Reach wider) {
        return node.find("to").isDefined() ? among(node, "to", List.of(Trait.Reach.SELF, wider)) : Trait.Reach.SELF;
    }

    /** A circumstance that is known before the dice are thrown. */
    private static Circumstance when(Node node, Seq<String> names) {
        Circumstance when = anyCircumstance(node, names);
        node.require(
                when.when() != Circumstance.When.ROLLED_BLANK, "Only a reroll can depend on a Blank that was rolled.");
        return when;
    }

    private static Circumstance anyCircumstance(Node node, Seq<String> names) {
        Circumstance.When when = node.or("if", Circumstance.When.ALWAYS, n -> n.constant(Circumstance.When.class));
        boolean named = when == Circumstance.When.BESIDE || when == Circumstance.When.MOURNING;
        return new Circumstance(when, named ? ValueReader.name(node.get("whom"), "character", names) : "");
    }
}
