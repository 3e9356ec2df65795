package io.github.hasard.joan.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.internal.world.words.Words;
import io.github.hasard.scene.Figures;
import io.github.hasard.scene.Lettering;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Piece.Presence;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;

/** Units as pieces: their figures and tags, and their cards in words. */
final class Units {
    /** Dice count what cards and powers have added this round. Ranges are in hexes. */
    private static final Figures FIGURES = Figures.named(
            "health",
            "attack-black",
            "attack-red",
            "attack-yellow",
            "attack-white",
            "defence-black",
            "defence-red",
            "defence-yellow",
            "defence-white",
            "shot-black",
            "shot-red",
            "shot-yellow",
            "shot-white",
            "range",
            "haste",
            "terror",
            "level",
            "command-units",
            "command-range");

    private static final Card.Shot NO_SHOT = new Card.Shot(CombatDice.NONE, 0, false);
    private static final Card.Command NO_COMMAND = new Card.Command(0, 0, false);

    private Units() {}

    static Piece piece(Unit unit, Seat[] seats, boolean toAct) {
        Card card = unit.card();
        CombatDice attack = card.attack().plus(unit.bonusAttack());
        CombatDice defence = card.defence().plus(unit.bonusDefence());
        Card.Shot shot = card.shot().getOrElse(NO_SHOT);
        Card.Command command = card.command().getOrElse(NO_COMMAND);
        Figures figures = FIGURES.filled(
                        unit.health(),
                        attack.black(),
                        attack.red(),
                        attack.yellow(),
                        attack.white(),
                        defence.black(),
                        defence.red(),
                        defence.yellow(),
                        defence.white(),
                        shot.dice().black(),
                        shot.dice().red(),
                        shot.dice().yellow(),
                        shot.dice().white(),
                        shot.range(),
                        card.haste(),
                        card.terror(),
                        card.level().getOrElse(0),
                        command.units(),
                        command.range())
                .upTo(card.health());
        Option<Area> area = unit.area();
        return Piece.of(
                unit.id().name(),
                Tags.KINDS.get(card.kind().ordinal()),
                card.key(),
                unit.id().title(),
                Tags.side(unit.side()),
                area.isEmpty() ? Option.none() : Option.some(area.get().name()),
                presence(unit.status()),
                figures,
                tags(unit, seats, toAct, shot.arcing()));
    }

    /** How it stands now, then its figures, and what each of its skills, traits and powers does. */
    static Seq<String> text(Unit unit, Seq<Card.Ability> abilities) {
        String bonus = (unit.bonusAttack().isEmpty() ? "" : ", +" + unit.bonusAttack() + " in attack")
                + (unit.bonusDefence().isEmpty() ? "" : ", +" + unit.bonusDefence() + " in defence");
        String used = unit.usedPowers().isEmpty()
                ? ""
                : unit.usedPowers().map(Lettering::title).mkString(". Used: ", ", ", "");
        return figures(unit.card())
                .appendAll(abilities.map(ability -> Lettering.title(ability.name()) + ": " + ability.text()))
                .appendAll(unit.card().upgrade().map(upgrade -> "Next level: " + upgrade.xp() + " XP"))
                .prepend(Prose.capital(Names.words(unit.status())) + ", health " + unit.health() + " of "
                        + unit.card().health() + bonus + used);
    }

    private static Seq<String> figures(Card card) {
        String name =
                card.name() + card.level().map(level -> ", level " + level).getOrElse("") + ": "
                        + Names.words(card.kind()) + ", " + Names.words(card.arm());
        Seq<String> moves = Array.of("Moves " + Prose.count(card.haste(), "area"))
                .appendAll(Option.when(card.terror() > 0, "Terror " + card.terror()));
        return Array.of(name, "Attack: " + dice(card.attack()))
                .appendAll(card.shot()
                        .map(shot -> (shot.arcing() ? "Arcing shot: " : "Shot: ") + dice(shot.dice()) + ", range "
                                + shot.range()))
                .append("Defence: " + dice(card.defence()))
                .append(moves.mkString(", "))
                .appendAll(card.command().map(command -> "Commands " + Words.command(command)));
    }

    private static String dice(CombatDice dice) {
        return dice.isEmpty()
                ? "no dice"
                : Array.of(CombatDie.values())
                        .filter(die -> dice.count(die) > 0)
                        .map(die -> dice.count(die) + " " + Names.of(die))
                        .mkString(", ");
    }

    private static Presence presence(Status status) {
        return switch (status) {
            case STANDING -> Presence.IN_PLAY;
            case RESERVE, HIDDEN, CAPTIVE -> Presence.WAITING;
            case DISRUPTED, WAITING -> Presence.DOWN;
            case DESTROYED -> Presence.GONE;
        };
    }

    private static Seq<String> tags(Unit unit, Seat[] seats, boolean toAct, boolean arcing) {
        Card card = unit.card();
        Array<Skill> skills = unit.skills();
        var tags = new ArrayList<String>(skills.size() + 5);
        tags.add(Tags.STATUSES.get(unit.status().ordinal()));
        tags.add(Tags.ARMS.get(card.arm().ordinal()));
        for (int i = 0; i < skills.size(); i++) {
            tags.add(Tags.SKILLS.get(skills.get(i).ordinal()));
        }
        for (Seat seat : seats) {
            if (unit.obeys(seat)) {
                tags.add(Tags.OBEYS.get(seat.index()));
            }
        }
        if (toAct) {
            tags.add(Tags.TO_ACT);
        }
        if (arcing) {
            tags.add(Tags.ARCING);
        }
        if (!card.abilities().isEmpty() && !unit.usedPowers().isEmpty()) {
            tags.add(Tags.POWER_USED);
        }
        return Array.ofAll(tags);
    }
}
