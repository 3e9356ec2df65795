package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Json;
import io.github.hasard.data.Node;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.world.ArmyList;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.OwnForces;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.game.Setting;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/** Reads an umpire's battle: a region, two orders of battle and, if they matter, the garrison and the realm. */
public final class BattleReader {
    private BattleReader() {}

    /** The world just before the draw, or a {@code DataException} with all that is wrong with the battle. */
    public static World read(Json options, Figures figures) {
        return options.decode(node -> {
            Limits.BATTLE_VALUES.enforce(node, Limits.values(node.json()));
            Option<Node> position = Settings.POSITION_OF_EVENT.read(node);
            Function<Setting<?>, Node> holder = setting -> {
                var unused = node.find(setting.key());
                return position.filter(given -> given.find(setting.key()).isDefined()
                                || (setting.equals(Settings.GARRISON)
                                        && given.find(Settings.REALM.key()).isDefined()))
                        .getOrElse(node);
            };
            Realm realm = Settings.REALM
                    .read(holder.apply(Settings.REALM))
                    .map(given -> RealmReader.read(given, figures, (entry, province) -> {}))
                    .getOrElse(RealmReader.fresh(figures));
            return counted(inBattle(holder, figures, realm), holder.apply(Settings.COUNTERS));
        });
    }

    /** A world with a battle in hand. {@code holder} gives the object that holds each of a battle file's keys. */
    static World inBattle(Function<Setting<?>, Node> holder, Figures figures, Realm realm) {
        // The defaults are those of the usual battle: a file must name its region and both armies.
        Region region = holder.apply(Settings.REGION).get(Settings.REGION.key()).constant(Region.class);
        Province province = realm.province(region);
        Node post = holder.apply(Settings.GARRISON);
        int garrison = post.or(Settings.GARRISON.key(), province.garrison(), given -> Settings.GARRISON.read(post));
        post.require(
                province.garrison() == 0 || province.garrison() == garrison,
                "The garrison differs from the one given in the realm.");
        holder.apply(Settings.REALM)
                .require(
                        Card.PACK.exists(card ->
                                card.appliesIn(region) && !realm.removedCards().contains(card)),
                        "Every card that could be the event in " + region + " has been removed.");
        var reader = new ArmyReader(figures);
        OwnForces own = figures.own();
        Seq<Army> armies = Array.empty();
        for (Side side : Side.values()) {
            Setting<?> key = side == Side.EDWARD ? Settings.EDWARD : Settings.OPPONENT;
            Node given = holder.apply(key).get(key.key());
            Army army = reader.army(given, side);
            for (ArmyList list : reader.list(given, army.units(), figures.list(side, region))) {
                own = own.with(
                        side, region, new OwnForces.Force(own.of(side, region).army(), Option.some(list)));
            }
            armies = armies.append(army);
        }
        return World.of(
                figures.with(own),
                realm.withProvince(province.withGarrison(garrison)),
                Option.some(Battle.of(region, armies.head(), armies.last())));
    }

    /** A world with the counters that an object gives. */
    static World counted(World world, Node holder) {
        return Settings.COUNTERS
                .read(holder)
                .toList()
                .flatMap(table -> table.map((key, count) -> count.whole(-Limits.MOST_POINTS, Limits.MOST_POINTS)))
                .foldLeft(world, (counting, counter) -> counting.withCounter(counter._1, counter._2));
    }
}
