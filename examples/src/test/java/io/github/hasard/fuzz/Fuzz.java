package io.github.hasard.fuzz;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.vavr.Lazy;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;

/** Jazzer's way in, for the {@code fuzz} profile. */
public final class Fuzz {
    static final Map<String, Lazy<Target>> TARGETS = LinkedHashMap.of(
            "dice", Lazy.of(NotationTarget::new),
            "json", Lazy.of(JsonTarget::new),
            "moves", Lazy.of(MoveTarget::new),
            "records", Lazy.of(FileTarget::records),
            "compact", Lazy.of(FileTarget::compact),
            "requests", Lazy.of(RequestTarget::new),
            "rosters", Lazy.of(FileTarget::rosters),
            "battles", Lazy.of(FileTarget::battles),
            "data", Lazy.of(FileTarget::data),
            "figures", Lazy.of(FileTarget::figures));

    private static final boolean SHOWING = !System.getProperty("fuzz.input", "").isEmpty();

    private static Target target;

    private Fuzz() {}

    public static void fuzzerInitialize(String[] args) {
        target = TARGETS.get(args[0])
                .getOrElseThrow(() -> new IllegalArgumentException(Names.unknown("target", args[0], TARGETS.keySet())))
                .get();
    }

    public static void fuzzerTestOneInput(byte[] bytes) {
        target.feed(new Input(bytes));
    }

    static void require(boolean holds, String fault, Object about) {
        if (!holds) {
            throw new AssertionError(fault + ": " + about);
        }
    }

    /** Prints what an input stands for, when a finding is run again with {@code -Dfuzz.input=FILE}. */
    static void show(String what, String text) {
        if (SHOWING) {
            System.out.println(what + "\n" + (text.startsWith("{") ? text : Json.of(text)));
        }
    }
}
