package io.github.hasard.features;

import io.github.hasard.features.Column.Type;

/** The families of columns, in the order that a table has them. A column's name is its family's prefix and a key. */
enum Family {
    LABEL("", Type.WORD),
    PIECE("", Type.PIECE),
    PLACE("", Type.PLACE),
    PLAIN("", Type.NUMBER),
    FIGURE("figure:", Type.NUMBER),
    MOST("most:", Type.NUMBER),
    TRACK("track:", Type.NUMBER),
    TAG("tag:", Type.NUMBER),
    CARD("card:", Type.NUMBER),
    DIE("die:", Type.NUMBER),
    NUMBER("number:", Type.NUMBER),
    WORD("word:", Type.WORD);

    final String prefix;
    final Type type;

    Family(String prefix, Type type) {
        this.prefix = prefix;
        this.type = type;
    }
}
