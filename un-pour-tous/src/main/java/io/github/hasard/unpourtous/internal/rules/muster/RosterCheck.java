package io.github.hasard.unpourtous.internal.rules.muster;

import io.github.hasard.data.Names;
import io.github.hasard.data.Problem;
import io.github.hasard.unpourtous.internal.world.words.Labels;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Band;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.FighterType;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;

/** The rules of recruiting. Every one is tried, so that a player learns of all his mistakes at once. */
public record RosterCheck(Rulebook rules, Roster roster, Faults faults) {
    private static final int WHOLE_WARBAND = -1;

    /** Where broken rules go, each with the index of the member at fault, or a negative one. */
    public interface Faults {
        void add(int member, String cause);
    }

    /** The largest warband that recruiting could make. */
    public static int mostFighters(Rulebook rules) {
        return rules.get(Figure.MOST_MEMBERS)
                + rules.hiredSwords()
                        .map(type -> type.limit().getOrElse(1))
                        .sum()
                        .intValue();
    }

    /** Every rule that a roster breaks. */
    public static Seq<Problem> problems(Rulebook rules, Roster roster) {
        var problems = new ArrayList<Problem>();
        Faults noted =
                (member, cause) -> problems.add(new Problem("", member < 0 ? "" : "members[" + member + "]", cause));
        new RosterCheck(rules, roster, noted).run(true);
        return Array.ofAll(problems);
    }

    /** Whether a member may have his weapons and armour in a warband of some list. */
    public static boolean mayCarry(Rulebook rules, Band band, Member member) {
        var faults = new ArrayList<String>();
        new RosterCheck(rules, Roster.of(band.name(), band, member), (index, cause) -> faults.add(cause))
                .checkKit(0, member);
        return faults.isEmpty();
    }

    /** Checks everything; but says that nobody is missing only if every member is known. */
    public void run(boolean whole) {
        Seq<Member> members = roster.members();
        for (int i = 0; i < members.size(); i++) {
            checkMember(i, members.get(i));
            checkKit(i, members.get(i));
        }
        require(Labels.isName(roster.name()), "A warband's name is one short line of plain text.");
        checkLimits();
        int own = members.count(member -> member.rank() != Rank.HIRED_SWORD);
        int fewest = isNew() ? rules.get(Figure.FEWEST_MEMBERS) : 0;
        int leaders = members.count(Member::leads);
        require(!whole || own >= fewest, "A new warband has at least " + fewest + " members, not " + own + ".");
        atMost(own, Figure.MOST_MEMBERS, "members, hired swords aside");
        atMost(members.count(member -> member.rank() == Rank.HERO), Figure.MOST_HEROES, "Heroes");
        require(leaders <= 1, "A warband has one leader, not " + leaders + ".");
        require(!whole || leaders > 0 || own == 0, "The warband needs a leader: " + leaderNeeded() + ".");
        int purse = rules.get(Figure.PURSE);
        require(
                !isNew() || roster.cost() <= purse,
                "The warband costs " + roster.cost() + " écus, and a new one has " + purse + " to spend.");
        require(roster.treasury() >= 0, "A warband cannot be in debt.");
        require(
                !isNew() || roster.treasury() == 0,
                "A new warband has only what is left of the purse: give the games of one that has a treasury.");
    }

    private boolean isNew() {
        return roster.games() == 0;
    }

    private String leaderNeeded() {
        return isNew()
                ? "one "
                        + roster.band()
                                .types()
                                .filter(FighterType::leads)
                                .map(FighterType::name)
                                .mkString()
                : "one member with the Leader skill";
    }

    private void checkLimits() {
        for (FighterType type : roster.members().map(Member::type).distinct()) {
            int count = roster.members().count(member -> member.type().equals(type));
            int limit = type.limit().getOrElse(count);
            require(count <= limit, type.name() + ": a warband may have " + limit + ", not " + count + ".");
        }
    }

    private void checkMember(int index, Member member) {
        FighterType type = member.type();
        require(index, Labels.isName(member.name()), "needs a name that is one short line of plain text");
        require(
                index,
                roster.members().indexWhere(other -> Names.same(other.name(), member.name())) == index,
                "has the name of another member");
        require(
                index,
                roster.band().types().contains(type) || rules.hiredSwords().contains(type),
                "is of a type that the " + roster.band().name() + " cannot recruit: " + type.name());
        boolean promoted = type.rank() == Rank.HENCHMAN && member.rank() == Rank.HERO;
        require(
                index,
                member.rank() == type.rank() || promoted,
                "cannot hold the rank of " + Names.words(member.rank()));
        require(
                index,
                member.rank() != Rank.HENCHMAN
                        || (member.profile().panache() <= type.profile().panache()
                                && member.profile().faith() <= type.profile().faith()),
                "is a henchman, and only a Hero gains Panache or Faith: give him the rank of hero");
        Member recruit = Member.recruit(member.name(), type).withArmour(member.armour());
        require(
                index,
                !isNew() || member.equals(recruit.withWeapons(member.weapons())),
                "has a career behind him, which nobody in a new warband has: give the games that it has played");
        for (Characteristic figure : Characteristic.values()) {
            int value = member.profile().get(figure);
            boolean beyond = rules.bestProfile().isWorse(figure, member.profile())
                    && type.profile().isWorse(figure, member.profile());
            require(
                    index,
                    !beyond && value >= figure.least() && value <= figure.most(),
                    "cannot have " + figure.title() + " " + value);
        }
    }

    private void checkKit(int index, Member member) {
        Seq<Weapon> weapons = member.weapons();
        int most = rules.get(Figure.MOST_WEAPONS);
        int mostHeavy = rules.get(Figure.MOST_TWO_HANDED);
        int heavy = weapons.count(weapon -> weapon.is(Trait.TWO_HANDED));
        require(index, weapons.size() <= most, "has " + weapons.size() + " weapons, and may have " + most);
        require(index, heavy <= mostHeavy, "has " + heavy + " two-handed weapons, and may have " + mostHeavy);
        require(index, member.armour().distinct().size() == member.armour().size(), "wears the same armour twice");
        for (Weapon weapon : weapons.distinct()) {
            require(index, !weapon.is(Trait.FOUND), "cannot buy what is not for sale: " + weapon.name());
            require(
                    index,
                    weapon.onlyFor().isEmpty()
                            || weapon.onlyFor().contains(roster.band().key()),
                    "cannot carry a " + weapon.name() + ", which is only for "
                            + weapon.onlyFor().mkString(" and "));
        }
        if (member.rank() == Rank.HIRED_SWORD) {
            Seq<Weapon> extras = member.type().extras();
            Seq<Weapon> odd = member.type().kit().appendAll(extras).foldLeft(weapons, Seq::remove);
            require(
                    index,
                    odd.isEmpty() && member.armour().isEmpty(),
                    "brings his own kit, and takes nothing more"
                            + (extras.isEmpty() ? "" : extras.mkString(" but a ", " or a ", "")));
        }
    }

    private void atMost(int count, Figure limit, String what) {
        require(
                count <= rules.get(limit),
                "A warband has at most " + rules.get(limit) + " " + what + ", not " + count + ".");
    }

    private void require(boolean holds, String cause) {
        if (!holds) {
            faults.add(WHOLE_WARBAND, cause);
        }
    }

    private void require(int index, boolean holds, String predicate) {
        if (!holds) {
            faults.add(index, Names.quote(roster.members().get(index).name()) + " " + predicate + ".");
        }
    }
}
