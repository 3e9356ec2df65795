package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.campaign.CampaignEvent;
import io.github.hasard.joan.campaign.Chapter;
import io.github.hasard.joan.internal.rules.campaign.Engaging;
import io.github.hasard.joan.internal.rules.campaign.NextChapter;
import io.github.hasard.joan.internal.rules.sequence.Start;
import io.github.hasard.joan.internal.world.CampaignWorld;
import io.github.hasard.joan.internal.world.Itinerary;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Function;

/** Reads how far a campaign has come, and perhaps where its battle stands. */
public final class CampaignPosition {

    private static final int MOST_POINTS = 999;

    private CampaignPosition() {}

    /** The campaign as its options have it begin. */
    public static <S> Transition<S> begin(Setup setup, Itinerary itinerary, Function<Position<CampaignWorld>, S> wrap) {
        Tuple2<CampaignWorld, Step<CampaignWorld>> start = Settings.position(setup, node -> read(node, itinerary))
                .getOrElse(() -> Tuple.of(CampaignWorld.before(itinerary), new NextChapter()));
        return Position.start(start._1, Agenda.of(start._2), wrap);
    }

    private static Tuple2<CampaignWorld, Step<CampaignWorld>> read(Node position, Itinerary itinerary) {
        Array<Chapter> chapters = itinerary.chapters();
        Option<Chapter> chapter =
                position.or("chapter", chapters.headOption(), node -> node.oneOf("chapter", chapters, Chapter::key));
        int index = chapter.map(chapters::indexOf).getOrElse(chapters.size() - 1);
        List<CampaignEvent.ChapterEnded> finished =
                position.or("earned", List.empty(), node -> earned(node, chapters, index));
        Option<Node> held = position.find("schemePoints");
        var world = new CampaignWorld(
                itinerary,
                index,
                points(
                        held,
                        Side.FRENCH,
                        finished.map(CampaignEvent.ChapterEnded::french).sum().intValue()),
                points(
                        held,
                        Side.ENGLISH,
                        finished.map(CampaignEvent.ChapterEnded::english).sum().intValue()),
                finished,
                Option.none());
        Option<Start> battle = position.find("battle")
                .filter(node -> chapter.isDefined())
                .map(node -> PositionReader.read(node, world.leg().scenario()));
        return Tuple.of(world, battle.<Step<CampaignWorld>>map(Engaging::new).getOrElse(new NextChapter()));
    }

    private static List<CampaignEvent.ChapterEnded> earned(Node node, Array<Chapter> chapters, int index) {
        return PositionReader.table(node, "chapter", chapters, Chapter::key)
                .toList()
                .sortBy(entry -> chapters.indexOf(entry._1))
                .map(entry -> {
                    entry._2.require(
                            chapters.indexOf(entry._1) < index,
                            "This scenario is still to come, so it has earned nothing.");
                    return new CampaignEvent.ChapterEnded(
                            entry._1.key(),
                            points(Option.some(entry._2), Side.FRENCH, 0),
                            points(Option.some(entry._2), Side.ENGLISH, 0));
                });
    }

    private static int points(Option<Node> bySide, Side side, int otherwise) {
        return bySide.flatMap(node -> node.find(Names.of(side)))
                .map(node -> node.whole(0, MOST_POINTS))
                .getOrElse(otherwise);
    }
}
