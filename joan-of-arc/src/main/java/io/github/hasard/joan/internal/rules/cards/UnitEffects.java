package io.github.hasard.joan.internal.rules.cards;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.RoundEvent.NothingFollowed;
import io.github.hasard.joan.battle.RoundEvent.OrderGiven;
import io.github.hasard.joan.battle.UnitEvent.Boosted;
import io.github.hasard.joan.battle.UnitEvent.Healed;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.internal.rules.combat.Fight;
import io.github.hasard.joan.internal.rules.combat.FreeAttack;
import io.github.hasard.joan.internal.rules.combat.Stakes;
import io.github.hasard.joan.internal.rules.movement.Deploy;
import io.github.hasard.joan.internal.rules.movement.March;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.rules.movement.RallyPoints;
import io.github.hasard.joan.internal.rules.movement.Return;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Profile;
import io.github.hasard.joan.internal.world.Recruit;
import io.github.hasard.joan.internal.world.UnitHistory;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** The effects on the unit that a power or card is aimed at. */
public final class UnitEffects {

    private UnitEffects() {}

    /** An effect on a standing unit, which does nothing if it has fallen. */
    interface OnUnit extends Usable {

        World apply(World world, Seat seat, Piece piece, Flow<World> flow);

        default boolean suits(World world, Seat seat, Piece piece) {
            return true;
        }

        @Override
        default boolean isPossible(World world, Focus on) {
            Option<Piece> target = on.standingTarget(world);
            return target.isDefined() && suits(world, on.seat(), target.get());
        }

        @Override
        default World run(World world, Flow<World> flow) {
            Focus on = Focus.of(world);
            if (isPossible(world, on)) {
                return apply(world, on.seat(), on.standingTarget(world).get(), flow);
            }
            flow.emit(new NothingFollowed());
            return world;
        }
    }

    public record Boost(CombatDice attack, CombatDice defence) implements OnUnit {

        @Override
        public boolean suits(World world, Seat seat, Piece piece) {
            return piece.bonusAttack().size() + attack.size() <= UnitHistory.MOST_BONUS_DICE
                    && piece.bonusDefence().size() + defence.size() <= UnitHistory.MOST_BONUS_DICE;
        }

        @Override
        public World apply(World world, Seat seat, Piece piece, Flow<World> flow) {
            flow.emit(new Boosted(piece.id(), attack, defence));
            return world.with(piece.with(piece.history().boosted(attack, defence)));
        }

        @Override
        public String describe() {
            return "it adds " + Words.dice(attack, defence) + " until the round ends";
        }
    }

    public record Heal() implements OnUnit {

        @Override
        public boolean suits(World world, Seat seat, Piece piece) {
            return piece.wounds() > 0;
        }

        @Override
        public World apply(World world, Seat seat, Piece piece, Flow<World> flow) {
            flow.emit(new Healed(piece.id()));
            return world.with(piece.withWounds(piece.wounds() - 1));
        }

        @Override
        public String describe() {
            return "it recovers from a wound";
        }
    }

    public record Shift() implements OnUnit {

        @Override
        public World apply(World world, Seat seat, Piece piece, Flow<World> flow) {
            flow.then(March.of(seat, piece, 1));
            return world;
        }

        @Override
        public String describe() {
            return "it may be moved one area";
        }
    }

    /** A free melee: on any area, or on the one that has just been given an order. */
    public record Assault(boolean orderedArea) implements OnUnit {

        @Override
        public boolean suits(World world, Seat seat, Piece piece) {
            return attack(world, seat, piece).isPossible(world);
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
                    && !world.scenario().ground().sharesAreas();
        }

        @Override
        public World apply(World world, Seat seat, Piece piece, Flow<World> flow) {
            Piece archers = Piece.phantom("volley", "A volley", world.box().profile(card), seat);
            Fight.on(world, seat, Fight.Manner.SHOT, List.of(archers), piece.at())
                    .begin(flow);
            return world;
        }

        @Override
        public String describe() {
            return "its area is shot at as if by " + Words.title(card);
        }
    }

    public record PlantStakes() implements OnUnit {

        @Override
        public boolean suits(World world, Seat seat, Piece piece) {
            return !Stakes.protect(world, piece);
        }

        @Override
        public World apply(World world, Seat seat, Piece piece, Flow<World> flow) {
            return Stakes.plant(world, piece, flow);
        }

        @Override
        public String describe() {
            return "plant stakes in its area";
        }
    }

    /** New troops join the unit, as far as there is room. The limit on units ends any chain of summons. */
    public record Summon(String card, int count) implements OnUnit {

        @Override
        public boolean suits(World world, Seat seat, Piece piece) {
            return room(world, piece) > 0;
        }

        private static int room(World world, Piece piece) {
            return Math.min(world.room(piece.at()), World.MOST_UNITS - world.pieces().length);
        }

        @Override
        public World apply(World world, Seat seat, Piece piece, Flow<World> flow) {
            Profile profile = world.box().profile(card);
            World next = world;
            for (int i = Math.min(count, room(world, piece)); i > 0; i--) {
                int index = next.pieces().length;
                var id = new UnitId(
                        index, card + "-" + (index + 1), profile.card().name() + " " + (index + 1));
                next = next.with(Piece.of(new Recruit(id, "", 0, false), profile, piece.allegiance()));
                flow.then(new Deploy(seat, id, Array.of(piece.at())));
            }
            return next;
        }

        @Override
        public String describe() {
            return count + " " + Words.title(card) + " join it";
        }
    }

    /** An enemy changes sides, and moves to the area of the unit whose power this is. */
    public record TakeOver() implements Usable {

        @Override
        public boolean isPossible(World world, Focus on) {
            return on.standingTarget(world)
                    .exists(prize -> on.standingSelf(world)
                            .exists(self -> Movement.mayEnter(world, prize.with(self.allegiance()), self.at())));
        }

        @Override
        public World run(World world, Flow<World> flow) {
            Focus on = Focus.of(world);
            return isPossible(world, on)
                    ? Movement.enlist(
                            world,
                            on.seat(),
                            on.standingTarget(world).get(),
                            on.standingSelf(world).get(),
                            flow)
                    : world;
        }

        @Override
        public String describe() {
            return "it changes sides";
        }
    }

    /** A fallen unit returns: where it lies, or else to the unit whose power this is, or else at a rally point. */
    public record Rally() implements Usable {

        @Override
        public boolean isPossible(World world, Focus on) {
            return step(world, on).exists(step -> !step.moves(world).isEmpty());
        }

        @Override
        public World run(World world, Flow<World> flow) {
            step(world, Focus.of(world)).forEach(flow::then);
            return world;
        }

        @Override
        public String describe() {
            return "it rallies";
        }

        private static Option<Return> step(World world, Focus on) {
            return on.target()
                    .map(world::piece)
                    .filter(piece -> piece.status().isDisrupted() || piece.status() == Status.DESTROYED)
                    .map(piece -> piece.area()
                            .orElse(on.standingSelf(world).map(Piece::at))
                            .map(area -> new Return(Motion.RALLY, piece.id(), List.of(area)))
                            .getOrElse(() -> Return.toRallyPoint(world, piece)));
        }
    }

    /** The side's rally point comes to the unit. */
    public record MoveRallyPoint() implements OnUnit {

        @Override
        public boolean suits(World world, Seat seat, Piece piece) {
            return !piece.at().isIndoors()
                    && world.note(RallyPoints.class).areas().get(piece.side()).exists(area -> !area.equals(piece.at()));
        }

        @Override
        public World apply(World world, Seat seat, Piece piece, Flow<World> flow) {
            return RallyPoints.move(world, piece.side(), piece.at(), flow);
        }

        @Override
        public String describe() {
            return "move the rally point to its area";
        }
    }
}
