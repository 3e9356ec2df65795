package io.github.hasard.joan.properties;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.game.Ply;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.CombatEvent;
import io.github.hasard.joan.battle.UnitEvent;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Hits;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A reader of the story, who follows each die of an attack from its card to the hits and Shields that are compared. */
final class DiceTally {

    private static final Pattern TURNED = Pattern.compile("a (\\w+) becomes a (\\w+)");

    private final HashMap<UnitId, CombatDice> added = new HashMap<>();
    private final HashMap<UnitId, CombatDice> lost = new HashMap<>();
    private final ArrayList<Face> attack = new ArrayList<>();
    private final ArrayList<Face> defence = new ArrayList<>();
    private ArrayList<Face> latest = attack;
    private boolean shot;

    static <S> void check(Match<S, ?> match, Function<S, Option<World>> table) {
        var tally = new DiceTally();
        S before = match.game().start();
        for (Ply<S> ply : match.history()) {
            for (Event event : ply.transition().events()) {
                tally.read(event, table.apply(before));
            }
            before = ply.transition().state();
        }
    }

    private void read(Event event, Option<World> world) {
        if (event instanceof CombatEvent.Attacked attacked) {
            List.of(added, lost).forEach(HashMap::clear);
            List.of(attack, defence).forEach(ArrayList::clear);
            shot = attacked.shot();
        } else if (event instanceof CombatEvent.DiceAdded more) {
            added.merge(more.unit(), more.dice(), CombatDice::plus);
        } else if (event instanceof CombatEvent.DiceLost fewer) {
            lost.merge(fewer.unit(), fewer.dice(), CombatDice::plus);
        } else if (event instanceof CombatEvent.Rolled rolled
                && rolled.purpose().matches("attack|defence")) {
            latest = rolled.purpose().equals("attack") ? attack : defence;
            rolled.pips().forEach(pip -> latest.add(pip.face()));
            if (rolled.unit().index() >= 0) {
                checkThrow(rolled, world.get().piece(rolled.unit()));
            }
        } else if (event instanceof CombatEvent.Rerolled rerolled) {
            turn(rerolled.was().face(), rerolled.now().face());
        } else if (event instanceof CombatEvent.Counted counted) {
            turn(counted.pip().face(), counted.as());
        } else if (event instanceof UnitEvent.AbilityUsed used) {
            TURNED.matcher(used.effect()).results().forEach(faces -> turn(face(faces.group(1)), face(faces.group(2))));
        } else if (event instanceof CombatEvent.ShieldLost) {
            defence.remove(Face.SHIELD);
        } else if (event instanceof CombatEvent.Compared compared) {
            assertThat(compared.hits()).isEqualTo(List.ofAll(attack).foldLeft(Hits.NONE, Hits::plus));
            if (!compared.hits().isEmpty()) {
                assertThat(compared.shields()).isEqualTo(List.ofAll(defence).count(Face.SHIELD::equals));
            }
        }
    }

    private void checkThrow(CombatEvent.Rolled rolled, Unit unit) {
        CombatDice own = rolled.purpose().equals("defence")
                ? unit.card().defence().plus(unit.bonusDefence())
                : (shot ? unit.card().shot().get().dice() : unit.card().attack()).plus(unit.bonusAttack());
        CombatDice thrown = rolled.pips().map(pip -> CombatDice.of(pip.die())).reduce(CombatDice::plus);
        assertThat(thrown.plus(lost.getOrDefault(unit.id(), CombatDice.NONE)))
                .as(rolled::text)
                .isEqualTo(own.plus(added.getOrDefault(unit.id(), CombatDice.NONE)));
    }

    private void turn(Face from, Face to) {
        latest.set(latest.indexOf(from), to);
    }

    private static Face face(String word) {
        return List.of(Face.values()).find(face -> face.toString().equals(word)).get();
    }
}
