package io.github.hasard.joan.army;

/** A cube that a player puts on an area to activate the units there. Unused orders are lost when the round ends. */
public enum Order {
    /** Grey: each unit takes an action. The area must not hold an order of the same player. */
    ACTIVATION(Resource.ACTIVATION),
    /** Green: units with Charge move and then attack. The area must not hold an order of the same player. */
    CHARGE(Resource.CHARGE),
    /** Blue: an activation of any area, after one of an opponent's orders. */
    INTERRUPTION(Resource.INTERRUPTION),
    /** Yellow: an activation of any area, even one that holds an order. */
    REACTIVATION(Resource.REACTIVATION);

    private final Resource resource;

    Order(Resource resource) {
        this.resource = resource;
    }

    /** What is spent to give it. */
    public Resource resource() {
        return resource;
    }
}
