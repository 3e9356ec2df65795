package io.github.hasard.unpourtous.warband;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.StringJoiner;
import org.immutables.value.Value;

/** One fighter on a roster: who he is, what he carries and what his career has made of him. */
@Value.Immutable(prehash = true)
@Value.Style(visibility = Value.Style.ImplementationVisibility.PACKAGE, overshadowImplementation = true, jdkOnly = true)
public abstract class Member {
    Member() {}

    /** A new recruit, with no kit but what comes with his type. */
    public static Member recruit(String name, FighterType type) {
        return ImmutableMember.builder()
                .name(name)
                .type(type)
                .rank(type.rank())
                .profile(type.profile())
                .skills(type.skills())
                .weapons(type.kit())
                .experience(type.experience())
                .build();
    }

    /** His name, which no other member of his warband has. */
    public abstract String name();

    /** What he was recruited as. */
    public abstract FighterType type();

    /** His rank now. */
    public abstract Rank rank();

    /** His stat line now, with advances and injuries. */
    public abstract Profile profile();

    /** His type's special rules, the skills that he has learnt and the lasting effects of his injuries. */
    public abstract Seq<Skill> skills();

    /** His weapons. */
    public abstract Seq<Weapon> weapons();

    /** His experience. */
    public abstract int experience();

    /** His armour. */
    @Value.Default
    public Seq<Armour> armour() {
        return Array.empty();
    }

    /** The names of the injuries that have marked him, oldest first. */
    @Value.Default
    public Seq<String> injuries() {
        return Array.empty();
    }

    /** How many of the coming games he must miss. */
    @Value.Default
    public int absence() {
        return 0;
    }

    @Value.Derived
    @Value.Auxiliary
    Totals byMoment() {
        int[] totals = new int[Moment.values().length];
        skills().map(Skill::moments)
                .appendAll(armour().map(Armour::moments))
                .forEach(moments -> moments.forEach((moment, amount) -> totals[moment.ordinal()] += amount));
        return new Totals(totals);
    }

    /** A bare array would be copied each time that it is read. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never leaves this package.
    record Totals(int[] amounts) {}

    /** What his skills and armour give, in all, at a moment of the rules. */
    public final int at(Moment moment) {
        return byMoment().amounts()[moment.ordinal()];
    }

    /** The name of the skill or armour that acts at a moment, or of several. */
    public final String reasonAt(Moment moment) {
        var names = new StringJoiner(" and ");
        for (int i = 0; i < skills().length(); i++) {
            if (skills().get(i).moments().containsKey(moment)) {
                names.add(skills().get(i).name());
            }
        }
        for (int i = 0; i < armour().length(); i++) {
            if (armour().get(i).moments().containsKey(moment)) {
                names.add(armour().get(i).name());
            }
        }
        return names.toString();
    }

    /** Whether he leads his warband. */
    public final boolean leads() {
        return at(Moment.LEADING) > 0;
    }

    /** This member with more weapons. */
    public final Member carrying(Weapon... more) {
        return withWeapons(weapons().appendAll(Array.of(more)));
    }

    /** This member with more armour. */
    public final Member wearing(Armour... more) {
        return withArmour(armour().appendAll(Array.of(more)));
    }

    /** This member with a skill, unless he has it already. */
    public final Member knowing(Skill skill) {
        return skills().contains(skill) ? this : withSkills(skills().append(skill));
    }

    /** What he and his kit cost, in écus. */
    public final int cost() {
        Seq<Weapon> bought = type().kit().foldLeft(weapons(), Seq::remove);
        return type().cost()
                + bought.map(Weapon::cost).sum().intValue()
                + armour().map(Armour::cost).sum().intValue();
    }

    @Override
    public final String toString() {
        return name() + " (" + type().name() + ")";
    }

    public abstract Member withName(String name);

    public abstract Member withType(FighterType type);

    public abstract Member withRank(Rank rank);

    public abstract Member withProfile(Profile profile);

    public abstract Member withSkills(Seq<Skill> skills);

    public abstract Member withWeapons(Seq<Weapon> weapons);

    public abstract Member withExperience(int experience);

    public abstract Member withArmour(Seq<Armour> armour);

    public abstract Member withInjuries(Seq<String> injuries);

    public abstract Member withAbsence(int absence);
}
