package io.github.hasard.unpourtous.internal.rules.cards;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.house.Moments;
import io.github.hasard.unpourtous.internal.rules.combat.Casualties;
import io.github.hasard.unpourtous.internal.rules.combat.Disarming;
import io.github.hasard.unpourtous.internal.rules.combat.Hit;
import io.github.hasard.unpourtous.internal.rules.combat.Wound;
import io.github.hasard.unpourtous.internal.rules.morale.PluckTest;
import io.github.hasard.unpourtous.internal.rules.rolls.Topic;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** What a skill or a house rule can do to a fighter. Each hands over to the printed rule for it. */
public final class FighterEffects {
    /** The greatest Strength of a hit, and the most points regained at once. */
    public static final int MOST = 10;

    private FighterEffects() {}

    /** An effect on one fighter, which does nothing if he has left the table. */
    private interface Personal extends Effect<World> {
        Whom who();

        World apply(World world, Fighter fighter, Flow<World> flow);

        @Override
        default World run(World world, Flow<World> flow) {
            return who().in(world)
                    .filter(Fighter::isInPlay)
                    .map(fighter -> apply(world, fighter, flow))
                    .getOrElse(world);
        }
    }

    /** The harm that needs no more said. */
    public enum Harm {
        WOUND("loses a wound"),
        KNOCK_DOWN("is knocked down"),
        KNOCK_OUT("is knocked senseless"),
        LAME("is lamed"),
        SHAKE("loses a point of Pluck"),
        DISARM("drops a weapon"),
        DROP_WEAPONS("drops his weapons");

        private final String words;

        Harm(String words) {
            this.words = words;
        }
    }

    public record Suffer(Whom who, Harm harm) implements Personal {
        @Override
        public World apply(World world, Fighter fighter, Flow<World> flow) {
            FighterId id = fighter.id();
            flow.then(
                    switch (harm) {
                        case WOUND -> counted(world, new Wound(new Hit(id, id, Moments.Cause.OTHER, 0, false)));
                        case KNOCK_DOWN -> change(fighter.isStanding(), id, FieldEvent.Fate.KNOCKED_DOWN);
                        case KNOCK_OUT -> change(fighter.isAwake(), id, FieldEvent.Fate.KNOCKED_OUT);
                        case LAME -> change(!fighter.is(Status.LAMED), id, FieldEvent.Fate.LAMED);
                        case SHAKE ->
                            change(
                                    fighter.pluck() > world.field().figure(Figure.LEAST_PLUCK),
                                    id,
                                    FieldEvent.Fate.SHAKEN);
                        case DISARM -> new Disarming(null, id);
                        case DROP_WEAPONS ->
                            change(!fighter.gear().forAll(Gear::dropped), id, FieldEvent.Fate.DROPPED_ARMS);
                    });
            return world;
        }

        private static Effect<World> change(boolean matters, FighterId who, FieldEvent.Fate fate) {
            return matters ? new StatusChange(who, fate) : Effect.nothing();
        }

        @Override
        public String describe() {
            return who + " " + harm.words;
        }
    }

    /** A hit. If {@code by} is the victim himself, nobody dealt it. */
    public record Strike(Whom by, Whom who, int strength) implements Personal {
        public Strike {
            requireFew("A hit's Strength", strength);
        }

        @Override
        public World apply(World world, Fighter victim, Flow<World> flow) {
            flow.then(counted(
                    world, new Hit(by.in(world).get().id(), victim.id(), Moments.Cause.OTHER, strength, false)));
            return world;
        }

        @Override
        public String describe() {
            return who + " takes a Strength " + strength + " hit";
        }
    }

    public record TestPluck(Whom who, Effect<World> pass, Effect<World> fail) implements Personal {
        @Override
        public World apply(World world, Fighter fighter, Flow<World> flow) {
            flow.then(fighter.isAwake() ? new PluckTest(fighter.id(), Trial.NERVE, Topic.NONE, pass, fail) : fail);
            return world;
        }

        @Override
        public String describe() {
            return PluckTest.words(who, pass, fail);
        }
    }

    public record Regain(Whom who, Characteristic figure, int points) implements Personal {
        /** The figures that a game uses up. */
        public static final Seq<Characteristic> FIGURES =
                Array.of(Characteristic.WOUNDS, Characteristic.PLUCK, Characteristic.PANACHE, Characteristic.FAITH);

        public Regain {
            requireFew("What is regained", points);
            if (!FIGURES.contains(figure)) {
                throw new IllegalArgumentException(
                        "Only Wounds, Pluck, Panache and Faith can be regained, not " + figure.title() + ".");
            }
        }

        @Override
        public World apply(World world, Fighter fighter, Flow<World> flow) {
            return world.with(
                    switch (figure) {
                        case WOUNDS -> fighter.withWounds(raised(fighter, fighter.wounds(), flow));
                        case PLUCK -> fighter.withPluck(raised(fighter, fighter.pluck(), flow));
                        case PANACHE -> fighter.withPanache(raised(fighter, fighter.panache(), flow));
                        default -> fighter.withFaith(raised(fighter, fighter.faith(), flow));
                    });
        }

        private int raised(Fighter fighter, int left, Flow<World> flow) {
            int gain = Math.min(points, fighter.profile().get(figure) - left);
            if (gain <= 0) {
                return left;
            }
            flow.emit(new FieldEvent.Regained(fighter.who(), figure, gain, left + gain));
            return left + gain;
        }

        @Override
        public String describe() {
            return who + " regains " + points + " of his " + figure.title();
        }
    }

    /** Some harm, and the removal of whoever it fells. In a fight that waits for the last blow, as all are simultaneous. */
    private static Effect<World> counted(World world, Effect<World> harm) {
        boolean inAFight =
                world.field().fighters().exists(fighter -> fighter.grip().isDefined());
        return inAFight ? harm : harm.andThen(Casualties.COUNT);
    }

    private static void requireFew(String what, int number) {
        if (number < 1 || number > MOST) {
            throw new IllegalArgumentException(what + " is from 1 to " + MOST + ", not " + number + ".");
        }
    }
}
