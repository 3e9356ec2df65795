package io.github.hasard.joan.internal.rules.chinon;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.RoundEvent.Scored.Goal;
import io.github.hasard.joan.battle.ScenarioEvent.GuardsWoke;
import io.github.hasard.joan.battle.ScenarioEvent.TokenRevealed;
import io.github.hasard.joan.battle.ScenarioMove.Unmask;
import io.github.hasard.joan.battle.UnitEvent.Enlisted;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.world.Allegiance;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Note;
import io.github.hasard.joan.internal.world.Objective;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Profile;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.Swaps;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * The Protagonists. Face down, they obey both English players and cannot fight. Turned up, each is a bystander, the
 * King, or an agent of one English player, who may reveal it at any time.
 *
 * @param guards the Pikemen, who obey nobody until an agent is revealed
 * @param rooms where Protagonists may be placed
 * @param lays every token in the order laid. The last player's blind ones need no choice.
 * @param discovery the points for turning up the King
 */
public record Court(
        Array<UnitId> protagonists, Array<UnitId> guards, Array<Area> rooms, Array<Laying> lays, int discovery)
        implements SpecialRule.AddsAnyTimeMoves {

    private static final String KING_TITLE = "King Charles VII";

    /** One token that a player lays: an agent's card, or {@link CourtToken#NEUTRAL} for one drawn blind. */
    public record Laying(Seat seat, String face) {}

    /** The face-up King, and the side that found him, unless the game's end did. */
    public record Crown(Option<UnitId> king, Option<Side> finder) implements Note {}

    public static Court of(World world) {
        return world.rulebook().rule(Court.class);
    }

    /** The Protagonists whose tokens are face down. */
    public static List<UnitId> faceDown(World world) {
        Array<UnitId> all = of(world).protagonists();
        Array<CourtToken> tokens = world.note(CourtTokens.class).tokens();
        List<UnitId> down = List.empty();
        for (int i = all.size() - 1; i >= 0; i--) {
            down = tokens.get(i).faceUp() ? down : down.prepend(all.get(i));
        }
        return down;
    }

    /** Turns a token face up, and tells what follows. */
    static World reveal(World world, UnitId protagonist, Option<Side> by, Flow<World> flow) {
        CourtToken mask = world.note(CourtTokens.class).of(world, protagonist);
        World next = turnUp(world, protagonist, by);
        flow.emit(new TokenRevealed(protagonist.title(), mask.face()));
        if (mask.isAgent()) {
            Piece agent = next.piece(protagonist);
            flow.emit(new Enlisted(agent.id(), agent.keeper()));
            flow.emit(agent.turned());
            if (!isAlarmRaised(world)) {
                flow.emit(new GuardsWoke());
            }
        }
        return next;
    }

    /** The King and an agent go by what they are from now on, and the first agent wakes the guards. */
    public static World turnUp(World world, UnitId protagonist, Option<Side> by) {
        CourtTokens masks = world.note(CourtTokens.class);
        CourtToken mask = masks.of(world, protagonist);
        Piece piece = world.piece(protagonist);
        World next = world.with(masks.with(world, protagonist, mask.turnedUp()));
        if (!mask.isAgent()) {
            Piece bystander = piece.with(piece.allegiance().obeyingNobody());
            return mask.face().equals(CourtToken.KING)
                    ? next.with(bystander.titled(KING_TITLE)).with(new Crown(Option.some(protagonist), by))
                    : next.with(bystander);
        }
        Profile card = world.box().profile(mask.face());
        next = next.with(piece.with(card)
                .titled(card.card().name() + " (" + protagonist + ")")
                .with(Allegiance.to(world.scenario().seats().get(mask.layer())))
                .with(piece.history().justUnmasked()));
        return isAlarmRaised(world)
                ? next
                : of(world)
                        .guards()
                        .map(next::piece)
                        .foldLeft(
                                next,
                                (w, guard) ->
                                        w.with(guard.with(guard.allegiance().sharedBy(guard.side()))));
    }

    private static boolean isAlarmRaised(World world) {
        return world.note(CourtTokens.class).tokens().exists(token -> token.faceUp() && token.isAgent());
    }

    /** Swaps two face-down tokens, in everyone's sight. */
    static World swap(World world, UnitId one, UnitId other, Flow<World> flow) {
        CourtTokens masks = world.note(CourtTokens.class);
        return Swaps.announce(world, one.title(), other.title(), flow)
                .with(masks.with(world, one, masks.of(world, other)).with(world, other, masks.of(world, one)));
    }

    @Override
    public String words() {
        return "Each Protagonist has a face-down token: the King, an English agent or a bystander. Face down, it obeys the English and cannot fight. An agent's player may reveal it at any time, and the guards obey nobody until one is revealed. The side that turns up the King scores "
                + discovery + ".";
    }

    @Override
    public Seq<Hook<World>> hooks() {
        return List.of(Hook.on(
                Moments.SetUp.class,
                "At set-up the English lay the tokens in secret, and all take turns to place the Protagonists.",
                (world, now) -> new CourtSetUp()));
    }

    @Override
    public World lay(World world) {
        Allegiance masked = new Allegiance(Side.NEUTRAL, world.scenario().leader(Side.ENGLISH), 0, Side.NEUTRAL)
                .sharedBy(Side.ENGLISH);
        World next = protagonists.foldLeft(world, (w, id) -> w.with(w.piece(id).with(masked)));
        next = guards.map(next::piece)
                .foldLeft(
                        next, (w, guard) -> w.with(guard.with(guard.allegiance().obeyingNobody())));

        return next.with(new CourtTokens(Array.fill(protagonists.size(), CourtToken.UNLAID), 0))
                .with(new Crown(Option.none(), Option.none()))
                .with(Swaps.NONE);
    }

    @Override
    public Seq<Objective> objectives() {
        return List.of(new Discovery(discovery));
    }

    @Override
    public void anyTimeMoves(World world, Seat seat, Menu<Move> menu) {
        Array<CourtToken> tokens = world.note(CourtTokens.class).tokens();
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.get(i).isHiddenAgentOf(seat)) {
                menu.add(new Unmask(protagonists.get(i)));
            }
        }
    }

    @Override
    public Answers<Seat, World> answers(Answers<Seat, World> others) {
        return others.on(
                Unmask.class, (seat, world, unmask, flow) -> reveal(world, unmask.protagonist(), Option.none(), flow));
    }

    private record Discovery(int worth) implements Objective {
        @Override
        public Goal goal() {
            return Objective.goal("discovery", Array.empty());
        }

        @Override
        public String describe() {
            return "Either side scores " + worth + " for " + name();
        }

        @Override
        public String name() {
            return "discovering the King";
        }

        @Override
        public int points(World world, Side side, String ending) {
            return world.note(Crown.class).finder().contains(side) ? worth : 0;
        }
    }
}
