package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.edward.campaign.ContestEvent;
import io.github.hasard.edward.campaign.Front;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Verdict;
import io.github.hasard.edward.internal.world.ContestFigures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Flow;

/** The points that each side lost in a battle of the two-player campaign. */
public record Casualties(int edward, int opponent) {
    /** What stands in for a count, after a quick or a reported battle between armies of so many points. */
    public static Casualties usual(ContestFigures figures, Verdict verdict, int edwards, int opponents) {
        ContestFigures.Losses losses = figures.losses();
        return new Casualties(
                edwards * (verdict == Verdict.VICTORY ? losses.ofWinner() : losses.ofOthers()) / 100,
                opponents * (verdict == Verdict.DEFEAT ? losses.ofWinner() : losses.ofOthers()) / 100);
    }

    /** What they take off the base. */
    public int offBase(ContestFigures figures) {
        return edward * figures.losses().offBase() / 100;
    }

    /** Charges them to the base and to a rising that survives. A victory ends the rising. */
    World charge(World world, Region region, Verdict verdict, Flow<World> flow) {
        ContestFigures figures = world.figures().contest().get();
        boolean won = verdict == Verdict.VICTORY;
        int lacking = won ? 0 : opponent * figures.losses().offNextArmy() / 100;
        flow.emit(new ContestEvent.CasualtiesCounted(region, edward, opponent, offBase(figures), lacking));
        if (won) {
            flow.emit(new ContestEvent.RisingEnded(region));
        }
        Province province = world.realm().province(region);
        return Treasury.cutBase(world, offBase(figures))
                .with(Front.of(region).withLosses(lacking))
                .with(province.withHostile(!won)
                        .withWinsInARow(Math.min(
                                province.winsInARow(),
                                Math.max(2, world.figures().victory().winsPerRegion())))
                        .withWins(Math.min(
                                province.wins(), world.figures().victory().winsPerRegion())));
    }
}
