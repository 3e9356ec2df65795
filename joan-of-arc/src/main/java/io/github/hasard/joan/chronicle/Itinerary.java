package io.github.hasard.joan.chronicle;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setup;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.campaign.CampaignMove;
import io.github.hasard.joan.campaign.Chapter;
import io.github.hasard.joan.setup.BoxReader;
import io.github.hasard.joan.setup.ScenarioReader;
import io.github.hasard.joan.text.Figures;
import io.github.hasard.joan.text.Limit;
import io.github.hasard.joan.world.Scenario;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * All that is fixed about a campaign.
 *
 * @param ways how scenarios from other boxes may be settled. With more than one, the players choose each time.
 */
record Itinerary(Array<Seat> seats, Array<Leg> legs, Array<Chapter> chapters, List<CampaignMove.Way> ways) {

    /** A chapter, the battle that plays it, and what it earns. */
    record Leg(Chapter chapter, Scenario scenario, Conversion conversion) {}

    private record Options(Array<Seat> seats, List<CampaignMove.Way> ways, boolean optional) {}

    static Itinerary read(Setup setup) {
        Options options = setup.options().decode(Itinerary::options);
        return setup.data().json().decode(root -> {
            var reader = new ScenarioReader(
                    BoxReader.read(root), options.seats(), Option.some(schemes(root.get("schemes"))), setup.revision());
            Array<Leg> legs = Limit.CHAPTERS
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
            return new Itinerary(options.seats(), legs, legs.map(Leg::chapter), options.ways());
        });
    }

    private static Options options(Node node) {
        String others =
                node.or("others", "stand-in", n -> Figures.name(n, "way", List.of("stand-in", "report", "ask")));
        List<CampaignMove.Way> ways =
                List.of(CampaignMove.Way.values()).filter(way -> others.equals("ask") || others.equals(Names.of(way)));
        return new Options(ScenarioReader.seats(node), ways, node.or("tourelles", true, Node::flag));
    }

    private static Scenario.Schemes schemes(Node node) {
        Function<String, Purse> price = key -> Purse.of(node.get(key).whole(1, 99), Resource.SCHEME);
        return new Scenario.Schemes(
                price.apply("motivateTroop"),
                price.apply("motivateCharacter"),
                price.apply("destiny"),
                price.apply("tacticalAdvantage"));
    }

    private static Leg leg(String key, Node node, Scenario scenario) {
        var chapter = new Chapter(
                key,
                node.get("title").line(),
                node.or("fromAnotherBox", false, Node::flag),
                node.or("optional", false, Node::flag),
                node.or(
                        "briefing",
                        Array.empty(),
                        lines -> Figures.list(lines, Node::line).toArray()));
        return new Leg(chapter, scenario, Conversion.read(node.get("schemePoints")));
    }
}
