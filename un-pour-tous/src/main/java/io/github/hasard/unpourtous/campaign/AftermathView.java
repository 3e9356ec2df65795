package io.github.hasard.unpourtous.campaign;

import io.github.hasard.game.View;
import io.github.hasard.scene.Scene;
import io.github.hasard.unpourtous.internal.show.scene.AftermathScene;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.control.Option;

/** What a seat sees of a warband's steps after a game, which is all of it. Only the library implements it. */
public interface AftermathView extends View {
    /** The rules in force. */
    Rulebook rules();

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
