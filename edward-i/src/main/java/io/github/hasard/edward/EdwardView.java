package io.github.hasard.edward;

import io.github.hasard.dice.Fraction;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.Briefing;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.show.scene.EdwardScene;
import io.github.hasard.game.View;
import io.github.hasard.scene.Scene;
import io.vavr.control.Option;

/** What one seat knows: everything but the other's storm shift or entry point. Only the library implements it. */
public interface EdwardView extends View {
    /** The side that this seat plays for. */
    Side side();

    /** The season, the money, the regions and the deck. */
    Realm realm();

    /** The battle in hand, from its muster until its verdict. */
    Option<Battle> battle();

    /** This seat's briefing for the battle in hand; none until its event is applied. */
    Option<Briefing> briefing();

    /** Where the Jack's hobilars will come on, if this is the seat that noted it. */
    Option<EntryPoint> secretEntry();

    /** The battles won and marriages that count towards winning the campaign. */
    int victories();

    /** The chance that a region rises on its next roll, at the tax and garrison that it has now. */
    Fraction chanceOfRising(Region region);

    /** The points that a region would field if it rose at the tax that it has now, before attrition. */
    int enemyPoints(Region region);

    /** A side's strength in the battle in hand, as the quick resolver would weigh it from what this seat knows. */
    Option<Integer> strength(Side side);

    @Override
    default Scene scene() {
        return EdwardScene.full(this);
    }

    @Override
    default Scene bareScene() {
        return EdwardScene.bare(this);
    }
}
