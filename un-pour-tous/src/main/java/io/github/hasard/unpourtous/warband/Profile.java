package io.github.hasard.unpourtous.warband;

import java.util.Arrays;
import java.util.function.ToIntFunction;

/** A fighter's stat line. {@link Characteristic} says what each figure means. */
public record Profile(
        int move,
        int shooting,
        int fighting,
        int strength,
        int grit,
        int attacks,
        int wounds,
        int pluck,
        int panache,
        int faith) {

    /** The profile with each figure that a function gives. */
    public static Profile of(ToIntFunction<Characteristic> figure) {
        int[] all = Arrays.stream(Characteristic.values()).mapToInt(figure).toArray();
        return new Profile(all[0], all[1], all[2], all[3], all[4], all[5], all[6], all[7], all[8], all[9]);
    }

    /** One figure. */
    public int get(Characteristic characteristic) {
        return switch (characteristic) {
            case MOVE -> move;
            case SHOOTING -> shooting;
            case FIGHTING -> fighting;
            case STRENGTH -> strength;
            case GRIT -> grit;
            case ATTACKS -> attacks;
            case WOUNDS -> wounds;
            case PLUCK -> pluck;
            case PANACHE -> panache;
            case FAITH -> faith;
        };
    }

    /** This profile with one figure replaced. */
    public Profile with(Characteristic characteristic, int value) {
        return of(each -> each == characteristic ? value : get(each));
    }

    /** This profile with one figure some steps better, or worse if they are negative, as far as it can go. */
    public Profile improved(Characteristic characteristic, int steps) {
        long value = get(characteristic) + (characteristic.isTarget() ? -1L : 1L) * steps;
        return with(characteristic, (int) Math.max(characteristic.least(), Math.min(characteristic.most(), value)));
    }

    /** Whether a figure is worse here than in another profile. */
    public boolean isWorse(Characteristic characteristic, Profile other) {
        int lead = other.get(characteristic) - get(characteristic);
        return characteristic.isTarget() ? lead < 0 : lead > 0;
    }
}
