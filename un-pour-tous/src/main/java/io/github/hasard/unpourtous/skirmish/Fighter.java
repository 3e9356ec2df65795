package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** A member of a warband as he stands on the table. Lengths are in hundredths of an inch. */
@Value.Immutable(lazyhash = true)
@Value.Style(visibility = Value.Style.ImplementationVisibility.PACKAGE, overshadowImplementation = true, jdkOnly = true)
public abstract class Fighter {
    private static final Statuses GONE = Statuses.of(Status.OUT_OF_ACTION, Status.DEPARTED);
    private static final Statuses DOWN = GONE.plus(Status.LYING).plus(Status.UNCONSCIOUS);

    Fighter() {}

    static Fighter of(FighterId id, Member member, Point at, int elevation) {
        Profile profile = member.profile();
        return ImmutableFighter.builder()
                .who(new Who(id, member.name()))
                .member(member)
                .at(at)
                .elevation(elevation)
                .statuses(Statuses.NONE)
                .wounds(profile.wounds())
                .panache(profile.panache())
                .faith(profile.faith())
                .pluck(profile.pluck())
                .moved(0)
                .gear(member.weapons().map(Gear::of).toArray())
                .grip(Option.none())
                .flourishes(0)
                .duel(Option.none())
                .victims(0)
                .duelsWon(0)
                .build();
    }

    /** His tag and name. */
    public abstract Who who();

    /** His entry on the roster, with his warband's own special rules added. */
    public abstract Member member();

    /** The centre of his base; where he was last, if he is no longer in play. */
    public abstract Point at();

    /** The height of what he stands on. */
    public abstract int elevation();

    /** What is true of him now. */
    public abstract Statuses statuses();

    /** The wounds that he has left. */
    public abstract int wounds();

    /** The Panache that he has left. */
    public abstract int panache();

    /** The Faith that he has left. */
    public abstract int faith();

    /** His Pluck, less what sermons have taken. */
    public abstract int pluck();

    /** How much of this turn's move he has used. */
    public abstract int moved();

    /** His weapons, with what he has picked up and without what he has thrown. */
    public abstract Seq<Gear> gear();

    /** What he holds, while his fight is being fought. */
    public abstract Option<Grip> grip();

    /** The dice that he has bought with Panache for his next fight. */
    public abstract int flourishes();

    /** The duel that he is in. */
    public abstract Option<Duel> duel();

    /** How many enemies he has put out of action. */
    public abstract int victims();

    /** How many duels he has won. */
    public abstract int duelsWon();

    /** His tag. */
    public final FighterId id() {
        return who().id();
    }

    /** His side. */
    @Value.Derived
    @Value.Auxiliary
    public Side side() {
        return who().id().side();
    }

    /** His stat line as the game began. */
    public final Profile profile() {
        return member().profile();
    }

    /** What his skills and armour give at a moment of the rules. */
    public final int gets(Moment moment) {
        return member().at(moment);
    }

    /** Whether any skill or armour of his acts at a moment of the rules. */
    public final boolean actsAt(Moment moment) {
        return member().at(moment) > 0;
    }

    /** Whether a status is true of him. */
    public final boolean is(Status status) {
        return statuses().has(status);
    }

    /** This fighter with a status. */
    public final Fighter plus(Status status) {
        return withStatuses(statuses().plus(status));
    }

    /** This fighter without a status. */
    public final Fighter minus(Status status) {
        return withStatuses(statuses().minus(status));
    }

    /** Whether he is still on the table. */
    public final boolean isInPlay() {
        return !statuses().hasAny(GONE);
    }

    /** Whether he is on the table and in his senses. */
    public final boolean isAwake() {
        return isInPlay() && !is(Status.UNCONSCIOUS);
    }

    /** Whether he is on the table and on his feet. */
    public final boolean isStanding() {
        return !statuses().hasAny(DOWN);
    }

    /** Whether honour keeps him out of the general fighting: he is in a duel, or leaving after losing one. */
    public final boolean isApart() {
        return duel().isDefined() || is(Status.LEAVING);
    }

    /** The length of his whole move. */
    public final int pace() {
        return Inches.of(profile().move()) / (is(Status.LAMED) ? 2 : 1);
    }

    /** Whether what he has done this turn still lets him shoot a weapon. */
    public final boolean isSteadyFor(Weapon weapon) {
        return weapon.is(Trait.MOVE_OR_FIRE) ? !is(Status.MOVED) : !weapon.is(Trait.HALF_MOVE) || moved() <= pace() / 2;
    }

    @Override
    public final String toString() {
        return who().toString();
    }

    public abstract Fighter withWho(Who who);

    public abstract Fighter withMember(Member member);

    public abstract Fighter withAt(Point at);

    public abstract Fighter withElevation(int elevation);

    public abstract Fighter withStatuses(Statuses statuses);

    public abstract Fighter withWounds(int wounds);

    public abstract Fighter withPanache(int panache);

    public abstract Fighter withFaith(int faith);

    public abstract Fighter withPluck(int pluck);

    public abstract Fighter withMoved(int moved);

    public abstract Fighter withGear(Seq<Gear> gear);

    public abstract Fighter withGrip(Option<Grip> grip);

    public abstract Fighter withFlourishes(int flourishes);

    public abstract Fighter withDuel(Option<Duel> duel);

    public abstract Fighter withVictims(int victims);

    public abstract Fighter withDuelsWon(int duelsWon);
}
