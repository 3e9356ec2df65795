package io.github.hasard.joan.internal.rules.cards;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.UnitEvent.Boosted;
import io.github.hasard.joan.battle.UnitEvent.Healed;
import io.github.hasard.joan.combat.CombatDice;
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
        public static final int MOST = 8;

        @Override
        public boolean suits(World world, Seat seat, Piece piece) {
            return room(world, piece) > 0;
        }

        private static int room(World world, Piece piece) {
            return Math.min(
                    world.room(piece.at()),
                    World.MOST_UNITS - world.everyPiece().size());
        }

        @Override
        public World apply(World world, Seat seat, Piece piece, Flow<World> flow) {
            Profile profile = world.box().profile(card);
            World next = world;
            for (int i = Math.min(count, room(world, piece)); i > 0; i--) {
                int index = next.everyPiece().size();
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
