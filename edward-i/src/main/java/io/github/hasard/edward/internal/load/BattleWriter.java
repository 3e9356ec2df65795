package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Json;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.internal.world.ArmyList;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/** Writes what an event leaves as the battle file of the next, as briefly as its owner would: he will edit it. */
public final class BattleWriter {
    private final World before;
    private final World after;
    private final Figures figures;
    private final Figures bundled;

    private BattleWriter(World after, Figures bundled) {
        this.after = after;
        this.figures = after.figures();
        this.bundled = bundled;
        this.before = BattleReader.read(figures.setup().options(), figures.under(figures.setup()));
    }

    /** The file for the world at the end of a game of one event; a {@code DataException} if it is past a limit. */
    public static Json after(World world, Figures bundled) {
        var writer = new BattleWriter(world, bundled);
        Json file = Json.object()
                .with(Settings.REGION.key(), world.inHand().region())
                .with(Settings.EDWARD.key(), writer.army(Side.EDWARD))
                .with(Settings.OPPONENT.key(), writer.army(Side.OPPONENT))
                .with(Settings.REALM.key(), writer.realm());
        Json whole = world.counters().isEmpty() ? file : file.with(Settings.COUNTERS.key(), world.counters());
        var unused = BattleReader.read(whole, world.figures());
        return whole;
    }

    /** Leaves out when and where each part came on, which held for one battle only. */
    private Json army(Side side) {
        var reader = new ArmyReader(figures);
        Army army = after.army(side);
        Json json = Json.object()
                .with("points", Math.max(0, army.points() + reader.cost(army) - reader.cost(before.army(side))))
                .with("priests", army.priests())
                .with("wagons", army.wagons())
                .with("relics", army.relics())
                .with("commands", army.commands().map(this::command));
        Map<String, Troops> known = reader.namedInList(army.units());
        return figures.own()
                .of(side, after.inHand().region())
                .list()
                .map(list -> json.with(ArmyReader.LIST, list.lines().map(line -> line(line, known))))
                .getOrElse(json);
    }

    private Json command(Command command) {
        Json led = Json.object()
                .with("leader", command.leader().name())
                .with("quality", command.leader().quality())
                .with("king", command.leader().king());
        return withHeroes(led, command.heroes()).with("units", command.units().map(this::unit));
    }

    private Json unit(Unit unit) {
        Json json = Json.object()
                .with("number", unit.number())
                .with("troops", troops(unit.troops(), figures.troops()))
                .with("stands", unit.stands());
        return withHeroes(json, unit.heroes());
    }

    private Json line(ArmyList.Line line, Map<String, Troops> known) {
        return Json.object()
                .with("troops", troops(line.troops(), known))
                .with("min", line.stands().min())
                .with("max", line.stands().max())
                .with("share", line.share());
    }

    /** Only a bundled type is written by name, so the file does not depend on this game's changes to the data. */
    private Json troops(Troops type, Map<String, Troops> known) {
        return known.get(type.name())
                .filter(bundled.troops()::containsValue)
                .map(like -> like.equals(type)
                        ? Json.of(type.name())
                        : changes(Json.object().with("like", like.name()), type, like))
                .getOrElse(type::toJson);
    }

    /** The wife's province always has its count of marriages, which would otherwise be taken as 1. */
    private Json realm() {
        Realm realm = after.realm();
        Seq<Json> provinces = realm.provinces()
                .map(province -> changes(
                        Json.object().with("region", province.region()),
                        province,
                        Province.of(province.region())
                                .withMarriages(realm.wife().contains(province.region()) ? -1 : 0)))
                .filter(province -> province.entries().size() > 1);
        return changes(Json.object().with("base", realm.base()).with("treasury", realm.treasury()), realm, Realm.of(0))
                .with("provinces", provinces);
    }

    /** An object with those keys of a value added in which it differs from the usual one. */
    private static Json changes(Json into, Json.Writable value, Json.Writable usual) {
        return value.toJson()
                .entries()
                .removeAll(usual.toJson().entries())
                .foldLeft(into, (json, entry) -> json.with(entry._1, entry._2));
    }

    private static Json withHeroes(Json json, int heroes) {
        return heroes == 0 ? json : json.with("heroes", heroes);
    }
}
