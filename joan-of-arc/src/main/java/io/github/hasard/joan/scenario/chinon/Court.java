package io.github.hasard.joan.scenario.chinon;

import io.github.hasard.data.Node;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioEvent.GuardsWoke;
import io.github.hasard.joan.battle.ScenarioEvent.TokenRevealed;
import io.github.hasard.joan.battle.ScenarioMove.Unmask;
import io.github.hasard.joan.battle.UnitEvent.Enlisted;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.scenario.Swaps;
import io.github.hasard.joan.scenario.Terms;
import io.github.hasard.joan.text.Figures;
import io.github.hasard.joan.text.Limit;
import io.github.hasard.joan.world.Allegiance;
import io.github.hasard.joan.world.Menu;
import io.github.hasard.joan.world.Note;
import io.github.hasard.joan.world.Objective;
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.Profile;
import io.github.hasard.joan.world.Rule;
import io.github.hasard.joan.world.World;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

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
        implements Rule {

    private static final String KING_TITLE = "King Charles VII";

    /** One token that a player lays: an agent's card, or {@link Mask#NEUTRAL} for one drawn blind. */
    public record Laying(Seat seat, String face) {}

    /** The face-up King, and the side that found him, unless the game's end did. */
    public record Crown(Option<UnitId> king, Option<Side> finder) implements Note {}

    public static Rule read(Node node, Terms terms) {
        Array<UnitId> protagonists = terms.group(node.get("group"));
        Limit.PROTAGONISTS.enforce(node.get("group"), protagonists.size());
        Function<String, Map<Seat, Seq<String>>> agentsOf = key -> terms.seats()
                .filter(seat -> Side.of(seat) == Side.ENGLISH)
                .toLinkedMap(seat -> seat, seat -> agents(node.get(key), Terms.PLAYERS.get(seat.index()), terms));
        Map<Seat, Seq<String>> forTwo = agentsOf.apply("twoPlayers");
        Map<Seat, Seq<String>> forFour = agentsOf.apply("fourPlayers");
        var unused = agents(node.get("fourPlayers"), Terms.PLAYERS.last(), terms);
        Map<Seat, Seq<String>> agents = terms.seats().size() == 2 ? forTwo : forFour;
        Array<Laying> lays = Array.empty();
        for (Tuple2<Seat, Seq<String>> player : agents) {
            int share =
                    player._1.equals(agents.last()._1) ? protagonists.size() - lays.size() : protagonists.size() / 2;
            node.require(
                    !node.isClean() || player._2.size() < share,
                    "There are too few Protagonists for these agents and the King.");
            lays = lays.appendAll(player._2.padTo(share, Mask.NEUTRAL).map(face -> new Laying(player._1, face)));
        }
        Array<Area> rooms = terms.board().areas().removeAll(terms.marked(node.get("barred")));
        int space = rooms.map(room -> room.capacity() - terms.roster().count(piece -> piece.standsIn(room)))
                .sum()
                .intValue();
        node.require(space >= protagonists.size(), "The castle has too little room for the Protagonists.");
        return new Court(
                protagonists,
                terms.group(node.get("guards")),
                rooms,
                lays,
                node.get("discovery").whole(0, 99));
    }

    private static Seq<String> agents(Node players, String player, Terms terms) {
        return players.or(player, List.empty(), cards -> Figures.list(cards, card -> agent(card, terms)));
    }

    private static String agent(Node node, Terms terms) {
        String key = terms.card(node).card().key();
        node.require(
                !key.equals(Mask.KING) && !key.equals(Mask.NEUTRAL),
                "An agent's card cannot be named as a token is: king or neutral.");
        return key;
    }

    public static Court of(World world) {
        return world.scenario().ground().rule(Court.class);
    }

    /** The Protagonists whose tokens are face down. */
    public static List<UnitId> faceDown(World world) {
        Array<UnitId> all = of(world).protagonists();
        Array<Mask> tokens = world.note(Masks.class).tokens();
        List<UnitId> down = List.empty();
        for (int i = all.size() - 1; i >= 0; i--) {
            down = tokens.get(i).faceUp() ? down : down.prepend(all.get(i));
        }
        return down;
    }

    /** Turns a token face up. The King and an agent go by what they are from then on. */
    static World reveal(World world, UnitId protagonist, Option<Side> by, Flow<World> flow) {
        Masks masks = world.note(Masks.class);
        Mask mask = masks.of(world, protagonist);
        Piece piece = world.piece(protagonist);
        flow.emit(new TokenRevealed(protagonist.title(), mask.face()));
        World next = world.with(masks.with(world, protagonist, mask.turnedUp()));
        if (!mask.isAgent()) {
            Piece bystander = piece.with(piece.allegiance().obeyingNobody());
            return mask.face().equals(Mask.KING)
                    ? next.with(bystander.titled(KING_TITLE)).with(new Crown(Option.some(protagonist), by))
                    : next.with(bystander);
        }
        Profile card = world.box().profile(mask.face());
        Piece agent = piece.with(card)
                .titled(card.card().name() + " (" + protagonist + ")")
                .with(Allegiance.to(world.scenario().seats().get(mask.layer())))
                .with(piece.wear().justUnmasked());
        flow.emit(new Enlisted(agent.id(), agent.keeper()));
        flow.emit(agent.turned());
        next = next.with(agent);
        if (masks.tokens().exists(other -> other.faceUp() && other.isAgent())) {
            return next;
        }
        flow.emit(new GuardsWoke());
        return of(world)
                .guards()
                .map(next::piece)
                .foldLeft(
                        next, (w, guard) -> w.with(guard.with(guard.allegiance().sharedBy(guard.side()))));
    }

    /** Swaps two face-down tokens, in everyone's sight. */
    static World swap(World world, UnitId one, UnitId other, Flow<World> flow) {
        Masks masks = world.note(Masks.class);
        return Swaps.announce(world, one.title(), other.title(), flow)
                .with(masks.with(world, one, masks.of(world, other)).with(world, other, masks.of(world, one)));
    }

    @Override
    public World setUp(World world, Flow<World> flow) {
        Allegiance masked = new Allegiance(Side.NEUTRAL, world.scenario().leader(Side.ENGLISH), 0, Side.NEUTRAL)
                .sharedBy(Side.ENGLISH);
        World next = protagonists.foldLeft(world, (w, id) -> w.with(w.piece(id).with(masked)));
        next = guards.map(next::piece)
                .foldLeft(
                        next, (w, guard) -> w.with(guard.with(guard.allegiance().obeyingNobody())));
        flow.then(Gathering.next(this, 0));
        return next.with(new Masks(Array.fill(protagonists.size(), Mask.UNLAID), 0))
                .with(new Crown(Option.none(), Option.none()))
                .with(Swaps.NONE);
    }

    @Override
    public Seq<Objective> objectives() {
        return List.of(new Discovery(discovery));
    }

    @Override
    public void anyTimeMoves(World world, Seat seat, Menu menu) {
        Array<Mask> tokens = world.note(Masks.class).tokens();
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.get(i).isHiddenAgentOf(seat)) {
                menu.add(new Unmask(protagonists.get(i)));
            }
        }
    }

    @Override
    public Option<World> play(World world, Seat seat, Move move, Flow<World> flow) {
        return move instanceof Unmask unmask
                ? Option.some(reveal(world, unmask.protagonist(), Option.none(), flow))
                : Option.none();
    }

    private record Discovery(int worth) implements Objective {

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
