package io.github.hasard.joan.internal.rules.skills;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Allocate;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.internal.rules.combat.Hit;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Skills;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A Bodyguard may take a wound that was meant for another. */
record Bodyguard(Hit hit, List<UnitId> guards) implements Effect<World>, Decide<World, Allocate> {

    /** Offers the Bodyguards beside the unit, but for those that its own side has just chosen not to put forward. */
    static Effect<World> answer(World world, Hit.Allocated now) {
        Piece piece = world.piece(now.hit().unit());
        List<UnitId> guards = List.empty();
        for (Piece other : world.at(piece.at())) {
            if (Skills.has(world, other, Skill.BODYGUARD)
                    && other.side() == piece.side()
                    && !other.id().equals(piece.id())
                    && !(Side.of(now.chooser()) == piece.side()
                            && now.struck().exists(then -> then.id().equals(other.id())))) {
                guards = guards.append(other.id());
            }
        }
        return guards.isEmpty() ? Effect.nothing() : new Bodyguard(now.hit(), guards);
    }

    @Override
    public Seat seat(World world) {
        return world.piece(hit.unit()).keeper();
    }

    @Override
    public String prompt(World world) {
        return "Let a Bodyguard take the hit, or leave it";
    }

    @Override
    public Description question(World world) {
        return Decisions.BODYGUARD.describe(hit);
    }

    @Override
    public Seq<Allocate> moves(World world) {
        return guards.prepend(hit.unit()).map(id -> new Allocate(hit.face(), id));
    }

    @Override
    public World decided(World world, Allocate allocate, Flow<World> flow) {
        UnitId taker = allocate.unit();
        if (!taker.equals(hit.unit())) {
            flow.emit(new AbilityUsed(
                    taker,
                    "bodyguard",
                    "it takes the hit in place of " + hit.unit(),
                    Option.some(hit.unit()),
                    Option.none(),
                    Option.none()));
        }
        flow.then(world.unlessAnswered(new Hit(hit.pusher(), taker, hit.face(), hit.blame())));
        return world;
    }

    @Override
    public String describe() {
        return "a Bodyguard may take the hit in place of " + hit.unit();
    }
}
