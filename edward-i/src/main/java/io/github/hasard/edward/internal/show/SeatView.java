package io.github.hasard.edward.internal.show;

import io.github.hasard.data.Json;
import io.github.hasard.dice.Fraction;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.Briefing;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.battle.EventCondition;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.campaign.Opposition;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.field.FieldView;
import io.github.hasard.edward.internal.rules.campaign.Hostility;
import io.github.hasard.edward.internal.rules.combat.Strength;
import io.github.hasard.edward.internal.show.scene.ContestScene;
import io.github.hasard.edward.internal.show.scene.EdwardScene;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.Secrets;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.scene.Scene;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;

/**
 * One seat's view, or the spectator's, built from the public parts of a state and its own secret.
 *
 * @param world without the other side's secret
 * @param shiftSealed whether Edward has chosen a storm shift, which is public though its value is not
 * @param entrySealed likewise, whether the opponent has noted an entry point
 * @param field what the seat knows of a battle that is being fought, which {@code world} then leaves out
 */
public record SeatView(
        Seat seat, World world, Agenda<World> agenda, boolean shiftSealed, boolean entrySealed, Option<FieldView> field)
        implements EdwardView {

    public static SeatView of(Position<World> position, Side side) {
        return of(position, side.seat());
    }

    public static SeatView of(Position<World> position, Seat seat) {
        return of(position.world(), position.agenda(), seat, Option.none());
    }

    /** A view while a battle is fought on the grid. */
    public static SeatView of(Position<World> position, FieldView field) {
        World world = position.world();
        return of(
                world.with(world.contest().withField(Option.none())),
                position.agenda(),
                field.seat(),
                Option.some(field));
    }

    private static SeatView of(World world, Agenda<World> agenda, Seat seat, Option<FieldView> field) {
        Secrets secrets = world.secrets();
        return new SeatView(
                seat,
                world.with(seat.watches() ? Secrets.NONE : secrets.knownTo(Side.of(seat))),
                agenda,
                secrets.stormShift().isDefined(),
                secrets.entry().isDefined(),
                field);
    }

    /** A position that agrees with a view that has no field, with the other side's secret drawn at random. */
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
    public Side side() {
        return Side.of(seat);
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
    public Option<Opposition> opposition() {
        return Option.when(world.figures().isContest(), world.opposition());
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
    public Option<Integer> stormShift() {
        return world.secrets().stormShift();
    }

    @Override
    public boolean keepsSecret(Side of) {
        return of == Side.EDWARD ? shiftSealed : entrySealed;
    }

    @Override
    public Seq<EventCondition> conditions() {
        return battle().map(inHand -> Proceedings.conditions(world, inHand)).getOrElse(Array.empty());
    }

    @Override
    public Option<Underway> action() {
        return Proceedings.underway(world, agenda);
    }

    @Override
    public Map<String, Integer> counters() {
        return world.counters();
    }

    @Override
    public Scene scene() {
        return field.map(fought -> ContestScene.around(fought.scene(), realmScene()))
                .getOrElse(() -> ContestScene.full(EdwardScene.full(this, world.departed()), this));
    }

    @Override
    public Scene bareScene() {
        return field.map(fought -> ContestScene.around(fought.bareScene(), realmScene()))
                .getOrElse(this::realmScene);
    }

    private Scene realmScene() {
        return ContestScene.bare(EdwardScene.bare(this, world.departed()), this);
    }

    @Override
    public String board() {
        return BoardText.of(this);
    }

    @Override
    public String explain(Move move) {
        return field.map(fought -> fought.explain(move))
                .orElse(() -> ContestGlosses.of(world, move))
                .getOrElse(() -> Glosses.of(this, move));
    }

    @Override
    public Json toJson() {
        return figures().isContest() ? ViewForm.OF_CONTEST.write(this).with("field", field) : ViewForm.FORM.write(this);
    }
}
