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
        Seq<Tuple2<Member, Node>> members = places.zipWithIndex()
                .flatMap(place -> member(place._1, place._2 + 1, types, catalogue, injuries)
                        .map(read -> Tuple.of(read, place._1)));
        return band.map(known -> new Entry(
                Roster.of(name, known)
                        .withMembers(members.map(Tuple2::_1))
                        .withGames(games)
                        .withTreasury(treasury),
                node,
                members.map(Tuple2::_2),
                listed.json().isArray()
                        && members.size() == listed.json().items().size()));
    }

    /** One who gives a number that cannot be read means a veteran warband, and is spared the faults of a new one. */
    private static int games(Node number) {
        int games = number.whole(0, MOST);
        boolean zero =
                number.isClean() || number.json().text().map(String::strip).contains("0");
        return games == 0 && !zero ? 1 : games;
    }

    private static Option<Member> member(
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
        Member member = Member.recruit(name, type);
        for (Node item : Limits.items(Limits.KIT, node, "kit")) {
            for (String key : item.oneOf("item", catalogue.items(), known -> known)) {
                member = catalogue.equip(member, key);
            }
        }
        for (Node skills : node.find("skills")) {
            member = CatalogueReader.skills(skills, catalogue.skills()).foldLeft(member, Member::knowing);
        }
        Member read = member.withRank(node.or("rank", type.rank(), rank -> rank.constant(Rank.class)))
                .withProfile(node.or("profile", type.profile(), changes -> profile(changes, type.profile())))
                .withExperience(node.or("experience", type.experience(), points -> points.whole(0, MOST)))
                .withInjuries(Limits.items(Limits.INJURIES, node, "injuries")
                        .flatMap(injury -> injury.oneOf("injury", injuries, known -> known)))
                .withAbsence(node.or("absence", 0, games -> games.whole(0, MOST)));
        return found.map(known -> read);
    }

    private static Profile profile(Node changes, Profile usual) {
        return Profile.of(
                figure -> changes.or(figure.key(), usual.get(figure), value -> CatalogueReader.figure(value, figure)));
    }
}
