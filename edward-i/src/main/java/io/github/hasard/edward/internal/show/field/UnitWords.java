package io.github.hasard.edward.internal.show.field;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Modifier;
import io.github.hasard.edward.internal.rules.field.fighting.Shooting;
import io.github.hasard.edward.internal.rules.field.setup.Entries;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.ByConstant;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures;
import io.github.hasard.edward.internal.world.field.FieldFigures.Arm;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.General;
import io.github.hasard.edward.internal.world.field.Profile;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.ToIntFunction;

/** What is true of a unit, a general or the ground: as tags for programs, and in words for people. */
final class UnitWords {
    /** Something that may be true of a unit. Those that pass are said beside its name; the rest are on its card. */
    private record Mark(String tag, boolean passing, java.util.function.BiPredicate<Field, Body> holds) {}

    private static final Seq<Mark> MARKS = Array.of(
            new Mark("mounted", false, (field, body) -> body.type().isMounted()),
            new Mark("archers", false, (field, body) -> body.type().missile().archers()),
            new Mark("skirmishers", false, (field, body) -> body.type().isSkirmisher()),
            new Mark("engine", false, (field, body) -> body.type().isEngine()),
            new Mark("pikes", false, (field, body) -> body.type().has(Arm.PIKES)),
            new Mark("lance", false, (field, body) -> body.type().has(Arm.LANCE)),
            new Mark("axe", false, (field, body) -> body.type().has(Arm.AXE)),
            new Mark("pavise", false, (field, body) -> body.type().has(Arm.PAVISE)),
            new Mark("engaged", true, (field, body) -> field.bodies().isEngaged(body)),
            new Mark("charging", true, (field, body) -> body.is(Body.CHARGING)),
            new Mark("defending", true, (field, body) -> body.isDefending() && !body.isSchiltron()),
            new Mark("schiltron", true, (field, body) -> body.isSchiltron()),
            new Mark("frenzied", true, (field, body) -> body.isFrenzied()),
            new Mark("weary", true, (field, body) -> body.isWeary()),
            new Mark("rushing", true, (field, body) -> lasts(field, body, Command::advanceTurns)),
            new Mark("halted", true, (field, body) -> lasts(field, body, Command::haltedTurns)),
            new Mark("slowed", true, (field, body) -> lasts(field, body, Command::halfRateTurns)));

    static final Seq<String> TAGS = MARKS.map(Mark::tag);

    private UnitWords() {}

    private static boolean lasts(Field field, Body body, ToIntFunction<Command> turns) {
        return Math.max(1, field.turn())
                <= turns.applyAsInt(field.generalOf(body).command());
    }

    static Seq<String> tags(Field field, Body body) {
        return MARKS.filter(mark -> mark.holds().test(field, body)).map(Mark::tag);
    }

    /** How a unit stands, in a few words. */
    static Seq<String> state(Field field, Body body) {
        if (body.is(Body.GONE)) {
            return Array.of(Names.words(body.status()));
        }
        if (body.isWaiting()) {
            int due = Entries.due(field, body);
            return Array.of(due == General.NOT_YET ? "off the field" : due == 0 ? "to deploy" : "due on turn " + due);
        }
        Ground ground = field.land().ground(body.at());
        return Array.<String>empty()
                .appendAll(Option.when(body.disorder() > 0, "disorder " + body.disorder()))
                .appendAll(MARKS.filter(mark -> mark.passing() && mark.holds().test(field, body))
                        .map(Mark::tag))
                .appendAll(Option.when(field.heroes(body) > 0, Prose.count(field.heroes(body), "hero", "heroes")))
                .appendAll(Option.when(ground != Ground.OPEN, Names.words(ground)));
    }

    /** The lines of a unit's card. */
    static Seq<String> card(Field field, Body body) {
        Profile type = body.type();
        ByConstant<Modifier.Reason> by = field.figures().modifiers();
        return Array.of(
                        Prose.count(body.mustered().stands(), "stand") + ": "
                                + body.mustered().troops().profile() + ".",
                        "Armour " + type.armour() + ", speed " + type.speed() + ", passes morale on "
                                + field.figures().pass().of(body.morale()) + "+.")
                .appendAll(Option.when(
                        type.shoots(),
                        () -> "Shoots " + Prose.count(Shooting.dice(field, body), "die", "dice") + " to "
                                + Prose.count(Shooting.range(field, body), "square") + "."))
                .appendAll(Option.when(
                        type.has(Arm.LANCE), "Lances: " + Prose.signed(by.of(Modifier.Reason.LANCE)) + " in a charge."))
                .appendAll(Option.when(
                        type.has(Arm.AXE), "Axes: " + Prose.signed(by.of(Modifier.Reason.AXE)) + " in close combat."))
                .appendAll(Option.when(
                        type.has(Arm.PIKES),
                        "Pikes: with no disorder they stop a charge of horse, and defend as a schiltron."))
                .appendAll(Option.when(body.isFrenzied(), "Frenzied: it charges unless it has another order."))
                .append("In the command of " + body.general() + ".");
    }

    static String general(FieldSight sight, General general) {
        Field field = sight.world();
        int orders = field.figures().orders().of(general.quality());
        return Names.words(general.quality()) + ", "
                + sight.ordersLeft(general)
                        .map(left -> left + " of " + orders + " orders left")
                        .getOrElse(Prose.count(orders, "order"))
                + ", "
                + field.escort(general.id()).map(unit -> "with " + unit.label()).getOrElse("off the field");
    }

    /** What a ground does; empty if nothing. */
    static String ground(Field field, Ground ground) {
        int cost = field.figures().costs().of(ground);
        return traits(field, ground)
                .prependAll(Option.when(cost > 1, "costs " + cost))
                .mkString(", ");
    }

    static Seq<String> traits(Field field, Ground ground) {
        return Array.of(FieldFigures.Trait.values())
                .filter(trait -> (field.figures().traits().of(ground) & trait.bit()) != 0)
                .map(Names::of);
    }

    /** The moment and the weather. */
    static String caption(Field field) {
        String moment = switch (field.phase()) {
            case TERRAIN -> "Laying the ground";
            case DEPLOYMENT -> "Deployment";
            case OVER -> "Over, on turn " + field.turn();
            default -> "Turn " + field.turn() + " of " + field.get(Figure.TURNS) + ": " + Names.words(field.phase());
        };
        return moment
                + (field.weather() == Weather.FAIR
                        ? ""
                        : ", in " + (field.weather() == Weather.MUD ? "mud" : "a storm"));
    }

    /** The conditions of the card that bear on the battle, as sentences. */
    static Seq<String> conditions(Field field) {
        return field.terms()
                .conditions()
                .zipWithIndex()
                .filter(each -> !each._1.campaign())
                .map(each -> Prose.capital(each._1.effect().describe())
                        + (field.battle().cancelled().contains(each._2 + 1) ? " (cancelled)." : "."));
    }
}
