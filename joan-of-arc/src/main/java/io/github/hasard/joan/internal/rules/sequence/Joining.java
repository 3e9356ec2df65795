package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Join;
import io.github.hasard.joan.battle.Underway;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.combat.CombatStep;
import io.github.hasard.joan.internal.rules.combat.Fight;
import io.github.hasard.joan.internal.rules.combat.FightProgress;
import io.github.hasard.joan.internal.rules.shooting.Shots;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Offer;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;

/** An attack that other activated units in the leader's area may still join, each as its action. */
record Joining(Seat seat, Fight.Manner manner, List<UnitId> attackers, Area target) implements Offer<Join>, CombatStep {

    @Override
    public Seat seat(World world) {
        return seat;
    }

    @Override
    public String prompt(World world) {
        return "Add a unit to the attack, or pass to roll";
    }

    @Override
    public Description question(World world) {
        return Decisions.JOIN_ATTACK.describe(this);
    }

    @Override
    public Array<Join> offers(World world) {
        Area from = world.piece(attackers.head()).at();
        var menu = new Menu<Join>();
        for (Actor actor : Lists.each(world.actors())) {
            Piece piece = world.piece(actor.unit());
            if (piece.standsIn(from) && !Lists.has(attackers, actor.unit()) && mayJoin(world, piece, actor)) {
                menu.add(new Join(actor.unit()));
            }
        }
        return menu.list();
    }

    @Override
    public World decided(World world, Join join, Flow<World> flow) {
        flow.then(new Joining(seat, manner, Lists.append(attackers, join.unit()), target));
        return world.withActor(join.unit(), Actor::acted);
    }

    @Override
    public World passed(World world, Flow<World> flow) {
        fight(world).begin(flow);
        return world;
    }

    @Override
    public FightProgress progress(World world) {
        return FightProgress.before(Underway.Stage.JOINING, fight(world));
    }

    private Fight fight(World world) {
        return Fight.on(world, seat, manner, Lists.map(attackers, world::piece), target);
    }

    private boolean mayJoin(World world, Piece piece, Actor actor) {
        return piece.side() == Side.of(seat)
                && (manner == Fight.Manner.SHOT
                        ? actor.isFree() && Shots.canShoot(world, piece, target)
                        : actor.mayAct() && !piece.card().attack().isEmpty());
    }
}
