package io.github.hasard.joan.internal.rules.liberation;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.ScenarioEvent.Escaped;
import io.github.hasard.joan.battle.ScenarioEvent.TokenLaid;
import io.github.hasard.joan.battle.ScenarioEvent.TokenSeen;
import io.github.hasard.joan.battle.ScenarioMove.Secrete;
import io.github.hasard.joan.battle.ScenarioMove.Subterfuge;
import io.github.hasard.joan.battle.UnitEvent.Moved;
import io.github.hasard.joan.battle.UnitEvent.StatusChanged;
import io.github.hasard.joan.battle.UnitEvent.Stranded;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.rules.combat.Wound;
import io.github.hasard.joan.internal.rules.movement.Return;
import io.github.hasard.joan.internal.rules.scoring.Ending;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.Entry;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Note;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.Swaps;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * Joan is held in one of the sites. The French win by freeing her and activating her on the hill; the English win
 * otherwise, and at once if every rescuer is destroyed. She is never destroyed or Disrupted, only recaptured.
 *
 * @param gaolers the Sergeants of the other tokens
 * @param armies the French troops, who deploy when she is first freed
 */
public record Prison(
        Array<Area> sites,
        UnitId prisoner,
        Array<UnitId> gaolers,
        Array<UnitId> rescuers,
        Array<UnitId> armies,
        Array<Area> deployment,
        Array<Area> hill,
        Purse subterfuge)
        implements SpecialRule {

    /** Whether Joan has ever been freed. */
    record Alarm(boolean raised) implements Note {}

    public static Prison of(World world) {
        return world.scenario().ground().rule(Prison.class);
    }

    /** Whether Joan has been freed, even if she has been recaptured since. */
    public static boolean isAlarmRaised(World world) {
        return world.hasNote(Alarm.class) && world.note(Alarm.class).raised();
    }

    public Piece joan(World world) {
        return world.piece(prisoner);
    }

    /** The world with room taken by each face-down token, and by Joan if she is held face up. */
    World cluttered(World world) {
        Piece joan = joan(world);
        return world.withClutter(world.note(SiteTokens.class)
                .faceDown()
                .appendAll(joan.area().filter(site -> joan.status() == Status.CAPTIVE)));
    }

    @Override
    public Seq<String> endings() {
        return List.of("escape", "rescuers-destroyed");
    }

    @Override
    public World setUp(World world, Flow<World> flow) {
        SiteTokens.CHOSEN.forEach(token -> flow.then(new HidingToken(token)));
        return cluttered(world.with(new SiteTokens(Array.fill(sites.size(), SiteTokens.SERGEANTS), 0, sites.toList()))
                .with(new Alarm(false))
                .with(Swaps.NONE));
    }

    @Override
    public void turnMoves(World world, Seat seat, Menu menu) {
        if (Side.of(seat) == Side.ENGLISH && Stock.affords(world, seat, subterfuge)) {
            for (List<Area> rest = world.note(SiteTokens.class).faceDown(); !rest.isEmpty(); rest = rest.tail()) {
                for (Area other : rest.tail()) {
                    menu.add(new Subterfuge(rest.head(), other));
                }
            }
        }
    }

    /** Subterfuge is for any time in the player's own turn. Revision 1 allows it only between orders. */
    @Override
    public void activationMoves(World world, Seat seat, Menu menu) {
        if (world.scenario().revision() > 1 && world.clock().seat().equals(seat)) {
            turnMoves(world, seat, menu);
        }
    }

    @Override
    public Option<World> play(World world, Seat seat, Move move, Flow<World> flow) {
        if (!(move instanceof Subterfuge swap)) {
            return Option.none();
        }
        World paid = Stock.pay(world, seat, subterfuge, "subterfuge", flow);
        SiteTokens cells = world.note(SiteTokens.class);
        return Option.some(Swaps.announce(paid, swap.one().name(), swap.other().name(), flow)
                .with(cells.with(world, swap.one(), cells.in(world, swap.other()))
                        .with(world, swap.other(), cells.in(world, swap.one()))));
    }

    @Override
    public World entered(World world, Entry entry, Flow<World> flow) {
        Piece piece = world.piece(entry.unit());
        if (entry.unit().equals(prisoner) && entry.motion().travels()) {
            return world.with(piece.with(piece.allegiance().huntedBy(Side.ENGLISH)));
        }
        if (piece.side() == Side.FRENCH && sites.contains(entry.to())) {
            flow.then(new Search(entry.unit(), entry.to()));
        }
        return world;
    }

    @Override
    public World activated(World world, Piece piece, Flow<World> flow) {
        if (piece.id().equals(prisoner) && hill.contains(piece.at())) {
            flow.emit(new Escaped(piece.id(), piece.at()));
            flow.then(new Ending("escape", Option.some(Side.FRENCH)));
        }
        return world;
    }

    @Override
    public Option<Step<World>> cornered(World world, Piece piece, Blame blame) {
        return piece.id().equals(prisoner) ? Option.some(new Wound(prisoner, Face.DISRUPT, blame)) : Option.none();
    }

    @Override
    public Option<Step<World>> falling(World world, Piece piece, Blame blame) {
        return piece.id().equals(prisoner) ? Option.some(new Recapture()) : Option.none();
    }

    @Override
    public World destroyed(World world, Piece piece, Flow<World> flow) {
        if (rescuers.forAll(id -> world.piece(id).status() == Status.DESTROYED)) {
            flow.then(new Ending("rescuers-destroyed", Option.some(Side.ENGLISH)));
        }
        return world;
    }

    @Override
    public Option<Side> winnerAtLast() {
        return Option.some(Side.ENGLISH);
    }

    private record HidingToken(String token) implements Ask<World> {

        @Override
        public Seat seat(World world) {
            return world.scenario().leader(Side.ENGLISH);
        }

        @Override
        public String prompt(World world) {
            return "Set a token in a site, in secret";
        }

        @Override
        public Seq<Secrete> moves(World world) {
            SiteTokens cells = world.note(SiteTokens.class);
            return cells.faceDown()
                    .filter(site -> cells.in(world, site).equals(SiteTokens.SERGEANTS))
                    .map(site -> new Secrete(token, site));
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            Area site = ((Secrete) move).site();
            SiteTokens cells = world.note(SiteTokens.class).with(world, site, token);
            flow.emit(new TokenLaid(seat(world)));
            flow.emit(new TokenSeen(world.scenario().seatsOf(Side.ENGLISH), site.name(), token));
            return world.with(new SiteTokens(cells.faces(), cells.laid() + 1, cells.faceDown()));
        }
    }

    /** The English lock Joan, healed, in a site that the French do not hold. With none, she stays on 1 health. */
    private record Recapture() implements Ask<World> {

        @Override
        public Seat seat(World world) {
            return world.scenario().leader(Side.ENGLISH);
        }

        @Override
        public String prompt(World world) {
            return "Choose Joan's new prison";
        }

        @Override
        public Seq<Go> moves(World world) {
            Prison prison = of(world);
            return prison.sites()
                    .filter(site -> world.count(Side.FRENCH, site) == 0 && world.room(site) > 0)
                    .map(site -> new Go(Motion.IMPRISON, prison.prisoner(), site));
        }

        @Override
        public World skip(World world, Flow<World> flow) {
            Piece joan = of(world).joan(world);
            flow.emit(new Stranded(joan.id()));
            return Return.restored(world.with(joan.withHealth(1)), joan.id(), flow);
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            var go = (Go) move;
            flow.emit(new StatusChanged(go.unit(), Status.CAPTIVE));
            flow.emit(new Moved(go.unit(), Motion.IMPRISON, go.to()));
            Piece captive = world.piece(go.unit()).with(Status.CAPTIVE, go.to()).withWounds(0);
            return Return.restored(of(world).cluttered(world.with(captive)), go.unit(), flow);
        }
    }
}
