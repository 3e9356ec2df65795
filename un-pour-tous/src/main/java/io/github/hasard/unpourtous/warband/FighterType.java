package io.github.hasard.unpourtous.warband;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** A line of a warband's list, or a hired sword: what a new recruit of that kind costs and can do. */
@Value.Immutable(prehash = true)
@Value.Style(visibility = Value.Style.ImplementationVisibility.PACKAGE, overshadowImplementation = true, jdkOnly = true)
public interface FighterType {
    /** A type with no limit, skills or kit, to refine with the withers. */
    static FighterType of(String key, String name, Rank rank, int cost, Profile profile) {
        return ImmutableFighterType.builder()
                .key(key)
                .name(name)
                .rank(rank)
                .cost(cost)
                .profile(profile)
                .build();
    }

    /** Its name in files and moves. */
    String key();

    /** Its name in print. */
    String name();

    /** The rank that a recruit starts with. */
    Rank rank();

    /** The price of a recruit in écus, or a hired sword's fee. */
    int cost();

    /** The stat line that a recruit starts with. */
    Profile profile();

    /** The most that one warband may have, if there is a limit. */
    @Value.Default
    default Option<Integer> limit() {
        return Option.none();
    }

    /** Its special rules. */
    @Value.Default
    default Seq<Skill> skills() {
        return Array.empty();
    }

    /** The experience that a recruit starts with. */
    @Value.Default
    default int experience() {
        return 0;
    }

    /** The weapons that come with a hired sword's fee. */
    @Value.Default
    default Seq<Weapon> kit() {
        return Array.empty();
    }

    /** The only weapons that may be bought for a hired sword. */
    @Value.Default
    default Seq<Weapon> extras() {
        return Array.empty();
    }

    /** What a hired sword asks after each game, in écus. */
    @Value.Default
    default int retainer() {
        return 0;
    }

    /** What a hired sword adds to the warband's renown. */
    @Value.Default
    default int renown() {
        return 0;
    }

    /** Whether a warband starts with exactly one of these, to lead it. */
    default boolean leads() {
        return skills().exists(skill -> skill.moments().containsKey(Moment.LEADING));
    }

    FighterType withKey(String key);

    FighterType withName(String name);

    FighterType withRank(Rank rank);

    FighterType withCost(int cost);

    FighterType withProfile(Profile profile);

    FighterType withLimit(Option<Integer> limit);

    FighterType withSkills(Seq<Skill> skills);

    FighterType withExperience(int experience);

    FighterType withKit(Seq<Weapon> kit);

    FighterType withExtras(Seq<Weapon> extras);

    FighterType withRetainer(int retainer);

    FighterType withRenown(int renown);
}
