package io.github.hasard.edward.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.edward.internal.world.words.Words;
import io.github.hasard.scene.Action;
import io.github.hasard.scene.Figures;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The action under way for the scene, and the secrets that wait to be shown. */
public final class Actions {
    private static final Figures FIGURES =
            Figures.named("condition", "edge", "points-left", "stands-left", "capacity-left");

    private Actions() {}

    /** A sentence on what is half done. */
    private static String text(Underway action) {
        String side = action.side().map(Prose::capital).getOrElse("");
        Seq<String> parts = List.of(
                        action.condition()
                                .map(number -> "Condition " + number + " is being applied.")
                                .getOrElse(""),
                        action.pointsLeft() > 0
                                ? side + " has " + Prose.count(action.pointsLeft(), "point") + " to spend."
                                : "",
                        action.pointsLeft() < 0
                                ? side + " is " + Prose.count(-action.pointsLeft(), "point") + " over."
                                : "",
                        action.standsLeft() > 0
                                ? Prose.count(action.standsLeft(), "stand") + " still to pick"
                                        + (action.picked().isEmpty()
                                                ? "."
                                                : action.picked().mkString(", after ", ", ", "."))
                                : "",
                        action.capacityLeft() > 0
                                ? "A capacity of " + action.capacityLeft() + " is left to allot."
                                : "",
                        action.edge() != 0 ? "Edward rolls at " + Prose.signed(action.edge()) + "." : "")
                .appendAll(
                        action.rolls().map(roll -> Prose.capital(roll.side()) + " has rolled " + roll.total() + "."));
        return parts.reject(String::isEmpty).mkString(" ");
    }

    /** What the seat knows of each secret. The briefing, once there is one, tells the entry point. */
    public static Seq<String> secrets(EdwardView view) {
        Option<String> shift = Option.when(
                view.keepsSecret(Side.EDWARD),
                () -> view.stormShift()
                        .map(by -> "Edward's secret shift of the storm roll: " + Prose.signed(by) + ".")
                        .getOrElse("Edward has secretly chosen how to shift the storm roll."));
        Option<String> entry = Option.when(
                view.keepsSecret(Side.OPPONENT) && view.briefing().isEmpty(),
                () -> view.secretEntry()
                        .map(point -> "The secret entry point is " + Words.entry(point) + ".")
                        .getOrElse("The opponent has secretly noted an entry point."));
        return shift.toArray().appendAll(entry);
    }

    /** In a battle, Edward's commands act against the opponent's. A card acts on what it has picked. */
    static Action of(Underway action, Option<Battle> inHand) {
        Option<Battle> fought = inHand.filter(battle -> action.stage() == Underway.Stage.BATTLE);
        return Action.of(Names.of(action.stage()))
                .withText(text(action))
                .withAttackers(
                        fought.map(battle -> commands(battle, Side.EDWARD)).getOrElse(Array.empty()))
                .withDefenders(fought.map(battle -> commands(battle, Side.OPPONENT))
                        .getOrElse(action.picked().distinct()))
                .withPlaces(Array.of(Names.of(action.region())))
                .withDice(action.rolls()
                        .map(roll -> new Action.Cast(
                                roll.side().seat().side(), roll.dice().toString(), String.valueOf(roll.total()))))
                .withFigures(FIGURES.filled(
                        action.condition().getOrElse(0),
                        action.edge(),
                        action.pointsLeft(),
                        action.standsLeft(),
                        action.capacityLeft()));
    }

    private static Seq<String> commands(Battle battle, Side side) {
        return Array.tabulate(battle.army(side).commands().size(), index -> Forms.commandId(side, index));
    }
}
