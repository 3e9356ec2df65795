package io.github.hasard.unpourtous.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.unpourtous.internal.rules.duel.CallingOut;
import io.github.hasard.unpourtous.internal.rules.muster.PositionCheck;
import io.github.hasard.unpourtous.internal.world.Catalogue;
import io.github.hasard.unpourtous.internal.world.Opening;
import io.github.hasard.unpourtous.internal.world.words.Labels;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Duel;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Stakes;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Terms;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Band;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;

/**
 * Reads the position of a skirmish or a duel. Whatever it leaves out is as at the start of the first turn's movement.
 *
 * @param duel the terms, if the game is a duel
 * @param inCampaign whether each side must field its own roster, and nobody else
 */
record PositionReader(OptionsReader options, Node node, Option<Terms> duel, boolean inCampaign) {
    private static final int MOST_COUNTED = 1_000_000;

    /** One who takes the field, and the entry that says how he stands. */
    private record Entrant(Member member, Option<Node> entry) {}

    /** Two fighters alone on a field, who have agreed on a duel that decides the game. */
    static Battlefield forHonour(Battlefield field, Terms terms) {
        return CallingOut.agree(
                field.withStakes(Stakes.HONOUR), new FighterId(Side.FIRST, 1), new FighterId(Side.SECOND, 1), terms);
    }

    Option<Opening> read(Table table, Seq<Roster> rosters) {
        boolean only = node.or("only", false, Node::flag) || duel.isDefined();
        node.require(!only || !inCampaign, "In a campaign everyone who is fit takes the field: leave \"only\" out.");
        Seq<Seq<Entrant>> sides =
                rosters.zipWith(Array.of(Side.values()), (roster, side) -> entrants(roster, side, only));
        Seq<String> names = warbands(rosters.zipWith(
                sides,
                (roster, side) -> duel.isDefined() && !side.isEmpty()
                        ? side.head().member().name()
                        : roster.name()));
        Seq<Roster> fielded = Array.range(0, 2)
                .map(i -> Roster.of(names.get(i), withoutSkills(rosters.get(i).band()))
                        .withMembers(sides.get(i).map(Entrant::member)));
        return options.muster(table, fielded.head(), fielded.last())
                .onEmpty(node::abandon)
                .map(drawnUp -> open(drawnUp, sides.flatMap(side -> side).map(Entrant::entry)));
    }

    /** Each entrant already has the skills of his own list. */
    private static Band withoutSkills(Band band) {
        return new Band(band.key(), band.name(), band.preferred(), Array.empty(), band.types());
    }

    private Seq<String> warbands(Seq<String> usual) {
        for (Node given : node.find("warbands")) {
            Seq<String> names = Limits.VALUES.list(given, Labels::name);
            given.require(names.size() == 2, "There are two names: the first side's, then the second's.");
            given.require(!inCampaign, "In a campaign the rosters name the warbands.");
            return names.size() == 2 ? names : usual;
        }
        return usual;
    }

    /** The roster in its order and then any newcomers; or only those who are listed, in that order. */
    private Seq<Entrant> entrants(Roster roster, Side side, boolean only) {
        Seq<Member> fit = roster.members()
                .filter(member -> member.absence() == 0)
                .map(member -> roster.band().skills().foldLeft(member, Member::knowing));
        Seq<Node> entries = Limits.items(Limits.FIGHTERS, node, side.seat().name());
        Seq<Entrant> listed = Array.empty();
        for (int i = 0; i < entries.size(); i++) {
            Node entry = entries.get(i);
            int number = only ? i + 1 : fit.size() + listed.count(each -> !has(fit, each.member())) + 1;
            for (Member member : member(entry, number, roster.band(), fit)) {
                boolean taken = has(listed.map(Entrant::member), member) || (!only && isNew(entry) && has(fit, member));
                entry.require(!taken, "That side already has a fighter called " + Names.quote(member.name()) + ".");
                listed = listed.append(new Entrant(
                        member.withName(taken ? member.name() + " " + (i + 1) : member.name()), Option.some(entry)));
            }
        }
        Seq<Entrant> named = listed;
        if (only && !listed.isEmpty()) {
            node.get(side.seat().name())
                    .require(
                            duel.isEmpty()
                                    || (listed.size() == 1
                                            && CallingOut.isGentleman(
                                                    listed.head().member())),
                            "A side of a duel is one Hero or hired sword with a rapier.");
            return listed;
        }
        return fit.map(member -> named.find(each -> each.member().name().equals(member.name()))
                        .getOrElse(new Entrant(member, Option.none())))
                .appendAll(listed.reject(each -> has(fit, each.member())));
    }

    private static boolean has(Seq<Member> members, Member namesake) {
        return members.exists(member -> Names.same(member.name(), namesake.name()));
    }

    private static boolean isNew(Node entry) {
        return entry.find("type").isDefined();
    }

    /** A member of the roster by his name, or a newcomer by his type. */
    private Option<Member> member(Node entry, int number, Band own, Seq<Member> fit) {
        Rulebook rules = options.rules();
        var catalogue = new Catalogue(
                rules.weapons(), rules.armours(), rules.skills(), Array.empty(), rules.bands(), rules.hiredSwords());
        Seq<String> injuries = options.campaign().injuries();
        if (!isNew(entry)) {
            return entry.get("name")
                    .oneOf(duel.isDefined() ? "duellist" : "member who is fit to play", fit, Member::name)
                    .onEmpty(entry::abandon)
                    .map(member -> RosterReader.changed(entry, member, catalogue, injuries));
        }
        entry.require(!inCampaign, "In a campaign a newcomer must be on the roster: add him there, and name him here.");
        return entry.or("warband", Option.some(own), list -> list.oneOf("warband", rules.bands(), Band::key))
                .flatMap(band -> RosterReader.member(entry, number, catalogue.typesFor(band), catalogue, injuries)
                        .map(member -> band.skills().foldLeft(member, Member::knowing)))
                .onEmpty(entry::abandon);
    }

    private Opening open(Battlefield drawnUp, Seq<Option<Node>> entries) {
        Battlefield field = clock(drawnUp);
        for (int i = 0; i < entries.size(); i++) {
            for (Node entry : entries.get(i)) {
                field = field.with(
                        new FighterReader(field, entry).read(field.fighters().get(i)));
            }
        }
        field = duels(field)
                .withLitter(
                        node.find("litter").isDefined()
                                ? TableReader.litter(
                                        node, field.table(), options.rules().weapons())
                                : field.litter())
                .withCounters(node.or("counters", TreeMap.empty(), PositionReader::counters));
        for (int i = 0; i < entries.size(); i++) {
            for (Node entry : entries.get(i)) {
                field = new FighterReader(field, entry)
                        .behindCover(field.fighters().get(i));
            }
        }
        check(field, entries);
        return new Opening(field, toAct(field.phase()));
    }

    private Battlefield clock(Battlefield field) {
        Phase phase = node.find("phase")
                .flatMap(name -> name.oneOf("phase", Array.of(Phase.values()), Names::of))
                .getOrElse(Phase.MOVEMENT);
        int least = phase == Phase.DEPLOYMENT ? 0 : 1;
        int turn = node.or("turn", least, number -> number.whole(least, field.figure(Figure.TURN_LIMIT)));
        node.require(
                turn == 0 || phase != Phase.DEPLOYMENT, "Deployment comes before the first turn: leave the turn out.");
        return field.withPhase(phase)
                .withTurn(turn)
                .withDrop(node.or("drop", Side.FIRST, side -> side.constant(Side.class)));
    }

    private Option<Side> toAct(Phase phase) {
        return node.find("to-act").map(side -> {
            side.require(
                    phase == Phase.MOVEMENT || phase == Phase.SHOOTING,
                    "Sides act in turn only in movement and shooting.");
            side.require(duel.isEmpty(), "In a duel the rules move both sides at once.");
            return side.constant(Side.class);
        });
    }

    private Battlefield duels(Battlefield before) {
        Battlefield field = before.withStakes(duel.isDefined() ? Stakes.HONOUR : Stakes.THE_FIELD);
        Seq<Node> entries = Limits.items(Limits.FIGHTERS, node, "duels");
        for (Node entry : entries) {
            Terms terms = entry.or("terms", duel.getOrElse(Terms.FIRST_BLOOD), word -> word.constant(Terms.class));
            Option<Boolean> saluted = entry.find("saluted").map(Node::flag);
            Battlefield now = field;
            Seq<Fighter> pair = Array.of(Side.values())
                    .flatMap(side -> entry.get(side.seat().name())
                            .oneOf(
                                    "fighter who is free to duel",
                                    now.inPlay(side)
                                            .filter(each -> !each.isApart() && CallingOut.isGentleman(each.member())),
                                    each -> each.member().name()));
            field = pair.size() == 2 ? duelling(field, pair.head(), pair.last(), terms, saluted) : field;
        }
        return duel.isDefined() && entries.isEmpty()
                ? duelling(field, field.fighters().head(), field.fighters().last(), duel.get(), Option.none())
                : field;
    }

    /** Unless the position says, two who are within the distance of a salute have made it. */
    private static Battlefield duelling(
            Battlefield field, Fighter one, Fighter other, Terms terms, Option<Boolean> saluted) {
        boolean met = saluted.getOrElse(field.gap(one, other) < field.figure(Figure.SALUTE));
        return field.with(one.withDuel(Option.some(new Duel(other.id(), terms, met))))
                .with(other.withDuel(Option.some(new Duel(one.id(), terms, met))));
    }

    private static SortedMap<String, Integer> counters(Node object) {
        return TreeMap.ofEntries(
                Limits.VALUES.on(object).map((key, count) -> count.whole(-MOST_COUNTED, MOST_COUNTED)));
    }

    private void check(Battlefield field, Seq<Option<Node>> entries) {
        new PositionCheck(
                        field,
                        (fighter, cause) ->
                                (fighter < 0 ? node : entries.get(fighter).getOrElse(node)).problem(cause))
                .run();
        for (Side side : Side.values()) {
            node.require(
                    field.inPlay(side).exists(fighter -> !fighter.is(Status.LEAVING)),
                    "The " + side.seat() + " side has nobody left to fight.");
        }
    }
}
