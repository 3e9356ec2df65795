package io.github.hasard.unpourtous.internal.bot;

import io.github.hasard.dice.Distribution;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Event;
import io.github.hasard.game.Move;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.unpourtous.internal.rules.combat.Grips;
import io.github.hasard.unpourtous.internal.rules.combat.Reveal;
import io.github.hasard.unpourtous.internal.rules.combat.Splits;
import io.github.hasard.unpourtous.internal.rules.sequence.Referee;
import io.github.hasard.unpourtous.internal.rules.victory.Victory;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Plays one exchange between two fighters over every fall of the dice, with the rules that play the game. */
public record Rehearsal(Battlefield field, FighterId one, FighterId other) {
    /** The most throws and choices that are played out for one pair of splits: a few seconds, in a small heap. */
    private static final int MOST_STEPS = 300_000;

    private static final Step<World> CURTAIN =
            Effect.end(Victory.result("rehearsal", Option.none(), 0, 0, "The exchange is over."));

    /**
     * How an exchange left the field.
     *
     * @param winner the side that won it; none for a tie
     */
    public record Ending(Battlefield field, Option<Side> winner) {}

    private record Way(Position<World> position, Option<Side> winner) {}

    /** Two engaged fighters, with the weapons that they hold or else their first choice, and no Panache to spend. */
    public static Rehearsal of(Battlefield field, FighterId one, FighterId other) {
        Battlefield armed = field;
        for (FighterId id : Array.of(one, other)) {
            Fighter fighter = field.fighter(id);
            armed = armed.with(fighter.withGrip(
                            fighter.grip().orElse(Grips.of(field, fighter).headOption()))
                    .withPanache(0));
        }
        return new Rehearsal(armed, one, other);
    }

    /** Every split open to one of the two, from the most attacks to the fewest. */
    public Seq<Fencing.Split> splits(FighterId who) {
        return Splits.of(field, who).menu();
    }

    /**
     * What comes of two splits, if Faith is spent against every wound.
     *
     * @throws IllegalArgumentException if the dice can fall in too many ways
     */
    public Distribution<Ending> endings(Fencing.Split first, Fencing.Split second) {
        var world =
                World.of(field).withSecrets(Array.of(new World.Secret(one, first), new World.Secret(other, second)));
        var reveal = new Reveal(Array.of(one, other).sortBy(FighterId::side));
        Distribution<Way> ways =
                Distribution.certain(follow(Position.start(world, Agenda.of(reveal, CURTAIN)), Option.none()));
        int[] steps = {0};
        while (!ways.outcomes().forAll(Rehearsal::isOver)) {
            ways = ways.flatMap(way -> onward(way, steps));
        }
        return ways.map(way -> new Ending(way.position.world().field(), way.winner));
    }

    private static boolean isOver(Way way) {
        return Referee.isSettled(way.position);
    }

    private Distribution<Way> onward(Way way, int[] steps) {
        if (isOver(way)) {
            return Distribution.certain(way);
        }
        Distribution<? extends Move> moves = way.position.turn() instanceof Turn.Chance chance
                ? chance.odds()
                : Distribution.certain(
                        ((Turn.Decision) way.position.turn()).moves().head());
        steps[0] += moves.size();
        if (steps[0] > MOST_STEPS) {
            throw new IllegalArgumentException(
                    "These two have too many dice, Wounds and points of Faith for exact advice:"
                            + " one exchange would take over " + MOST_STEPS
                            + " steps. Ask for advice on dice and Fighting alone.");
        }
        return moves.map(move -> follow(way.position.play(move).get(), way.winner));
    }

    private Way follow(Transition<Position<World>> next, Option<Side> winner) {
        for (Event event : next.events()) {
            if (event instanceof FightEvent.Decided decided) {
                return new Way(
                        next.state(),
                        decided.winner()
                                .map(name -> name.equals(field.warband(Side.FIRST)) ? Side.FIRST : Side.SECOND));
            }
        }
        return new Way(next.state(), winner);
    }
}
