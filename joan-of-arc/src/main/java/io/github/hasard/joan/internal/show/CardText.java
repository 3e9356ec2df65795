package io.github.hasard.joan.internal.show;

import io.github.hasard.joan.army.Arm;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The cards of the units in the battle as text: a line for each card, and then what their skills do. */
final class CardText {

    private CardText() {}

    static Seq<String> of(BattleView view) {
        Array<Unit> units = view.units().filter(unit -> unit.status() != Status.DESTROYED);
        Array<Card.Ability> skills =
                units.flatMap(unit -> skills(view, unit)).distinct().sortBy(Card.Ability::name);
        return units.distinctBy(unit -> Tuple.of(unit.card().key(), unit.skills()))
                .map(unit -> line(unit.card(), unit.skills()))
                .appendAll(Option.when(
                        !skills.isEmpty(), skills.map(CardText::ability).mkString("Skills. ", " ", "")))
                .prepend("Cards (the dice are Black, Red, Yellow and White):")
                .prepend("");
    }

    private static Array<Card.Ability> skills(BattleView view, Unit unit) {
        return view.abilities(unit.id()).removeAll(unit.card().abilities());
    }

    private static String line(Card card, Array<Skill> skills) {
        return card.name()
                + card.level().map(level -> ", level " + level).getOrElse("")
                + List.of(figures(card)).appendAll(skills.map(Words::title)).mkString(": ", ", ", ".")
                + card.abilities().map(ability -> " " + ability(ability)).mkString();
    }

    /** Its dice, and whatever else sets it apart from a plain foot soldier. */
    private static String figures(Card card) {
        return List.of("attack " + card.attack())
                .appendAll(card.shot()
                        .map(shot ->
                                (shot.arcing() ? "arcing shot " : "shot ") + shot.dice() + " at range " + shot.range()))
                .append("defence " + card.defence())
                .appendAll(Option.when(card.arm() == Arm.CAVALRY, "cavalry"))
                .appendAll(Option.when(card.haste() > 1, "moves " + card.haste()))
                .appendAll(Option.when(card.terror() > 0, "Terror " + card.terror()))
                .appendAll(card.command().map(command -> "commands " + Words.command(command)))
                .mkString(", ");
    }

    private static String ability(Card.Ability ability) {
        return Words.title(ability.name()) + ": " + ability.text() + ".";
    }
}
