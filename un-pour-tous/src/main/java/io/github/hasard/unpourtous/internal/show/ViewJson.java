package io.github.hasard.unpourtous.internal.show;

import io.github.hasard.data.Json;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Hand;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Skill;

/** A view as JSON, with every length in inches. */
final class ViewJson {
    private ViewJson() {}

    static Json of(SkirmishView view) {
        Battlefield field = view.field();
        Json json = Json.object()
                .with("seat", view.seat())
                .with("turn", field.turn())
                .with("phase", field.phase())
                .with("drop", field.drop().seat())
                .with("actor", view.actor().map(Fighter::id))
                .with("warbands", field.warbands())
                .with("base", Inches.toJson(field.table().scale().base()))
                .with("table", field.rules().write(field.table()).with("litter", field.litter()))
                .with("fighters", field.fighters().map(fighter -> of(view, fighter)));
        return field.counters().isEmpty() ? json : json.with("counters", field.counters());
    }

    private static Json of(SkirmishView view, Fighter fighter) {
        Battlefield field = view.field();
        Member member = fighter.member();
        return Json.object()
                .with("id", fighter.id())
                .with("seat", fighter.side().seat())
                .with("name", member.name())
                .with("type", member.type().key())
                .with("rank", member.rank())
                .with("profile", member.profile())
                .with("skills", member.skills().map(Skill::key))
                .with("armour", member.armour().map(Armour::key))
                .with(
                        "weapons",
                        fighter.gear()
                                .map(gear -> Json.object()
                                        .with("weapon", gear.weapon().key())
                                        .with("load", gear.load())
                                        .with("dropped", gear.dropped())
                                        .with("misfired", gear.misfired())))
                .with("at", fighter.at())
                .with("elevation", Inches.toJson(fighter.elevation()))
                .with("moved", Inches.toJson(fighter.moved()))
                .with("wounds", fighter.wounds())
                .with("panache", fighter.panache())
                .with("faith", fighter.faith())
                .with("pluck", fighter.pluck())
                .with("statuses", fighter.statuses().toSeq())
                .with("foes", field.foes(fighter).map(Fighter::id))
                .with("duel", fighter.duel())
                .with("hand", fighter.grip().map(grip -> Hand.of(field, fighter, grip)))
                .with("split", view.split(fighter.id()).map(Fencing.Split::shares));
    }
}
