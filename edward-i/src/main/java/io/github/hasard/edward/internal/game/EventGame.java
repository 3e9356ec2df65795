package io.github.hasard.edward.internal.game;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.load.BattleReader;
import io.github.hasard.edward.internal.load.DataReader;
import io.github.hasard.edward.internal.load.Settings;
import io.github.hasard.edward.internal.load.UsualArmies;
import io.github.hasard.edward.internal.rules.campaign.Hostility;
import io.github.hasard.edward.internal.rules.sequence.EventPhase;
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
        int points = Hostility.enemyPoints(World.of(usual, Realm.of(0), Option.none()), Region.SCOTLAND);
        Json battle = Json.object()
                .with(Settings.REGION.key(), Region.SCOTLAND)
                .with(Settings.GARRISON.key(), usual.money().smallGarrison())
                .with(Settings.EDWARD.key(), UsualArmies.of(usual, Side.EDWARD, Region.SCOTLAND, points))
                .with(Settings.OPPONENT.key(), UsualArmies.of(usual, Side.OPPONENT, Region.SCOTLAND, points));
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
}
