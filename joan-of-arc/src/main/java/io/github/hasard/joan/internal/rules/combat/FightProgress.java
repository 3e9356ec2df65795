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

/** How a fight stands, read from the steps that are pending. */
public record FightProgress(
        Stage stage,
        Seat seat,
        boolean shot,
        Seq<UnitId> attackers,
        Seq<UnitId> defenders,
        Area target,
        Seq<Cast> dice,
        Hits hits,
        int shields,
        Hits retaliation)
        implements Underway {

    /** The attack under way. If one has set off another, as a Push may the Bear's, it is the later. */
    public static Option<Underway> of(World world, Agenda<World> agenda) {
        List<Allocation> unplaced = List.empty();
        for (Agenda<World> rest = agenda; !rest.isEmpty(); rest = rest.rest()) {
            if (rest.top() instanceof CombatStep step) {
                Underway now = step.progress(world);
                return Option.some(now.stage() == Stage.DEFENCE_ROLL ? new Defence(now, rest.rest()) : now);
            } else if (rest.top() instanceof Allocation allocation) {
                unplaced = unplaced.prepend(allocation);
            } else if (rest.top() instanceof Comparison.Over over) {
                Fight fight = over.fight();
                return Option.some(of(
                        Stage.RESULTS,
                        fight,
                        List.empty(),
                        left(unplaced, fight, false),
                        0,
                        left(unplaced, fight, true)));
            }
        }
        return Option.none();
    }

    /** A fight in which no die has been thrown. */
    public static Underway before(Stage stage, Fight fight) {
        return of(stage, fight, List.empty(), Hits.NONE, 0, Hits.NONE);
    }

    /** One of the two rolls, with the dice that lie on the table and those that have been read. */
    static Underway rolling(FightRoll roll, Tray tray) {
        List<ThrownDie> dice = tray.dice();
        RollResult read = tray.read();
        return roll.defending()
                ? of(
                        Stage.DEFENCE_ROLL,
                        roll.fight(),
                        dice,
                        Hits.NONE,
                        read.shields(),
                        read.hits().plus(read.fromTheRock()))
                : of(Stage.ATTACK_ROLL, roll.fight(), dice, read.hits(), 0, Hits.NONE);
    }

    /**
     * A defence roll. It looks at what the attack scored only when asked, since exact odds can share the roll between
     * all scores as long as nobody does.
     */
    private record Defence(Underway roll, Agenda<World> beneath) implements Underway {
        @Override
        public Stage stage() {
            return roll.stage();
        }

        @Override
        public Seat seat() {
            return roll.seat();
        }

        @Override
        public boolean shot() {
            return roll.shot();
        }

        @Override
        public Seq<UnitId> attackers() {
            return roll.attackers();
        }

        @Override
        public Seq<UnitId> defenders() {
            return roll.defenders();
        }

        @Override
        public Area target() {
            return roll.target();
        }

        @Override
        public Seq<Cast> dice() {
            return roll.dice();
        }

        @Override
        public int shields() {
            return roll.shields();
        }

        @Override
        public Hits retaliation() {
            return roll.retaliation();
        }

        @Override
        public Hits hits() {
            return ((Scored) beneath.top()).hits();
        }
    }

    private static Hits left(List<Allocation> unplaced, Fight fight, boolean onAttackers) {
        return unplaced.find(it -> it.struck().equals(fight.attackers()) == onAttackers)
                .map(Allocation::hits)
                .getOrElse(Hits.NONE);
    }

    private static Underway of(
            Stage stage, Fight fight, List<ThrownDie> dice, Hits hits, int shields, Hits retaliation) {
        return new FightProgress(
                stage,
                fight.seat(),
                fight.manner() == Fight.Manner.SHOT,
                Lists.map(fight.attackers(), Piece::id),
                Lists.map(fight.defenders(), Piece::id),
                fight.target(),
                Lists.map(dice, die -> new Cast(die.unit(), die.pip())),
                hits,
                shields,
                retaliation);
    }
}
