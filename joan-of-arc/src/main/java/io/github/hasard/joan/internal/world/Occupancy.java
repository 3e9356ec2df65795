package io.github.hasard.joan.internal.world;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.board.Area;
import java.util.Arrays;

/**
 * Who stands in each area. It follows from the units, and answers at a glance what every list of moves asks. It is
 * immutable, and a change copies only one sector of the board.
 */
final class Occupancy {
    static final Piece[] NOBODY = {};

    /** The areas in a sector. A long has four lanes of this many bits, with a bit in each for every area. */
    private static final int SPAN = 16;

    private static final long LANE = 0xFFFF;
    private static final long FIRST_OF_EACH_LANE = 0x0001_0001_0001_0001L;

    /** The first of the two lanes that say who may attack, after the two that say who stands there. */
    private static final int HUNTERS = 2;

    /**
     * @param units those of each area, in index order
     * @param masters a lane for each seat: the areas where some unit obeys it
     * @param sides a lane for where the French stand, one for the English, and then one for where each has prey
     * @param chargers the areas where some unit has Charge or may give it
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, or handed out.
    private record Sector(Piece[][] units, long masters, long sides, int chargers) {
        Sector with(int slot, Piece[] here) {
            int obeyed = 0;
            int sided = 0;
            boolean charging = false;
            for (Piece piece : here) {
                Allegiance allegiance = piece.allegiance();
                obeyed |= allegiance.masters();
                charging |= piece.knows(Skill.CHARGE) || (piece.profile().granted() & Profile.bit(Skill.CHARGE)) != 0;
                sided |= bit(allegiance.side()) | (bit(allegiance.hunter()) << HUNTERS);
            }
            Piece[][] changed = units.clone();
            changed[slot] = here;
            long others = ~(FIRST_OF_EACH_LANE << slot);
            return new Sector(
                    changed,
                    (masters & others) | (intoLanes(obeyed) << slot),
                    (sides & others) | (intoLanes(sided) << slot),
                    charging ? chargers | (1 << slot) : chargers & ~(1 << slot));
        }

        long lane(boolean ofMasters, int lane) {
            return ((ofMasters ? masters : sides) >>> (lane * SPAN)) & LANE;
        }

        /** None for the neutrals, who have no lane. */
        private static int bit(Side side) {
            return (1 << side.ordinal()) & 0b11;
        }

        /** Each of four bits moved to the start of its own lane. */
        private static long intoLanes(int bits) {
            return (bits * 0x0000_2000_4000_8001L) & FIRST_OF_EACH_LANE;
        }
    }

    private final Sector[] sectors;

    private Occupancy(Sector[] sectors) {
        this.sectors = sectors;
    }

    static Occupancy empty(int areas) {
        var units = new Piece[SPAN][];
        Arrays.fill(units, NOBODY);
        var sectors = new Sector[(areas + SPAN - 1) / SPAN];
        Arrays.fill(sectors, new Sector(units, 0, 0, 0));
        return new Occupancy(sectors);
    }

    Piece[] at(Area area) {
        return sectors[sector(area)].units[slot(area)];
    }

    boolean holds(Side side, Area area) {
        return side != Side.NEUTRAL && isMarked(side.ordinal(), area);
    }

    boolean holdsPreyOf(Side side, Area area) {
        return side != Side.NEUTRAL && isMarked(HUNTERS + side.ordinal(), area);
    }

    boolean mayHoldCharger(Area area) {
        return ((sectors[sector(area)].chargers >> slot(area)) & 1) != 0;
    }

    Area[] obeying(Seat seat, Area[] all) {
        return marked(true, seat.index(), all);
    }

    Area[] withPreyOf(Side side, Area[] all) {
        return side == Side.NEUTRAL ? new Area[0] : marked(false, HUNTERS + side.ordinal(), all);
    }

    /** After a unit has changed in any way. */
    Occupancy after(Piece was, Piece now) {
        if (!was.isStanding() && !now.isStanding()) {
            return this;
        }
        var next = new Occupancy(sectors.clone());
        if (was.isStanding() && now.standsIn(was.at())) {
            next.put(now.at(), replacing(at(now.at()), now));
            return next;
        }
        if (was.isStanding()) {
            next.put(was.at(), without(at(was.at()), was));
        }
        if (now.isStanding()) {
            next.put(now.at(), including(at(now.at()), now));
        }
        return next;
    }

    /** Only for one that nobody else has yet seen. */
    private void put(Area area, Piece[] here) {
        sectors[sector(area)] = sectors[sector(area)].with(slot(area), here);
    }

    private boolean isMarked(int lane, Area area) {
        return ((sectors[sector(area)].sides >>> (lane * SPAN + slot(area))) & 1) != 0;
    }

    private Area[] marked(boolean ofMasters, int lane, Area[] all) {
        int count = 0;
        for (Sector sector : sectors) {
            count += Long.bitCount(sector.lane(ofMasters, lane));
        }
        var found = new Area[count];
        int filled = 0;
        for (int i = 0; i < sectors.length; i++) {
            for (long left = sectors[i].lane(ofMasters, lane); left != 0; left &= left - 1) {
                found[filled++] = all[i * SPAN + Long.numberOfTrailingZeros(left)];
            }
        }
        return found;
    }

    private static int sector(Area area) {
        return area.index() >> Integer.numberOfTrailingZeros(SPAN);
    }

    private static int slot(Area area) {
        return area.index() & (SPAN - 1);
    }

    private static Piece[] replacing(Piece[] here, Piece piece) {
        var all = new Piece[here.length];
        for (int i = 0; i < all.length; i++) {
            all[i] = here[i].id().index() == piece.id().index() ? piece : here[i];
        }
        return all;
    }

    private static Piece[] without(Piece[] here, Piece gone) {
        if (here.length == 1) {
            return NOBODY;
        }
        var rest = new Piece[here.length - 1];
        for (int i = 0; i < rest.length; i++) {
            rest[i] = here[here[i].id().index() < gone.id().index() ? i : i + 1];
        }
        return rest;
    }

    private static Piece[] including(Piece[] here, Piece piece) {
        var all = new Piece[here.length + 1];
        int slot = 0;
        for (int i = 0; i < here.length; i++) {
            int later = here[i].id().index() > piece.id().index() ? 1 : 0;
            all[i + later] = here[i];
            slot += 1 - later;
        }
        all[slot] = piece;
        return all;
    }
}
