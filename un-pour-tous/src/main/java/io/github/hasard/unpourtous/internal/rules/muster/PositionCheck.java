package io.github.hasard.unpourtous.internal.rules.muster;

import io.github.hasard.data.Names;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Duel;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.table.Litter;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Seq;
import java.util.ArrayList;

/** What must be true of a field for play to begin on it. Each fault is given with the index of its fighter. */
public record PositionCheck(Battlefield field, RosterCheck.Faults faults) {
    private static final int WHOLE_FIELD = -1;

    /** Every fault of a field, as a sentence. */
    public static Seq<String> problems(Battlefield field) {
        var found = new ArrayList<String>();
        new PositionCheck(field, (fighter, cause) -> found.add(cause)).run();
        return Array.ofAll(found);
    }

    public void run() {
        Seq<Fighter> fighters = field.fighters();
        require(WHOLE_FIELD, field.turn() >= 0, "There is no turn " + field.turn() + ".");
        require(WHOLE_FIELD, field.warbands().size() == 2, "A field needs the names of two warbands.");
        if (fighters.isEmpty()) {
            faults.add(WHOLE_FIELD, "A position needs fighters.");
        } else if (!isInOrder(fighters.map(Fighter::id))) {
            faults.add(WHOLE_FIELD, "A field needs the fighters of both sides, in order: A1, A2... B1, B2...");
        } else {
            fighters.forEachWithIndex(this::checkFighter);
        }
        for (Litter litter : field.litter()) {
            Seq<String> keys = field.rules().weapons().map(Weapon::key);
            if (!keys.contains(litter.weapon())) {
                faults.add(WHOLE_FIELD, Names.unknown("weapon", litter.weapon(), keys));
            }
        }
    }

    private static boolean isInOrder(Seq<FighterId> ids) {
        return ids.equals(Array.of(Side.values())
                .flatMap(side -> Array.rangeClosed(1, Math.max(1, ids.count(id -> id.side() == side)))
                        .map(number -> new FighterId(side, number))));
    }

    private void checkFighter(Fighter fighter, int index) {
        LinkedHashMap.of(
                        "wounds", fighter.wounds(),
                        "Panache", fighter.panache(),
                        "Faith", fighter.faith(),
                        "Pluck", fighter.pluck(),
                        "hundredths of an inch moved", fighter.moved(),
                        "dice bought", fighter.flourishes(),
                        "victims", fighter.victims(),
                        "duels won", fighter.duelsWon())
                .forEach((what, count) ->
                        require(index, count >= 0, fighter + " cannot have " + count + " " + what + "."));
        for (Duel duel : fighter.duel()) {
            boolean answered = field.find(duel.opponent())
                    .filter(other -> other.side() != fighter.side())
                    .flatMap(Fighter::duel)
                    .exists(theirs -> theirs.opponent().equals(fighter.id()));
            require(index, answered, fighter + " duels " + duel.opponent() + ", who is no enemy in a duel with him.");
        }
        if (!fighter.isInPlay()) {
            return;
        }
        Table table = field.table();
        Point at = fighter.at();
        require(index, fighter.wounds() != 0, fighter + " has no wounds left, and so must be out of action.");
        require(
                index,
                table.canStand(at) && table.heightAt(at) == fighter.elevation(),
                fighter + " cannot stand at " + at + ".");
        field.fighters()
                .take(index)
                .filter(other ->
                        other.isInPlay() && other.at().isNearLine(table.scale().base(), at, at))
                .forEach(other -> faults.add(index, "The bases of " + other + " and " + fighter + " overlap."));
    }

    private void require(int index, boolean holds, String cause) {
        if (!holds) {
            faults.add(index, cause);
        }
    }
}
