package io.github.hasard.unpourtous.table;

/** The kinds of terrain, by what they do to a fighter who would cross them. */
public enum Terrain {
    /** Nobody enters it, passes over it or stands on it: a house, a pillar, a tree. */
    WALL,
    /** A fighter may pass over it if it is low enough, but never stands on it: a fence, a row of barrels. */
    OBSTACLE,
    /** It has a flat top to stand on: a table, a cart, a gallery, a low roof. */
    PLATFORM,
    /** A flight of steps, walked from its foot to its head. */
    STAIRS,
    /** Each inch walked in it costs two: mud, a thicket, overturned stools. */
    DIFFICULT
}
