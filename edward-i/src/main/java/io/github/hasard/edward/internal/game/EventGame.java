package io.github.hasard.edward.internal.game;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.load.BattleReader;
import io.github.hasard.edward.internal.load.DataReader;
import io.github.hasard.edward.internal.load.Settings;
import io.github.hasard.edward.internal.rules.campaign.Hostility;
import io.github.hasard.edward.internal.rules.muster.Levy;
import io.github.hasard.edward.internal.rules.sequence.EventPhase;
import io.github.hasard.edward.internal.world.ArmyList;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Effect;
import io.github.hasard.game.Result;
import io.github.hasard.game.Setting;
import io.github.hasard.game.Setup;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** One event alone, for the battle that the options describe. It ends when the briefing is ready. */
public final class EventGame extends EdwardGame {
    static final Result READY = new Result(
            "briefing",
            List.empty(),
            Array.of(Side.values()).toLinkedMap(side -> side.seat().side(), side -> 0),
            "The briefing is ready.");

    private EventGame(Figures figures) {
        super(BattleReader.read(figures.setup().options(), figures), Agenda.of(new EventPhase(), Effect.end(READY)));
    }

    /** The event for two usual armies in Scotland. */
    public static EventGame of(Data data) {
        var usual = DataReader.read(new Setup("edward-i/event", REVISION, Json.object(), data));
        Leader scot = Leader.of("the Scottish commander", Quality.AVERAGE);
        Json battle = Json.object()
                .with(Settings.REGION.key(), Region.SCOTLAND)
                .with(Settings.GARRISON.key(), usual.money().smallGarrison())
                .with(
                        Settings.EDWARD.key(),
                        usualArmy(usual, Side.EDWARD, Leader.edward(Quality.EXCEPTIONAL), "the English second"))
                .with(Settings.OPPONENT.key(), usualArmy(usual, Side.OPPONENT, scot, "the Scottish second"));
        return new EventGame(usual.under(usual.setup().withOptions(battle)));
    }

    @Override
    public String title() {
        return "Edward I: one event, for a battle of your own";
    }

    @Override
    public EventGame with(Setup setup) {
        return new EventGame(figuresUnder(setup));
    }

    @Override
    public Seq<Setting<?>> settings() {
        return Settings.OF_EVENT;
    }

    @Override
    int mostBattles() {
        return 1;
    }

    private static Army usualArmy(Figures figures, Side side, Leader chief, String second) {
        int points = Hostility.enemyPoints(World.of(figures, Realm.of(0), Option.none()), Region.SCOTLAND);
        ArmyList list = figures.list(side, Region.SCOTLAND);
        Levy core = Levy.core(
                Army.of(points, Command.of(chief), Command.of(Leader.of(second, Quality.AVERAGE))),
                list,
                figures.armies());
        return Levy.fill(core.army(), core.left(), list, figures.armies()).army();
    }
}
