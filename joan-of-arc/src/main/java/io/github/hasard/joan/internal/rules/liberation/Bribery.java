package io.github.hasard.joan.internal.rules.liberation;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.ScenarioEvent.BidsRevealed;
import io.github.hasard.joan.battle.ScenarioEvent.BribeOffered;
import io.github.hasard.joan.battle.ScenarioEvent.BribeSettled;
import io.github.hasard.joan.battle.ScenarioMove.Bid;
import io.github.hasard.joan.battle.ScenarioMove.Bribe;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.doom.DoomTest;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Note;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Profile;
import io.github.hasard.joan.internal.world.Secret;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * As a bonus action, a French character bids Scheme Points against the owner of an adjacent troop, in secret. Unless
 * the English total is higher, the troop changes sides; otherwise it can never be bribed.
 *
 * @param cards those of the troops that can be bribed
 * @param bonus what a Doom face of {@code bonusOn} adds to a bid
 */
public record Bribery(Seq<Profile> cards, Seq<Doom> bonusOn, int bonus) implements SpecialRule.AddsUnitMoves {

    private static final String BRIBE = "bribe";

    /** The French bid while it is sealed, which only its bidder knows. */
    public record SealedBid(Option<Seat> bidder, int points) implements Secret {

        static final SealedBid EMPTY = new SealedBid(Option.none(), 0);

        @Override
        public SealedBid knownTo(Seat seat, World world) {
            return bidder.forAll(seat::equals) ? this : new SealedBid(bidder, -1);
        }

        @Override
        public SealedBid imagined(Seat seat, World world, RandomGenerator random) {
            return points >= 0
                    ? this
                    : new SealedBid(bidder, random.nextInt(world.stock(bidder.get(), Resource.SCHEME) + 1));
        }

        @Override
        public void mark(World world, Consumer<Marker> out) {
            bidder.forEach(seat -> out.accept(
                    new Marker("sealed-bid", Option.none(), Option.none(), points < 0 ? "?" : Integer.toString(points))
                            .with(new Marker.SealedBid(Option.when(points >= 0, points)))));
        }
    }

    /** The troops that have refused a bribe. */
    public record Loyal(List<UnitId> troops) implements Note {

        @Override
        public void mark(World world, Consumer<Marker> out) {
            troops.forEach(troop -> out.accept(new Marker("loyal", Option.none(), Option.some(troop), "")));
        }
    }

    @Override
    public String words() {
        return "As a bonus action, a French character may try to bribe adjacent "
                + Words.or(cards.map(card -> card.card().name()), "troops of no card")
                + ". Both sides bid Scheme Points in secret and roll the Doom die, where " + Words.either(bonusOn)
                + " adds " + bonus
                + ". Unless the English total is higher, the troop changes sides; otherwise it can never be bribed.";
    }

    @Override
    public World lay(World world) {
        return world.with(SealedBid.EMPTY).with(new Loyal(List.empty()));
    }

    @Override
    public void unitMoves(World world, Seat seat, Piece piece, Actor actor, Menu<Move> menu) {
        if (piece.side() != Side.FRENCH
                || !piece.is(Kind.CHARACTER)
                || actor.timesTaken(BRIBE) > 0
                || world.room(piece.at()) == 0
                || Movement.isBarred(world, Side.FRENCH, piece.at())) {
            return;
        }
        for (Area area : world.neighbours(piece.at())) {
            for (Piece troop : world.at(area)) {
                if (troop.side() == Side.ENGLISH
                        && Lists.has(cards, troop.profile())
                        && !Lists.has(world.note(Loyal.class).troops(), troop.id())) {
                    menu.add(new Bribe(piece.id(), troop.id()));
                }
            }
        }
    }

    @Override
    public Answers<Seat, World> answers(Answers<Seat, World> others) {
        return others.on(Bribe.class, this::offer);
    }

    private World offer(Seat seat, World world, Bribe bribe, Flow<World> flow) {
        flow.emit(new BribeOffered(bribe.unit(), bribe.troop()));
        flow.then(new Bidding(this, bribe, seat));
        flow.then(new Bidding(this, bribe, world.piece(bribe.troop()).keeper()));
        return world.withActor(bribe.unit(), actor -> actor.withBonus(BRIBE));
    }

    /** The French bid is sealed. The English one opens both, so neither knows the other's in time. */
    private record Bidding(Bribery rule, Bribe bribe, Seat seat) implements Decide<World, Bid> {

        @Override
        public Seat seat(World world) {
            return seat;
        }

        @Override
        public String prompt(World world) {
            return "Bid Scheme Points for the bribe, in secret";
        }

        @Override
        public Description question(World world) {
            return Decisions.BID.describe(bribe);
        }

        @Override
        public Seq<Bid> moves(World world) {
            return Array.tabulate(world.stock(seat, Resource.SCHEME) + 1, Bid::new);
        }

        @Override
        public World decided(World world, Bid bid, Flow<World> flow) {
            int points = bid.points();
            if (Side.of(seat) == Side.FRENCH) {
                return world.with(new SealedBid(Option.some(seat), points));
            }
            SealedBid fist = world.note(SealedBid.class);
            Seat briber = fist.bidder().get();
            flow.emit(new BidsRevealed(fist.points(), points));
            flow.then(new DoomRoll(briber, new BribeRoll(rule, bribe, briber, fist.points(), points)));
            return world.with(SealedBid.EMPTY)
                    .plus(briber, -fist.points(), Resource.SCHEME)
                    .plus(seat, -points, Resource.SCHEME);
        }
    }

    /** The French roll, and then the English. */
    private record BribeRoll(Bribery rule, Bribe bribe, Seat briber, int french, int english) implements DoomTest {

        @Override
        public String reason() {
            return "the bribe";
        }

        @Override
        public boolean isWelcome(World world, Doom face) {
            return rule.bonusOn().contains(face);
        }

        @Override
        public World settle(World world, Seat seat, Doom face, Flow<World> flow) {
            int added = isWelcome(world, face) ? rule.bonus() : 0;
            Piece troop = world.piece(bribe.troop());
            if (seat.equals(briber)) {
                flow.then(new DoomRoll(troop.keeper(), new BribeRoll(rule, bribe, briber, french + added, english)));
                return world;
            }
            flow.emit(new BribeSettled(troop.id(), french, english + added));
            return english + added > french
                    ? world.with(new Loyal(world.note(Loyal.class).troops().append(troop.id())))
                    : Movement.enlist(world, briber, troop, world.piece(bribe.unit()), flow);
        }
    }
}
