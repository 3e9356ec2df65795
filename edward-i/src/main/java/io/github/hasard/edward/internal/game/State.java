package io.github.hasard.edward.internal.game;

import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.Briefing;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.campaign.Opposition;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.field.Battlefield;
import io.github.hasard.edward.internal.rules.combat.FoughtResult;
import io.github.hasard.edward.internal.show.Briefings;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Position;
import io.vavr.control.Option;

/** A state of either game. */
public record State(Position<World> position) implements EdwardState {
    public static State of(EdwardState state) {
        return (State) state;
    }

    public World world() {
        return position.world();
    }

    @Override
    public Realm realm() {
        return world().realm();
    }

    @Override
    public Option<Battle> battle() {
        return world().battle();
    }

    @Override
    public Option<Briefing> briefing() {
        return Briefings.of(world().figures(), battle(), secretEntry());
    }

    @Override
    public Option<EntryPoint> secretEntry() {
        return world().secrets().entry();
    }

    @Override
    public Option<Opposition> opposition() {
        return Option.when(world().figures().isContest(), world().opposition());
    }

    @Override
    public Option<Battlefield> field() {
        return FoughtResult.field(world()).map(Position::world);
    }

    @Override
    public int victories() {
        return world().victories();
    }
}
