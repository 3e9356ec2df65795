package io.github.hasard.edward.army;

import io.github.hasard.data.Json;
import io.github.hasard.edward.internal.world.words.Forms;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.immutables.value.Value;

/** A leader and his troops, with whatever an event has laid on them. Desertion can leave a command with no units. */
@Value.Immutable(builder = false)
public interface Command extends Json.Writable {
    /** Its general. */
    @Value.Parameter
    Leader leader();

    /** Its troops. */
    @Value.Parameter
    Seq<Unit> units();

    /** Heroes who ride with the leader, having no unit. */
    @Value.Default
    default int heroes() {
        return 0;
    }

    /** How it comes to the battle. */
    @Value.Default
    default Deployment deployment() {
        return Deployment.USUAL;
    }

    /** The turn on which it comes on, if its deployment names one; otherwise 0. */
    @Value.Default
    default int arrivalTurn() {
        return 0;
    }

    /** For how many opening turns it must advance or charge. */
    @Value.Default
    default int advanceTurns() {
        return 0;
    }

    /** For how many opening turns it cannot move. It still shoots and fights. */
    @Value.Default
    default int haltedTurns() {
        return 0;
    }

    /** For how many opening turns it moves at half rate. */
    @Value.Default
    default int halfRateTurns() {
        return 0;
    }

    /** Whether it is in a column with no fixed order: on each turn of the battle, its side picks one such to enter. */
    default boolean waitsToBePicked() {
        return deployment() == Deployment.COLUMN && arrivalTurn() == 0;
    }

    /** Its stands in all. */
    default int stands() {
        return units().foldLeft(0, (sum, unit) -> sum + unit.stands());
    }

    @Override
    default Json toJson() {
        return Forms.COMMAND.write(this);
    }

    /** A command that deploys as usual. */
    static Command of(Leader leader, Unit... units) {
        return ImmutableCommand.of(leader, Array.of(units));
    }

    Command withLeader(Leader leader);

    Command withUnits(Seq<Unit> units);

    Command withHeroes(int heroes);

    Command withDeployment(Deployment deployment);

    Command withArrivalTurn(int arrivalTurn);

    Command withAdvanceTurns(int advanceTurns);

    Command withHaltedTurns(int haltedTurns);

    Command withHalfRateTurns(int halfRateTurns);
}
