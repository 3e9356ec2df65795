package io.github.hasard.effect;

/** What the {@link Explorer} must know of a step. A failed test for an interface is slow, so it is told by class. */
enum Nature {
    FORCED,
    CHOICE,
    /** A roll, or any other pause. */
    CHANCE;

    private static final ClassValue<Nature> BY_CLASS = new ClassValue<>() {
        @Override
        protected Nature computeValue(Class<?> type) {
            return Ask.class.isAssignableFrom(type) ? CHOICE : Pause.class.isAssignableFrom(type) ? CHANCE : FORCED;
        }
    };

    static Nature of(Step<?> step) {
        return BY_CLASS.get(step.getClass());
    }
}
