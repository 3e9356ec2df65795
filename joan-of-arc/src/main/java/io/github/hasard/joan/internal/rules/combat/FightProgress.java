package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Agenda;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Underway;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.Hits;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * How a fight stands, read from the steps that are pending. Its lists are made only when they are asked for, since exact
 * odds put it to a bot at every reroll.
 *
 * @param scored beneath a defence roll, what the attack scored. Exact odds share the roll between all scores as long as
 *     nobody looks
 */
public record FightProgress(
        Stage stage,
        Fight fight,
        List<ThrownDie> thrown,
        Hits counted,
        int shields,
        Hits retaliation,
        Agenda<World> scored)
        implements Underway {
    private static final Agenda<World> NOTHING = Agenda.empty();

    /** The attack under way. If one has set off another, as a Push may the Bear's, it is the later. */
    public static Option<Underway> of(World world, Agenda<World> agenda) {
        List<Allocation> unplaced = List.empty();
        for (Agenda<World> rest = agenda; !rest.isEmpty(); rest = rest.rest()) {
            if (rest.top() instanceof CombatStep step) {
                return Option.some(step.progress(world).above(rest.rest()));
            } else if (rest.top() instanceof Allocation allocation) {
                unplaced = unplaced.prepend(allocation);
            } else if (rest.top() instanceof Comparison.Over over) {
                Fight fight = over.fight();
                return Option.some(new FightProgress(
                        Stage.RESULTS,
                        fight,
                        List.empty(),
                        left(unplaced, fight, false),
                        0,
                        left(unplaced, fight, true),
                        NOTHING));
            }
        }
        return Option.none();
    }

    /** A fight in which no die has been thrown. */
    public static FightProgress before(Stage stage, Fight fight) {
        return new FightProgress(stage, fight, List.empty(), Hits.NONE, 0, Hits.NONE, NOTHING);
    }

    /** One of the two rolls, with the dice that lie on the table and those that have been read. */
    static FightProgress rolling(FightRoll roll, Tray tray) {
        RollResult read = tray.read();
        return roll.defending()
                ? new FightProgress(
                        Stage.DEFENCE_ROLL,
                        roll.fight(),
                        tray.dice(),
                        Hits.NONE,
                        read.shields(),
                        read.hits().plus(read.fromTheRock()),
                        NOTHING)
                : new FightProgress(Stage.ATTACK_ROLL, roll.fight(), tray.dice(), read.hits(), 0, Hits.NONE, NOTHING);
    }

    @Override
    public Seat seat() {
        return fight.seat();
    }

    @Override
    public boolean shot() {
        return fight.manner() == Fight.Manner.SHOT;
    }

    @Override
    public Seq<UnitId> attackers() {
        return Lists.map(fight.attackers(), Piece::id);
    }

    @Override
    public Seq<UnitId> defenders() {
        return Lists.map(fight.defenders(), Piece::id);
    }

    @Override
    public Area target() {
        return fight.target();
    }

    @Override
    public List<Cast> dice() {
        return Lists.map(thrown, die -> new Cast(die.unit(), die.pip()));
    }

    @Override
    public Hits hits() {
        return stage == Stage.DEFENCE_ROLL ? ((Scored) scored.top()).hits() : counted;
    }

    private FightProgress above(Agenda<World> beneath) {
        return stage == Stage.DEFENCE_ROLL
                ? new FightProgress(stage, fight, thrown, counted, shields, retaliation, beneath)
                : this;
    }

    private static Hits left(List<Allocation> unplaced, Fight fight, boolean onAttackers) {
        return unplaced.find(it -> it.struck().equals(fight.attackers()) == onAttackers)
                .map(Allocation::hits)
                .getOrElse(Hits.NONE);
    }
}
