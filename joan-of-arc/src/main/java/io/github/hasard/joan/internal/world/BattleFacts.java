package io.github.hasard.joan.internal.world;

import io.github.hasard.data.Names;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Battlefield;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.Phase;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.util.ArrayList;

/** Answers the public questions about a world. */
public interface BattleFacts extends Battlefield {

    World world();

    @Override
    default String title() {
        return world().scenario().title();
    }

    @Override
    default Board map() {
        return world().scenario().board();
    }

    @Override
    default Array<Seat> turnOrder() {
        Array<Seat> seats = world().scenario().turnOrder();
        int first = seats.indexOf(world().clock().first());
        return first == 0 ? seats : seats.rotateLeft(first);
    }

    @Override
    default int round() {
        return world().clock().round();
    }

    @Override
    default int rounds() {
        return world().scenario().rounds();
    }

    @Override
    default Phase phase() {
        return world().clock().phase();
    }

    @Override
    default Option<Seat> onTurn() {
        return Option.when(phase() == Phase.TURNS, world().clock().seat());
    }

    @Override
    default Array<Unit> units() {
        return Array.narrow(Array.of(world().pieces()));
    }

    @Override
    default Unit unit(UnitId id) {
        return world().piece(id);
    }

    @Override
    default Array<Unit> unitsIn(Area area) {
        return Array.ofAll(world().at(area, piece -> true));
    }

    @Override
    default Array<Unit> yetToAct() {
        var units = new ArrayList<Unit>();
        for (Actor actor : Lists.each(world().actors())) {
            Piece piece = world().piece(actor.unit());
            if (actor.mayAct() && piece.isStanding()) {
                units.add(piece);
            }
        }
        return Array.ofAll(units);
    }

    @Override
    default boolean holdsOrder(Area area, Seat seat) {
        return world().clock().holdsOrder(area, seat);
    }

    @Override
    default Purse purse(Seat seat) {
        Purse purse = Purse.empty();
        for (Resource resource : Resource.values()) {
            int amount = seat.watches() ? 0 : world().stock(seat, resource);
            purse = amount == 0 ? purse : purse.with(amount, resource);
        }
        return purse;
    }

    @Override
    default int score(Side side) {
        World world = world();
        String how = world.clock().ending().isEmpty()
                ? Objective.LAST_ROUND
                : world.clock().ending();
        int points = 0;
        for (Objective objective : world.scenario().objectives()) {
            points += objective.points(world, side, how);
        }
        return points;
    }

    /** The markers as someone at no seat knows them. */
    @Override
    default Array<Marker> markers() {
        return world().knownTo(Seat.SPECTATOR).markersAsKnown();
    }

    @Override
    default Array<Card.Ability> abilities(UnitId id) {
        Piece piece = world().piece(id);
        return Array.of(Skill.values())
                .filter(skill -> Skills.has(world(), piece, skill))
                .map(skill -> new Card.Ability(
                        Names.of(skill), Skills.describe(skill, world().box().basics())))
                .appendAll(piece.card().abilities());
    }

    @Override
    default Map<String, String> specialRules() {
        return world().rulebook().words();
    }
}
