package io.github.hasard.joan.internal.rules.cards;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.RoundEvent.NothingFollowed;
import io.github.hasard.joan.battle.RoundEvent.OrderGiven;
import io.github.hasard.joan.battle.UnitEvent.StatusChanged;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.rules.combat.Fight;
import io.github.hasard.joan.internal.rules.combat.FreeAttack;
import io.github.hasard.joan.internal.rules.combat.Hit;
import io.github.hasard.joan.internal.rules.combat.Push;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.CardFigures;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Profile;
import io.github.hasard.joan.internal.world.Trait;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** The effects that attack, or that harm the unit they are aimed at. */
public final class AttackEffects {
    private AttackEffects() {}

    /** A free melee: on any area, or on the one that has just been given an order. */
    public record Assault(boolean orderedArea) implements OnUnit {

        @Override
        public boolean suits(World world, Seat seat, Piece piece) {
            return !attack(world, seat, piece).offers(world).isEmpty();
        }

        @Override
        public World apply(World world, Seat seat, Piece piece, Flow<World> flow) {
            flow.then(attack(world, seat, piece));
            return world;
        }

        @Override
        public String describe() {
            return orderedArea ? "it may attack the area that was given the order" : "it may attack";
        }

        private FreeAttack attack(World world, Seat seat, Piece piece) {
            List<Area> only = world.clock().orders().take(orderedArea ? 1 : 0).map(OrderGiven::area);
            return new FreeAttack(seat, piece.id(), only);
        }
    }

    /** The target's area is shot at by a unit that is not on the board. Nothing reaches into a building or a castle. */
    public record Volley(String card) implements OnUnit {

        @Override
        public boolean suits(World world, Seat seat, Piece piece) {
            return piece.isPreyOf(Side.of(seat))
                    && !piece.at().isIndoors()
                    && !world.rulebook().sharesAreas();
        }

        @Override
        public World apply(World world, Seat seat, Piece piece, Flow<World> flow) {
            Profile profile = world.box().profile(card);
            if (profile.card().shot().isEmpty()) {
                throw new IllegalArgumentException(
                        "A volley needs a card that shoots, unlike " + Names.quote(card) + ".");
            }
            Piece archers = Piece.phantom("volley", "A volley", profile, seat);
            Fight.on(world, seat, Fight.Manner.SHOT, List.of(archers), piece.at())
                    .begin(flow);
            return world;
        }

        @Override
        public String describe() {
            return "its area is shot at as if by " + Words.title(card);
        }
    }

    /** A beast that is not on the board attacks the unit alone, with a card's attack dice and none of its abilities. */
    public record Maul(String name, String card, Face blank) implements OnUnit {
        @Override
        public World apply(World world, Seat seat, Piece piece, Flow<World> flow) {
            Trait blanks = new Trait.Count("maul", new Trait.Faces(Trait.Stage.ATTACK, null, Face.BLANK), blank);
            Card plain = new CardFigures.Builder()
                    .from(world.box().profile(card).card())
                    .skills(Array.empty())
                    .build();
            Seat roller = opponent(world, piece);
            Piece beast = Piece.phantom(
                    name, "The " + Words.title(name), new Profile(plain, List.of(blanks), List.empty()), roller);
            new Fight(roller, Fight.Manner.MAUL, List.of(beast), piece.at(), List.of(piece)).begin(flow);
            return world;
        }

        @Override
        public String describe() {
            return "it is attacked by the " + Words.title(name) + ", whose Blanks count as a " + blank;
        }
    }

    /** The unit takes a Kill, a Disrupt or a Push, with no defence roll. An enemy who deals it is rewarded. */
    public record Strike(Face face) implements OnUnit {
        @Override
        public boolean suits(World world, Seat seat, Piece piece) {
            return piece.isAnyonesPrey();
        }

        @Override
        public World apply(World world, Seat seat, Piece piece, Flow<World> flow) {
            boolean byEnemy = piece.isPreyOf(Side.of(seat));
            Seat pusher = byEnemy ? seat : opponent(world, piece);
            var blame = new Blame(Option.when(byEnemy, seat), List.empty(), false);
            flow.then(
                    face == Face.PUSH
                            ? new Push(pusher, piece.id(), blame)
                            : world.unlessAnswered(new Hit(pusher, piece.id(), face, blame)));
            return world;
        }

        @Override
        public String describe() {
            return "it takes a " + face;
        }
    }

    /** The unit leaves the board for good, from where it stands, lies or hides. */
    public record TakeCaptive() implements Usable {
        @Override
        public boolean isPossible(World world, Focus on) {
            return on.target()
                    .map(world::piece)
                    .exists(piece ->
                            piece.isAnyonesPrey() && piece.place() != null && piece.status() != Status.CAPTIVE);
        }

        @Override
        public World run(World world, Flow<World> flow) {
            Focus on = Focus.of(world);
            if (!isPossible(world, on)) {
                flow.emit(new NothingFollowed());
                return world;
            }
            flow.emit(new StatusChanged(on.target().get(), Status.CAPTIVE));
            return world.with(world.piece(on.target().get()).with(Status.CAPTIVE, null));
        }

        @Override
        public String describe() {
            return "it is captured";
        }
    }

    private static Seat opponent(World world, Piece piece) {
        return world.scenario().leader(Side.of(piece.keeper()).enemy());
    }
}
