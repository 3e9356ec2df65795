package io.github.hasard.edward.campaign;

/** A region, which is also a suit of the deck: clubs, diamonds, hearts and spades, in order. */
public enum Region {
    FRANCE("France", 'C', "French", "Phillip of France"),
    WALES("Wales", 'D', "Welsh", "Llewellyn of Wales"),
    SCOTLAND("Scotland", 'H', "Scottish", "John Balliol of Scotland"),
    ENGLAND("England", 'S', "Rebel", "Simon de Montfort");

    private final String title;
    private final char suit;
    private final String enemy;
    private final String ruler;

    Region(String title, char suit, String enemy, String ruler) {
        this.title = title;
        this.suit = suit;
        this.enemy = enemy;
        this.ruler = ruler;
    }

    /** The initial of its suit. */
    public char suit() {
        return suit;
    }

    /** The adjective for the army that Edward meets there. */
    public String enemy() {
        return enemy;
    }

    /** Whose daughter Edward marries on this suit's Ace. */
    public String ruler() {
        return ruler;
    }

    @Override
    public String toString() {
        return title;
    }
}
