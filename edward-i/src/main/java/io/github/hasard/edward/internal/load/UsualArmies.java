package io.github.hasard.edward.internal.load;

import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.rules.muster.Levy;
import io.github.hasard.edward.internal.world.ArmyList;
import io.github.hasard.edward.internal.world.Figures;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Armies for players who bring none: two commands, with a list's compulsory troops and then its usual proportions. */
public final class UsualArmies {
    private UsualArmies() {}

    public static Army of(Figures figures, Side side, Region region, int points) {
        ArmyList list = figures.list(side, region);
        Levy core = Levy.core(Army.of(points).withCommands(commands(side, region)), list, figures.armies());
        return Levy.fill(core.army(), core.left(), list, figures.armies()).army();
    }

    static Seq<Command> commands(Side side, Region region) {
        String nation = "the " + (side == Side.EDWARD ? "English" : region.enemy());
        return Array.of(
                Command.of(
                        side == Side.EDWARD
                                ? Leader.edward(Quality.EXCEPTIONAL)
                                : Leader.of(nation + " commander", Quality.AVERAGE)),
                Command.of(Leader.of(nation + " second", Quality.AVERAGE)));
    }
}
