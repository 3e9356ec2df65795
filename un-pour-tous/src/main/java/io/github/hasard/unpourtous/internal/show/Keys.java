package io.github.hasard.unpourtous.internal.show;

import static io.github.hasard.unpourtous.internal.world.Forms.KEY;

import io.github.hasard.data.Form;
import io.github.hasard.unpourtous.internal.world.Forms;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Skill;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.function.Predicate;

/**
 * The stable keys behind the names that events hold, for one game.
 *
 * @param warbands their names, by side
 */
public record Keys(Rulebook rules, Seq<String> warbands) {
    /** A weapon's or an armour's key, from its name. */
    Form<String> item() {
        return KEY.orNull().of(this::itemKey);
    }

    Form<Option<String>> itemIfAny() {
        return KEY.orNull().of(name -> name.flatMap(this::itemKey));
    }

    Form<String> skill() {
        return KEY.orNull()
                .of(name ->
                        rules.skills().find(skill -> skill.name().equals(name)).map(Skill::key));
    }

    /** The keys of all that a reason names. */
    Form<String> reasons() {
        return Forms.TEXT
                .list()
                .<String>of(this::reasonKeys)
                .help("The keys of skills and armour, house-rule, or the id of a general rule such as two-weapons.");
    }

    Form<Option<String>> side() {
        return Forms.SIDE
                .orNull()
                .<Option<String>>of(name -> name.flatMap(this::sideOf))
                .help("Null for nobody, and between games if both warbands have one name: see the view's aftermath.");
    }

    private Option<String> itemKey(String name) {
        return rules.weapons()
                .find(weapon -> weapon.name().equals(name))
                .map(Weapon::key)
                .orElse(() -> rules.armours()
                        .find(armour -> armour.name().equals(name))
                        .map(Armour::key));
    }

    private Seq<String> reasonKeys(String reason) {
        Predicate<String> named = name -> (" and " + reason + " and ").contains(" and " + name + " and ");
        Seq<String> keys = rules.skills()
                .filter(skill -> named.test(skill.name()))
                .map(Skill::key)
                .appendAll(rules.armours()
                        .filter(armour -> named.test(armour.name()))
                        .map(Armour::key))
                .appendAll(Option.when(reason.endsWith(Skills.HOUSE), "house-rule"));
        return keys.isEmpty() ? Array.of(reason.toLowerCase(Locale.ROOT).replace(' ', '-')) : keys;
    }

    private Option<Side> sideOf(String name) {
        Seq<Side> sides = warbands.zip(Array.of(Side.values()))
                .filter(warband -> name.equals(warband._1)
                        || name.equals(warband._1 + (warband._2 == Side.FIRST ? " (A)" : " (B)")))
                .map(Tuple2::_2);
        return sides.singleOption();
    }
}
