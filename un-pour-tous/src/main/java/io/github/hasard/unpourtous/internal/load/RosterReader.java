package io.github.hasard.unpourtous.internal.load;

import io.github.hasard.data.Json;
import io.github.hasard.data.Node;
import io.github.hasard.unpourtous.internal.rules.muster.RosterCheck;
import io.github.hasard.unpourtous.internal.world.Catalogue;
import io.github.hasard.unpourtous.internal.world.RuleData;
import io.github.hasard.unpourtous.internal.world.words.Labels;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Band;
import io.github.hasard.unpourtous.warband.FighterType;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Reads a roster. A member's entry says only how he differs from a new recruit of his type. */
public final class RosterReader {
    private static final int MOST = 1_000_000;

    /**
     * A roster as far as it could be read, with the place of each of its members.
     *
     * @param isWhole whether every entry could be read, so that the members can be counted
     */
    record Entry(Roster roster, Node root, Seq<Node> places, boolean isWhole) {
        void report(int member, String cause) {
            (member < 0 ? root : places.get(member)).problem(cause);
        }
    }

    private RosterReader() {}

    /** The legal roster that some JSON describes. Every broken rule is a problem, at the member who breaks it. */
    public static Roster legal(Json json, Rulebook rules, RuleData data) {
        return json.decode(node -> {
                    Option<Entry> entry =
                            read(node, data.catalogue(), data.campaign().injuries());
                    entry.forEach(read -> new RosterCheck(rules, read.roster(), read::report).run(read.isWhole()));
                    return entry;
                })
                .get()
                .roster();
    }

    static Option<Entry> read(Node node, Catalogue catalogue, Seq<String> injuries) {
        Option<Band> band = node.get("warband").oneOf("warband", catalogue.bands(), Band::key);
        String name = node.or("name", band.map(Band::name).getOrElse("?"), Labels::name);
        int games = node.or("games", 0, RosterReader::games);
        int treasury = node.or("treasury", 0, number -> number.whole(0, MOST));
        Node listed = node.get("members");
        Seq<Node> places = Limits.FIGHTERS.list(listed, member -> member);
        Seq<FighterType> types = band.map(catalogue::typesFor)
                .getOrElse(() -> catalogue.bands().flatMap(catalogue::typesFor).distinctBy(FighterType::key));
        Seq<Integer> counts = places.map(RosterReader::count);
        int total = counts.sum().intValue();
        Seq<Integer> firsts = counts.scanLeft(1, Integer::sum);
        boolean few = Limits.FIGHTERS.allows(listed, total);
        Seq<Tuple2<Member, Node>> members = places.zipWithIndex()
                .flatMap(place -> member(place._1, firsts.get(place._2), types, catalogue, injuries)
                        .toArray()
                        .map(read -> read.withAbsence(place._1.or("absence", 0, missed -> missed.whole(0, MOST))))
                        .flatMap(read -> copies(place._1, read, few ? counts.get(place._2) : 1, firsts.get(place._2)))
                        .map(read -> Tuple.of(read, place._1)));
        return band.map(known -> new Entry(
                Roster.of(name, known)
                        .withMembers(members.map(Tuple2::_1))
                        .withGames(games)
                        .withTreasury(treasury),
                node,
                members.map(Tuple2::_2),
                listed.json().isArray()
                        && places.size() == listed.json().items().size()
                        && members.size() == total));
    }

    /** One who gives a number that cannot be read means a veteran warband, and is spared the faults of a new one. */
    private static int games(Node number) {
        int games = number.whole(0, MOST);
        return games == 0 && !isZero(number) ? 1 : games;
    }

    /** Whether a number that came back as 0 is that, and not what stands in for one that could not be read. */
    static boolean isZero(Node number) {
        return number.isClean() || number.json().text().map(String::strip).contains("0");
    }

    private static int count(Node entry) {
        return entry.or("count", 1, number -> number.whole(1, Limits.FIGHTERS.most()));
    }

    /** Those of one entry: numbered from 1 after the name that it gives, or else by their places in the warband. */
    private static Seq<Member> copies(Node entry, Member read, int count, int first) {
        if (count == 1) {
            return Array.of(read);
        } else if (read.rank() != Rank.HENCHMAN) {
            entry.get("count")
                    .problem("Only henchmen have a count. Give each "
                            + read.type().name() + " an entry of his own.");
        }
        boolean named = entry.find("name").isDefined();
        return Array.range(0, count)
                .map(i -> read.withName(
                        named ? read.name() + " " + (i + 1) : read.type().name() + " " + (first + i)));
    }

    /** A recruit of one of some types, as an entry changes him. With no name, he takes his type's and a number. */
    static Option<Member> member(
            Node node, int number, Seq<FighterType> types, Catalogue catalogue, Seq<String> injuries) {
        Option<FighterType> found = node.get("type").oneOf("fighter", types, FighterType::key);
        if (types.isEmpty()) {
            node.abandon();
            return Option.none();
        }
        FighterType type = found.getOrElse(types::head);
        // A name that was refused comes back as "?", and two of those are not namesakes.
        String name = node.find("name")
                .map(Labels::name)
                .filter(given -> node.isClean() || !given.equals("?"))
                .getOrElse(type.name() + " " + number);
        Member read = changed(node, Member.recruit(name, type), catalogue, injuries);
        return found.map(known -> read);
    }

    /** A member with the kit, skills and injuries that an entry adds, and the rank, figures and experience that it sets. */
    static Member changed(Node node, Member usual, Catalogue catalogue, Seq<String> injuries) {
        Member member = usual;
        for (Node item : Limits.items(Limits.KIT, node, "kit")) {
            for (String key : item.oneOf("item", catalogue.items(), known -> known)) {
                member = catalogue.equip(member, key);
            }
        }
        for (Node skills : node.find("skills")) {
            member = CatalogueReader.skills(skills, catalogue.skills()).foldLeft(member, Member::knowing);
        }
        return member.withRank(node.or("rank", usual.rank(), rank -> rank.constant(Rank.class)))
                .withProfile(node.or("profile", usual.profile(), changes -> profile(changes, usual.profile())))
                .withExperience(node.or("experience", usual.experience(), points -> points.whole(0, MOST)))
                .withInjuries(usual.injuries()
                        .appendAll(Limits.items(Limits.INJURIES, node, "injuries")
                                .flatMap(injury -> injury.oneOf("injury", injuries, known -> known))));
    }

    private static Profile profile(Node changes, Profile usual) {
        return Profile.of(
                figure -> changes.or(figure.key(), usual.get(figure), value -> CatalogueReader.figure(value, figure)));
    }
}
