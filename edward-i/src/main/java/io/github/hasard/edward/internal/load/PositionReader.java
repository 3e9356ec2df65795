package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Opposition;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.rules.sequence.Season.Phase;
import io.github.hasard.edward.internal.world.ContestFigures;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** Reads a campaign in mid-course, and refuses one that could not be played on. */
final class PositionReader {
    private final Node node;
    private final Figures figures;
    private final Option<Phase> stated;

    PositionReader(Node node, Figures figures) {
        this.node = node;
        this.figures = figures;
        this.stated = node.find("phase").flatMap(phase -> phase.oneOf("phase", Array.of(Phase.values()), Names::of));
    }

    CampaignReader.Start start(Settings.Battles battles) {
        Realm realm = Settings.REALM
                .read(node)
                .map(this::realm)
                .getOrElse(RealmReader.fresh(figures).withSeason(1));
        boolean inBattle = stated.exists(phase -> phase.compareTo(Phase.EVENT) >= 0)
                || List.of(Settings.REGION.key(), Settings.EDWARD.key(), Settings.OPPONENT.key(), "weather")
                        .exists(key -> node.find(key).isDefined());
        Phase phase = stated.getOrElse(
                inBattle
                        ? Phase.EVENT
                        : realm.edwardIn().isDefined()
                                ? Phase.BATTLES
                                : realm.provinces().map(this::earliest).max().get());
        World world = inBattle ? battle(realm, phase) : World.of(figures, realm, Option.none());
        return new CampaignReader.Start(battles, opposed(BattleReader.counted(world, node), phase), Option.some(phase));
    }

    /** Unless the position says otherwise, the opponent of the two-player campaign has banked this season's points alone. */
    private World opposed(World world, Phase phase) {
        if (!figures.isContest()) {
            return world;
        }
        ContestFigures rules = figures.contest().get();
        return world.with(node.or("opposition", Opposition.of(rules.warChest().income()), given -> {
            Opposition his = ContestReader.opposition(given, world.realm(), rules);
            given.require(
                    phase == Phase.HOSTILITY || his.fronts().forAll(front -> front.intrigue() == 0),
                    "An intrigue needs the phase hostility, not " + Names.of(phase) + ".");
            given.require(
                    his.fronts()
                            .forAll(front -> front.hired() == 0
                                    || world.realm().province(front.region()).army() > 0
                                    || world.battle().exists(battle -> battle.region() == front.region())),
                    "Points are hired only where Edward has sent an army.");
            return his;
        }));
    }

    private World battle(Realm realm, Phase phase) {
        reached(node, Phase.EVENT, "A battle in hand");
        World world = BattleReader.inBattle(setting -> node, figures, realm);
        Battle battle = world.inHand();
        boolean led =
                battle.edward().commands().exists(command -> command.leader().king());
        node.require(
                world.province().army() == 0,
                "The army sent to " + battle.region() + " is the one in the battle: leave it out of the realm.");
        node.require(
                !led || realm.edwardIn().forAll(battle.region()::equals),
                "Edward is with this army, but the realm has him elsewhere.");
        return world.with(world.realm()
                        .withProvince(world.province().withHostile(true))
                        .withEdwardIn(led ? Option.some(battle.region()) : realm.edwardIn()))
                .with(battle.withWeather(node.or("weather", Weather.FAIR, weather -> weather.constant(Weather.class)))
                        .withReady(phase == Phase.RESULT));
    }

    private Realm realm(Node given) {
        Realm realm = RealmReader.read(given, figures, this::check);
        Figures.Victory victory = figures.victory();
        int wins = realm.provinces().map(Province::wins).sum().intValue();
        given.find("season")
                .forEach(season -> season.require(
                        realm.season() <= victory.seasons(),
                        "The campaign has only " + Prose.count(victory.seasons(), "season") + "."));
        given.find("battles")
                .forEach(battles -> battles.require(
                        realm.battles() >= wins, "Edward has won " + wins + ", so he has fought at least as many."));
        given.find("edwardIn").forEach(region -> reached(region, Phase.BATTLES, "Edward's choice of an army"));
        given.find("discards")
                .forEach(discards -> discards.require(
                        realm.discards()
                                .forAll(card -> card.rank().isNumbered()
                                        && !figures.rulings().usedCardsReturn()),
                        "Only numbered cards are set aside, and only if the ruling usedCardsReturn is false."));
        given.find("removedCards")
                .forEach(removed -> Array.of(Region.values())
                        .forEach(region -> removed.require(
                                Card.PACK
                                        .removeAll(realm.removedCards())
                                        .exists(card -> card.rank().isNumbered() && card.suit() == region),
                                region + " needs a numbered card in the deck, or it could run out of events.")));
        given.require(
                victory.wins(realm) < victory.triumphOn(),
                "With " + victory.triumphOn() + " victories, Edward has already triumphed.");
        return realm.withSeason(Math.max(1, realm.season()))
                .withTreasury(given.find("treasury").isDefined() ? realm.treasury() : realm.base())
                .withBattles(Math.max(wins, realm.battles()))
                .withProvinces(realm.provinces()
                        .map(province -> province.withHostile(province.hostile() || province.army() > 0)));
    }

    private void check(Node entry, Province province) {
        entry.require(province.winsInARow() <= province.wins(), "\"winsInARow\" cannot be more than \"wins\".");
        entry.require(
                !figures.isContest() || province.wins() <= figures.victory().winsPerRegion(),
                "A region stores at most " + Prose.count(figures.victory().winsPerRegion(), "win") + ".");
        reached(
                entry,
                earliest(province),
                province.army() > 0 ? "An army sent" : risenThisSeason(province) ? "A rising" : "A garrison");
    }

    private void reached(Node where, Phase needed, String what) {
        stated.filter(phase -> phase.compareTo(needed) < 0)
                .forEach(phase -> where.problem(what + " needs the phase " + Names.of(needed) + " or a later one, not "
                        + Names.of(phase) + "."));
    }

    /** In the two-player campaign, a rising may be left from an earlier season. */
    private boolean risenThisSeason(Province province) {
        return province.hostile() && !figures.isContest();
    }

    /** The first phase at whose start a province could stand so. */
    private Phase earliest(Province province) {
        return province.army() > 0
                ? Phase.BATTLES
                : risenThisSeason(province) ? Phase.ARMIES : province.garrison() > 0 ? Phase.HOSTILITY : Phase.TAXES;
    }
}
