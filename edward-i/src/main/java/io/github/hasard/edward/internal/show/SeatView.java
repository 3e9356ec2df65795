package io.github.hasard.edward.internal.show;

import io.github.hasard.data.Json;
import io.github.hasard.dice.Fraction;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.Briefing;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.rules.campaign.Hostility;
import io.github.hasard.edward.internal.rules.combat.Strength;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.Secrets;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;

/**
 * One side's view, built from the public parts of a state and its own secret.
 *
 * @param world without the other side's secret
 * @param shiftSealed whether Edward has chosen a storm shift, which is public though its value is not
 * @param entrySealed likewise, whether the opponent has noted an entry point
 */
public record SeatView(Side side, World world, Agenda<World> agenda, boolean shiftSealed, boolean entrySealed)
        implements EdwardView {

    public static SeatView of(Position<World> position, Side side) {
        Secrets secrets = position.world().secrets();
        return new SeatView(
                side,
                position.world().with(secrets.knownTo(side)),
                position.agenda(),
                secrets.stormShift().isDefined(),
                secrets.entry().isDefined());
    }

    /** A position that agrees with this view, with the other side's secret drawn at random. */
    public Position<World> imagine(RandomGenerator random) {
        EntryPoint[] points = EntryPoint.values();
        Secrets known = world.secrets();
        var secrets = new Secrets(
                known.stormShift().orElse(() -> Option.when(shiftSealed, () -> random.nextInt(3) - 1)),
                known.entry().orElse(() -> Option.when(entrySealed, () -> points[random.nextInt(points.length)])));
        return Position.of(world.with(secrets), agenda);
    }

    public Figures figures() {
        return world.figures();
    }

    @Override
    public Realm realm() {
        return world.realm();
    }

    @Override
    public Option<Battle> battle() {
        return world.battle();
    }

    @Override
    public Seat seat() {
        return side.seat();
    }

    @Override
    public Option<Briefing> briefing() {
        return Briefings.of(figures(), battle(), secretEntry());
    }

    @Override
    public Option<EntryPoint> secretEntry() {
        return world.secrets().entry();
    }

    @Override
    public int victories() {
        return world.victories();
    }

    @Override
    public Fraction chanceOfRising(Region region) {
        return Hostility.chanceOfRising(world, region);
    }

    @Override
    public int enemyPoints(Region region) {
        return Hostility.enemyPoints(world, region);
    }

    @Override
    public Option<Integer> strength(Side of) {
        return battle().map(inHand -> Strength.of(world, of));
    }

    @Override
    public String board() {
        return BoardText.of(this);
    }

    @Override
    public String explain(Move move) {
        return Glosses.of(this, move);
    }

    @Override
    public Json toJson() {
        Json json = Json.object()
                .with("seat", seat())
                .with("victories", victories())
                .with("realm", realm())
                .with("battle", battle())
                .with(
                        "conditions",
                        battle().flatMap(Battle::card)
                                .toList()
                                .flatMap(figures()::conditions)
                                .map(each -> each.effect().describe()))
                .with("stormShift", world.secrets().stormShift())
                .with("secretEntry", secretEntry());
        return world.counters().isEmpty() ? json : json.with("counters", world.counters());
    }
}
