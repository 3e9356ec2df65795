package io.github.hasard.unpourtous.warband;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.immutables.value.Value;

/**
 * One player's warband. Any roster can be built; the rulebook's {@code check} says whether it is legal.
 */
@Value.Immutable
@Value.Style(visibility = Value.Style.ImplementationVisibility.PACKAGE, overshadowImplementation = true, jdkOnly = true)
public interface Roster {
    /** A new warband. */
    static Roster of(String name, Band band, Member... members) {
        return ImmutableRoster.builder()
                .name(name)
                .band(band)
                .members(Array.of(members))
                .build();
    }

    /** What the warband calls itself. */
    String name();

    /** The list that it is recruited from. */
    Band band();

    /** Its fighters, hired swords included. */
    Seq<Member> members();

    /** How many games of a campaign it has played. A new warband must fit the starting purse; a veteran need not. */
    @Value.Default
    default int games() {
        return 0;
    }

    /** The écus that a veteran warband has in hand. A new one has what its recruiting left of the purse. */
    @Value.Default
    default int treasury() {
        return 0;
    }

    /** What its members and their kit cost, in écus. */
    default int cost() {
        return members().map(Member::cost).sum().intValue();
    }

    /** The member with a name. */
    default Option<Member> member(String name) {
        return members().find(member -> member.name().equals(name));
    }

    /** Its leader, unless it has lost him and has no Hero left to follow. */
    default Option<Member> leader() {
        return members().find(Member::leads);
    }

    /** This roster with another member. */
    default Roster plus(Member member) {
        return withMembers(members().append(member));
    }

    /** This roster without the member of a name. */
    default Roster without(String name) {
        return withMembers(members().reject(member -> member.name().equals(name)));
    }

    /** This roster with a member in place of his namesake. */
    default Roster updated(Member changed) {
        return withMembers(members().map(member -> member.name().equals(changed.name()) ? changed : member));
    }

    Roster withName(String name);

    Roster withBand(Band band);

    Roster withMembers(Seq<Member> members);

    Roster withGames(int games);

    Roster withTreasury(int treasury);
}
