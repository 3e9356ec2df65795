package io.github.hasard.features;

/** The families of columns, in the order that a table has them. A column's name is its family's prefix and a key. */
enum Family {
    LABEL("", Column.Type.WORD),
    PIECE("", Column.Type.PIECE),
    PLACE("", Column.Type.PLACE),
    PLAIN("", Column.Type.NUMBER),
    FIGURE("figure:", Column.Type.NUMBER),
    MOST("most:", Column.Type.NUMBER),
    TRACK("track:", Column.Type.NUMBER),
    TAG("tag:", Column.Type.NUMBER),
    CARD("card:", Column.Type.NUMBER),
    DIE("die:", Column.Type.NUMBER),
    NUMBER("number:", Column.Type.NUMBER),
    WORD("word:", Column.Type.WORD);

    final String prefix;
    final Column.Type type;

    Family(String prefix, Column.Type type) {
        this.prefix = prefix;
        this.type = type;
    }
}
