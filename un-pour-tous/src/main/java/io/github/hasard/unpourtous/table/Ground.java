package io.github.hasard.unpourtous.table;

import io.vavr.collection.Seq;
import java.util.function.Function;

/** Where a base can stand and go, given the terrain alone. */
final class Ground {
    /** How often the height is taken along a walk that meets steps. */
    private static final int STRIDE = 10;

    private static final int UNKNOWN = -1;

    private final int width;
    private final int depth;
    private final Scale scale;
    private final int radius;
    private final Boxes<Solid> solids;
    private final Boxes<Solid> floors;
    private final Boxes<Shape> difficult;

    Ground(int width, int depth, Scale scale, Seq<Feature> features) {
        this.width = width;
        this.depth = depth;
        this.scale = scale;
        radius = scale.radius();
        Seq<Solid> all = features.flatMap(feature -> Solid.of(feature, scale.step()));
        solids = index(all, Solid::shape);
        floors = index(all.filter(Solid::bearsWeight), Solid::shape);
        difficult = index(
                features.filter(feature -> feature.terrain() == Terrain.DIFFICULT)
                        .map(Feature::shape),
                shape -> shape);
    }

    <T> Boxes<T> index(Seq<T> items, Function<T, Shape> shape) {
        return new Boxes<>(width, depth, items, shape.andThen(Shape::southWest), shape.andThen(Shape::northEast));
    }

    int heightAt(Point point) {

        int height = 0;
        for (Solid floor : floors.around(point, 0)) {
            if (floor.top() > height && floor.shape().contains(point)) {
                height = floor.top();
            }
        }
        return height;
    }

    boolean holds(Point centre) {
        return centre.x() >= radius
                && centre.y() >= radius
                && centre.x() <= width - radius
                && centre.y() <= depth - radius;
    }

    boolean canStand(Point centre) {
        return holds(centre) && fits(centre, heightAt(centre));
    }

    private boolean fits(Point centre, int height) {
        for (Solid solid : solids.around(centre, radius)) {
            if (stops(solid, height) && solid.shape().overlaps(centre, radius)) {
                return false;
            }
        }
        return true;
    }

    private boolean stops(Solid solid, int height) {
        return solid.top() > height + scale.step() || solid.isWall();
    }

    boolean canWalk(Point from, Point to) {
        if (!holds(to)) {
            return false;
        }
        // Most walks meet nothing, and need no height.
        int height = UNKNOWN;
        boolean level = false;
        boolean steps = false;
        boolean stopped = false;
        boolean low = true;
        for (Solid solid : solids.along(from, to, radius)) {
            if (!solid.shape().overlaps(from, to, radius)) {
                continue;
            }
            if (solid.isWall()) {
                return false;
            }
            height = height == UNKNOWN ? heightAt(from) : height;
            low &= solid.top() <= scale.step();
            if (stops(solid, height)) {
                stopped = true;
            } else if (solid.bearsWeight() && solid.top() != height) {
                steps = true;
            } else if (solid.bearsWeight()) {
                level |= solid.shape().contains(from) && solid.shape().contains(to);
            }
        }
        return (low || ((level || height == 0) && !steps)) ? !stopped : canPace(from, to, height);
    }

    /** Follows a walk over changing heights in short strides, none of which may rise or drop by more than a step. */
    private boolean canPace(Point from, Point to, int start) {

        int strides = from.distanceTo(to) / STRIDE + 1;
        int height = start;
        for (int i = 1; i <= strides; i++) {
            Point here = from.part(to, i, strides);
            int next = heightAt(here);
            if (Math.abs(next - height) > scale.step() || !fits(here, next)) {
                return false;
            }
            height = next;
            i += height == 0 ? clearance(here, to) / STRIDE : 0;
        }
        return true;
    }

    /** How far a base can surely go towards a point over the bare table. */
    private int clearance(Point from, Point to) {
        int least = Inches.LONGEST;
        for (Solid solid : solids.along(from, to, radius)) {
            least = Math.min(least, solid.shape().clearance(from) - radius);
        }
        return Math.max(0, least);
    }

    /** How much of a line lies in difficult ground. Where two patches overlap it counts once. */
    int difficulty(Point from, Point to) {
        long inside = 0;
        for (int done = 0; done < Shape.WHOLE; ) {
            int entry = Shape.WHOLE;
            int exit = Shape.WHOLE;
            for (Shape patch : difficult.along(from, to, 0)) {
                long clip = patch.clip(from, to);
                if (clip != Shape.MISSED && Shape.exit(clip) > done && Shape.entry(clip) < entry) {
                    entry = Math.max(done, Shape.entry(clip));
                    exit = Shape.exit(clip);
                }
            }
            inside += exit - entry;
            done = exit;
        }
        return inside == 0 ? 0 : (int) ((inside * from.distanceTo(to) + Shape.WHOLE / 2) / Shape.WHOLE);
    }

    /** Whether a base carried along a line at some height meets no wall, and nothing taller. */
    boolean clears(Point from, Point to, int height) {
        for (Solid solid : solids.along(from, to, radius)) {
            if ((solid.top() > height || solid.isWall()) && solid.shape().overlaps(from, to, radius)) {
                return false;
            }
        }
        return true;
    }

    /** How much of a line is over ground more than a step below some level. */
    int gap(Point from, Point to, int level) {
        int length = from.distanceTo(to);
        int gap = 0;
        for (int i = 0; i < length && level > scale.step(); i++) {
            gap += heightAt(from.part(to, i, length)) < level - scale.step() ? 1 : 0;
        }
        return gap;
    }

    boolean hasHandholds(Point top) {
        int height = heightAt(top);
        for (Solid floor : floors.around(top, 0)) {
            if (floor.top() == height
                    && floor.feature().climbable()
                    && floor.shape().contains(top)) {
                return true;
            }
        }
        return false;
    }

    /** Whether no solid stands above the line between two heights. The caller orders the ends. */
    boolean isOpen(Point from, int fromHeight, Point to, int toHeight) {
        int lowest = Math.min(fromHeight, toHeight);
        for (Solid solid : solids.along(from, to, 0)) {
            if (solid.top() > lowest && dipsBelow(solid.top(), solid.shape().clip(from, to), fromHeight, toHeight)) {
                return false;
            }
        }
        return true;
    }

    static boolean dipsBelow(int top, long clip, int fromHeight, int toHeight) {
        if (clip == Shape.MISSED) {
            return false;
        }
        long lowest = toHeight > fromHeight ? Shape.entry(clip) : Shape.exit(clip);
        return (long) fromHeight * Shape.WHOLE + lowest * (toHeight - fromHeight) < (long) top * Shape.WHOLE;
    }
}
