package io.github.hasard.unpourtous;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.effect.Position;
import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.game.Ply;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Transition;
import io.github.hasard.laws.Laws;
import io.github.hasard.unpourtous.internal.game.FullSkirmish;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Hand;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Plane;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.table.Terrain;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.HashMap;
import java.util.random.RandomGenerator;

/** What must hold of every skirmish, worked out apart from the code that plays it. */
public final class FieldLaws {
    private static final double SLACK = 0.01;

    private FieldLaws() {}

    public static Laws<SkirmishState, SkirmishView> of(Skirmish game) {
        return Laws.of(game)
                .invariant("no two bases overlap", state -> basesAreApart(state.field()))
                .invariant("wounds, Panache and Faith only run down", FieldLaws::onlyRunDown)
                .secrets(FieldLaws::disguise);
    }

    public static boolean basesAreApart(Battlefield field) {
        Array<Fighter> all = field.fighters();
        for (int i = 0; i < all.size(); i++) {
            for (int j = 0; j < i; j++) {
                int dx = all.get(i).at().x() - all.get(j).at().x();
                int dy = all.get(i).at().y() - all.get(j).at().y();
                if (dx * dx + dy * dy < 100 * 100
                        && all.get(i).isInPlay()
                        && all.get(j).isInPlay()) {
                    return false;
                }
            }
        }
        return true;
    }

    public static boolean sightIsSymmetric(SkirmishState state) {
        Battlefield field = state.field();
        return field.inPlay(Side.FIRST)
                .forAll(one ->
                        field.inPlay(Side.SECOND).forAll(other -> field.sees(one, other) == field.sees(other, one)));
    }

    private static boolean onlyRunDown(SkirmishState before, SkirmishState after) {
        for (int i = 0; i < after.field().fighters().size(); i++) {
            Fighter was = before.field().fighters().get(i);
            Fighter is = after.field().fighters().get(i);
            if (is.wounds() > was.wounds()
                    || is.panache() > was.panache()
                    || is.faith() > was.faith()
                    || Math.min(is.wounds(), Math.min(is.panache(), is.faith())) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Turns the attacks of each hidden enemy split into parries, and its parries into attacks, where that is legal. */
    public static SkirmishState disguise(SkirmishState state, Seat seat, RandomGenerator random) {
        World world = ((FullSkirmish) state).position().world();
        Seq<World.Secret> changed = world.secrets().map(secret -> {
            Fighter fighter = world.field().fighter(secret.fighter());
            Hand hand = Hand.of(world.field(), fighter, fighter.grip().get());
            var reversed = new Fencing.Split(secret.split()
                    .shares()
                    .map(share -> new Fencing.Share(
                            share.foe(), /* attacks= */ share.parries(), /* parries= */ share.attacks())));
            boolean legal = reversed.attacks() >= hand.mustAttack() && reversed.parries() >= hand.mustParry();
            return !fighter.side().seat().equals(seat) && legal ? new World.Secret(secret.fighter(), reversed) : secret;
        });
        return new FullSkirmish(Position.of(
                world.withSecrets(changed), ((FullSkirmish) state).position().agenda()));
    }

    /** Follows every move of a game: each starts where the fighter was, clears the walls, and fits his allowance. */
    public static void checkMoves(Match<SkirmishState, SkirmishView> match) {
        Battlefield start = match.game().start().field();
        Table table = start.table();
        Seq<Feature> walls = table.features().filter(feature -> feature.terrain() == Terrain.WALL);
        var places = new HashMap<FighterId, Point>();
        var covered = new HashMap<FighterId, Double>();
        start.fighters().forEach(fighter -> places.put(fighter.id(), fighter.at()));
        Battlefield before = start;
        for (Ply<SkirmishState> ply : match.history()) {
            checkContact(before, ply.transition());
            before = ply.transition().state().field();
            for (Event event : ply.transition().events()) {
                if (event instanceof TurnEvent.TurnBegan) {
                    covered.clear();
                } else if (event instanceof FieldEvent.Dashed dash) {
                    covered.merge(
                            dash.fighter().id(), -100.0 * dash.dice().sum().intValue(), Double::sum);
                } else if (event instanceof FightEvent.Decided) {
                    // What follows a fight is no part of anyone's move, but a free charge is two inches at most.
                    start.fighters()
                            .forEach(fighter -> covered.put(
                                    fighter.id(), Inches.of(fighter.profile().move()) - 200.0));
                } else if (event instanceof FieldEvent.Moved moved) {
                    FighterId id = moved.fighter().id();
                    assertThat(moved.from())
                            .isEqualTo(places.put(id, moved.path().last()));
                    assertThat(table.canStand(moved.path().last()))
                            .as(moved::text)
                            .isTrue();
                    double length = follow(moved, walls);
                    switch (moved.gait()) {
                        case WALKING, CRAWLING, PASSING_OVER, SPRINGING ->
                            assertThat(covered.merge(id, length, Double::sum))
                                    .as(moved::text)
                                    .isLessThan(Inches.of(
                                                    start.fighter(id).profile().move())
                                            + SLACK);
                        case PUSHED, STEPPING ->
                            assertThat(length).as(moved::text).isLessThan(100 + SLACK);
                        default -> {}
                    }
                }
            }
        }
    }

    /** A man who comes to be in a fight has charged, been charged or closed for a duel. */
    private static void checkContact(Battlefield before, Transition<SkirmishState> next) {
        Battlefield after = next.state().field();
        Seq<FighterId> chargers = next.events()
                .filter(FieldEvent.Charged.class::isInstance)
                .map(event -> ((FieldEvent.Charged) event).charger().id());
        for (Fighter fighter : after.fighters()) {
            if (after.isEngaged(fighter)
                    && !before.isEngaged(before.fighter(fighter.id()))
                    && fighter.duel().isEmpty()) {
                assertThat(after.foes(fighter).append(fighter))
                        .as("%s on turn %d", fighter, after.turn())
                        .anyMatch(party -> chargers.contains(party.id()));
            }
        }
    }

    private static double follow(FieldEvent.Moved moved, Seq<Feature> walls) {
        boolean carried = moved.gait() == FieldEvent.Gait.DEPLOYING
                || moved.gait() == FieldEvent.Gait.FALLING
                || moved.gait() == FieldEvent.Gait.SWAPPING;
        double length = 0;
        Point from = moved.from();
        for (Point to : moved.path()) {
            length += Math.sqrt((double) from.squareTo(to));
            for (Feature wall : walls) {
                Point centre = wall.shape().centre();
                double reach = centre.distanceTo(wall.shape().northEast()) + 60;
                if (Plane.distance(centre.x(), centre.y(), from.x(), from.y(), to.x(), to.y()) < reach) {
                    assertThat(Plane.distance(wall.shape(), carried ? to : from, to))
                            .as(moved::text)
                            .isGreaterThan(50 - SLACK);
                }
            }
            from = to;
        }
        return length;
    }
}
