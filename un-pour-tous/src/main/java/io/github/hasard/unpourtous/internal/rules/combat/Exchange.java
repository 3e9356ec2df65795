package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Description;
import io.github.hasard.unpourtous.internal.world.ActionPart;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** The dice of one fight: thrown a volley at a time, then open to the Heroes' Panache, then reckoned. */
record Exchange(Seq<FighterId> members, Array<Volley> volleys) {

    /** The exchange with so many of its volleys thrown, counting one that is in the air. */
    record Progress(Exchange exchange, int thrown) implements Rule, ActionPart {
        Progress showing(Volley fallen) {
            return new Progress(exchange.with(thrown - 1, fallen), thrown);
        }

        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            exchange.goOn(field, thrown, false, flow);
            return field;
        }

        @Override
        public void tell(Notes notes) {
            exchange.tell(notes);
        }
    }

    /** Queues the next throw, or what follows the last. {@code opening} is whether the fight begins with it. */
    void goOn(Battlefield field, int thrown, boolean opening, Flow<World> flow) {
        if (thrown == volleys.size()) {
            flow.then(improving(field, 0));
        } else {
            Volley next = volleys.get(thrown);
            boolean shared = Loops.count(volleys, other -> other.is(next.owner(), next.stroke(), next.foe())) > 1;
            flow.then(new Throwing(next, shared, opening));
            flow.then(new Progress(this, thrown + 1));
        }
    }

    /** The choice of the next member who could mend a die, or else the result. */
    private Step<World> improving(Battlefield field, int from) {
        for (int member = from; member < members.size(); member++) {
            var choice = new Improving(this, member);
            if (!choice.offers(field).isEmpty()) {
                return choice;
            }
        }
        return new FightResult(this);
    }

    int successes(Fighter owner, Fencing.Stroke stroke, FighterId foe) {
        int successes = 0;
        for (int i = 0; i < volleys.size(); i++) {
            if (volleys.get(i).is(owner.id(), stroke, foe)) {
                successes += Loops.count(
                        volleys.get(i).faces(),
                        face -> Strokes.succeeds(face, owner.profile().fighting()));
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

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Exchange that && Loops.same(volleys, that.volleys) && Loops.same(members, that.members);
    }

    /** The exchanges of one fight differ only in their faces. */
    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = 0; i < volleys.size(); i++) {
            hash = 8191 * hash + Loops.hash(volleys.get(i).faces());
        }
        return hash;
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
            Array<Fencing.Improve> offers = Array.empty();
            for (int i = 0; i < exchange.volleys.size() && hero.panache() > 0; i++) {
                Volley volley = exchange.volleys.get(i);
                int face = volley.owner().equals(who()) ? volley.bestToMend(hero) : Volley.LOST;
                if (face != Volley.LOST && matters(field, hero, volley)) {
                    var improve = new Fencing.Improve(
                            volley.stroke(), volley.foe(), hero.profile().fighting() - face);
                    offers = Loops.has(offers, improve) ? offers : offers.append(improve);
                }
            }
            return offers;
        }

        private boolean matters(Battlefield field, Fighter hero, Volley volley) {
            Fighter foe = field.fighter(volley.foe());
            int own = exchange.successes(hero, volley.stroke(), foe.id());
            if (volley.stroke() == Fencing.Stroke.PARRY) {
                return exchange.successes(foe, Fencing.Stroke.ATTACK, hero.id()) > own;
            }
            int mendable = Math.min(hero.panache(), Loops.count(volley.faces(), face -> Volley.canMend(hero, face)));
            return own + mendable > exchange.successes(foe, Fencing.Stroke.PARRY, hero.id());
        }

        @Override
        public World passed(World world, Flow<World> flow) {
            flow.then(exchange.improving(world.field(), member + 1));
            return world;
        }

        @Override
        public Battlefield answer(Battlefield field, Fencing.Improve improve, Flow<World> flow) {
            Fighter hero = field.fighter(who());
            int fighting = hero.profile().fighting();
            int face = fighting - improve.points();
            int index = exchange.volleys.indexWhere(
                    volley -> volley.is(who(), improve.stroke(), improve.foe()) && Loops.has(volley.faces(), face));
            flow.emit(new FightEvent.PickedDie(
                    hero.who(), improve.stroke(), field.fighter(improve.foe()).who(), face));
            flow.emit(new TurnEvent.SpentPanache(hero.who(), improve.points(), fighting));
            Volley failed = exchange.volleys.get(index);
            Volley mended =
                    failed.showing(failed.faces().update(failed.faces().indexOf(face), fighting), failed.disarms());
            Battlefield paid = field.with(hero.withPanache(hero.panache() - improve.points()));
            flow.then(exchange.with(index, mended).improving(paid, member));
            return paid;
        }

        @Override
        public void tell(Notes notes) {
            exchange.tell(notes);
        }
    }
}
