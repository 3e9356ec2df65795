package io.github.hasard.unpourtous.rules;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Band;
import io.github.hasard.unpourtous.warband.FighterType;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Skill;
import io.github.hasard.unpourtous.warband.SkillTable;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The kit, skills and fighters of a rulebook, and how they are read from its data. */
record Catalogue(
        Seq<Weapon> weapons,
        Seq<Armour> armours,
        Seq<Skill> skills,
        Seq<Seq<Skill>> skillTables,
        Seq<Band> bands,
        Seq<FighterType> hiredSwords) {
    private static final int DEAREST = 10_000;

    static Catalogue read(Node root) {
        Seq<String> bandKeys = root.get("warbands").map((key, band) -> key).values();
        Seq<Weapon> weapons = entries(root.get("weapons"), (key, node) -> weapon(key, node, bandKeys));
        Seq<Armour> armours = entries(
                root.get("armour"),
                (key, node) -> new Armour(key, Labels.name(node.get("name")), price(node.get("cost")), moments(node)));
        Seq<Skill> skills = entries(
                root.get("skills"),
                (key, node) -> new Skill(
                        key, Labels.name(node.get("name")), node.get("summary").text(), moments(node)));
        Seq<Seq<Skill>> tables = Array.of(SkillTable.values())
                .map(table -> skills(root.get("skill-tables").get(Names.of(table)), skills));
        return new Catalogue(
                weapons,
                armours,
                skills,
                tables,
                entries(root.get("warbands"), (key, node) -> band(key, node, skills)),
                entries(root.get("hired-swords"), (key, node) -> hiredSword(key, node, skills, weapons)));
    }

    Seq<FighterType> typesFor(Band band) {
        return band.types().appendAll(hiredSwords);
    }

    /** The keys of all weapons and armour. */
    Seq<String> items() {
        return weapons.map(Weapon::key).appendAll(armours.map(Armour::key));
    }

    Member equip(Member member, String item) {
        return weapons.find(weapon -> weapon.key().equals(item))
                .map(member::carrying)
                .getOrElse(() -> member.wearing(
                        armours.find(piece -> piece.key().equals(item)).get()));
    }

    static Profile profile(Node node) {
        return Profile.of(figure -> node.get(figure.key()).whole(figure.least(), figure.most()));
    }

    static Seq<Skill> skills(Node list, Seq<Skill> known) {
        return list.list(node -> node.oneOf("skill", known, Skill::key))
                .flatMap(skill -> skill)
                .distinct();
    }

    private static <T> Seq<T> entries(Node object, BiFunction<String, Node, T> reader) {
        return object.map((key, node) -> reader.apply(Labels.key(key, node), node))
                .values()
                .toArray();
    }

    private static Weapon weapon(String key, Node node, Seq<String> bands) {
        Seq<Trait> traits = node.get("traits").list(trait -> trait.constant(Trait.class));
        node.require(
                !traits.contains(Trait.PISTOL)
                        || !(traits.contains(Trait.HAND_TO_HAND) || traits.contains(Trait.THROWN)),
                "A pistol is fired beside a rapier: it is neither a hand-to-hand weapon nor thrown.");
        return Weapon.of(key, Labels.name(node.get("name")), traits)
                .withCost(node.or("cost", 0, Catalogue::price))
                .withBonus(node.or("bonus", 0, bonus -> bonus.whole(-5, 5)))
                .withStrength(node.or("strength", 0, strength -> strength.whole(0, 10)))
                .withRange(node.or("range", 0, range -> range.whole(0, 240)))
                .withRangePerStrength(node.or("range-per-strength", 0, range -> range.whole(0, 24)))
                .withOnlyFor(node.<Seq<String>>or(
                        "only-for",
                        Array.empty(),
                        list -> list.list(band -> band.oneOf("warband", bands, name -> name))
                                .flatMap(band -> band)));
    }

    private static SortedMap<Moment, Integer> moments(Node entry) {
        Node at = entry.get("at");
        SortedMap<Moment, Integer> moments = TreeMap.empty();
        for (Moment moment : Moment.values()) {
            int least = isRollBonus(moment) ? -5 : 0;
            for (Node amount : at.find(Names.of(moment))) {
                moments = moments.put(moment, amount.whole(least, 24));
            }
        }
        return moments;
    }

    private static boolean isRollBonus(Moment moment) {
        return switch (moment) {
            case SPRINGING, CROSSING, AIMING, WOUNDING_BY_SHOT, WOUNDING_IN_MELEE, BEING_HIT -> true;
            default -> false;
        };
    }

    private static Band band(String key, Node node, Seq<Skill> skills) {
        Seq<FighterType> types = entries(node.get("fighters"), (type, entry) -> ownType(type, entry, skills));
        node.require(types.count(FighterType::leads) == 1, "Exactly one of a warband's fighters must be its Leader.");
        return new Band(
                key,
                Labels.name(node.get("name")),
                node.get("preferred")
                        .list(table -> table.constant(SkillTable.class))
                        .distinct(),
                skills(node.get("skills"), skills),
                types);
    }

    private static FighterType ownType(String key, Node node, Seq<Skill> skills) {
        Rank rank = node.get("rank")
                .oneOf("rank", Array.of(Rank.HERO, Rank.HENCHMAN), Names::of)
                .getOrElse(Rank.HERO);
        return type(key, node, rank, price(node.get("cost")), skills)
                .withExperience(node.or("experience", 0, Catalogue::price));
    }

    private static FighterType hiredSword(String key, Node node, Seq<Skill> skills, Seq<Weapon> weapons) {
        Function<Node, Seq<Weapon>> arms = list ->
                list.list(item -> item.oneOf("weapon", weapons, Weapon::key)).flatMap(weapon -> weapon);
        return type(key, node, Rank.HIRED_SWORD, price(node.get("fee")), skills)
                .withRetainer(price(node.get("retainer")))
                .withRenown(price(node.get("renown")))
                .withKit(arms.apply(node.get("kit")))
                .withExtras(node.or("extras", Array.empty(), arms));
    }

    private static FighterType type(String key, Node node, Rank rank, int cost, Seq<Skill> skills) {
        return FighterType.of(key, Labels.name(node.get("name")), rank, cost, profile(node.get("profile")))
                .withLimit(node.find("limit").map(Catalogue::price))
                .withSkills(node.<Seq<Skill>>or("skills", Array.empty(), list -> skills(list, skills)));
    }

    /** A plain number, or one under {@code value} where it has a source of its own. */
    private static int price(Node node) {
        return (node.json().isObject() ? node.get("value") : node).whole(0, DEAREST);
    }
}
