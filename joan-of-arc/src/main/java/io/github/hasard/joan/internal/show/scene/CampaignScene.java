package io.github.hasard.joan.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterEnded;
import io.github.hasard.joan.campaign.CampaignView;
import io.github.hasard.joan.campaign.Chapter;
import io.github.hasard.scene.Drawing;
import io.github.hasard.scene.Ink;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Scene.Entry;
import io.github.hasard.scene.Scene.Note;
import io.github.hasard.scene.Scene.Track;
import io.github.hasard.scene.Sheet;
import io.github.hasard.scene.Spot;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The campaign: its battle or, between battles, the scenarios in order and the Scheme Points that each has earned. */
public final class CampaignScene {
    private static final int MARGIN = 28;
    private static final int ROW = 66;
    private static final int BARS_FROM = 590;
    private static final int BAR = 230;
    private static final Seq<Side> SIDES = Array.of(Side.FRENCH, Side.ENGLISH);

    private CampaignScene() {}

    public static Scene bare(CampaignView view) {
        Scene part = view.battle().map(BattleView::bareScene).getOrElse(() -> between(view));
        return part.withTracks(tracks(view).appendAll(part.tracks()));
    }

    public static Scene full(CampaignView view) {
        Scene part = view.battle().map(BattleView::scene).getOrElse(() -> itinerary(view));
        String moment = view.chapter().isEmpty()
                ? "The campaign is over"
                : "Scenario " + scenario(view) + " of " + view.chapters().size();
        return part.withCaption(moment + " · " + part.caption())
                .withTracks(tracks(view)
                        .map(track -> track.withListed(track.side().isDefined()))
                        .appendAll(part.tracks()));
    }

    private static Seq<Track> tracks(CampaignView view) {
        return SIDES.map(side -> Track.of(
                        Names.of(side) + ":scheme-points",
                        "scheme-points",
                        Tags.side(side),
                        "Points to spend",
                        view.schemePoints(side)))
                .prepend(Track.of("scenario", "Scenario", scenario(view))
                        .withMaximum(Option.some(view.chapters().size())));
    }

    private static int scenario(CampaignView view) {
        return view.chapter()
                .map(chapter -> view.chapters().indexOf(chapter) + 1)
                .getOrElse(view.chapters().size());
    }

    private static Scene between(CampaignView view) {
        return Scene.of("Joan of Arc", view.seat().name()).withSides(BattleScene.SIDES);
    }

    private static Scene itinerary(CampaignView view) {
        int most = view.finished()
                .map(ended -> Math.max(ended.french(), ended.english()))
                .max()
                .getOrElse(0);
        var road = Sheet.card(MARGIN);
        view.chapters().forEachWithIndex((chapter, i) -> road.row(stage(view, chapter, i, Math.max(10, most)), ROW));
        return road.behind(between(view))
                .withCaption(view.chapter().map(Chapter::title).getOrElse("The scenarios"))
                .withNotes(view.chapter()
                        .map(chapter -> new Note(chapter.title(), chapter.briefing()))
                        .toArray())
                .withLegend(SIDES.map(side -> Entry.of(
                        new Ink()
                                .rect(-10, -7, 20, 14, "solid " + Counters.colour(side))
                                .symbol(Counters.device(side), 0, 0, 12, "white")
                                .drawing(),
                        "Scheme Points earned by the " + side.adjective())));
    }

    private static Ink stage(CampaignView view, Chapter chapter, int index, int fullBar) {
        Option<ChapterEnded> ended = view.finished().find(one -> one.key().equals(chapter.key()));
        boolean present = view.chapter().contains(chapter);
        var ink = new Ink();
        if (index < view.chapters().size() - 1) {
            ink.line(
                    new Spot(24, 32),
                    new Spot(24, 32 + ROW),
                    ended.isDefined() ? "ring faint" : "ring thin dashed faint");
        }
        if (present) {
            ink.circle(24, 32, 24, "glow");
        }
        String remarks = Array.of(
                        chapter.fromAnotherBox() ? "from another box" : "", chapter.optional() ? "optional" : "")
                .reject(String::isEmpty)
                .mkString(", ");
        ink.circle(24, 32, 19, ended.isDefined() ? "solid faint" : "hollow faint")
                .text(24, 39, 20, ended.isDefined() ? "mid white" : "mid", String.valueOf(index + 1))
                .text(64, remarks.isEmpty() ? 39 : 31, 21, present ? "bold" : "", chapter.title(), BARS_FROM - 80)
                .text(64, 50, 14, "faint italic", remarks);
        for (ChapterEnded earned : ended) {
            ink.inset(bar(Side.FRENCH, earned.french(), fullBar), BARS_FROM, 14, 1)
                    .inset(bar(Side.ENGLISH, earned.english(), fullBar), BARS_FROM, 34, 1);
        }
        return ink;
    }

    private static Drawing bar(Side side, int points, int fullBar) {
        double length = Math.max(2, (double) BAR * points / fullBar);
        String colour = Counters.colour(side);
        return new Ink()
                .symbol(Counters.device(side), 8, 8, 15, colour)
                .rect(22, 0, length, 16, "solid " + colour)
                .text(length + 29, 14, 16, "bold " + colour, String.valueOf(points))
                .drawing();
    }
}
