package io.github.hasard.unpourtous.campaign;

import io.github.hasard.game.View;
import io.github.hasard.scene.Scene;
import io.github.hasard.unpourtous.internal.show.scene.AftermathScene;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What a seat sees of a warband's steps after a game, which is all of it. Only the library implements it. */
public interface AftermathView extends View {
    /** The rules in force. */
    Rulebook rules();

    /** Whose steps they are in a campaign. Played by themselves, they are the first side's. */
    default Side side() {
        return Side.FIRST;
    }

    /** Those who have left the warband in these steps, as they were then. */
    default Seq<Member> departed() {
        return Array.empty();
    }

    /** The roster as it now stands. */
    Roster roster();

    /** The member whom the roll or the decision at hand is about. */
    Option<Member> subject();

    @Override
    default Scene scene() {
        return AftermathScene.full(this);
    }

    @Override
    default Scene bareScene() {
        return AftermathScene.bare(this);
    }
}
