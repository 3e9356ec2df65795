package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.dice.Die;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.world.FieldRoll;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Who;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Trait;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * One volley is thrown. The other dice of the fight wait beneath it, so exact odds throw it once whatever they show.
 *
 * @param shared whether his other weapon makes the same stroke against the same foe
 * @param opening whether the fight begins with it
 */
record Throwing(Volley volley, boolean shared, boolean opening) implements FieldRoll<Seq<Integer>> {
    /** Made once, so that exact odds list each one's throws once. */
    private static final Array<Roll<Seq<Integer>>> HANDFULS = Array.tabulate(8, Throwing::handful);

    private static Roll<Seq<Integer>> handful(int dice) {
        return Die.D6.times(dice).each();
    }

    @Override
    public String what(Battlefield field) {
        Fighter owner = field.fighter(volley.owner());
        return owner.who() + (volley.stroke() == Fencing.Stroke.ATTACK ? " to attack " : " to parry ") + volley.foe()
                + ", needing " + owner.profile().fighting();
    }

    @Override
    public Roll<Seq<Integer>> roll(World world) {
        return volley.dice() < HANDFULS.size() ? HANDFULS.get(volley.dice()) : handful(volley.dice());
    }

    @Override
    public boolean isBetweenActions() {
        return opening;
    }

    @Override
    public Battlefield land(Battlefield field, Throw<Seq<Integer>> thrown, Flow<World> flow) {
        Fighter owner = field.fighter(volley.owner());
        Seq<Integer> faces = thrown.result();
        Who foe = field.fighter(volley.foe()).who();
        flow.emit(new FightEvent.Thrown(
                owner.who(),
                volley.stroke(),
                foe,
                volley.weapon().name(),
                faces,
                owner.profile().fighting()));
        int disarms = volley.stroke() == Fencing.Stroke.ATTACK
                ? Loops.count(faces, face -> Disarming.isDealt(field, owner, volley.weapon(), face))
                : 0;
        var fallen = new Fallen(volley.showing(faces.map(face -> kept(field, owner, face)), disarms));
        if (!volley.weapon().is(Trait.PISTOL)) {
            flow.then(fallen);
            return field;
        }
        // The die is on the table while a misfire is rolled for.
        int pistol = owner.gear().indexOf(Gear.of(volley.weapon()));
        return fallen.apply(Discharge.of(field, owner, pistol, faces.head(), flow), flow);
    }

    /** A face, with what can no longer matter forgotten, so that like throws lead to one state. */
    private int kept(Battlefield field, Fighter owner, int face) {
        if (!Strokes.succeeds(face, owner.profile().fighting())) {
            return Volley.canMend(owner, face) && !(face == 1 && volley.weapon().is(Trait.PISTOL)) ? face : Volley.LOST;
        }
        boolean ranked = volley.stroke() == Fencing.Stroke.ATTACK
                && (shared || Skills.actAt(field, owner, Moment.HITTING_IN_MELEE));
        return ranked ? face : Check.SIX;
    }

    /** The volley joins the dice that wait. */
    private record Fallen(Volley volley) implements Rule {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            flow.then(flow.take(Exchange.Progress.class).showing(volley));
            return field;
        }
    }
}
