package io.github.hasard.unpourtous;

import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.hero;
import static io.github.hasard.unpourtous.Scene.man;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Setup;
import io.github.hasard.unpourtous.campaign.AftermathState;
import io.github.hasard.unpourtous.campaign.AftermathView;
import io.github.hasard.unpourtous.campaign.Campaign;
import io.github.hasard.unpourtous.campaign.Deeds;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.Terms;
import io.github.hasard.unpourtous.table.Feat;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Heading;
import io.github.hasard.unpourtous.table.Litter;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Shape;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.FighterType;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Skill;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/**
 * Rosters, tables and options that are legal by the book's limits, written out here apart from the code that checks
 * them. They shrink towards a lone unarmed leader, a bare table and no options.
 */
public final class Generators {
    private static final Seq<Skill> LEARNABLE =
            RULES.skills().reject(skill -> skill.key().equals("leader"));
    private static final Seq<Weapon> FOR_SALE = RULES.weapons().reject(weapon -> weapon.is(Trait.FOUND));
    private static final Seq<String> NAMES =
            Array.of("Luc", "d'Aubigné", "Gros-Jean", "Le \"Borgne\"", "Œil de Lynx", "Иван");
    private static final Seq<String> INJURIES = Array.of("Leg Wound", "Madness", "Bitter Enmity");

    private Generators() {}

    /** A fighter before he has a warband: numbers pick his type and name from its lists. */
    private record Draft(int type, int name, List<Weapon> weapons, List<Armour> armour, Career career) {}

    private record Career(
            List<Skill> skills, List<Characteristic> advances, List<String> injuries, int experience, boolean absent) {}

    /** A game, shown in a report as the options that make it. */
    public record Case<G extends Game<?, ?>>(G game, Seed seed) {
        @Override
        public String toString() {
            return "revision " + game.setup().revision() + ", " + seed + ", "
                    + game.setup().options();
        }
    }

    private static <T> Arbitrary<T> any(Seq<T> values) {
        return Arbitraries.of(values.toJavaList());
    }

    private static Arbitrary<Integer> upTo(int most) {
        return Arbitraries.integers().between(0, most).withDistribution(RandomDistribution.uniform());
    }

    private static <T> Arbitrary<List<T>> some(Arbitrary<T> each, int most) {
        return each.list().ofMaxSize(most).withSizeDistribution(RandomDistribution.uniform());
    }

    private static Arbitrary<Draft> drafts() {
        Arbitrary<Career> careers = Combinators.combine(
                        some(any(LEARNABLE), 10),
                        some(Arbitraries.of(Characteristic.class), 3),
                        some(any(INJURIES), 1),
                        upTo(20),
                        upTo(7).map(roll -> roll == 7))
                .as(Career::new);
        // Rapiers and pistols come up more often, since duels and many skills need them.
        Seq<Weapon> weapons = FOR_SALE.appendAll(
                Array.of("rapier", "rapier", "pistol", "pistol").map(RULES::weapon));
        return Combinators.combine(
                        upTo(11), upTo(NAMES.size() - 1), some(any(weapons), 4), some(any(RULES.armours()), 1), careers)
                .as(Draft::new);
    }

    private static Member equipped(Member recruit, Draft draft, String band) {
        return Array.ofAll(draft.weapons).foldLeft(recruit.withArmour(Array.ofAll(draft.armour)), (member, weapon) -> {
            boolean barred = (weapon.key().equals("crossbow")
                            && !List.of("adventurers", "plotters").contains(band))
                    || (weapon.is(Trait.TWO_HANDED) && member.weapons().count(held -> held.is(Trait.TWO_HANDED)) == 2);
            return barred ? member : member.carrying(weapon);
        });
    }

    private static Member seasoned(Member member, Career career) {
        Profile profile = Array.ofAll(career.advances)
                .distinct()
                .remove(Characteristic.MOVE)
                .reject(figure -> member.rank() == Rank.HENCHMAN
                        && (figure == Characteristic.PANACHE || figure == Characteristic.FAITH))
                .foldLeft(member.profile(), (better, figure) -> better.improved(figure, 1));
        return Array.ofAll(career.skills)
                .foldLeft(member, Member::knowing)
                .withProfile(profile)
                .withInjuries(Array.ofAll(career.injuries))
                .withExperience(member.experience() + career.experience)
                .withAbsence(career.absent && !member.leads() ? 1 : 0);
    }

    /** A plain man or a Hero of no warband, with any kit, skills and a few advances. His name says which, for a report. */
    public static Arbitrary<Member> men() {
        return Combinators.combine(drafts(), Arbitraries.of(man(), hero(0, 0)))
                .as((draft, base) -> seasoned(equipped(base, draft, "plotters"), draft.career)
                        .withAbsence(0))
                .map(man -> man.withName(man.profile()
                        + Array.<Object>ofAll(man.weapons())
                                .appendAll(man.armour())
                                .appendAll(man.skills())
                                .mkString(" with [", ", ", "]")));
    }

    /** Veteran warbands of up to eight, with hired swords; and one time in four a new one, within its purse. */
    public static Arbitrary<Roster> rosters() {
        return Combinators.combine(any(RULES.bands()), drafts(), some(drafts(), 7), upTo(3), upTo(60))
                .as((band, leader, others, games, treasury) -> {
                    Roster roster = Roster.of("The " + band.name(), band).withGames((games + 1) % 4);
                    roster = enlist(roster, band.types().head(), leader);
                    Seq<FighterType> types =
                            band.types().tail().appendAll(band.types().tail()).appendAll(RULES.hiredSwords());
                    for (Draft draft : others) {
                        roster = enlist(roster, types.get(draft.type % types.size()), draft);
                    }
                    return roster.games() > 0 ? roster.withTreasury(treasury) : atLeastThree(roster);
                });
    }

    private static Roster enlist(Roster roster, FighterType type, Draft draft) {
        Member member =
                Member.recruit(NAMES.get(draft.name) + " " + (roster.members().size() + 1), type);
        if (type.rank() != Rank.HIRED_SWORD) {
            member = equipped(member, draft, roster.band().key());
            member = roster.games() > 0 ? seasoned(member, draft.career) : member;
        }
        boolean full = type.limit()
                .contains(roster.members().count(other -> other.type().equals(type)));
        // A new warband keeps 30 of its 200 écus for the two men whom it may still lack.
        return full || (roster.games() == 0 && roster.cost() + member.cost() > 170) ? roster : roster.plus(member);
    }

    private static Roster atLeastThree(Roster roster) {
        int lacking = 3 - roster.members().count(member -> member.rank() != Rank.HIRED_SWORD);
        return Array.range(0, lacking)
                .foldLeft(
                        roster,
                        (more, i) -> more.plus(Member.recruit(
                                "Recruit " + i, roster.band().types().last())));
    }

    /** Small tables, with any terrain, springs and litter between the two zones. */
    public static Arbitrary<Table> tables() {
        Arbitrary<Point> spots = Combinators.combine(upTo(300), upTo(900)).as((x, y) -> new Point(500 + x, 50 + y));
        Arbitrary<Litter> litter =
                Combinators.combine(Arbitraries.of("stone", "mug"), spots).as(Litter::new);
        return Combinators.combine(
                        upTo(400),
                        upTo(400),
                        some(features(spots), 5),
                        some(litter, 6),
                        some(Combinators.combine(spots, spots).as(Tuple::of), 2))
                .as((wider, deeper, features, things, ropes) -> {
                    Table table = Table.open("A yard", 1600 + wider, 1300 + deeper)
                            .with(features.toArray(Feature[]::new))
                            .withLitter(things.toArray(Litter[]::new));
                    return Array.ofAll(ropes).foldLeft(table, (roped, ends) -> {
                        Table more = roped.withSpring("the rope", ends._1, ends._2);
                        return more.allows(Feat.SPRING, ends._1, ends._2) ? more : roped;
                    });
                });
    }

    private static Arbitrary<Feature> features(Arbitrary<Point> spots) {
        return Combinators.combine(
                        Arbitraries.of(Terrain.class),
                        spots,
                        upTo(270),
                        upTo(270),
                        upTo(275),
                        Arbitraries.of(0, 3, 4, 5),
                        Arbitraries.of(Heading.class),
                        Arbitraries.of(false, true))
                .as((terrain, corner, wider, deeper, higher, cover, rises, odd) -> {
                    boolean stairs = terrain == Terrain.STAIRS;
                    Point far = new Point(
                            corner.x() + (stairs ? 300 : 30 + wider), corner.y() + (stairs ? 300 : 30 + deeper));
                    Shape shape = odd && !stairs
                            ? Shape.of(Array.of(corner, new Point(far.x(), corner.y()), far))
                            : Shape.box(corner, far);
                    return Feature.of(
                                    "the " + Names.words(terrain),
                                    terrain,
                                    shape,
                                    Math.min(25 + higher, stairs ? 250 : 300))
                            .withCover(cover)
                            .withClimbable(terrain == Terrain.PLATFORM && !odd)
                            .withRises(stairs ? rises : Heading.NORTH);
                });
    }

    /** A game with some of its rulings switched, and other options that are given. */
    private static <G extends Game<?, ?>> Arbitrary<Case<G>> cases(
            G game, Arbitrary<Json> given, Function<Setup, G> with) {
        Seq<Ruling> rulings =
                Array.of(Ruling.values()).filter(ruling -> game.options().containsKey(Names.of(ruling)));
        return Combinators.combine(
                        given, some(any(rulings), 2), Arbitraries.longs().between(0, 9999))
                .as((options, switched, seed) -> new Case<>(
                        with.apply(game.setup()
                                .withOptions(Array.ofAll(switched)
                                        .foldLeft(
                                                options,
                                                (all, ruling) -> all.with(Names.of(ruling), !RULES.follows(ruling))))),
                        Seed.of(seed)))
                .withoutEdgeCases();
    }

    private static Arbitrary<Json> meetings(Arbitrary<Roster> rosters) {
        return Combinators.combine(rosters, rosters, tables())
                .as((first, second, table) -> Json.object()
                        .with("first", RULES.write(first))
                        .with("second", RULES.write(second))
                        .with("table", RULES.write(table)));
    }

    public static Arbitrary<Case<Skirmish>> skirmishes() {
        return cases(Scene.GAME, meetings(rosters()).map(options -> options.with("turn-limit", 8)), Scene.GAME::with);
    }

    public static Arbitrary<Case<Skirmish>> duels(Terms terms) {
        Skirmish duel = UnPourTous.duel();
        Arbitrary<Roster> armed = rosters().map(roster -> {
            Member leader = roster.leader().get();
            return roster.withGames(1)
                    .updated(leader.withWeapons(leader.weapons().take(3).append(RULES.weapon("rapier"))));
        });
        return cases(duel, meetings(armed).map(options -> options.with("terms", terms)), duel::with);
    }

    public static Arbitrary<Case<Campaign>> campaigns() {
        Campaign campaign = UnPourTous.campaign();
        return cases(
                campaign,
                meetings(rosters()).map(options -> options.with("games", 2).with("turn-limit", 4)),
                campaign::with);
    }

    /** The steps after any game that a roster could have played. */
    public static Arbitrary<Case<Game<AftermathState, AftermathView>>> aftermaths() {
        Arbitrary<Deeds> deeds = Combinators.combine(Arbitraries.of(false, true), upTo(5), upTo(4))
                .as((fell, lamed, victims) ->
                        Deeds.none().withOutOfAction(fell).withLamed(lamed == 5).withVictims(victims));
        var steps = UnPourTous.aftermath();
        return cases(
                steps,
                Combinators.combine(
                                rosters(), Arbitraries.of(Report.defeat(), Report.victory()), upTo(400), some(deeds, 8))
                        .as((roster, result, renown, done) -> Json.object()
                                .with("roster", RULES.write(roster))
                                .with(
                                        "report",
                                        roster.members()
                                                .filter(member -> member.absence() == 0)
                                                .zip(done)
                                                .foldLeft(
                                                        result.against(renown),
                                                        (report, each) -> report.with(each._1.name(), each._2)))),
                steps::with);
    }
}
