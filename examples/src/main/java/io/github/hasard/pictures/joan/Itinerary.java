package io.github.hasard.pictures.joan;

import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterEnded;
import io.github.hasard.joan.campaign.CampaignView;
import io.github.hasard.joan.campaign.Chapter;
import io.github.hasard.pictures.ink.Column;
import io.github.hasard.pictures.ink.Column.Entry;
import io.github.hasard.pictures.ink.Ink;
import io.github.hasard.pictures.ink.Pane;
import io.github.hasard.pictures.ink.Picture;
import io.github.hasard.pictures.ink.Spot;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/** The campaign's scenarios in order, and the Scheme Points that each has earned. */
final class Itinerary {
    private static final int MARGIN = 28;
    private static final int WIDTH = Picture.BOARD - 2 * MARGIN;
    private static final int ROW = 66;
    private static final int BARS_FROM = 590;

    private Itinerary() {}

    /** The picture between battles. */
    static Picture draw(CampaignView view) {
        int most = view.finished()
                .map(ended -> Math.max(ended.french(), ended.english()))
                .max()
                .getOrElse(0);
        var road = new Column(WIDTH);
        view.chapters().forEachWithIndex((chapter, i) -> road.row(stage(view, chapter, i, Math.max(10, most)), ROW));
        var briefing = new Column(Picture.PANEL);
        view.chapter().forEach(chapter -> {
            briefing.heading(chapter.title());
            chapter.briefing().forEach(line -> briefing.note("", line));
        });
        Pane key = new Column(Picture.BOARD)
                .legend(Array.of(Side.FRENCH, Side.ENGLISH)
                        .map(side -> new Entry(
                                new Ink().rect(-10, -7, 20, 14, "solid " + Counters.colour(side)),
                                "Scheme Points earned by the " + side.adjective())))
                .pane();
        return new Picture(
                "Joan of Arc",
                view.chapter().map(Chapter::title).getOrElse("The scenarios"),
                road.pane().carded(MARGIN),
                key,
                briefing.pane());
    }

    static String moment(CampaignView view) {
        return view.chapter()
                .map(chapter -> "Scenario " + (view.chapters().indexOf(chapter) + 1) + " of "
                        + view.chapters().size())
                .getOrElse("The campaign is over");
    }

    static Pane score(CampaignView view) {
        return new Column(Picture.PANEL)
                .pair(
                        "Points to spend",
                        "French " + view.schemePoints(Side.FRENCH) + ", English " + view.schemePoints(Side.ENGLISH))
                .gap(8)
                .pane();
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

    private static Ink bar(Side side, int points, int fullBar) {
        double length = Math.max(2, (WIDTH - BARS_FROM - 36.0) * points / fullBar);
        return new Ink()
                .rect(0, 0, length, 16, "solid " + Counters.colour(side))
                .text(length + 7, 14, 16, "bold " + Counters.colour(side), String.valueOf(points));
    }
}
