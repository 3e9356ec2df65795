package io.github.hasard.cli.python;

/**
 * The moves that are on offer. When a decision has more than there are actions, the last action turns the page. Pages
 * turn only forwards, so every move can be reached and no policy can turn for ever.
 *
 * @param first the index of the first among the decision's moves
 * @param moves how many there are
 * @param later how many are on later pages
 */
record Page(int first, int moves, int later) {
    static final Page EMPTY = new Page(0, 0, 0);

    /** The page that begins at one of a decision's moves. */
    static Page from(int first, int total, int actions) {
        int left = total - first;
        return left <= actions ? new Page(first, left, 0) : new Page(first, actions - 1, left - actions + 1);
    }

    /** How many actions are legal. */
    int actions() {
        return later > 0 ? moves + 1 : moves;
    }
}
