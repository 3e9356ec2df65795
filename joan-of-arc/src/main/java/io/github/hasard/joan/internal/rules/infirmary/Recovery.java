package io.github.hasard.joan.internal.rules.infirmary;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.RoundEvent.NothingFollowed;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.battle.UnitEvent.StatusChanged;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.rules.combat.Fall;
import io.github.hasard.joan.internal.rules.doom.DoomTest;
import io.github.hasard.joan.internal.rules.movement.Return;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Speciality;
import io.github.hasard.joan.internal.world.Trait;
import io.github.hasard.joan.internal.world.World;
import io.vavr.control.Option;
import java.util.function.ToIntFunction;

/** The Doom roll of a unit in the infirmary, and the traits of standing allies that bear on it. */
record Recovery(UnitId unit) implements DoomTest {

    private record Helper(Piece piece, Trait trait) {

        World used(World world) {
            return world.with(piece.with(piece.history().using(trait.name())));
        }
    }

    /** Whether an ally would turn this face into a Rally. */
    private boolean isRevived(World world, Doom face) {
        return reviver(world, face).isDefined();
    }

    @Override
    public String reason() {
        return unit.title();
    }

    @Override
    public Option<UnitId> fallen() {
        return Option.some(unit);
    }

    @Override
    public boolean isWelcome(World world, Doom face) {
        return face == Doom.RALLY || isRevived(world, face);
    }

    @Override
    public Option<String> ownReroll(World world, Seat seat) {
        return nurse(world).map(helper -> helper.trait().name());
    }

    @Override
    public World payOwnReroll(World world, Seat seat, Flow<World> flow) {
        Helper nurse = nurse(world).get();
        flow.emit(new AbilityUsed(nurse.piece().id(), nurse.trait().name(), "the Doom die is rolled again"));
        return nurse.used(world);
    }

    @Override
    public World settle(World world, Seat seat, Doom face, Flow<World> flow) {
        Piece piece = world.piece(unit);
        Option<Helper> reviver = reviver(world, face);
        if (face == Doom.RALLY || reviver.isDefined()) {
            reviver.forEach(helper -> flow.emit(
                    new AbilityUsed(helper.piece().id(), helper.trait().name(), "the roll counts as a Rally")));
            flow.then(Return.toRallyPoint(world, piece));
            return reviver.map(helper -> helper.used(world)).getOrElse(world);
        } else if (face == Doom.DELAYED_RALLY) {
            flow.emit(new StatusChanged(unit, Status.WAITING));
            return world.with(piece.with(Status.WAITING, null));
        }
        if (face == Doom.DEATH) {
            return Fall.succumb(world, piece, flow);
        }
        flow.emit(new NothingFollowed());
        return world;
    }

    private Option<Helper> reviver(World world, Doom face) {
        return helper(
                world, trait -> trait instanceof Trait.Revive revive && revive.doom() == face ? revive.times() : 0);
    }

    private Option<Helper> nurse(World world) {
        return helper(world, trait -> trait instanceof Trait.Nurse nurse ? nurse.times() : 0);
    }

    private Option<Helper> helper(World world, ToIntFunction<Trait> uses) {
        Side side = world.piece(unit).side();
        for (Piece piece : world.piecesWith(Speciality.HEALING)) {
            for (Trait trait : piece.profile().traits()) {
                int times = piece.isStanding() && piece.side() == side ? uses.applyAsInt(trait) : 0;
                if (times > 0 && piece.history().used().count(trait.name()::equals) < times) {
                    return Option.some(new Helper(piece, trait));
                }
            }
        }
        return Option.none();
    }
}
