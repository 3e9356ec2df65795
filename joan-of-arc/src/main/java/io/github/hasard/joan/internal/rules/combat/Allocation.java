package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.battle.BattleMove.Allocate;
import io.github.hasard.joan.battle.CombatEvent.Cancelled;
import io.github.hasard.joan.battle.CombatEvent.Wasted;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Hits;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Speciality;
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
        implements Decide<World, Allocate> {

    @Override
    public Seat seat(World world) {
        return chooser;
    }

    @Override
    public String prompt(World world) {
        return "Choose the unit that takes the hit";
    }

    @Override
    public Description question(World world) {
        return Decisions.ALLOCATE.describe(this);
    }

    /** Among units that are all alike there is nothing to choose. */
    @Override
    public Seq<Allocate> moves(World world) {
        List<Piece> targets = targets(world);
        boolean alike = Lists.count(targets, piece -> isLike(piece, targets.head())) == targets.length();
        var menu = new Menu<Allocate>();
        for (Piece piece : Lists.each(targets)) {
            if (menu.isEmpty() || !alike) {
                menu.add(new Allocate(hits.worst(), piece.id()));
            }
        }
        return menu.list();
    }

    @Override
    public World skip(World world, Flow<World> flow) {
        flow.emit(new Wasted(hits));
        return world;
    }

    @Override
    public World decided(World world, Allocate allocate, Flow<World> flow) {

        Piece piece = world.piece(allocate.unit());
        Face hit = allocate.hit();
        Piece canceller = canceller(world, piece, hit);
        if (canceller != null) {
            flow.emit(new Cancelled(piece.id(), hit, canceller.id()));
        } else if (hit == Face.PUSH) {
            flow.then(new Push(pusher, piece.id(), blame));
        } else {
            flow.then(
                    world.unlessAnswered(new Hit.Allocated(new Hit(pusher, piece.id(), hit, blame), chooser, struck)));
        }
        Hits left = hits.lessShields(1);
        if (!left.isEmpty()) {
            List<Allocate> used = canceller == null ? cancelled : cancelled.prepend(new Allocate(hit, canceller.id()));
            flow.then(new Allocation(chooser, pusher, struck, left, blame, used));
        }
        return world;
    }

    /** Cheap, for exact odds. */
    @Override
    public int hashCode() {
        return 31 * (31 * hits.hashCode() + struck.length()) + cancelled.length();
    }

    private List<Piece> targets(World world) {
        return Lists.map(
                Lists.filter(struck, then -> world.piece(then.id()).hasStoodSince(then)),
                then -> world.piece(then.id()));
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
        for (Piece ally : world.piecesWith(Speciality.SHELTER)) {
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
                return Lists.count(cancelled, new Allocate(hit, piece.id())::equals) < cancel.times();
            }
        }
        return false;
    }
}
