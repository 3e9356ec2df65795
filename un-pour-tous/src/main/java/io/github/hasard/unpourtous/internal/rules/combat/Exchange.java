package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.dice.Die;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Description;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.world.ActionPart;
import io.github.hasard.unpourtous.internal.world.FieldRoll;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.skirmish.Who;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Trait;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** The dice of one fight: thrown a volley at a time, then open to the Heroes' Panache, then reckoned. */
record Exchange(Seq<FighterId> members, Array<Volley> volleys) {
    /** Made once, so that exact odds list each one's throws once. */
    private static final Array<Roll<Seq<Integer>>> HANDFULS = Array.tabulate(8, Exchange::handful);

    private static Roll<Seq<Integer>> handful(int dice) {
        return Die.D6.times(dice).each();
    }

    /** The step that throws the volley at an index, or what follows the last. */
    Step<World> throwing(int index, boolean opening) {
        return index < volleys.size() ? new Throwing(this, index, opening) : improving(0);
    }

    private Step<World> improving(int member) {
        return member < members.size() ? new Improving(this, member) : new FightResult(this);
    }

    int successes(Fighter owner, Fencing.Stroke stroke, FighterId foe) {
        int successes = 0;
        for (int i = 0; i < volleys.size(); i++) {
            if (volleys.get(i).is(owner.id(), stroke, foe)) {
                successes += volleys.get(i)
                        .faces()
                        .count(face -> Strokes.succeeds(face, owner.profile().fighting()));
            }
        }
        return successes;
    }

    private void tell(ActionPart.Notes notes) {
        notes.fight(members);
        notes.dice(volleys.map(volley ->
                volley.seen(notes.field().fighter(volley.owner()).profile().fighting())));
    }

    private Exchange with(int index, Volley changed) {
        return new Exchange(members, volleys.update(index, changed));
    }

    private static boolean canMend(Fighter owner, int face) {
        int gap = owner.profile().fighting() - face;
        return face != Volley.LOST && gap > 0 && gap <= owner.panache() && face + gap <= Check.SIX;
    }

    private record Throwing(Exchange exchange, int index, boolean opening)
            implements FieldRoll<Seq<Integer>>, ActionPart {
        private Volley volley() {
            return exchange.volleys.get(index);
        }

        @Override
        public String what(Battlefield field) {
            Fighter owner = field.fighter(volley().owner());
            return owner.who() + (volley().stroke() == Fencing.Stroke.ATTACK ? " to attack " : " to parry ")
                    + volley().foe() + ", needing " + owner.profile().fighting();
        }

        @Override
        public Roll<Seq<Integer>> roll(World world) {
            int dice = volley().dice();
            return dice < HANDFULS.size() ? HANDFULS.get(dice) : handful(dice);
        }

        @Override
        public boolean isBetweenActions() {
            return opening;
        }

        @Override
        public Battlefield land(Battlefield field, Throw<Seq<Integer>> thrown, Flow<World> flow) {
            Volley volley = volley();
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
            Battlefield after = field;
            if (volley.weapon().is(Trait.PISTOL)) {
                int pistol = owner.gear().indexOf(Gear.of(volley.weapon()));
                after = Discharge.of(field, owner, pistol, faces.head(), flow);
            }
            int disarms = volley.stroke() == Fencing.Stroke.ATTACK
                    ? faces.count(face -> Disarming.isDealt(field, owner, volley.weapon(), face))
                    : 0;
            Volley fallen = volley.showing(faces.map(face -> kept(field, owner, face)), disarms);
            flow.then(exchange.with(index, fallen).throwing(index + 1, false));
            return after;
        }

        /** A face, with what can no longer matter forgotten, so that like throws lead to one state. */
        private int kept(Battlefield field, Fighter owner, int face) {
            Volley volley = volley();
            if (!Strokes.succeeds(face, owner.profile().fighting())) {
                return canMend(owner, face) && !(face == 1 && volley.weapon().is(Trait.PISTOL)) ? face : Volley.LOST;
            }
            boolean ranked = volley.stroke() == Fencing.Stroke.ATTACK
                    && (Skills.actAt(field, owner, Moment.HITTING_IN_MELEE)
                            || exchange.volleys.count(other -> other.is(volley.owner(), volley.stroke(), volley.foe()))
                                    > 1);
            return ranked ? face : Check.SIX;
        }

        @Override
        public void tell(Notes notes) {
            exchange.tell(notes);
        }
    }

    /** With all the dice on the table, a Hero may buy up a failed one that could change the hits. */
    private record Improving(Exchange exchange, int member)
            implements Question.About, Question.OrPass<Fencing.Improve>, ActionPart {

        @Override
        public FighterId who() {
            return exchange.members.get(member);
        }

        @Override
        public String prompt(Battlefield field) {
            return field.fighter(who()).who() + " may spend Panache on a failed die";
        }

        @Override
        public Description question(Battlefield field) {
            return CombatDecisions.MEND_DIE.describe(named(field));
        }

        @Override
        public boolean isBetweenActions() {
            return false;
        }

        @Override
        public Seq<Fencing.Improve> offers(Battlefield field) {
            Fighter hero = field.fighter(who());
            if (hero.panache() == 0) {
                return Array.empty();
            }
            return exchange.volleys
                    .filter(volley -> volley.owner().equals(who()) && matters(field, hero, volley))
                    .flatMap(volley -> volley.faces()
                            .findLast(face -> canMend(hero, face))
                            .map(face -> new Fencing.Improve(
                                    volley.stroke(),
                                    volley.foe(),
                                    hero.profile().fighting() - face)))
                    .distinct();
        }

        private boolean matters(Battlefield field, Fighter hero, Volley volley) {
            Fighter foe = field.fighter(volley.foe());
            int own = exchange.successes(hero, volley.stroke(), foe.id());
            if (volley.stroke() == Fencing.Stroke.PARRY) {
                return exchange.successes(foe, Fencing.Stroke.ATTACK, hero.id()) > own;
            }
            int mendable = Math.min(hero.panache(), volley.faces().count(face -> canMend(hero, face)));
            return own + mendable > exchange.successes(foe, Fencing.Stroke.PARRY, hero.id());
        }

        @Override
        public World passed(World world, Flow<World> flow) {
            flow.then(exchange.improving(member + 1));
            return world;
        }

        @Override
        public Battlefield answer(Battlefield field, Fencing.Improve improve, Flow<World> flow) {
            Fighter hero = field.fighter(who());
            int fighting = hero.profile().fighting();
            int face = fighting - improve.points();
            int index = exchange.volleys.indexWhere(volley -> volley.is(who(), improve.stroke(), improve.foe())
                    && volley.faces().contains(face));
            flow.emit(new FightEvent.PickedDie(
                    hero.who(), improve.stroke(), field.fighter(improve.foe()).who(), face));
            flow.emit(new TurnEvent.SpentPanache(hero.who(), improve.points(), fighting));
            Volley failed = exchange.volleys.get(index);
            Volley mended = failed.showing(failed.faces().replace(face, fighting), failed.disarms());
            flow.then(new Improving(exchange.with(index, mended), member));
            return field.with(hero.withPanache(hero.panache() - improve.points()));
        }

        @Override
        public void tell(Notes notes) {
            exchange.tell(notes);
        }
    }
}
