package io.github.hasard.joan.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.RoundEvent;
import io.github.hasard.joan.battle.Underway;
import io.github.hasard.joan.combat.Hits;
import io.github.hasard.joan.internal.world.words.Words;
import io.github.hasard.scene.Action;
import io.github.hasard.scene.Figures;
import io.github.hasard.scene.Piece;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/** The attack or the Doom roll under way, as a scene's action. */
final class Actions {

    private static final Figures FIGURES = Figures.named(
            "kills",
            "disrupts",
            "pushes",
            "shields",
            "retaliation-kills",
            "retaliation-disrupts",
            "retaliation-pushes");

    private final BattleView view;
    private final Option<Underway> combat;

    Actions(BattleView view) {
        this.view = view;
        this.combat = view.action();
    }

    /** An attacker that is never on the board, such as the Bear, is a piece for as long as its attack lasts. */
    Option<Piece> hazard() {
        return combat.map(it -> it.attackers().head())
                .filter(unit -> unit.index() < 0)
                .map(unit -> Piece.of(id(unit), "hazard", unit.title())
                        .withType(unit.name())
                        .withPresence(Piece.Presence.WAITING)
                        .withListed(false));
    }

    Option<String> tag() {
        return combat.map(it -> Tags.STAGES.get(it.stage().ordinal()));
    }

    /** A Doom roll within an attack, as for Motivation, adds its die to that attack's. */
    Option<Action> action(boolean withText) {
        Option<Action> action = combat.map(this::attack);
        for (RoundEvent.DoomRolled roll : view.doomDie()) {
            Action within = action.getOrElse(() ->
                    Action.of("doom").withDefenders(roll.unit().map(this::id).toArray()));
            var die = new Action.Cast(
                    roll.unit().map(this::id).getOrElse(roll.seat().side()), "doom", Names.of(roll.face()));
            action = Option.some(within.withDice(within.dice().append(die)));
        }
        return withText ? action.map(it -> it.withText(Words.underWay(view).mkString(" "))) : action;
    }

    private Action attack(Underway now) {
        Hits hits = now.hits();
        Hits back = now.retaliation();
        return Action.of(now.shot() ? "shot" : "melee")
                .withAttackers(now.attackers().map(this::id))
                .withDefenders(now.defenders().map(this::id))
                .withPlaces(Array.of(now.target().name()))
                .withDice(now.dice()
                        .map(die -> new Action.Cast(
                                id(die.unit()),
                                Names.of(die.pip().die()),
                                Names.of(die.pip().face()))))
                .withFigures(FIGURES.filled(
                        hits.kills(),
                        hits.disrupts(),
                        hits.pushes(),
                        now.shields(),
                        back.kills(),
                        back.disrupts(),
                        back.pushes()));
    }

    /** A hazard goes by its name, unless a unit has it. */
    private String id(UnitId unit) {
        return unit.index() < 0 && view.unit(unit.name()).isDefined() ? "hazard:" + unit.name() : unit.name();
    }
}
