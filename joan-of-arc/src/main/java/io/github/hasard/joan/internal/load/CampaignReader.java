package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Node;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setup;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.campaign.CampaignMove;
import io.github.hasard.joan.campaign.Chapter;
import io.github.hasard.joan.internal.world.Conversion;
import io.github.hasard.joan.internal.world.Itinerary;
import io.github.hasard.joan.internal.world.Scenario;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Function;

/** Reads the campaign's chapters, and the battle of each. */
public final class CampaignReader {

    private record Options(Array<Seat> seats, Settings.Scenarios own, Settings.Scenarios others, boolean optional) {}

    private CampaignReader() {}

    public static Itinerary read(Setup setup) {
        Options options = setup.options().decode(CampaignReader::options);
        return setup.data().json().decode(root -> {
            var reader = new ScenarioReader(
                    BoxReader.read(root),
                    options.seats(),
                    Option.some(schemes(root.get("schemes"))),
                    setup.revision(),
                    setup.extensions());
            Array<Itinerary.Leg> legs = Limits.CHAPTERS
                    .on(root.get("chapters"))
                    .map((key, node) ->
                            leg(key, node, reader.read(root.get("scenarios").get(key)), options))
                    .values()
                    .filter(leg -> options.optional() || !leg.chapter().optional())
                    .toArray();
            root.get("chapters")
                    .require(
                            !legs.isEmpty() && !legs.last().chapter().fromAnotherBox(),
                            "The last scenario decides the campaign, so it must be one that is played here.");
            return new Itinerary(options.seats(), legs, legs.map(Itinerary.Leg::chapter));
        });
    }

    private static Options options(Node node) {
        var unused = Settings.POSITION.read(node);
        Settings.Scenarios all = Settings.SCENARIOS.read(node);
        Settings.Scenarios others = switch (Settings.OTHERS.read(node)) {
            case STAND_IN -> node.find(Settings.OTHERS.key()).isDefined() ? Settings.Scenarios.PLAY : all;
            case REPORT -> Settings.Scenarios.REPORT;
            case ASK -> Settings.Scenarios.ASK;
        };
        return new Options(Settings.seats(node), all, others, Settings.TOURELLES.read(node));
    }

    private static List<CampaignMove> ways(Chapter chapter, Options options) {
        CampaignMove play =
                chapter.fromAnotherBox() ? new CampaignMove.Settle(CampaignMove.Way.STAND_IN) : new CampaignMove.Play();
        CampaignMove report = new CampaignMove.Settle(CampaignMove.Way.REPORT);
        return switch (chapter.fromAnotherBox() ? options.others() : options.own()) {
            case PLAY -> List.of(play);
            case REPORT -> List.of(report);
            case ASK ->
                List.of(play, report)
                        .appendAll(Option.when(
                                chapter.optional() && chapter.fromAnotherBox(),
                                new CampaignMove.Settle(CampaignMove.Way.SKIP)));
        };
    }

    private static Scenario.Schemes schemes(Node node) {
        Function<String, Purse> price = key -> Purse.of(node.get(key).whole(1, 99), Resource.SCHEME);
        return new Scenario.Schemes(
                price.apply("motivateTroop"),
                price.apply("motivateCharacter"),
                price.apply("destiny"),
                price.apply("tacticalAdvantage"));
    }

    private static Itinerary.Leg leg(String key, Node node, Scenario scenario, Options options) {
        boolean fromAnotherBox = node.or("fromAnotherBox", false, Node::flag);
        var chapter = new Chapter(
                key,
                node.get("title").line(),
                fromAnotherBox,
                node.or("optional", false, Node::flag),
                node.or(
                        "briefing",
                        fromAnotherBox ? Array.empty() : Briefing.of(scenario),
                        lines -> ValueReader.list(lines, Node::line).toArray()));
        return new Itinerary.Leg(chapter, scenario, conversion(node.get("schemePoints")), ways(chapter, options));
    }

    private static Conversion conversion(Node node) {
        Conversion.Basis basis = node.get("rule").constant(Conversion.Basis.class);
        return new Conversion(
                basis,
                basis == Conversion.Basis.POINTS ? 0 : node.get("points").whole(0, 99),
                node.or("perCharacter", 0, n -> n.whole(0, 99)));
    }
}
