package io.github.hasard.edward.army;

/** Where troops come from. Cards single out the Welsh and the Irish. */
public enum Nationality {
    ENGLISH,
    WELSH,
    IRISH,
    SCOTTISH,
    FRENCH,
    GASCON,
    GERMAN,
    OTHER
}
