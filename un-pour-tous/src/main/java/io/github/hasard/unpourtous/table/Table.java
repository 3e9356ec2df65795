package io.github.hasard.unpourtous.table;

import io.github.hasard.scene.Scene;
import io.github.hasard.unpourtous.internal.show.scene.TableScene;
import io.vavr.Lazy;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A playing area and its terrain. It answers what the terrain alone decides: heights, where a base fits, what can be
 * walked, passed over, climbed or sprung, and what can be seen. Build one with {@link #open} and the withers, or
 * describe it as data.
 */
public final class Table {
    /** How near a line of fire must pass to something tall for it to be in the way. */
    private static final int GRAZE = 35;

    /** How near a base must be to its cover to shoot from behind it. */
    private static final int HUG = 30;

    /** What a feat may add to the width of a base, so that it need not be taken square on. */
    private static final int SLACK = 50;

    private final Plan plan;
    private final Ground ground;
    private final Boxes<Feature> covers;
    private final int hash;
    private final Lazy<Routes> routes;
    private final Lazy<Array<Crossing>> crossings;
    private final Lazy<Array<Shelter>> shelters;
    private final Lazy<Boxes<Crossing>> takeOffs = Lazy.of(() -> index(crossings(), Crossing::from));
    private final Lazy<Boxes<Shelter>> sheltered = Lazy.of(() -> index(shelters(), Shelter::at));
    private final Lazy<Scene> scene = Lazy.of(() -> TableScene.full(this));
    private final Lazy<Scene> bareScene = Lazy.of(() -> TableScene.bare(this));

    private record Plan(
            String name,
            int width,
            int depth,
            Scale scale,
            Array<Feature> features,
            Array<Crossing> springs,
            Array<Litter> litter,
            Array<Shape> zones) {}

    private Table(Plan plan) {
        this.plan = plan;
        ground = new Ground(plan.width, plan.depth, plan.scale, plan.features);
        covers = ground.index(plan.features.filter(feature -> feature.cover() != 0), Feature::shape);
        hash = Objects.hash(plan.name, plan.width, plan.depth, plan.features.size());
        routes = Lazy.of(() -> new Routes(this, ground));
        crossings = Lazy.of(() -> Survey.crossings(this));
        shelters = Lazy.of(() -> Survey.shelters(this));
    }

    /**
     * A bare table, on which the sides deploy within four inches of the west and east edges.
     *
     * @throws IllegalArgumentException unless each side is from 10 to 240 inches
     */
    public static Table open(String name, int width, int depth) {
        if (Math.min(width, depth) < Inches.of(10) || Math.max(width, depth) > Inches.LONGEST) {
            throw new IllegalArgumentException("a table is from 10 to 240 inches each way");
        }
        Array<Shape> zones = Array.of(
                Shape.box(new Point(0, 0), new Point(Inches.of(4), depth)),
                Shape.box(new Point(width - Inches.of(4), 0), new Point(width, depth)));
        return new Table(new Plan(name, width, depth, Scale.USUAL, Array.empty(), Array.empty(), Array.empty(), zones));
    }

    /** This table with more terrain. */
    public Table with(Feature... more) {
        Array<Feature> features = plan.features.appendAll(Array.of(more));
        return new Table(new Plan(name(), width(), depth(), scale(), features, plan.springs, plan.litter, plan.zones));
    }

    /** This table with a place to spring from, in either direction. */
    public Table withSpring(String name, Point one, Point other) {
        Array<Crossing> springs = plan.springs.append(new Crossing(name, Feat.SPRING, one, other));
        return new Table(new Plan(name(), width(), depth(), scale(), plan.features, springs, plan.litter, plan.zones));
    }

    /** This table with more things to pick up. */
    public Table withLitter(Litter... more) {
        Array<Litter> litter = plan.litter.appendAll(Array.of(more));
        return new Table(new Plan(name(), width(), depth(), scale(), plan.features, plan.springs, litter, plan.zones));
    }

    /** This table with other places for the first and second sides to deploy in. */
    public Table withZones(Shape first, Shape second) {
        Array<Shape> zones = Array.of(first, second);
        return new Table(new Plan(name(), width(), depth(), scale(), plan.features, plan.springs, plan.litter, zones));
    }

    /** This table for models of other sizes. */
    public Table withScale(Scale scale) {
        return new Table(
                new Plan(name(), width(), depth(), scale, plan.features, plan.springs, plan.litter, plan.zones));
    }

    /** What the table shows. */
    public String name() {
        return plan.name;
    }

    /** Its length from west to east. */
    public int width() {
        return plan.width;
    }

    /** Its length from south to north. */
    public int depth() {
        return plan.depth;
    }

    /** The sizes of bases, men, steps and hurdles. */
    public Scale scale() {
        return plan.scale;
    }

    /** Its terrain. */
    public Seq<Feature> features() {
        return plan.features;
    }

    /** The places to spring from. Each works in both directions. */
    public Seq<Crossing> springs() {
        return plan.springs;
    }

    /** What lies about when a game begins. */
    public Seq<Litter> litter() {
        return plan.litter;
    }

    /** Where the centres of a side's bases may be deployed. */
    public Shape zone(Side side) {
        return plan.zones.get(side.ordinal());
    }

    /** The empty table as a scene. It is made once, and every scene of a game on this table shares its places. */
    public Scene scene() {
        return scene.get();
    }

    /** Likewise, with no drawings. */
    public Scene bareScene() {
        return bareScene.get();
    }

    /** The height of whatever a fighter would stand on at a point. */
    public int heightAt(Point point) {
        return ground.heightAt(point);
    }

    /** Whether a base centred on a point lies wholly on the table. */
    public boolean holds(Point centre) {
        return ground.holds(centre);
    }

    /** Whether a base fits at a point: on the table, and overlapping nothing more than a step above its footing. */
    public boolean canStand(Point centre) {
        return ground.canStand(centre);
    }

    /** Whether a base can go straight from where it stands to another point, with no roll. */
    public boolean canWalk(Point from, Point to) {
        return ground.canWalk(from, to);
    }

    /** How much of a straight line lies in difficult ground. */
    public int difficulty(Point from, Point to) {
        return ground.difficulty(from, to);
    }

    /** Whether a feat takes a base straight from one spot to another. A feat never goes where a walk would do. */
    public boolean allows(Feat feat, Point from, Point to) {
        if (!canStand(to) || !canStand(from)) {
            return false;
        }
        int start = heightAt(from);
        int end = heightAt(to);
        return switch (feat) {
            case PASS_OVER ->
                from.isWithin(scale().hurdle() + scale().base(), to)
                        && Math.abs(end - start) <= scale().hurdle()
                        && ground.clears(from, to, Math.min(start, end) + scale().hurdle())
                        && !canWalk(from, to)
                        && ground.gap(from, to, Math.min(start, end)) <= scale().hurdle();
            case CLIMB ->
                from.isWithin(scale().base() + SLACK, to)
                        && Math.abs(end - start) > scale().hurdle()
                        && ground.hasHandholds(end > start ? to : from)
                        && ground.clears(from, to, Math.max(start, end));
            case SPRING ->
                !from.equals(to)
                        && plan.springs.exists(spring -> joins(spring, from, to) || joins(spring, to, from))
                        && ground.clears(from, to, Math.max(start, end) + scale().hurdle());
        };
    }

    private boolean joins(Crossing spring, Point from, Point to) {
        return isAt(spring.from(), from) && isAt(spring.to(), to);
    }

    private boolean isAt(Point end, Point spot) {
        return spot.isWithin(scale().base(), end) && Math.abs(heightAt(spot) - heightAt(end)) <= scale().hurdle();
    }

    /** Whether a base shoved from where it stands to another point would go over an edge, and meet nothing first. */
    public boolean isDrop(Point from, Point to) {
        int start = heightAt(from);
        return holds(to) && heightAt(to) < start - scale().step() && ground.clears(from, to, start + scale().step());
    }

    /** Useful places for feats: every spring, and spots every few inches along what can be passed over or climbed. */
    public Seq<Crossing> crossings() {
        return crossings.get();
    }

    /** Useful places to take cover: spots every few inches along whatever gives it. */
    public Seq<Shelter> shelters() {
        return shelters.get();
    }

    /** The {@link #crossings} that start within a distance of a point, in the same order. */
    public Seq<Crossing> crossingsNear(Point at, int distance) {
        var found = new ArrayList<Crossing>();
        for (Crossing crossing : takeOffs.get().around(at, Math.abs(distance))) {
            if (at.isWithin(distance, crossing.from())) {
                found.add(crossing);
            }
        }
        return Array.ofAll(found);
    }

    /** The nearest of the {@link #shelters} within a distance of a point that faces a threat; of two as near, the later. */
    public Option<Shelter> shelterNear(Point at, int distance, Point threat) {
        Shelter nearest = null;
        long best = (long) distance * distance;
        for (Shelter shelter : sheltered.get().around(at, Math.abs(distance))) {
            if (at.squareTo(shelter.at()) <= best && shelter.faces(threat)) {
                best = at.squareTo(shelter.at());
                nearest = shelter;
            }
        }
        return Option.of(nearest);
    }

    private <T> Boxes<T> index(Seq<T> items, Function<T, Point> spot) {
        return new Boxes<>(width(), depth(), items, spot, spot);
    }

    /**
     * Whether no solid terrain cuts the line between two eyes, whose heights are measured from the table. It is the same
     * from either end.
     */
    public boolean sees(Point from, int fromHeight, Point to, int toHeight) {
        boolean inOrder = from.x() < to.x() || (from.x() == to.x() && from.y() <= to.y());
        return inOrder ? ground.isOpen(from, fromHeight, to, toHeight) : ground.isOpen(to, toHeight, from, fromHeight);
    }

    /**
     * The terrain that hides part of a target from an eye: what stands above the line to his feet, and anything tall
     * that the line grazes. Cover that the shooter is touching does not count.
     */
    public Seq<Cover> cover(Point from, int eye, Point to) {
        Seq<Cover> found = Array.empty();
        int feet = heightAt(to);
        for (Feature feature : covers.along(from, to, GRAZE)) {
            Shape shape = feature.shape();
            if (!shape.overlaps(from, to, GRAZE) || shape.overlaps(from, scale().radius() + HUG)) {
                continue;
            }
            long clip = shape.clip(from, to);
            if (Ground.dipsBelow(feature.height(), clip, eye, feet)) {
                long distance = (long) from.distanceTo(to) * Shape.entry(clip) / Shape.WHOLE;
                found = found.append(new Cover(feature, (int) distance));
            } else if (feature.height() > Math.max(eye, feet + scale().stature())) {
                found = found.append(
                        new Cover(feature, Math.min(from.distanceTo(to), from.distanceTo(shape.centre()))));
            }
        }
        return found;
    }

    /**
     * Where to head first on a short walk round the terrain to a point: the point itself if the way is straight, or if
     * no way is known.
     */
    public Point waypoint(Point from, Point to) {
        return routes.get().waypoint(from, to);
    }

    /** Roughly how long the walk round the terrain is between two points, if there is one. */
    public OptionalInt walkingDistance(Point from, Point to) {
        int distance = routes.get().distance(from, to);
        return distance >= Routes.UNREACHABLE ? OptionalInt.empty() : OptionalInt.of(distance);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Table that && hash == that.hash && plan.equals(that.plan));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return name() + ", " + Inches.text(width()) + " by " + Inches.text(depth()) + " inches";
    }
}
