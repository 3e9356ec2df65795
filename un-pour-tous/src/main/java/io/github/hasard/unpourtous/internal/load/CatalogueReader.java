package io.github.hasard.unpourtous.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.unpourtous.internal.world.Catalogue;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.words.Labels;
import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Band;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.FighterType;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Skill;
import io.github.hasard.unpourtous.warband.SkillTable;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the kit, the skills and the lists of fighters. */
final class CatalogueReader {
    private static final int DEAREST = 10_000;
    private static final int MOST_OF_A_HIRED_SWORD = 5;
    private static final Pattern TARGET = Pattern.compile("\\h*([2-7])\\h*\\+\\h*");
    private static final Seq<Moment> GIVING_DICE = Array.of(
            Moment.FACING_EACH_FOE, Moment.CHARGING, Moment.PARRYING, Moment.HOLDING_FIRE, Moment.COLLECTING_INCOME);

    private CatalogueReader() {}

    static Catalogue read(Node root) {
        Map<String, Node> lists = Limits.entries(Limits.WARBANDS, root.get("warbands"), "warband", "name");
        Seq<String> bandKeys = lists.keySet().toArray();
        Seq<Weapon> weapons = entries(
                Limits.entries(Limits.WEAPONS, root.get("weapons"), "weapon", "name"),
                (key, node) -> weapon(key, node, bandKeys));
        Seq<Armour> armours = entries(
                Limits.entries(Limits.ARMOUR, root.get("armour"), "armour", "name"),
                (key, node) -> armour(key, node, weapons));
        Seq<Skill> skills =
                entries(Limits.entries(Limits.SKILLS, root.get("skills"), "skill", "name"), CatalogueReader::skill);
        limitDice(root.get("skills"), skills.map(Skill::moments).appendAll(armours.map(Armour::moments)));
        Seq<Seq<Skill>> tables = Array.of(SkillTable.values())
                .map(table -> skills(root.get("skill-tables").get(Names.of(table)), skills));
        Seq<FighterType> hiredSwords = entries(
                Limits.entries(Limits.TYPES, root.get("hired-swords"), "hired sword", "name"),
                (key, node) -> hiredSword(key, node, skills, weapons));
        Seq<Band> bands = entries(lists, (key, node) -> band(key, node, skills, hiredSwords));
        return new Catalogue(weapons, armours, skills, tables, bands, hiredSwords);
    }

    /** A veteran may come to have every skill, so it is their sum that bounds a roll. */
    private static void limitDice(Node place, Seq<SortedMap<Moment, Integer>> gifts) {
        for (Moment moment : GIVING_DICE) {
            int dice = gifts.map(gift -> gift.getOrElse(moment, 0)).sum().intValue();
            place.require(
                    dice <= Limits.MOST_DICE,
                    "All skills and armour together may give " + Limits.MOST_DICE + " dice at "
                            + Names.quote(Names.of(moment)) + ", not " + dice + ".");
        }
    }

    static Profile profile(Node node) {
        return Profile.of(figure -> figure(node.get(figure.key()), figure));
    }

    /** A roll to reach may be written as a sheet prints it: "4+". */
    static int figure(Node value, Characteristic figure) {
        Matcher target = TARGET.matcher(value.json().text().getOrElse(""));
        return figure.isTarget() && target.matches()
                ? Integer.parseInt(target.group(1))
                : value.whole(figure.least(), figure.most());
    }

    static Seq<Skill> skills(Node list, Seq<Skill> known) {
        return Limits.SKILLS
                .list(list, node -> node.oneOf("skill", known, Skill::key))
                .flatMap(skill -> skill)
                .distinct();
    }

    private static <T> Seq<T> entries(Map<String, Node> entries, BiFunction<String, Node, T> reader) {
        return entries.toArray().map(entry -> reader.apply(Labels.key(entry._1, entry._2), entry._2));
    }

    /** A skill has numbers {@code at} some moments, effects {@code on} others, or both. */
    private static Skill skill(String key, Node node) {
        boolean onlyEffects = node.find("at").isEmpty() && node.find("on").isDefined();
        return new Skill(
                key,
                Labels.name(node.get("name")),
                Labels.summary(node.get("summary")),
                onlyEffects ? TreeMap.empty() : moments(node.get("at")));
    }

    private static Armour armour(String key, Node node, Seq<Weapon> weapons) {
        node.require(!weapons.exists(weapon -> Names.same(weapon.key(), key)), "A weapon has the same key.");
        return new Armour(key, Labels.name(node.get("name")), price(node.get("cost")), moments(node.get("at")));
    }

    private static Weapon weapon(String key, Node node, Seq<String> bands) {
        Seq<Trait> traits = Limits.VALUES.list(node.get("traits"), trait -> trait.constant(Trait.class));
        node.require(
                !traits.contains(Trait.PISTOL)
                        || !(traits.contains(Trait.HAND_TO_HAND) || traits.contains(Trait.THROWN)),
                "A pistol is fired beside a rapier: it is neither a hand-to-hand weapon nor thrown.");
        return Weapon.of(key, Labels.name(node.get("name")), traits)
                .withCost(node.or("cost", 0, CatalogueReader::price))
                .withBonus(node.or("bonus", 0, bonus -> bonus.whole(-5, 5)))
                .withStrength(node.or("strength", 0, strength -> strength.whole(0, 10)))
                .withRange(node.or("range", 0, range -> range.whole(0, 240)))
                .withRangePerStrength(node.or("range-per-strength", 0, range -> range.whole(0, 24)))
                .withOnlyFor(node.<Seq<String>>or(
                        "only-for",
                        Array.empty(),
                        list -> Limits.WARBANDS
                                .list(list, band -> band.oneOf("warband", bands, name -> name))
                                .flatMap(band -> band)));
    }

    private static SortedMap<Moment, Integer> moments(Node at) {
        SortedMap<Moment, Integer> moments = TreeMap.empty();
        for (Moment moment : Moment.values()) {
            int least = Skills.isModifier(moment) ? -5 : 0;
            for (Node amount : at.find(Names.of(moment))) {
                moments = moments.put(moment, amount.whole(least, Skills.MOST));
            }
        }
        return moments.filterValues(amount -> amount != 0);
    }

    private static Band band(String key, Node node, Seq<Skill> skills, Seq<FighterType> hiredSwords) {
        Seq<FighterType> types =
                entries(Limits.entries(Limits.TYPES, node.get("fighters"), "fighter", "name"), (type, entry) -> {
                    entry.require(
                            !hiredSwords.exists(sword -> Names.same(sword.key(), type)),
                            "A hired sword has the same key.");
                    return ownType(type, entry, skills);
                });
        node.require(types.count(FighterType::leads) == 1, "Exactly one of a warband's fighters must be its Leader.");
        return new Band(
                key,
                Labels.name(node.get("name")),
                Limits.VALUES
                        .list(node.get("preferred"), table -> table.constant(SkillTable.class))
                        .distinct(),
                skills(node.get("skills"), skills),
                types);
    }

    private static FighterType ownType(String key, Node node, Seq<Skill> skills) {
        Rank rank = node.get("rank")
                .oneOf("rank", Array.of(Rank.HERO, Rank.HENCHMAN), Names::of)
                .getOrElse(Rank.HERO);
        return type(key, node, rank, price(node.get("cost")), skills)
                .withLimit(node.find("limit").map(CatalogueReader::price))
                .withExperience(node.or("experience", 0, CatalogueReader::price));
    }

    private static FighterType hiredSword(String key, Node node, Seq<Skill> skills, Seq<Weapon> weapons) {
        Function<Node, Seq<Weapon>> arms = list -> Limits.KIT
                .list(list, item -> item.oneOf("weapon", weapons, Weapon::key))
                .flatMap(weapon -> weapon);
        return type(key, node, Rank.HIRED_SWORD, price(node.get("fee")), skills)
                .withLimit(Option.some(node.or("limit", 1, limit -> value(limit).whole(0, MOST_OF_A_HIRED_SWORD))))
                .withRetainer(price(node.get("retainer")))
                .withRenown(price(node.get("renown")))
                .withKit(arms.apply(node.get("kit")))
                .withExtras(node.or("extras", Array.empty(), arms));
    }

    private static FighterType type(String key, Node node, Rank rank, int cost, Seq<Skill> skills) {
        return FighterType.of(key, Labels.name(node.get("name")), rank, cost, profile(node.get("profile")))
                .withSkills(node.<Seq<Skill>>or("skills", Array.empty(), list -> skills(list, skills)));
    }

    private static int price(Node node) {
        return value(node).whole(0, DEAREST);
    }

    /** A plain number, or one under {@code value} where it has a source of its own. */
    private static Node value(Node node) {
        return node.json().isObject() ? node.get("value") : node;
    }
}
