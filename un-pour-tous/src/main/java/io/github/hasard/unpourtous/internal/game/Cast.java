package io.github.hasard.unpourtous.internal.game;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.game.Staging.Detail;
import io.github.hasard.game.Staging.Kind;
import io.github.hasard.game.Staging.Unit;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Band;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.FighterType;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Skill;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Who may be named in a fight, and what may be said of him: the members of the rosters, and every type of fighter. */
final class Cast {
    static final String COVER = "cover";
    static final String PARRIES = "parries";
    private static final String WOUNDS = "wounds";
    private static final Seq<Status> STATUSES =
            Array.of(Status.CHARGING, Status.FLANKING, Status.LYING, Status.UNCONSCIOUS);
    private static final Seq<Characteristic> FIGURES =
            Array.of(Characteristic.values()).removeAll(Array.of(Characteristic.MOVE, Characteristic.WOUNDS));

    /** @param usual the blades of a type that comes with none */
    private record Part(Kind kind, Band band, Member member, Seq<Weapon> usual) {}

    private final Rulebook rules;
    private final Seq<Part> parts;

    /** A roster that the game was given comes before the ready-made ones, and a member before a type of his name. */
    Cast(Skirmish game) {
        rules = game.rules();
        Seq<Roster> rosters = Array.of("first", "second")
                .flatMap(game.setup().options()::get)
                .filter(Json::isObject)
                .map(rules::readRoster)
                .appendAll(rules.rosters().values());
        Seq<Part> members = rosters.flatMap(roster -> roster.members()
                .map(member -> new Part(new Kind(member.name(), Array.empty()), roster.band(), member, Array.empty())));
        Seq<Part> types = rules.bands()
                .flatMap(band -> band.types().map(type -> recruit(band, type, members)))
                .appendAll(rules.hiredSwords().map(type -> recruit(rules.bands().head(), type, members)));
        parts = members.appendAll(types).distinctBy(part -> part.kind().name());
    }

    /** He is armed as the first of his type on a roster is, or else with a rapier. */
    private Part recruit(Band band, FighterType type, Seq<Part> members) {
        boolean shared = rules.bands().count(other -> other.type(type.key()).isDefined()) > 1;
        var kind = new Kind(
                type.name() + (shared ? " (" + band.key() + ")" : ""),
                Array.of(type.key(), band.key() + " " + type.key()));
        Seq<Weapon> usual = members.find(part -> part.member().type().equals(type))
                .map(part -> part.member().weapons())
                .getOrElse(() -> rules.weapons().filter(weapon -> weapon.key().equals("rapier")))
                .filter(Cast::isBlade);
        return new Part(
                kind, band, Member.recruit(type.name(), type), type.kit().isEmpty() ? usual : Array.empty());
    }

    private static boolean isBlade(Weapon weapon) {
        return weapon.is(Trait.HAND_TO_HAND) && !weapon.isMissile();
    }

    Seq<Kind> kinds() {
        return parts.map(Part::kind);
    }

    Seq<Detail> details() {
        return Array.of(Detail.number(WOUNDS, 0, 9), Detail.number(COVER, 2, 6), Detail.number(PARRIES, 0, 99))
                .appendAll(STATUSES.map(status -> Detail.flag(Names.of(status))))
                .appendAll(rules.weapons().map(it -> new Detail(it.key(), Array.of(it.name()), false, 1, 2)))
                .appendAll(rules.armours().map(armour -> Detail.flag(armour.key(), armour.name())))
                .appendAll(rules.skills().map(skill -> Detail.flag(skill.key(), skill.name())))
                .appendAll(FIGURES.map(figure -> Detail.number(figure.key(), figure.least(), figure.most())));
    }

    /** A unit's entry in a position, all but his place. Blades that are named replace his own. */
    Json entry(Unit unit) {
        Part part = parts.find(it -> it.kind().name().equals(unit.kind())).get();
        Member member = part.member();
        Seq<Weapon> named =
                rules.weapons().flatMap(it -> Array.fill(unit.details().getOrElse(it.key(), 0), it));
        Seq<Weapon> carried = member.weapons()
                .appendAll(part.usual())
                .reject(own -> named.contains(own)
                        || named.contains(rules.fists())
                        || (isBlade(own) && named.exists(Cast::isBlade)))
                .appendAll(named);
        int full = member.profile().wounds();
        Json profile = FIGURES.foldLeft(
                Json.object().with(WOUNDS, full),
                (all, figure) -> all.with(
                        figure.key(),
                        unit.details().getOrElse(figure.key(), member.profile().get(figure))));
        Seq<Status> statuses = STATUSES.filter(status -> unit.has(Names.of(status)))
                .appendAll(Option.when(unit.has(Names.of(Status.FLANKING)), Status.CHARGING));
        Json entry = Json.object()
                .with("name", unit.name())
                .with("warband", part.band().key())
                .with("type", member.type().key())
                .with("rank", member.rank())
                .with("profile", profile)
                .with("weapons", carried.map(Weapon::key).remove(rules.fists().key()))
                .with(
                        "kit",
                        rules.armours()
                                .filter(it ->
                                        unit.has(it.key()) || member.armour().contains(it))
                                .map(Armour::key))
                .with(
                        "skills",
                        member.skills()
                                .appendAll(rules.skills().filter(it -> unit.has(it.key())))
                                .map(Skill::key)
                                .distinct())
                .with(WOUNDS, full - unit.upTo(full - 1, WOUNDS))
                .with("statuses", statuses);
        return unit.details().get(COVER).map(roll -> entry.with(COVER, roll)).getOrElse(entry);
    }
}
