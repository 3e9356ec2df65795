package io.github.hasard.unpourtous.table;

/** The ways across terrain that take a roll. */
public enum Feat {
    /** Over a low obstacle or a narrow gap, or on or off a low platform. */
    PASS_OVER("pass-over", "passing over"),
    /** Up or down a platform that has handholds. */
    CLIMB("climb", "climbing"),
    /** From one end of a rope, a chandelier or a leap to the other. */
    SPRING("spring", "springing");

    private final String key;
    private final String title;

    Feat(String key, String title) {
        this.key = key;
        this.title = title;
    }

    /** The word that begins the move. */
    public String key() {
        return key;
    }

    /** The book's name for it. */
    public String title() {
        return title;
    }
}
