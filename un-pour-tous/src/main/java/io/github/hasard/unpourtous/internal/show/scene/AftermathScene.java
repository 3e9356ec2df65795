package io.github.hasard.unpourtous.internal.show.scene;

import io.github.hasard.scene.Scene;
import io.github.hasard.unpourtous.campaign.AftermathView;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.util.HashSet;

/** One warband's steps after a game, played by themselves: its sheet. */
public final class AftermathScene {
    static final String TITLE = "Un pour tous!";

    private AftermathScene() {}

    public static Scene bare(AftermathView view) {
        Side side = view.side();
        var ids = new HashSet<String>();
        Option<String> own = Option.some(Ledger.PLAYER.side());
        return Scene.of(
                        TITLE,
                        view.seat().name(),
                        Array.of(new Scene.Side(own.get(), view.roster().name(), Members.colour(side), "disc", "")),
                        Array.empty(),
                        Rosters.pieces(side, view.roster().members(), view.subject(), ids)
                                .appendAll(Rosters.gone(side, view.roster(), view.departed(), ids))
                                .map(piece -> piece.withSide(own)))
                .withTracks(Rosters.tracks(view.rules(), side, view.roster()).map(track -> track.withSide(own)))
                .withVocabulary(Members.vocabulary(view.rules()));
    }

    public static Scene full(AftermathView view) {
        return Rosters.sheets(bare(view), view.rules(), Array.of(view.roster()));
    }
}
