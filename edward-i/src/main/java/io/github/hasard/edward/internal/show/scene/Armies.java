package io.github.hasard.edward.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Arrival;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Deployment;
import io.github.hasard.edward.army.Kind;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.Nationality;
import io.github.hasard.edward.army.Protection;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Training;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.internal.world.Departed;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.scene.Figures;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Piece.Presence;
import io.github.hasard.scene.Scene.Track;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashSet;

/** The commands and units of a battle as pieces, each command before its units, and each army's totals as tracks. */
final class Armies {
    private static final Figures COMMAND = Figures.named(
            "number",
            "quality",
            "stands",
            "heroes",
            "arrival-turn",
            "advance-turns",
            "halted-turns",
            "half-rate-turns");
    private static final Figures UNIT =
            Figures.named("number", "command", "stands", "heroes", "figures", "points", "arrival-turn");

    private static final Array<String> KINDS = spelt("", Kind.values());
    private static final Array<String> MORALES = spelt("", Morale.values());
    private static final Array<String> PROTECTIONS = spelt("", Protection.values());
    private static final Array<String> TRAININGS = spelt("", Training.values());
    private static final Array<String> NATIONS = spelt("nationality-", Nationality.values());
    private static final Array<String> DEPLOYMENTS = spelt("deployment-", Deployment.values());
    private static final String KING = "king";

    static final Seq<String> VOCABULARY = Array.of(KINDS, MORALES, PROTECTIONS, TRAININGS, NATIONS, DEPLOYMENTS)
            .flatMap(tags -> tags)
            .append(KING);

    private Armies() {}

    static Array<String> spelt(String prefix, Enum<?>[] constants) {
        return Array.of(constants).map(constant -> prefix + Names.of(constant));
    }

    static Option<String> id(Side side) {
        return Option.some(side.seat().side());
    }

    static Seq<Piece> pieces(Battle battle) {
        var pieces = new ArrayList<Piece>();
        for (Side side : Side.values()) {
            battle.army(side).commands().forEachWithIndex((command, index) -> {
                pieces.add(command(side, index, command));
                command.units().forEach(unit -> pieces.add(unit(side, index, unit)));
            });
        }
        return Array.ofAll(pieces);
    }

    /** Each piece that has been in the game and is not among those present, as it last stood. */
    static Seq<Piece> gone(Departed departed, Seq<Piece> present) {
        var gone = new ArrayList<Piece>();
        var ids = new HashSet<>(present.map(Piece::id).asJava());
        for (Departed.Former former : departed.latestFirst()) {
            Side side = former.side();
            former.army().commands().forEachWithIndex((command, index) -> {
                if (ids.add(Forms.commandId(side, index))) {
                    gone.add(command(side, index, command));
                }
                command.units()
                        .filter(unit -> ids.add(side.label(unit.number())))
                        .forEach(unit -> gone.add(unit(side, index, unit)));
            });
        }
        return Array.ofAll(gone).map(piece -> piece.withPresence(Presence.GONE).withListed(false));
    }

    /** All are 0 between battles, so that every scene has the same tracks. */
    static Seq<Track> tracks(EdwardView view, Side side) {
        Option<Army> army = view.battle().map(battle -> battle.army(side));
        return Array.of(
                track(side, "points", "Points", army.map(Army::points)),
                track(side, "stands", "Stands", army.map(Army::stands)),
                track(side, "priests", "Priests", army.map(Army::priests)),
                track(side, "relics", "Relics", army.map(it -> it.relics().size())),
                track(side, "supply", "Supply", army.map(Army::supply)),
                track(side, "strength", "Strength", view.strength(side)));
    }

    static Piece command(Side side, int index, Command command) {
        Leader leader = command.leader();
        Array<String> tags = Array.of(DEPLOYMENTS.get(command.deployment().ordinal()));
        return Piece.of(
                Forms.commandId(side, index),
                "command",
                "command",
                Prose.capital(leader.name()),
                id(side),
                Option.none(),
                command.arrivalTurn() > 0 || command.waitsToBePicked() || command.deployment() == Deployment.RESERVE
                        ? Presence.WAITING
                        : Presence.IN_PLAY,
                COMMAND.filled(
                        index + 1,
                        leader.quality().ordinal(),
                        command.stands(),
                        command.heroes(),
                        command.arrivalTurn(),
                        command.advanceTurns(),
                        command.haltedTurns(),
                        command.halfRateTurns()),
                leader.king() ? tags.append(KING) : tags);
    }

    static Piece unit(Side side, int command, Unit unit) {
        Troops troops = unit.troops();
        String label = side.label(unit.number());
        return Piece.of(
                label,
                "unit",
                troops.name(),
                label + " " + troops.name(),
                id(side),
                Option.none(),
                unit.arrival().isDefined() ? Presence.WAITING : Presence.IN_PLAY,
                UNIT.filled(
                        unit.number(),
                        command + 1,
                        unit.stands(),
                        unit.heroes(),
                        troops.figures(),
                        troops.points(),
                        unit.arrival().map(Arrival::turn).getOrElse(0)),
                Array.of(
                        KINDS.get(troops.kind().ordinal()),
                        MORALES.get(troops.morale().ordinal()),
                        PROTECTIONS.get(troops.protection().ordinal()),
                        TRAININGS.get(troops.training().ordinal()),
                        NATIONS.get(troops.nationality().ordinal())));
    }

    private static Track track(Side side, String kind, String name, Option<Integer> value) {
        return Track.of(side.seat().name() + ":" + kind, kind, id(side), name, value.getOrElse(0));
    }
}
