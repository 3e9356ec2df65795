package io.github.hasard.unpourtous.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.scene.Scene;
import io.github.hasard.unpourtous.internal.show.Cards;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/** What a fighter and a member of a roster have in common as pieces: their sides, their tags and their cards in words. */
final class Members {
    static final Seq<Characteristic> PROFILE = Array.of(Characteristic.values());
    static final Array<String> STATUSES = Array.of(Status.values()).map(Names::of);
    static final Array<String> PHASES = Array.of(Phase.values()).map(phase -> "phase-" + Names.of(phase));
    static final Seq<Side> SIDES = Array.of(Side.values());
    static final String ACTING = "acting";
    static final String ENGAGED = "engaged";
    static final String DUELLING = "duelling";
    static final String CLIMBABLE = "climbable";

    private static final Array<String> RANKS = Array.of(Rank.values()).map(Names::of);
    private static final Seq<String> FIXED =
            PHASES.appendAll(RANKS).appendAll(STATUSES).appendAll(Array.of(ACTING, ENGAGED, DUELLING, CLIMBABLE));

    private Members() {}

    static Option<String> id(Side side) {
        return Option.some(side.seat().side());
    }

    static String colour(Side side) {
        return side == Side.FIRST ? "blue" : "red";
    }

    /** Every base is round, as the rules measure it. The letter on it tells the sides apart. */
    static Scene.Side side(Side side, String name, String headline) {
        return new Scene.Side(side.seat().side(), name, colour(side), "disc", headline);
    }

    /** Skills, weapons and armour are tags under their own keys. */
    static Seq<String> vocabulary(Rulebook rules) {
        var all = new LinkedHashSet<String>(256);
        FIXED.forEach(all::add);
        rules.skills().forEach(skill -> all.add(skill.key()));
        rules.weapons().forEach(weapon -> all.add(weapon.key()));
        rules.armours().forEach(armour -> all.add(armour.key()));
        return Array.ofAll(all);
    }

    /** His rank, skills and armour. */
    static List<String> tags(Member member) {
        var tags = new ArrayList<String>();
        tags.add(RANKS.get(member.rank().ordinal()));
        member.skills().forEach(skill -> tag(tags, skill.key()));
        member.armour().forEach(armour -> tag(tags, armour.key()));
        return tags;
    }

    /** Once, though he may carry two pistols. */
    static void tag(List<String> tags, String tag) {
        if (!tags.contains(tag)) {
            tags.add(tag);
        }
    }

    static Seq<String> text(Member member, Seq<Weapon> weapons) {
        Seq<String> kit = weapons.map(Weapon::name).appendAll(member.armour().map(Armour::name));
        return Array.of(
                        member.type().name() + ", " + Names.words(member.rank()),
                        PROFILE.map(figure -> figure.title() + " " + value(member, figure))
                                .mkString(", "))
                .appendAll(Option.when(!kit.isEmpty(), () -> kit.mkString("Kit: ", ", ", "")))
                .appendAll(Cards.rules(member, weapons).map(rule -> rule._1 + ": " + rule._2))
                .appendAll(Option.when(
                        !member.injuries().isEmpty(), () -> member.injuries().mkString("Injuries: ", ", ", "")));
    }

    static String value(Member member, Characteristic figure) {
        return member.profile().get(figure) + (figure.isTarget() ? "+" : "");
    }
}
