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

    private record Options(Array<Seat> seats, List<CampaignMove.Way> ways, boolean optional) {}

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
                            leg(key, node, reader.read(root.get("scenarios").get(key))))
                    .values()
                    .filter(leg -> options.optional() || !leg.chapter().optional())
                    .toArray();
            root.get("chapters")
                    .require(
                            !legs.isEmpty() && !legs.last().chapter().fromAnotherBox(),
                            "The last scenario decides the campaign, so it must be one that is played here.");
            return new Itinerary(options.seats(), legs, legs.map(Itinerary.Leg::chapter), options.ways());
        });
    }

    private static Options options(Node node) {
        Settings.Others others = Settings.OTHERS.read(node);
        List<CampaignMove.Way> ways = switch (others) {
            case STAND_IN -> List.of(CampaignMove.Way.STAND_IN);
            case REPORT -> List.of(CampaignMove.Way.REPORT);
            case ASK -> List.of(CampaignMove.Way.values());
        };
        return new Options(Settings.seats(node), ways, Settings.TOURELLES.read(node));
    }

    private static Scenario.Schemes schemes(Node node) {
        Function<String, Purse> price = key -> Purse.of(node.get(key).whole(1, 99), Resource.SCHEME);
        return new Scenario.Schemes(
                price.apply("motivateTroop"),
                price.apply("motivateCharacter"),
                price.apply("destiny"),
                price.apply("tacticalAdvantage"));
    }

    private static Itinerary.Leg leg(String key, Node node, Scenario scenario) {
        var chapter = new Chapter(
                key,
                node.get("title").line(),
                node.or("fromAnotherBox", false, Node::flag),
                node.or("optional", false, Node::flag),
                node.or(
                        "briefing",
                        Array.empty(),
                        lines -> ValueReader.list(lines, Node::line).toArray()));
        return new Itinerary.Leg(chapter, scenario, conversion(node.get("schemePoints")));
    }

    private static Conversion conversion(Node node) {
        Conversion.Basis basis = node.get("rule").constant(Conversion.Basis.class);
        return new Conversion(
                basis,
                basis == Conversion.Basis.POINTS ? 0 : node.get("points").whole(0, 99),
                node.or("perCharacter", 0, n -> n.whole(0, 99)));
    }
}
