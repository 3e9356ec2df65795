package io.github.hasard.joan.internal.rules.liberation;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioEvent.Escaped;
import io.github.hasard.joan.battle.ScenarioEvent.TokenLaid;
import io.github.hasard.joan.battle.ScenarioEvent.TokenSeen;
import io.github.hasard.joan.battle.ScenarioMove.Secrete;
import io.github.hasard.joan.battle.ScenarioMove.Subterfuge;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.combat.Wound;
import io.github.hasard.joan.internal.rules.scoring.Ending;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Note;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.Swaps;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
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
        implements SpecialRule.AddsTurnMoves, SpecialRule.AddsActivationMoves {

    /** Whether Joan has ever been freed. */
    record Alarm(boolean raised) implements Note {}

    public static Prison of(World world) {
        return world.rulebook().rule(Prison.class);
    }

    /** Whether Joan has been freed, even if she has been recaptured since. */
    public static boolean isAlarmRaised(World world) {
        return world.hasNote(Alarm.class) && world.note(Alarm.class).raised();
    }

    public Piece joan(World world) {
        return world.piece(prisoner);
    }

    /** The world with its tokens as a position has them. */
    public World laidOut(World world, SiteTokens tokens, boolean freed) {
        return cluttered(world.with(tokens).with(new Alarm(freed)));
    }

    /** The world with room taken by each face-down token, and by Joan if she is held face up. */
    World cluttered(World world) {
        Piece joan = joan(world);
        return world.withClutter(world.note(SiteTokens.class)
                .faceDown()
                .appendAll(joan.area().filter(site -> joan.status() == Status.CAPTIVE)));
    }

    @Override
    public String words() {
        return prisoner + " is held in one of " + Words.anyOf(sites)
                + ". In their own turn the English may swap two face-down tokens, for " + Words.amount(subterfuge)
                + ". They win if she has not escaped after the last round.";
    }

    @Override
    public Seq<Hook<World>> hooks() {
        return List.of(
                Hook.on(
                        Moments.SetUp.class,
                        "At set-up they lay the tokens in secret.",
                        (world, now) -> world.note(SiteTokens.class).laid() > 0
                                ? Effect.nothing()
                                : Effect.sequence(SiteTokens.CHOSEN.map(HidingToken::new))),
                Hook.on(
                        Moments.Entered.class,
                        "A French unit that enters a site reveals its token, and frees her if she is there. She can be attacked once she has moved.",
                        this::entered),
                Hook.on(
                        Moments.Activated.class,
                        "The French win when she is activated in " + Words.anyOf(hill) + ".",
                        this::escape),
                Hook.on(
                        Moments.Cornered.class,
                        "A Push that she has no room for wounds her.",
                        (world, now) -> now.unit().equals(prisoner)
                                ? new Wound(prisoner, Face.DISRUPT, Blame.NOBODY)
                                : Effect.nothing()),
                Hook.on(
                        Moments.Falling.class,
                        "She is never Disrupted or destroyed, but locked up again.",
                        (world, now) -> now.unit().equals(prisoner) ? new Recapture() : Effect.nothing()),
                Hook.on(
                        Moments.Destroyed.class,
                        "The English win at once if every rescuer is destroyed.",
                        (world, now) -> rescuers.forAll(id -> world.piece(id).status() == Status.DESTROYED)
                                ? new Ending("rescuers-destroyed", Option.some(Side.ENGLISH))
                                : Effect.nothing()));
    }

    @Override
    public Seq<String> endings() {
        return List.of("escape", "rescuers-destroyed");
    }

    @Override
    public World lay(World world) {

        return cluttered(world.with(new SiteTokens(Array.fill(sites.size(), SiteTokens.SERGEANTS), 0, sites.toList()))
                .with(new Alarm(false))
                .with(Swaps.NONE));
    }

    @Override
    public void turnMoves(World world, Seat seat, Menu<Move> menu) {
        if (Side.of(seat) == Side.ENGLISH && Stock.affords(world, seat, subterfuge)) {
            for (List<Area> rest = world.note(SiteTokens.class).faceDown(); !rest.isEmpty(); rest = rest.tail()) {
                for (Area other : Lists.each(rest.tail())) {
                    menu.add(new Subterfuge(rest.head(), other));
                }
            }
        }
    }

    /** Subterfuge is for any time in the player's own turn. Revision 1 allows it only between orders. */
    @Override
    public void activationMoves(World world, Seat seat, Menu<Move> menu) {
        if (world.scenario().revision() > 1 && world.clock().seat().equals(seat)) {
            turnMoves(world, seat, menu);
        }
    }

    @Override
    public Answers<Seat, World> answers(Answers<Seat, World> others) {
        return others.on(Subterfuge.class, this::swap);
    }

    private World swap(Seat seat, World world, Subterfuge swap, Flow<World> flow) {
        World paid = Stock.pay(world, seat, subterfuge, "subterfuge", flow);
        SiteTokens tokens = world.note(SiteTokens.class);
        return Swaps.announce(paid, swap.one().name(), swap.other().name(), flow)
                .with(tokens.with(world, swap.one(), tokens.in(world, swap.other()))
                        .with(world, swap.other(), tokens.in(world, swap.one())));
    }

    private Effect<World> entered(World world, Moments.Entered now) {
        if (now.unit().equals(prisoner) && now.motion().travels()) {
            return new InTheOpen(prisoner);
        }
        return world.piece(now.unit()).side() == Side.FRENCH && Lists.has(sites, now.to())
                ? new Search(now.unit(), now.to())
                : Effect.nothing();
    }

    private Effect<World> escape(World world, Moments.Activated now) {
        return now.unit().equals(prisoner) && hill.contains(joan(world).at())
                ? Effect.<World>emit(new Escaped(prisoner, joan(world).at()))
                        .andThen(new Ending("escape", Option.some(Side.FRENCH)))
                : Effect.nothing();
    }

    @Override
    public Option<Side> winnerAtLast() {
        return Option.some(Side.ENGLISH);
    }

    private record HidingToken(String token) implements Effect<World>, Decide<World, Secrete> {

        @Override
        public Seat seat(World world) {
            return world.scenario().leader(Side.ENGLISH);
        }

        @Override
        public String prompt(World world) {
            return "Set a token in a site, in secret";
        }

        @Override
        public Description question(World world) {
            return Decisions.HIDE_TOKEN.describe(token);
        }

        @Override
        public Seq<Secrete> moves(World world) {
            SiteTokens cells = world.note(SiteTokens.class);
            return cells.faceDown()
                    .filter(site -> cells.in(world, site).equals(SiteTokens.SERGEANTS))
                    .map(site -> new Secrete(token, site));
        }

        @Override
        public World decided(World world, Secrete chosen, Flow<World> flow) {
            Area site = chosen.site();
            SiteTokens cells = world.note(SiteTokens.class).with(world, site, token);
            flow.emit(new TokenLaid(seat(world)));
            flow.emit(new TokenSeen(world.scenario().seatsOf(Side.ENGLISH), site.name(), token));
            return world.with(new SiteTokens(cells.faces(), cells.laid() + 1, cells.faceDown()));
        }

        @Override
        public String describe() {
            return "the English set the token of " + Words.face(token);
        }
    }

    private record InTheOpen(UnitId unit) implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            Piece joan = world.piece(unit);
            return world.with(joan.with(joan.allegiance().huntedBy(Side.ENGLISH)));
        }

        @Override
        public String describe() {
            return "the English may attack " + unit;
        }
    }
}
