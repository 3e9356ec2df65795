package io.github.hasard.dice;

import io.vavr.collection.Array;

/** Symbol dice: each shield removes one opposing kill, else a disrupt, else a push. */
final class Symbols {
    enum Symbol {
        KILL,
        DISRUPT,
        PUSH,
        SHIELD,
        BLANK
    }

    static final Die<Symbol> PLAIN = Die.of("plain", Array.of(Symbol.values()));
    static final Die<Symbol> RED = Die.of(
            "red", Array.of(Symbol.KILL, Symbol.KILL, Symbol.DISRUPT, Symbol.DISRUPT, Symbol.PUSH, Symbol.SHIELD));
    static final Die<Symbol> WHITE = Die.of(
            "white", Array.of(Symbol.DISRUPT, Symbol.PUSH, Symbol.SHIELD, Symbol.PUSH, Symbol.BLANK, Symbol.DISRUPT));

    private Symbols() {}

    /** One side's surviving symbols, and how many opposing shields are still unspent. */
    record Hits(int kills, int disrupts, int pushes, int shields) {
        static final Hits NONE = new Hits(0, 0, 0, 0);

        Hits after(Symbol symbol, int own, int opposing) {
            int through = Math.max(0, own - shields);
            int unspent = Math.max(0, shields - own);
            return switch (symbol) {
                case SHIELD -> new Hits(0, 0, 0, opposing);
                case KILL -> new Hits(through, 0, 0, unspent);
                case DISRUPT -> new Hits(kills, through, 0, unspent);
                case PUSH -> new Hits(kills, disrupts, through, 0);
                case BLANK -> this;
            };
        }
    }

    record Clash(Hits first, Hits second) {}

    static Roll<Clash> clash(Pool<Symbol> first, Pool<Symbol> second) {
        return first.foldAgainst(
                second,
                Array.of(Symbol.SHIELD, Symbol.KILL, Symbol.DISRUPT, Symbol.PUSH),
                new Clash(Hits.NONE, Hits.NONE),
                (state, symbol, ours, theirs) -> new Clash(
                        state.first().after(symbol, ours, theirs),
                        state.second().after(symbol, theirs, ours)));
    }
}
