package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.chinon.Court;
import io.github.hasard.joan.internal.rules.chinon.LyingDown;
import io.github.hasard.joan.internal.rules.compiegne.Capture;
import io.github.hasard.joan.internal.rules.liberation.Concealment;
import io.github.hasard.joan.internal.rules.liberation.Hideouts;
import io.github.hasard.joan.internal.rules.liberation.Prison;
import io.github.hasard.joan.internal.world.Allegiance;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Power;
import io.github.hasard.joan.internal.world.Profile;
import io.github.hasard.joan.internal.world.Recruit;
import io.github.hasard.joan.internal.world.Scenario;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.UnitHistory;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Reads the units of a position: those of the scenario that it changes, and those that it adds. */
final class PositionUnits {

    private static final int MOST_REACH = 99;

    /** The group of a unit that is held back. Cross-deployment places only units of no group. */
    private static final String HELD_BACK = "held back";

    /** What becomes of the units that a position does not name. */
    private enum Others {
        STAY,
        RESERVE
    }

    private final Scenario scenario;
    private final int round;
    private World world;

    /** The entry of each unit that has one, to blame for a fault. */
    private Map<UnitId, Node> entries = LinkedHashMap.empty();

    private PositionUnits(World world, int round) {
        this.scenario = world.scenario();
        this.round = round;
        this.world = world;
    }

    /** The world with its units and face-down tokens in place. Chinon's tokens decide who the Protagonists are. */
    static World read(Node position, World world, int round) {
        var reader = new PositionUnits(CourtPosition.read(position, world), round);
        position.find("units").forEach(reader::readAll);
        if (position.or("others", Others.STAY, node -> node.constant(Others.class)) == Others.RESERVE) {
            reader.holdBackOthers();
        }
        CourtPosition.check(position, reader.world, reader.entries);
        reader.world = PrisonPosition.read(position, reader.world, reader.entries);
        reader.entries.forEach(reader::checkArea);
        return reader.world;
    }

    private void readAll(Node units) {
        Array<Piece> roster = Array.of(world.pieces());
        ValueReader.table(Limits.UNITS.on(units), (key, node) -> node).forEach((key, node) -> {
            Option<Piece> known = Names.find(key, roster, piece -> piece.id().name());
            if (known.isDefined()) {
                place(node, card(node).map(known.get()::with).getOrElse(known.get()), area(node, 0, 1));
            } else if (node.find("card").isDefined()) {
                add(key, node, units);
            } else {
                node.problem(Names.unknown(
                                "unit", key, roster.map(piece -> piece.id().name()))
                        + " To add a unit, give it a card.");
                node.abandon();
            }
        });
        if (world.pieces().length > roster.size()) {
            world = Titles.toldApart(Array.of(world.pieces())).foldLeft(world, World::with);
        }
    }

    /** A card by its key or, failing that, the first with that printed name. */
    private Option<Profile> card(Node unit) {
        Seq<Profile> cards = scenario.box().profiles().values();
        return unit.find("card")
                .flatMap(node -> Names.find(node.text(), cards, it -> it.card().key())
                        .orElse(() -> cards.find(it -> Names.same(it.card().name(), node.text())))
                        .orElse(() -> node.oneOf("card", cards, it -> it.card().key())));
    }

    private void add(String key, Node node, Node units) {
        Option<Profile> card = card(node).onEmpty(node::abandon);
        int count = node.or("count", 1, n -> n.whole(1, RosterReader.MOST_ALIKE));
        Limits.UNITS.enforce(units, world.pieces().length + count);
        node.require(
                node.find("at").isDefined() || node.find("status").isDefined(), "Say where the new unit is, under at.");
        for (Profile profile : card) {
            String title = node.or("name", profile.card().name(), Node::line);
            Allegiance allegiance = allegiance(node);
            for (int i = 1; i <= count; i++) {
                var id = new UnitId(world.pieces().length, count == 1 ? key : key + "-" + i, title);
                node.require(
                        world.pieces(other -> Words.folded(other.id().name()).equals(Words.folded(id.name())))
                                .isEmpty(),
                        "There is already a unit called " + id.name() + ".");
                place(node, Piece.of(new Recruit(id, "", 0, true), profile, allegiance), area(node, i - 1, count));
            }
        }
    }

    private Allegiance allegiance(Node unit) {
        return RosterReader.allegiance(
                unit,
                scenario.seats(),
                false,
                player -> PositionReader.seat(player, scenario)
                        .getOrElse(scenario.seats().head()));
    }

    /** Where one of an entry's units is. As in a scenario, a list has one area for all, or one for each. */
    private Option<Area> area(Node entry, int index, int count) {
        return entry.find("at").flatMap(at -> {
            Seq<Node> areas = at.json().isArray() ? at.list(item -> item) : List.of(at);
            at.require(
                    areas.size() == 1 || areas.size() == count,
                    count == 1
                            ? "Name one area."
                            : "The count is " + count + ", so name one area for all, or one for each.");
            return areas.isEmpty()
                    ? Option.none()
                    : areas.get(index % areas.size())
                            .oneOf("area", scenario.board().areas(), Area::name);
        });
    }

    private void place(Node node, Piece was, Option<Area> named) {
        Status status =
                node.or("status", named.isDefined() ? Status.STANDING : was.status(), n -> n.constant(Status.class));
        boolean placed = status == Status.STANDING
                || status == Status.HIDDEN
                || status == Status.CAPTIVE
                || (status == Status.DISRUPTED && has(LyingDown.class));
        Option<Area> area = named.orElse(was.area()).filter(any -> placed);
        node.require(!placed || area.isDefined() || node.find("at").isDefined(), "Say where it is, under at.");
        node.require(placed || named.isEmpty(), "A unit with the status " + Names.of(status) + " is in no area.");
        Piece piece = equipped(node, was).with(placed && area.isEmpty() ? Status.RESERVE : status, area.getOrNull());
        entries = entries.put(piece.id(), node);
        world = world.with(
                hurt(node, status == Status.RESERVE && node.find("status").isDefined() ? heldBack(piece) : piece));
        if (piece.status() == Status.HIDDEN) {
            hide(node, piece);
        }
    }

    /** The unit with its player, its skills, and what this round has left on it. */
    private Piece equipped(Node node, Piece piece) {
        Recruit was = piece.recruit();
        long gains = node.or("gains", 0L, n -> Profile.bits(ValueReader.constants(n, Skill.class)));
        UnitHistory history = piece.history().nextRound();
        for (Node boost : node.find("boost")) {
            history = history.boosted(ValueReader.dice(boost, "attack"), ValueReader.dice(boost, "defence"));
        }
        for (Power power : PositionReader.items(node, "used")
                .flatMap(item -> item.oneOf("power", List.of(piece.profile().powers()), Power::name))) {
            history = power.limit() == Power.Frequency.GAME
                    ? history.spending(power.name())
                    : history.using(power.name());
        }
        boolean enlisted = node.find("player").isDefined() || node.find("side").isDefined();
        return piece.with(new Recruit(was.id(), was.group(), was.gains() | gains, was.upgrades()))
                .with(enlisted ? allegiance(node) : piece.allegiance())
                .with(history);
    }

    /** A fallen unit has no health, and its enemy is rewarded if it dies. */
    private Piece hurt(Node node, Piece piece) {
        if (!piece.status().isDisrupted() && piece.status() != Status.DESTROYED) {
            return piece.withWounds(
                    node.or("wounds", 0, n -> n.whole(0, piece.card().health() - 1)));
        }
        node.find("wounds")
                .forEach(wounds -> wounds.problem("A fallen unit has lost all its health, so leave this out."));
        node.require(
                !scenario.rulebook()
                        .rules(SpecialRule.OfHooks.class)
                        .exists(it -> it.rule().equals(new Capture(piece.id()))),
                piece.id() + " would have been captured instead, which ends the battle.");
        return piece.withHealth(0)
                .with(piece.history()
                        .withFelledBy(Option.some(
                                scenario.leader(Side.of(piece.keeper()).enemy()))));
    }

    private void hide(Node node, Piece piece) {
        Option<Concealment> rule = scenario.rulebook()
                .rules(Concealment.class)
                .find(it -> it.able().contains(piece.id()));
        node.require(rule.isDefined(), "No rule of this scenario lets " + piece.id() + " hide.");
        int since = node.or(
                "since",
                round,
                n -> n.whole(
                        Math.max(1, round + 1 - rule.map(Concealment::rounds).getOrElse(round)), round));
        int reach = node.or("reach", 1, n -> n.whole(0, MOST_REACH));
        if (rule.isDefined()) {
            world = Hideouts.join(
                    world, new Hideouts.Band(piece.keeper(), piece.at(), since, List.of(piece.id()), reach));
            node.require(
                    Hideouts.bandOf(world, piece.id()).reach() == reach, "Units that hid together have one reach.");
        }
    }

    /** Protagonists are always in the castle. */
    private void holdBackOthers() {
        Seq<UnitId> protagonists = scenario.rulebook().rules(Court.class).flatMap(Court::protagonists);
        world = world.pieces(piece -> !entries.containsKey(piece.id()) && !protagonists.contains(piece.id()))
                .map(PositionUnits::heldBack)
                .foldLeft(world, World::with);
    }

    private static Piece heldBack(Piece piece) {
        Recruit was = piece.recruit();
        return piece.with(Status.RESERVE, null)
                .with(new Recruit(was.id(), piece.isIn("") ? HELD_BACK : was.group(), was.gains(), was.upgrades()));
    }

    private void checkArea(UnitId id, Node node) {
        Piece piece = world.piece(id);
        if (!piece.isStanding()) {
            return;
        }
        Area area = piece.at();
        List<Piece> here = world.at(area, any -> true);
        List<Piece> enemies = here.filter(other -> other.isEnemyOf(piece.side()));
        boolean shared = scenario.rulebook().sharesAreas()
                || scenario.rulebook()
                        .rules(Prison.class)
                        .exists(prison -> prison.sites().contains(area));
        node.require(
                world.room(area) >= 0,
                area + " has room for only " + (world.room(area) + here.size()) + ", and would hold " + names(here)
                        + ".");
        node.require(shared || enemies.isEmpty(), area + " holds an enemy: " + names(enemies) + ".");
        node.require(!area.isIndoors() || !piece.isCavalry(), "Cavalry cannot be in a building.");
    }

    private boolean has(Class<? extends SpecialRule> rule) {
        return !scenario.rulebook().rules(rule).isEmpty();
    }

    private static String names(List<Piece> pieces) {
        return Words.list(pieces.map(piece -> piece.id().name()));
    }
}
