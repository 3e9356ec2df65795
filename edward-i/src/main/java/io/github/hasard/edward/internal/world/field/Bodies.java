package io.github.hasard.edward.internal.world.field;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.field.UnitId;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Every unit of both sides, Edward's first and each side's by number, and who stands on each square. */
public final class Bodies {
    private final Body[] all;
    private final int edwards;

    /** For each square, one more than the index of the unit on it. */
    private final short[] occupants;

    private Bodies(Body[] all, int edwards, short[] occupants) {
        this.all = all;
        this.edwards = edwards;
        this.occupants = occupants;
    }

    static Bodies waiting(Seq<Profile> profiles, int rows) {
        return new Bodies(
                profiles.map(Body::waiting).toJavaArray(Body[]::new),
                profiles.count(type -> type.id().side() == Side.EDWARD),
                new short[Grid.size(rows)]);
    }

    public int size() {
        return all.length;
    }

    public Body get(int index) {
        return all[index];
    }

    /** The index of a side's first unit. */
    public int first(Side side) {
        return side == Side.EDWARD ? 0 : edwards;
    }

    /** One past the index of a side's last unit. */
    public int end(Side side) {
        return side == Side.EDWARD ? edwards : all.length;
    }

    public Array<Body> all() {
        return Array.of(all);
    }

    public Array<Body> of(Side side) {
        return Array.of(Arrays.copyOfRange(all, first(side), end(side)));
    }

    public @Nullable Body find(UnitId id) {
        for (int i = first(id.side()); i < end(id.side()); i++) {
            if (all[i].id().number() == id.number()) {
                return all[i].id().equals(id) ? all[i] : null;
            }
        }
        return null;
    }

    /** A unit that is known to be in the battle. */
    public Body get(UnitId id) {
        return Objects.requireNonNull(find(id));
    }

    public @Nullable Body on(int at) {
        return occupants[at] == 0 ? null : all[occupants[at] - 1];
    }

    public boolean isEmpty(int at) {
        return occupants[at] == 0;
    }

    public boolean holdsEnemyOf(Side side, int at) {
        return side == Side.EDWARD ? occupants[at] > edwards : occupants[at] != 0 && occupants[at] <= edwards;
    }

    public boolean touchesEnemyOf(Side side, int at) {
        for (int way = 0; way < 4; way++) {
            if (holdsEnemyOf(side, Grid.neighbour(at, way))) {
                return true;
            }
        }
        return false;
    }

    public boolean isEngaged(Body body) {
        return body.isOnField() && touchesEnemyOf(body.side(), body.at());
    }

    /** The unit on the field that is nearest a square and passes a test; the lowest number, on a tie. */
    public @Nullable Body nearest(Side side, int at, Predicate<Body> test) {
        Body nearest = null;
        int least = Integer.MAX_VALUE;
        for (int i = first(side); i < end(side); i++) {
            int distance = Grid.distance(at, all[i].at());
            if (all[i].isOnField() && distance < least && test.test(all[i])) {
                nearest = all[i];
                least = distance;
            }
        }
        return nearest;
    }

    public Bodies with(Body body) {
        Body[] changed = all.clone();
        int from = all[body.index()].at();
        changed[body.index()] = body;
        if (from == body.at()) {
            return new Bodies(changed, edwards, occupants);
        }
        short[] moved = occupants.clone();
        moved[body.at()] = (short) (body.index() + 1);
        moved[from] = 0;
        moved[Grid.NOWHERE] = 0;
        return new Bodies(changed, edwards, moved);
    }

    /** These with a change to each, which must leave it on its square. */
    public Bodies each(UnaryOperator<Body> change) {
        Body[] changed = new Body[all.length];
        for (int i = 0; i < all.length; i++) {
            changed[i] = change.apply(all[i]);
        }
        return new Bodies(changed, edwards, occupants);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Bodies that && Arrays.equals(all, that.all));
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(all);
    }

    @Override
    public String toString() {
        return all().map(body -> body.id().label() + " "
                        + body.square().map(Square::toString).getOrElse("-"))
                .mkString("; ");
    }
}
