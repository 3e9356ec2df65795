package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.unpourtous.internal.world.ActionPart;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Grip;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;

/** All the splits of a fight are shown together, and become the dice to throw. */
public record Reveal(Seq<FighterId> members) implements Step<World>, ActionPart {
    @Override
    public World run(World world, Flow<World> flow) {
        Battlefield field = world.field();
        var volleys = new ArrayList<Volley>();
        for (FighterId member : members) {
            Fighter fighter = field.fighter(member);
            Fencing.Split split = world.split(member)
                    .getOrElse(() -> Splits.of(field, member).menu().head());
            if (!split.shares().isEmpty()) {
                flow.emit(new FightEvent.Revealed(fighter.who(), split));
                deal(fighter, split, volleys);
            }
        }
        new Exchange(members, Array.ofAll(volleys))
                .goOn(field, 0, world.secrets().isEmpty(), flow);
        flow.then(new Reckoning.Awaited(members));
        return world.withSecrets(Array.empty());
    }

    /**
     * The other hand's die is thrown apart when it attacks and its weapon makes a difference. A pistol's always attacks;
     * any other does only when no die parries. It goes against the first foe attacked.
     */
    private static void deal(Fighter fighter, Fencing.Split split, List<Volley> volleys) {
        Grip grip = fighter.grip().get();
        Weapon main = grip.main();
        Weapon off = grip.off().getOrElse(main);
        boolean differs = off.bonus() != main.bonus() || off.is(Trait.CONCUSSION) != main.is(Trait.CONCUSSION);
        boolean apart = grip.firesPistol() || (differs && split.parries() == 0);
        for (Fencing.Share share : split.shares()) {
            int offHand = apart && share.attacks() > 0 ? 1 : 0;
            apart &= offHand == 0;
            add(volleys, new Volley(fighter.id(), share.foe(), Fencing.Stroke.ATTACK, main, share.attacks() - offHand));
            add(volleys, new Volley(fighter.id(), share.foe(), Fencing.Stroke.ATTACK, off, offHand));
            add(volleys, new Volley(fighter.id(), share.foe(), Fencing.Stroke.PARRY, main, share.parries()));
        }
    }

    private static void add(List<Volley> volleys, Volley volley) {
        if (volley.dice() > 0) {
            volleys.add(volley);
        }
    }

    @Override
    public void tell(Notes notes) {
        notes.fight(members);
    }
}
