package io.github.hasard.joan.internal.rules.meung;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.RoundEvent.NothingFollowed;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Scenery;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.rules.combat.Fight;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.doom.DoomTest;
import io.github.hasard.joan.internal.world.Entry;
import io.github.hasard.joan.internal.world.Note;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Profile;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** A unit that moves or is pushed into a forest or onto a hill rolls the Doom die, and the Bear may attack it. */
public record Bear(Profile card, Seq<Doom> attacks) implements SpecialRule {

    /** Whom the Bear has attacked where during this action. It strikes each once, so that a chain of pushes ends. */
    record Maulings(List<Tuple2<UnitId, Area>> done) implements Note {}

    /** A forest, or an area with a tree or a rock. */
    public static boolean haunts(Area area) {
        return area.terrain() == Terrain.FOREST
                || area.scenery().contains(Scenery.TREE)
                || area.scenery().contains(Scenery.ROCK);
    }

    @Override
    public World setUp(World world, Flow<World> flow) {
        return world.with(new Maulings(List.empty()));
    }

    @Override
    public World entered(World world, Entry entry, Flow<World> flow) {
        if (entry.motion().travels()
                && haunts(entry.to())
                && !world.note(Maulings.class).done().contains(Tuple.of(entry.unit(), entry.to()))) {
            Piece piece = world.piece(entry.unit());
            Seat roller = Side.of(entry.mover()) == piece.side() ? entry.mover() : piece.keeper();
            flow.then(new DoomRoll(roller, new Prowl(this, entry.unit())));
        }
        return world;
    }

    @Override
    public World settled(World world) {
        return world.note(Maulings.class).done().isEmpty() ? world : world.with(new Maulings(List.empty()));
    }

    private record Prowl(Bear rule, UnitId unit) implements DoomTest {

        @Override
        public String reason() {
            return "the Bear";
        }

        @Override
        public boolean isWelcome(World world, Doom face) {
            return !rule.attacks().contains(face);
        }

        @Override
        public World settle(World world, Seat seat, Doom face, Flow<World> flow) {
            Piece piece = world.piece(unit);
            if (isWelcome(world, face) || !piece.isStanding()) {
                flow.emit(new NothingFollowed());
                return world;
            }
            Seat opponent = world.scenario().leader(Side.of(seat).enemy());
            Piece bear = Piece.phantom("bear", "The Bear", rule.card(), opponent);
            new Fight(opponent, Fight.Manner.MAUL, List.of(bear), piece.at(), List.of(piece)).begin(flow);
            return world.with(new Maulings(world.note(Maulings.class).done().prepend(Tuple.of(unit, piece.at()))));
        }
    }
}
