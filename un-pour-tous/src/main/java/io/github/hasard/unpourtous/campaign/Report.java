package io.github.hasard.unpourtous.campaign;

import io.github.hasard.data.Json;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Array;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;

/**
 * How a game went for one warband. Everyone on its roster who had no game to miss took part.
 *
 * @param won whether it won; a draw is not a win
 * @param enemyRenown the other warband's renown, which matters only under the underdog ruling
 * @param deeds by member's name; one who is not named took part and nothing more
 */
public record Report(boolean won, int enemyRenown, SortedMap<String, Deeds> deeds) implements Json.Writable {
    /** A game that was won. */
    public static Report victory() {
        return new Report(true, 0, TreeMap.empty());
    }

    /** A game that was lost or drawn. */
    public static Report defeat() {
        return new Report(false, 0, TreeMap.empty());
    }

    /** What a finished game's field says of one side. */
    public static Report of(Battlefield field, Side side, boolean won) {
        return field.fighters()
                .filter(fighter -> fighter.side() == side)
                .foldLeft(
                        won ? victory() : defeat(),
                        (report, fighter) -> report.with(
                                fighter.member().name(),
                                Deeds.none()
                                        .withOutOfAction(fighter.is(Status.OUT_OF_ACTION))
                                        .withLamed(fighter.is(Status.LAMED))
                                        .withVictims(fighter.victims())
                                        .withDuelsWon(fighter.duelsWon())));
    }

    /** This report with one member's deeds. */
    public Report with(String member, Deeds done) {
        return new Report(won, enemyRenown, done.equals(Deeds.none()) ? deeds.remove(member) : deeds.put(member, done));
    }

    /** This report with some members put out of action. */
    public Report withFallen(String... members) {
        return Array.of(members)
                .foldLeft(
                        this,
                        (report, name) -> report.with(name, report.of(name).withOutOfAction(true)));
    }

    /** This report with how many enemies a member put out of action. */
    public Report withVictims(String member, int victims) {
        return with(member, of(member).withVictims(victims));
    }

    /** This report with the other warband's renown. */
    public Report against(int renown) {
        return new Report(won, renown, deeds);
    }

    /** One member's deeds. */
    public Deeds of(String member) {
        return deeds.getOrElse(member, Deeds.none());
    }

    @Override
    public Json toJson() {
        return Json.object()
                .with("won", won)
                .with("enemy-renown", enemyRenown)
                .with(
                        "members",
                        deeds.toArray()
                                .map(entry -> Json.object()
                                        .with("name", entry._1)
                                        .with("out-of-action", entry._2.outOfAction())
                                        .with("lamed", entry._2.lamed())
                                        .with("victims", entry._2.victims())
                                        .with("duels-won", entry._2.duelsWon())));
    }
}
