package io.github.hasard.unpourtous.internal.show.scene;

import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Scene.Track;
import io.github.hasard.unpourtous.campaign.AftermathView;
import io.github.hasard.unpourtous.campaign.CampaignView;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.HashSet;
import java.util.Set;

/**
 * A campaign: the table during a game, and the warbands' sheets between games. After the table's pieces come both
 * rosters' members, and then those who have left.
 */
public final class CampaignScene {
    private CampaignScene() {}

    public static Scene bare(CampaignView view) {
        return within(view, view.skirmish().map(SkirmishView::bareScene).getOrElse(() -> between(view)));
    }

    public static Scene full(CampaignView view) {
        Seq<Roster> rosters = Members.SIDES.map(view::roster);
        Scene scene = view.skirmish()
                .map(skirmish -> told(view, skirmish.scene(), rosters.flatMap(Roster::members)))
                .getOrElse(() -> Rosters.sheets(bare(view), view.rules(), rosters));
        return scene.withCaption("Game " + view.game() + " of " + view.games() + " · " + scene.caption())
                .withTracks(scene.tracks().map(track -> switch (track.kind()) {
                    case "game", "treasury" -> track.withListed(false);
                    default -> track;
                }));
    }

    private static Scene between(CampaignView view) {
        return Scene.of(AftermathScene.TITLE, view.seat().name())
                .withSides(Members.SIDES.map(
                        side -> Members.side(side, view.roster(side).name(), "")))
                .withVocabulary(Members.vocabulary(view.rules()));
    }

    private static Scene within(CampaignView view, Scene part) {
        var ids = new HashSet<String>();
        part.pieces().forEach(piece -> ids.add(piece.id()));
        // The warband that is taking its steps has first call on its names, as the moves and events are about it.
        Side first = view.aftermath().map(AftermathView::side).getOrElse(Side.FIRST);
        Seq<Piece> sooner = members(view, first, ids);
        Seq<Piece> later = members(view, first.enemy(), ids);
        var present = (first == Side.FIRST ? sooner.appendAll(later) : later.appendAll(sooner))
                .partition(piece -> piece.presence() != Piece.Presence.GONE);
        Seq<Track> tracks = Members.SIDES.flatMap(side -> Rosters.tracks(view.rules(), side, view.roster(side))
                .prepend(Track.of(
                        side.seat() + ":victories", "victories", Members.id(side), "Games won", view.victories(side))));
        return part.withPieces(part.pieces().appendAll(present._1).appendAll(present._2))
                .withTracks(tracks.prepend(Track.of("game", "Game", view.game()).withMaximum(Option.some(view.games())))
                        .appendAll(part.tracks()));
    }

    private static Seq<Piece> members(CampaignView view, Side side, Set<String> ids) {
        Option<Member> subject =
                view.aftermath().filter(steps -> steps.side() == side).flatMap(AftermathView::subject);
        return Rosters.pieces(side, view.roster(side).members(), subject, ids)
                .appendAll(Rosters.gone(side, view.roster(side), view.departed(side), ids));
    }

    private static Scene told(CampaignView view, Scene table, Seq<Member> members) {
        Scene scene = within(view, table);
        int first = table.pieces().size();
        return scene.withPieces(scene.pieces()
                .zipWithIndex((piece, i) -> i < first || i >= first + members.size()
                        ? piece
                        : Rosters.told(piece, members.get(i - first))));
    }
}
