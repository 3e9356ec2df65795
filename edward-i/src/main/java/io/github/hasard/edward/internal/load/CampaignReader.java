package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.rules.sequence.Season;
import io.github.hasard.edward.internal.world.ArmyList;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.OwnForces;
import io.github.hasard.edward.internal.world.World;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;

/** Reads the campaign's options: how battles are settled, the players' own armies, and where play begins. */
public final class CampaignReader {
    /**
     * How a campaign begins.
     *
     * @param phase of the realm's season; none before the first season
     */
    public record Start(Settings.Battles battles, World world, Option<Season.Phase> phase) {}

    private CampaignReader() {}

    /** The start that a set-up asks for, or a {@code DataException} with all that is wrong with its options. */
    public static Start read(Figures data) {
        return data.setup().options().decode(node -> {
            Limits.BATTLE_VALUES.enforce(node, Limits.values(node.json()));
            Settings.Battles battles = (data.isContest() ? Settings.BATTLES_OF_CONTEST : Settings.BATTLES).read(node);
            Figures figures = Settings.ARMIES
                    .read(node)
                    .map(armies -> data.with(forces(armies, data)))
                    .getOrElse(data);
            return Settings.POSITION
                    .read(node)
                    .map(position -> new PositionReader(position, figures).start(battles))
                    .getOrElse(() -> new Start(
                            battles,
                            World.of(figures, Realm.of(figures.money().openingBase()), Option.none()),
                            Option.none()));
        });
    }

    private static OwnForces forces(Node node, Figures figures) {
        OwnForces own =
                new OwnForces(force(node.find("edward"), figures, Side.EDWARD, figures.english()), TreeMap.empty());
        for (Region region : Region.values()) {
            own = own.with(
                    Side.OPPONENT,
                    region,
                    force(node.find(Names.of(region)), figures, Side.OPPONENT, figures.list(Side.OPPONENT, region)));
        }
        return own;
    }

    private static OwnForces.Force force(Option<Node> given, Figures figures, Side side, ArmyList usual) {
        var reader = new ArmyReader(figures);
        return given.map(node -> {
                    boolean listOnly = node.find("commands").isEmpty()
                            && node.find(ArmyReader.LIST).isDefined();
                    Option<Army> army = Option.when(!listOnly, () -> reader.army(node, side));
                    Seq<Unit> units = army.toList().flatMap(Army::units);
                    units.map(Unit::troops)
                            .distinct()
                            .filter(type -> type.points() == 0)
                            .forEach(type -> node.problem("Give " + Names.quote(type.name())
                                    + " their \"points\": a campaign needs the cost of a stand."));
                    node.require(
                            !army.exists(led -> led.commands()
                                    .drop(1)
                                    .exists(command -> command.leader().king())),
                            "Edward's command must come first, as he is the commander-in-chief.");
                    return new OwnForces.Force(army, reader.list(node, units, usual));
                })
                .getOrElse(OwnForces.Force.NONE);
    }
}
