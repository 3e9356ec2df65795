package io.github.hasard.joan.internal.world;

import static java.util.Objects.requireNonNull;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Arm;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.UnitEvent.CardTurned;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.CombatDice;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** A unit, with all that the rules track about it. */
public record Piece(
        Recruit recruit,
        Profile profile,
        Allegiance allegiance,
        Status status,
        @Nullable Area place,
        int wounds,
        UnitHistory history)
        implements Unit {

    private static final String MOTIVATION = "motivation";

    /** A fresh unit in reserve. */
    public static Piece of(Recruit recruit, Profile profile, Allegiance allegiance) {
        return new Piece(recruit, profile, allegiance, Status.RESERVE, null, 0, UnitHistory.NONE);
    }

    /** An attacker that is never on the board, such as the Bear. */
    public static Piece phantom(String name, String title, Profile profile, Seat keeper) {
        return of(new Recruit(new UnitId(-1, name, title), "", 0, false), profile, Allegiance.to(keeper));
    }

    @Override
    public UnitId id() {
        return recruit.id();
    }

    @Override
    public Card card() {
        return profile.card();
    }

    @Override
    public Array<Skill> skills() {
        return recruit.gains() == 0
                ? card().skills()
                : card().skills()
                        .appendAll(Array.of(Skill.values()).filter(this::knows))
                        .distinct();
    }

    @Override
    public Side side() {
        return allegiance.side();
    }

    @Override
    public Option<Area> area() {
        return Option.of(place);
    }

    @Override
    public boolean obeys(Seat seat) {
        return (allegiance.masters() >> seat.index() & 1) != 0;
    }

    @Override
    public CombatDice bonusAttack() {
        return history.attack();
    }

    @Override
    public CombatDice bonusDefence() {
        return history.defence();
    }

    @Override
    public Seq<String> usedPowers() {
        if (history.used().isEmpty() && history.spent().isEmpty()) {
            return List.empty();
        }
        return List.of(profile.powers()).reject(power -> power.isReady(this)).map(Power::name);
    }

    /** Its area, which it must have. */
    public Area at() {
        return requireNonNull(place);
    }

    public Seat keeper() {
        return allegiance.keeper();
    }

    public boolean isStanding() {
        return status == Status.STANDING;
    }

    public boolean standsIn(Area area) {
        return status == Status.STANDING && area.equals(place);
    }

    public boolean isEnemyOf(Side side) {
        return side != Side.NEUTRAL && side() == side.enemy();
    }

    public boolean isPreyOf(Side side) {
        return side != Side.NEUTRAL && allegiance.hunter() == side;
    }

    /** Whether either side may attack it. */
    public boolean isAnyonesPrey() {
        return allegiance.hunter() != Side.NEUTRAL;
    }

    public boolean is(Kind kind) {
        return card().kind() == kind;
    }

    public boolean isCavalry() {
        return card().arm() == Arm.CAVALRY;
    }

    public boolean isIn(String group) {
        return recruit.group().equals(group);
    }

    /** Whether its card or its scenario gives it a skill. {@link Skills#has} also counts what others give it. */
    public boolean knows(Skill skill) {
        return ((profile.skills() | recruit.gains()) & Profile.bit(skill)) != 0;
    }

    /** This unit put back by Motivation, on so much health. */
    public Piece motivated(int health) {
        return withHealth(health).with(history.using(MOTIVATION));
    }

    /** Whether it stands where it did at an earlier moment of this round, and has not fallen in between. */
    public boolean hasStoodSince(Piece then) {
        return standsIn(then.at())
                && (history.used().isEmpty()
                        || Lists.count(history.used(), MOTIVATION::equals)
                                == Lists.count(then.history.used(), MOTIVATION::equals));
    }

    public Piece standingIn(Area area) {
        return with(Status.STANDING, area);
    }

    public Piece with(Status next, @Nullable Area area) {
        return new Piece(recruit, profile, allegiance, next, area, wounds, history);
    }

    public Piece withWounds(int next) {
        return new Piece(recruit, profile, allegiance, status, place, next, history);
    }

    /** This unit with no more than so much health left. */
    public Piece withHealth(int health) {
        return withWounds(Math.max(0, card().health() - health));
    }

    /** The news that it has turned to its present card. */
    public CardTurned turned() {
        return new CardTurned(id(), card().attack(), card().defence(), health());
    }

    /** This unit under another title. Its id stays equal. */
    public Piece titled(String title) {
        var id = new UnitId(id().index(), id().name(), title);
        return with(new Recruit(id, recruit.group(), recruit.gains(), recruit.upgrades()));
    }

    public Piece with(Recruit next) {
        return new Piece(next, profile, allegiance, status, place, wounds, history);
    }

    public Piece with(Profile next) {
        return new Piece(recruit, next, allegiance, status, place, wounds, history);
    }

    public Piece with(Allegiance next) {
        return new Piece(recruit, profile, next, status, place, wounds, history);
    }

    public Piece with(UnitHistory next) {
        return new Piece(recruit, profile, allegiance, status, place, wounds, next);
    }

    /** Cheap, since fights on the agenda hold their units, and working out odds hashes every state that it meets. */
    @Override
    public int hashCode() {
        return 31 * id().index() + wounds;
    }
}
