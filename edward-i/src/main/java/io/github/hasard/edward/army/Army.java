package io.github.hasard.edward.army;

import io.github.hasard.data.Json;
import io.github.hasard.edward.internal.world.words.Forms;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** One side's order of battle. Its JSON is an army of a battle file. */
@Value.Immutable(builder = false)
public interface Army extends Json.Writable {
    /** Its size after attrition and before the event, which decides whether Edward may cancel a condition. */
    @Value.Parameter
    int points();

    /** The commander-in-chief's first, then his subordinates'. */
    @Value.Parameter
    Seq<Command> commands();

    /** How many priests it has. */
    @Value.Default
    default int priests() {
        return 0;
    }

    /** The turn on which the priests arrive; 0 if they deploy with the army. */
    @Value.Default
    default int priestsArrivalTurn() {
        return 0;
    }

    /** The banners, crosses and legates that cards have given it. */
    @Value.Default
    default Seq<Relic> relics() {
        return Array.empty();
    }

    /** Its supply wagons. */
    @Value.Default
    default Seq<Wagon> wagons() {
        return Array.empty();
    }

    /** How many inches from the baseline the supply train stands as a fixed camp; none if it deploys as usual. */
    @Value.Default
    default Option<Integer> camp() {
        return Option.none();
    }

    /** The leader of its first command. */
    default Leader commanderInChief() {
        return commands().head().leader();
    }

    /** Every unit, command by command. */
    default Seq<Unit> units() {
        return commands().flatMap(Command::units);
    }

    /** The unit with a number, if it has one. */
    default Option<Unit> unit(int number) {
        return units().find(unit -> unit.number() == number);
    }

    /** Its stands in all. */
    default int stands() {
        return commands().foldLeft(0, (sum, command) -> sum + command.stands());
    }

    /** Every hero, with a unit or not. */
    default int heroes() {
        return commands()
                .foldLeft(
                        0,
                        (sum, command) ->
                                command.units().foldLeft(sum + command.heroes(), (all, unit) -> all + unit.heroes()));
    }

    /** The wagons' capacity in all. */
    default int supply() {
        return wagons().foldLeft(0, (sum, wagon) -> sum + wagon.capacity());
    }

    @Override
    default Json toJson() {
        return Forms.ARMY.write(this);
    }

    /** An army with no priests, relics or wagons. It is checked when a game is given it. */
    static Army of(int points, Command... commands) {
        return ImmutableArmy.of(points, Array.of(commands));
    }

    Army withPoints(int points);

    Army withCommands(Seq<Command> commands);

    Army withPriests(int priests);

    Army withPriestsArrivalTurn(int priestsArrivalTurn);

    Army withRelics(Seq<Relic> relics);

    Army withWagons(Seq<Wagon> wagons);

    Army withCamp(Option<Integer> camp);
}
