package io.github.hasard.unpourtous.internal.show;

import io.github.hasard.data.Json;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Band;
import io.github.hasard.unpourtous.warband.Member;
import io.vavr.control.Option;

/** A field in the form of the option {@code position}, with each fighter given whole. */
public final class PositionJson {
    private PositionJson() {}

    public static Json of(Rulebook rules, Battlefield field) {
        Json json = Json.object()
                .with("turn", Option.when(field.phase() != Phase.DEPLOYMENT, Math.max(1, field.turn())))
                .with("phase", field.phase())
                .with("drop", field.drop())
                .with("warbands", field.warbands())
                .with("only", true);
        for (Side side : Side.values()) {
            json = json.with(
                    side.seat().name(),
                    field.fighters().filter(fighter -> fighter.side() == side).map(fighter -> of(rules, fighter)));
        }
        return json.with(
                        "duels",
                        field.inPlay(Side.FIRST)
                                .flatMap(fighter -> fighter.duel()
                                        .map(duel -> Json.object()
                                                .with("first", fighter.member().name())
                                                .with(
                                                        "second",
                                                        field.fighter(duel.opponent())
                                                                .member()
                                                                .name())
                                                .with("terms", duel.terms())
                                                .with("saluted", duel.saluted()))))
                .with("litter", TableJson.LITTER.list().write(field.litter()))
                .with("counters", field.counters());
    }

    private static Json of(Rulebook rules, Fighter fighter) {
        return RosterJson.MEMBER
                .write(fighter.member().withAbsence(0))
                .with("warband", list(rules, fighter).key())
                .with("at", fighter.at())
                .with("wounds", fighter.is(Status.OUT_OF_ACTION) ? 0 : fighter.wounds())
                .with("panache", fighter.panache())
                .with("faith", fighter.faith())
                .with("pluck", fighter.pluck())
                .with("moved", Inches.toJson(fighter.moved()))
                .with("statuses", fighter.statuses().toSeq())
                .with("weapons", ViewForms.GEAR.list().write(fighter.gear()))
                .with("dice-bought", fighter.flourishes())
                .with("victims", fighter.victims())
                .with("duels-won", fighter.duelsWon());
    }

    /** A list that offers his type, and gives him no skill that he lacks. */
    private static Band list(Rulebook rules, Fighter fighter) {
        Member member = fighter.member();
        return rules.bands()
                .find(band -> (band.types().contains(member.type())
                                || rules.hiredSwords().contains(member.type()))
                        && member.skills()
                                .containsAll(
                                        band.skills().appendAll(member.type().skills())))
                .getOrElseThrow(() -> new IllegalArgumentException(fighter
                        + " cannot be recorded: no warband in the data has his type, with no skill that he lacks."));
    }
}
