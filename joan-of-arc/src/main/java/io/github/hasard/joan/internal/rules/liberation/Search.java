package io.github.hasard.joan.internal.rules.liberation;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.BattleMove.Mark;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.ScenarioEvent.Freed;
import io.github.hasard.joan.battle.ScenarioEvent.TokenRevealed;
import io.github.hasard.joan.battle.ScenarioMove.Assign;
import io.github.hasard.joan.battle.UnitEvent.Enlisted;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.combat.FreeAttack;
import io.github.hasard.joan.internal.rules.movement.Deploy;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.world.Allegiance;
import io.github.hasard.joan.internal.world.Offer;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** A French unit has entered a site: its token is revealed, and Joan is freed if she is there. */
record Search(UnitId finder, Area site) implements Effect<World> {

    @Override
    public World run(World world, Flow<World> flow) {
        World next = world;
        if (world.note(SiteTokens.class).faceDown().contains(site)) {
            if (world.note(SiteTokens.class).in(world, site).equals(SiteTokens.SOOTHSAYER)) {
                flow.then(new Soothsayer(world.piece(finder).keeper()));
            }
            next = reveal(world, site, true, flow);
        }
        Piece joan = Prison.of(world).joan(next);
        return joan.status() == Status.CAPTIVE && joan.area().contains(site) ? free(next, joan, flow) : next;
    }

    @Override
    public String describe() {
        return finder + " searches " + Words.place(site);
    }

    /** Turns a token up. Joan stays a captive until the French enter; Sergeants attack only those who have. */
    private static World reveal(World world, Area site, boolean entered, Flow<World> flow) {
        Prison prison = Prison.of(world);
        SiteTokens cells = world.note(SiteTokens.class);
        String face = cells.in(world, site);
        flow.emit(new TokenRevealed(site.name(), face));
        World next = world.with(cells.turningUp(site));
        if (face.equals(SiteTokens.JOAN)) {
            next = next.with(prison.joan(world).with(Status.CAPTIVE, site));
        }
        next = prison.cluttered(next);
        if (!face.equals(SiteTokens.SERGEANTS)) {
            return next;
        }
        UnitId gaoler = prison.gaolers()
                .find(id -> world.piece(id).status() == Status.RESERVE)
                .get();
        flow.then(new AssigningSergeants(gaoler, entered));
        return Movement.go(next, world.scenario().leader(Side.ENGLISH), new Go(Motion.DEPLOY, gaoler, site), flow);
    }

    /** Joan joins her finder's army, and cannot be attacked until she leaves. The first time, the alarm is raised. */
    private World free(World world, Piece joan, Flow<World> flow) {
        Prison prison = Prison.of(world);
        Seat seat = world.piece(finder).keeper();
        flow.emit(new Freed(joan.id(), site));
        flow.emit(new Enlisted(joan.id(), seat));
        World next = prison.cluttered(
                world.with(joan.with(Allegiance.to(seat).huntedBy(Side.NEUTRAL)).standingIn(site)));
        if (Prison.isAlarmRaised(world)) {
            return next;
        }
        for (Area other : next.note(SiteTokens.class).faceDown()) {
            next = reveal(next, other, false, flow);
        }
        world.pieces(piece -> piece.status() == Status.HIDDEN).forEach(piece -> flow.then(new ComingOut(piece.id())));
        prison.armies().forEach(unit -> flow.then(new Deploy(world.piece(unit).keeper(), unit, prison.deployment())));
        return next.with(new Prison.Alarm(true));
    }

    /** The Soothsayer lets the French reveal another token. */
    private record Soothsayer(Seat seat) implements Offer<Mark> {

        @Override
        public Seat seat(World world) {
            return seat;
        }

        @Override
        public String prompt(World world) {
            return "Have the Soothsayer reveal another token, or pass";
        }

        @Override
        public Description question(World world) {
            return Decisions.SOOTHSAYER.describe(world.note(SiteTokens.class));
        }

        @Override
        public Array<Mark> offers(World world) {
            return world.note(SiteTokens.class).faceDown().map(Mark::new).toArray();
        }

        @Override
        public World decided(World world, Mark mark, Flow<World> flow) {
            return reveal(world, mark.area(), false, flow);
        }
    }

    /** The English choose who commands Sergeants that have been found. */
    private record AssigningSergeants(UnitId unit, boolean attacks) implements Decide<World, Assign> {

        @Override
        public Seat seat(World world) {
            return world.scenario().leader(Side.ENGLISH);
        }

        @Override
        public String prompt(World world) {
            return "Choose who commands the Sergeants";
        }

        @Override
        public Description question(World world) {
            return Decisions.ASSIGN.describe(unit);
        }

        @Override
        public Seq<Assign> moves(World world) {
            return world.scenario().seatsOf(Side.ENGLISH).map(seat -> new Assign(unit, seat));
        }

        @Override
        public World decided(World world, Assign assign, Flow<World> flow) {
            Seat owner = assign.to();
            flow.emit(new Enlisted(unit, owner));
            if (attacks) {
                flow.then(new FreeAttack(owner, unit, List.empty()));
            }
            return world.with(world.piece(unit).with(Allegiance.to(owner)));
        }
    }
}
