package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Allocate;
import io.github.hasard.joan.battle.CombatEvent.Cancelled;
import io.github.hasard.joan.battle.CombatEvent.Wasted;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Hits;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Skills;
import io.github.hasard.joan.internal.world.Trait;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/**
 * The worst hit that is left goes to one of the units that still stand where they were struck.
 *
 * @param pusher who chooses where pushed units go
 * @param cancelled the hits that units' traits have cancelled in this attack
 */
record Allocation(Seat chooser, Seat pusher, List<Piece> struck, Hits hits, Blame blame, List<Allocate> cancelled)
        implements Ask<World> {

    @Override
    public Seat seat(World world) {
        return chooser;
    }

    @Override
    public String prompt(World world) {
        return "Choose the unit that takes the hit";
    }

    /** Among units that are all alike there is nothing to choose. */
    @Override
    public Seq<Move> moves(World world) {
        List<Piece> targets = targets(world);
        boolean alike = targets.forAll(piece -> isLike(piece, targets.head()));
        return (alike ? targets.take(1) : targets).map(piece -> new Allocate(hits.worst(), piece.id()));
    }

    @Override
    public World skip(World world, Flow<World> flow) {
        flow.emit(new Wasted(hits));
        return world;
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        var allocate = (Allocate) move;
        Piece piece = world.piece(allocate.unit());
        Face hit = allocate.hit();
        Piece canceller = canceller(world, piece, hit);
        if (canceller != null) {
            flow.emit(new Cancelled(piece.id(), hit, canceller.id()));
        } else if (hit == Face.PUSH) {
            flow.then(new Push(pusher, piece.id(), blame));
        } else {
            var wound = new Hit(pusher, piece.id(), hit, blame);
            List<UnitId> guards = bodyguards(world, piece);
            flow.then(guards.isEmpty() ? wound : new Bodyguard(wound, guards));
        }
        Hits left = hits.lessShields(1);
        if (!left.isEmpty()) {
            List<Allocate> used = canceller == null ? cancelled : cancelled.prepend(new Allocate(hit, canceller.id()));
            flow.then(new Allocation(chooser, pusher, struck, left, blame, used));
        }
        return world;
    }

    private List<Piece> targets(World world) {
        return struck.filter(then -> world.piece(then.id()).hasStoodSince(then)).map(then -> world.piece(then.id()));
    }

    /** The Bodyguards beside a unit, but for those that its own side has just chosen not to put forward. */
    private List<UnitId> bodyguards(World world, Piece piece) {
        return world.at(
                        piece.at(),
                        other -> Skills.has(world, other, Skill.BODYGUARD)
                                && other.side() == piece.side()
                                && !other.id().equals(piece.id()))
                .reject(guard -> Side.of(chooser) == piece.side()
                        && struck.exists(then -> then.id().equals(guard.id())))
                .map(Piece::id);
    }

    private boolean isLike(Piece one, Piece other) {
        return one.id().equals(other.id())
                || (one.profile().equals(other.profile())
                        && one.is(Kind.TROOP)
                        && one.allegiance().equals(other.allegiance())
                        && one.history().equals(other.history())
                        && one.profile().traits().length == 0);
    }

    /** The unit whose trait cancels this hit: the one that takes it, or an ally nearby. */
    private @Nullable Piece canceller(World world, Piece piece, Face hit) {
        if (cancels(piece, hit, Trait.Reach.SELF)) {
            return piece;
        }
        for (Piece ally : world.pieces()) {
            if (cancels(ally, hit, Trait.Reach.NEAR)
                    && ally.isStanding()
                    && ally.side() == piece.side()
                    && world.steps(ally.at(), piece.at()) <= 1) {
                return ally;
            }
        }
        return null;
    }

    private boolean cancels(Piece piece, Face hit, Trait.Reach reach) {
        for (Trait trait : piece.profile().traits()) {
            if (trait instanceof Trait.Cancel cancel && cancel.face() == hit && cancel.reach() == reach) {
                return cancelled.count(new Allocate(hit, piece.id())::equals) < cancel.times();
            }
        }
        return false;
    }

    /** A Bodyguard may take a wound that was meant for another. */
    private record Bodyguard(Hit hit, List<UnitId> guards) implements Ask<World> {

        @Override
        public Seat seat(World world) {
            return world.piece(hit.unit()).keeper();
        }

        @Override
        public String prompt(World world) {
            return "Let a Bodyguard take the hit, or leave it";
        }

        @Override
        public Seq<Move> moves(World world) {
            return guards.prepend(hit.unit()).map(id -> new Allocate(hit.face(), id));
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            UnitId taker = ((Allocate) move).unit();
            if (!taker.equals(hit.unit())) {
                flow.emit(new AbilityUsed(taker, "bodyguard", "it takes the hit in place of " + hit.unit()));
            }
            flow.then(new Hit(hit.pusher(), taker, hit.face(), hit.blame()));
            return world;
        }
    }
}
