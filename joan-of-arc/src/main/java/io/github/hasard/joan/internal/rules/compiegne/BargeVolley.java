package io.github.hasard.joan.internal.rules.compiegne;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.ScenarioEvent.BargesCalled;
import io.github.hasard.joan.battle.ScenarioMove.Barges;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.combat.Fight;
import io.github.hasard.joan.internal.rules.combat.Targets;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Note;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Profile;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Consumer;

/** Once a game, for one unit's action, crossbowmen on the river shoot at every marked area that holds an enemy. */
public record BargeVolley(Side side, Profile card, Array<Area> areas) implements SpecialRule.AddsUnitMoves {

    /** Whether the volley is still to come. */
    public record Loaded(boolean ready) implements Note {

        @Override
        public void mark(World world, Consumer<Marker> out) {
            out.accept(new Marker("barges", Option.none(), Option.none(), ready ? "ready" : "spent")
                    .with(new Marker.Volley(ready)));
        }
    }

    public Array<Area> targets(World world) {
        return areas.filter(area -> Targets.holdsPrey(world, side, area));
    }

    @Override
    public String words() {
        return "Once a battle, for the action of any " + side.adjective() + " unit, the barges shoot as "
                + card.card().name() + " at each of " + Words.list(areas.map(Words::place)) + " that holds an enemy.";
    }

    @Override
    public World lay(World world) {
        return world.with(new Loaded(true));
    }

    @Override
    public void unitMoves(World world, Seat seat, Piece piece, Actor actor, Menu<Move> menu) {
        if (actor.isFree() && piece.side() == side && world.note(Loaded.class).ready()) {
            for (Area area : areas) {
                if (Targets.holdsPrey(world, side, area)) {
                    menu.add(new Barges(piece.id()));
                    return;
                }
            }
        }
    }

    @Override
    public Answers<Seat, World> answers(Answers<Seat, World> others) {
        return others.on(Barges.class, this::call);
    }

    private World call(Seat seat, World world, Barges barges, Flow<World> flow) {
        flow.emit(new BargesCalled(barges.unit()));
        targets(world).forEach(area -> flow.then(new Bolts(seat, card, area)));
        return world.with(new Loaded(false)).withActor(barges.unit(), Actor::acted);
    }

    /** @param area one that held an enemy when the volley was called. Whoever is there now is shot at. */
    private record Bolts(Seat seat, Profile card, Area area) implements Step<World> {

        @Override
        public World run(World world, Flow<World> flow) {
            if (Targets.holdsPrey(world, Side.of(seat), area)) {
                Piece barge = Piece.phantom("barge", "A barge", card, seat);
                Fight.on(world, seat, Fight.Manner.SHOT, List.of(barge), area).begin(flow);
            }
            return world;
        }
    }
}
