package io.github.hasard.edward.players;

import io.github.hasard.data.Json;
import io.github.hasard.dice.Fraction;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.Briefing;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.season.Revenues;
import io.github.hasard.edward.season.War;
import io.github.hasard.edward.world.Figures;
import io.github.hasard.edward.world.Focus;
import io.github.hasard.edward.world.Secrets;
import io.github.hasard.edward.world.World;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;

/**
 * One side's view, built from the public parts of a state and its own secret.
 *
 * @param shiftSealed whether Edward has chosen a storm shift, which is public though its value is not
 * @param entrySealed likewise, whether the opponent has noted an entry point
 */
record SeatView(
        Side side,
        Figures figures,
        Realm realm,
        Option<Battle> battle,
        Focus focus,
        Agenda<World> agenda,
        boolean shiftSealed,
        boolean entrySealed,
        Secrets known)
        implements EdwardView {

    static SeatView of(State state, Side side) {
        World world = state.world();
        Secrets secrets = world.secrets();
        return new SeatView(
                side,
                world.figures(),
                world.realm(),
                world.current(),
                world.focus(),
                state.position().agenda(),
                secrets.stormShift().isDefined(),
                secrets.entry().isDefined(),
                secrets.knownTo(side));
    }

    State imagine(RandomGenerator random) {
        EntryPoint[] points = EntryPoint.values();
        var secrets = new Secrets(
                known.stormShift().orElse(() -> Option.when(shiftSealed, () -> random.nextInt(3) - 1)),
                known.entry().orElse(() -> Option.when(entrySealed, () -> points[random.nextInt(points.length)])));
        return new State(Position.of(new World(figures, realm, battle, focus, secrets), agenda));
    }

    @Override
    public Seat seat() {
        return side.seat();
    }

    @Override
    public Option<Briefing> briefing() {
        return Briefings.of(figures, battle, secretEntry());
    }

    @Override
    public Option<EntryPoint> secretEntry() {
        return known.entry();
    }

    @Override
    public int victories() {
        return figures.victory().wins(realm);
    }

    @Override
    public Fraction chanceOfRising(Region region) {
        return Revenues.chanceOfRising(figures, realm.province(region));
    }

    @Override
    public int enemyPoints(Region region) {
        return War.enemyPoints(figures, realm.province(region));
    }

    @Override
    public Option<Integer> strength(Side of) {
        return battle.map(inHand -> figures.quickBattle().strength(inHand, of, secretEntry()));
    }

    @Override
    public String board() {
        return Board.of(this);
    }

    @Override
    public String explain(Move move) {
        return Glosses.of(this, move);
    }

    @Override
    public Json toJson() {
        return Json.object()
                .with("seat", seat())
                .with("victories", victories())
                .with("realm", realm)
                .with("battle", battle)
                .with(
                        "conditions",
                        battle.flatMap(Battle::card)
                                .toList()
                                .flatMap(figures::conditions)
                                .map(each -> each.effect().describe()))
                .with("stormShift", known.stormShift())
                .with("secretEntry", secretEntry());
    }
}
