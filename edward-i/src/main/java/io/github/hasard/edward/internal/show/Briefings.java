package io.github.hasard.edward.internal.show;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Deployment;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.Briefing;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.battle.Terrain;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.Rulings;
import io.github.hasard.edward.internal.world.words.Words;
import io.github.hasard.game.Event;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Locale;
import java.util.function.Function;

/** Writes the sheet for the table, stage by stage. */
public final class Briefings {
    private Briefings() {}

    /** The briefing of a battle whose event has been applied, with the entry point only if the reader knows it. */
    public static Option<Briefing> of(Figures figures, Option<Battle> inHand, Option<EntryPoint> entry) {
        return inHand.filter(Battle::ready).map(battle -> {
            Seq<Briefing.Section> sections = Array.of(
                    card(figures, battle),
                    army(battle, Side.EDWARD),
                    army(battle, Side.OPPONENT),
                    new Briefing.Section("Weather", List.of(Prose.capital(Words.weather(battle.weather())) + ".")),
                    terrain("Before any other terrain", battle, Terrain.Timing.BEFORE_TERRAIN),
                    terrain("After the other terrain", battle, Terrain.Timing.AFTER_TERRAIN),
                    new Briefing.Section("Deployment", bothSides(side -> deployment(battle.army(side), side))),
                    terrain("After deployment", battle, Terrain.Timing.AFTER_DEPLOYMENT),
                    new Briefing.Section("During the battle", duringBattle(figures, battle)),
                    new Briefing.Section(
                            "For the campaign", battle.consequences().map(Event::text)),
                    new Briefing.Section(
                            "Secret from Edward's player",
                            entry.toList().map(point -> "The entry point is " + Words.entry(point) + ".")));
            return new Briefing(
                    "Battle in " + battle.region(),
                    sections.filter(section -> !section.lines().isEmpty()));
        });
    }

    /** The conditions of the card, once it is drawn. */
    static Briefing.Section card(Figures figures, Battle battle) {
        Seq<String> lines = battle.card()
                .toList()
                .flatMap(figures::conditions)
                .zipWithIndex((condition, i) -> (i + 1) + ". "
                        + (battle.cancelled().contains(i + 1) ? "[cancelled] " : "")
                        + (condition.afterRemarriage() && !figures.rulings().firstAceAffectsBattle()
                                ? "[only if he was already married] "
                                : "")
                        + Prose.capital(condition.effect().describe()) + ".");
        return new Briefing.Section("Event " + battle.card().map(Card::toString).getOrElse(""), lines);
    }

    static Briefing.Section army(Battle battle, Side side) {
        Army army = battle.army(side);
        Seq<String> commands = army.commands()
                .zipWithIndex()
                .flatMap(entry -> entry._1
                        .units()
                        .map(unit -> "  " + String.format(Locale.ROOT, "%-4s", side.label(unit.number())) + unit(unit))
                        .prepend("Command " + (entry._2 + 1) + ": " + leader(entry._1)));
        Seq<String> train = List.of(Prose.count(army.priests(), "priest"), Words.wagons(army.wagons()))
                .appendAll(army.relics().map(relic -> "relic: " + Words.relic(relic)));
        String name = side == Side.EDWARD ? "English" : battle.region().enemy();
        return new Briefing.Section(
                name + " army: " + army.points() + " points, " + Prose.count(army.stands(), "stand"),
                commands.append(train.mkString("; ")));
    }

    static String unit(Unit unit) {
        return unit.describe() + " (" + unit.troops().profile() + ")" + heroes(unit.heroes());
    }

    static String leader(Command command) {
        return command.leader().name() + ", " + Names.words(command.leader().quality()) + heroes(command.heroes());
    }

    private static String heroes(int heroes) {
        return heroes == 0 ? "" : ", with " + Prose.count(heroes, "hero", "heroes");
    }

    private static Briefing.Section terrain(String heading, Battle battle, Terrain.Timing timing) {
        return new Briefing.Section(
                heading,
                battle.terrain()
                        .filter(feature -> feature.timing() == timing)
                        .map(feature -> Prose.capital(feature.describe()) + "."));
    }

    private static Seq<String> deployment(Army army, Side side) {
        Seq<String> late = army.units()
                .filter(unit -> unit.arrival().isDefined())
                .map(unit -> "Unit " + side.label(unit.number()) + " stays off the table.");
        return army.camp()
                .toList()
                .map(inches -> Prose.capital(side) + "'s supply train deploys " + inches
                        + "\" from the baseline, as a camp that cannot move."
                        + (army.wagons().isEmpty() ? " With no wagons, a marker stands for it." : ""))
                .appendAll(army.commands()
                        .flatMap(command -> Words.deployment(command).map(how -> of(command) + how + ".")))
                .appendAll(late);
    }

    private static Seq<String> duringBattle(Figures figures, Battle battle) {
        return bothSides(side -> byTurn(figures.rulings(), battle.army(side), side))
                .sortBy(line -> line._1)
                .map(line -> "Turn " + line._1 + ": " + line._2 + ".")
                .prependAll(bothSides(side -> eachTurn(battle.army(side), side)));
    }

    private static Seq<String> eachTurn(Army army, Side side) {
        return army.commands().exists(Command::waitsToBePicked)
                ? List.of("Each turn: " + side
                        + " picks one waiting command, which comes on at the baseline. He names no order beforehand.")
                : List.empty();
    }

    private static Seq<Tuple2<Integer, String>> byTurn(Rulings rulings, Army army, Side side) {
        var lines = new ArrayList<Tuple2<Integer, String>>();
        for (Command command : army.commands()) {
            String name = "the command of " + command.leader().name() + " ";
            Words.movement(command).forEach(rule -> lines.add(Tuple.of(1, name + rule)));
            if (command.deployment() == Deployment.RESERVE) {
                lines.add(Tuple.of(
                        rulings.reservesFromTurn(),
                        name + "rolls a die each turn from now, and comes on at the baseline with "
                                + rulings.reservesRoll() + " or more"));
            } else if (command.arrivalTurn() > 0) {
                lines.add(Tuple.of(
                        command.arrivalTurn(),
                        name + "comes on at "
                                + (command.deployment() == Deployment.MARKED_ENTRY ? "its marker" : "the baseline")));
            }
        }
        for (Unit unit : army.units()) {
            unit.arrival()
                    .forEach(arrival -> lines.add(Tuple.of(
                            arrival.turn(),
                            "unit " + side.label(unit.number()) + " comes on " + Words.entry(side, arrival.entry()))));
        }
        if (army.priests() > 0 && army.priestsArrivalTurn() > 0) {
            lines.add(Tuple.of(army.priestsArrivalTurn(), side + "'s priests come on"));
        }
        return Array.ofAll(lines);
    }

    private static String of(Command command) {
        return "The command of " + command.leader().name() + " ";
    }

    private static <T> Seq<T> bothSides(Function<Side, Seq<T>> lines) {
        return Array.of(Side.values()).flatMap(lines);
    }
}
