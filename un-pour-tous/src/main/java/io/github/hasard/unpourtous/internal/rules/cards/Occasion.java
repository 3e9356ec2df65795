package io.github.hasard.unpourtous.internal.rules.cards;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hook;
import io.github.hasard.unpourtous.house.Moments;
import io.github.hasard.unpourtous.internal.world.Focus;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Skill;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiFunction;

/**
 * When a skill's effect runs: a named moment, and the part that its holder has in it. He must be in his senses. No skill
 * answers while another's effect is running, so that no data can make play endless.
 */
public enum Occasion {
    NEW_TURN("a turn begins"),
    MOVEMENT_PHASE("the movement phase begins"),
    SHOOTING_PHASE("the shooting phase begins"),
    FIGHTING_PHASE("the fighting phase begins"),
    MOVED("he has moved or been moved"),
    CHARGED("he has charged the other"),
    WAS_CHARGED("the other has charged him"),
    SHOT("he has shot at the other"),
    WAS_SHOT_AT("the other has shot at him"),
    HIT("he has hit the other"),
    WAS_HIT("the other has hit him"),
    WOUNDED("he has wounded the other"),
    WAS_WOUNDED("he has been wounded"),
    WON_FIGHT("his side has won his fight"),
    LOST_FIGHT("his side has lost his fight");

    private final String words;

    Occasion(String words) {
        this.words = words;
    }

    /** The hook that runs an effect for each holder of a skill. */
    public Hook<World> hook(Skill skill, Effect<World> effect) {
        var use = new Use(skill.key(), skill.name() + ": when " + words + ", " + effect.describe() + ".", effect);
        return switch (this) {
            case NEW_TURN -> use.on(Moments.TurnBegins.class, (field, now) -> everyone(field));
            case MOVEMENT_PHASE -> use.inPhase(Phase.MOVEMENT);
            case SHOOTING_PHASE -> use.inPhase(Phase.SHOOTING);
            case FIGHTING_PHASE -> use.inPhase(Phase.FIGHTING);
            case MOVED ->
                use.on(Moments.Moved.class, (field, now) -> Array.of(facing(field, field.fighter(now.fighter()))));
            case CHARGED -> use.on(Moments.Charged.class, (field, now) -> pair(now.charger(), now.target()));
            case WAS_CHARGED -> use.on(Moments.Charged.class, (field, now) -> pair(now.target(), now.charger()));
            case SHOT -> use.on(Moments.Shot.class, (field, now) -> pair(now.shooter(), now.target()));
            case WAS_SHOT_AT -> use.on(Moments.Shot.class, (field, now) -> pair(now.target(), now.shooter()));
            case HIT -> use.on(Moments.Hit.class, (field, now) -> pair(now.by(), now.victim()));
            case WAS_HIT -> use.on(Moments.Hit.class, (field, now) -> pair(now.victim(), now.by()));
            case WOUNDED ->
                use.on(
                        Moments.Wounded.class,
                        (field, now) -> pair(now.by(), now.victim())
                                .filter(focus -> focus.other().isDefined()));
            case WAS_WOUNDED -> use.on(Moments.Wounded.class, (field, now) -> pair(now.victim(), now.by()));
            case WON_FIGHT -> use.on(Moments.FightEnds.class, (field, now) -> inFight(field, now, now.winner()));
            case LOST_FIGHT ->
                use.on(
                        Moments.FightEnds.class,
                        (field, now) -> inFight(field, now, now.winner().map(Side::enemy)));
        };
    }

    private static Seq<Focus> pair(FighterId holder, FighterId other) {
        return Array.of(new Focus(holder, Option.when(!other.equals(holder), other)));
    }

    private static Seq<Focus> everyone(Battlefield field) {
        return field.fighters().map(fighter -> facing(field, fighter));
    }

    /** Where the moment names no other man, it is his nearest enemy. */
    private static Focus facing(Battlefield field, Fighter fighter) {
        return new Focus(fighter.id(), field.nearestEnemy(fighter).map(Fighter::id));
    }

    private static Seq<Focus> inFight(Battlefield field, Moments.FightEnds fight, Option<Side> side) {
        return fight.members()
                .filter(member -> side.contains(member.side()))
                .map(member -> new Focus(
                        member, field.foes(field.fighter(member)).headOption().map(Fighter::id)));
    }

    private record Use(String skill, String sentence, Effect<World> effect) {
        Hook<World> inPhase(Phase phase) {
            return on(
                    Moments.PhaseBegins.class, (field, now) -> now.phase() == phase ? everyone(field) : Array.empty());
        }

        <M> Hook<World> on(Class<M> moment, BiFunction<Battlefield, M, Seq<Focus>> concerned) {
            return Hook.on(
                    moment,
                    sentence,
                    (world, now) -> world.focus().isDefined()
                            ? Effect.nothing()
                            : Effect.sequence(concerned
                                    .apply(world.field(), now)
                                    .filter(focus -> isHeldBy(world.fighter(focus.holder())))
                                    .map(focus -> Focus.OfASkill.IN_USE.about(Option.some(focus), effect))));
        }

        private boolean isHeldBy(Fighter fighter) {
            return fighter.isAwake()
                    && fighter.member().skills().exists(known -> known.key().equals(skill));
        }
    }
}
