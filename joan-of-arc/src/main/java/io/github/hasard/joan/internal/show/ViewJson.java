package io.github.hasard.joan.internal.show;

import io.github.hasard.data.Json;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.board.Area;

/** A view as JSON, built from the exported queries alone. */
final class ViewJson {

    private ViewJson() {}

    static Json of(BattleView view) {
        return Json.object()
                .with("seat", view.seat())
                .with("title", view.title())
                .with("round", view.round())
                .with("rounds", view.rounds())
                .with("phase", view.phase())
                .with("onTurn", view.onTurn())
                .with(
                        "scores",
                        Json.object().with("french", view.score(Side.FRENCH)).with("english", view.score(Side.ENGLISH)))
                .with(
                        "players",
                        view.turnOrder()
                                .map(seat -> Json.object().with("seat", seat).with("purse", view.purse(seat))))
                .with("hand", view.hand())
                .with("units", view.units().map(unit -> unit(view, unit)))
                .with("yetToAct", view.yetToAct().map(Unit::id))
                .with("areas", view.map().areas().map(area -> area(view, area)))
                .with("markers", view.markers());
    }

    private static Json unit(BattleView view, Unit unit) {
        return Json.object()
                .with("name", unit.id())
                .with("card", unit.card().key())
                .with("side", unit.side())
                .with("obeys", view.turnOrder().filter(unit::obeys))
                .with("status", unit.status())
                .with("area", unit.area())
                .with("health", unit.health())
                .with("bonusAttack", unit.bonusAttack())
                .with("bonusDefence", unit.bonusDefence())
                .with("usedPowers", unit.usedPowers());
    }

    private static Json area(BattleView view, Area area) {
        return Json.object()
                .with("name", area)
                .with("cell", area.cell())
                .with("terrain", area.terrain())
                .with("capacity", area.capacity())
                .with("scenery", area.scenery())
                .with("marks", area.marks())
                .with("neighbours", view.map().neighbours(area))
                .with("orders", view.turnOrder().filter(seat -> view.holdsOrder(area, seat)));
    }
}
