package io.github.hasard.edward.field;

/** One way in which a charge or a volley can end, tests of morale included. */
public record Exchange(Toll attacker, Toll target) {
    /**
     * What it costs one unit.
     *
     * @param figures how many it loses
     * @param disorder how much it gains
     * @param removed whether it routs or loses its last figure
     */
    public record Toll(int figures, int disorder, boolean removed) {}
}
