package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Node;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Tax;
import io.github.hasard.edward.internal.world.Figures;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiConsumer;

/** Reads a realm, in the form that a view gives it. */
final class RealmReader {
    private RealmReader() {}

    static Realm fresh(Figures figures) {
        return Realm.of(figures.money().openingBase())
                .withTreasury(figures.money().openingBase());
    }

    /** {@code check} is shown each province that is listed. */
    static Realm read(Node node, Figures figures, BiConsumer<Node, Province> check) {
        Realm fresh = fresh(figures);
        Option<Region> wife = node.find("wife").map(region -> region.constant(Region.class));
        // A wife's marriage counts, unless her province has a count of its own. In revision 1, any listed one had.
        Option<Region> married = wife.filter(region -> figures.setup().revision() > 1);
        Seq<Province> provinces = node.or(
                "provinces",
                Array.empty(),
                listed -> listed.list(entry -> {
                    Province province = province(entry, married);
                    check.accept(entry, province);
                    return province;
                }));
        node.require(
                provinces.distinctBy(Province::region).size() == provinces.size(),
                "A region is listed twice among the provinces.");
        return provinces
                .prependAll(wife.map(region -> Province.of(region).withMarriages(1)))
                .foldLeft(fresh, Realm::withProvince)
                .withSeason(Limits.count(node, "season", 100))
                .withBase(node.or("base", fresh.base(), base -> base.whole(0, Limits.MOST_POINTS)))
                .withTreasury(node.or("treasury", fresh.treasury(), treasury -> treasury.whole(0, Limits.MOST_POINTS)))
                .withDebt(Limits.count(node, "debt", Limits.MOST_POINTS))
                .withWife(wife)
                .withRemovedCards(node.or("removedCards", Array.empty(), RealmReader::cards))
                .withDiscards(node.or("discards", Array.empty(), RealmReader::cards))
                .withEdwardIn(node.find("edwardIn").map(region -> region.constant(Region.class)))
                .withBattles(Limits.count(node, "battles", 1000));
    }

    private static Province province(Node node, Option<Region> married) {
        Region region = node.get("region").constant(Region.class);
        return Province.of(region)
                .withTax(node.or("tax", Tax.FULL, tax -> tax.constant(Tax.class)))
                .withGarrison(Limits.count(node, "garrison", Limits.MOST_GARRISON))
                .withHostile(node.or("hostile", false, Node::flag))
                .withArmy(Limits.count(node, "army", Limits.MOST_POINTS))
                .withHostilityModifier(node.or("hostilityModifier", 0, modifier -> modifier.whole(-1000, 1000)))
                .withWins(Limits.count(node, "wins", 1000))
                .withWinsInARow(Limits.count(node, "winsInARow", 1000))
                .withMarriages(node.or("marriages", married.contains(region) ? 1 : 0, given -> given.whole(0, 1000)));
    }

    /** Each entry is a card, or J, Q, K or A for all four of that rank. */
    private static Seq<Card> cards(Node node) {
        Seq<String> names = Card.PACK
                .map(Card::toString)
                .appendAll(Card.PACK.map(Card::event))
                .distinct();
        return node.list(entry -> entry.oneOf("card", names, name -> name))
                .flatMap(named ->
                        Card.PACK.filter(card -> named.contains(card.toString()) || named.contains(card.event())))
                .distinct();
    }
}
