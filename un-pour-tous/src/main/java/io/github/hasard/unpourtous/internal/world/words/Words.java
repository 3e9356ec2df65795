package io.github.hasard.unpourtous.internal.world.words;

import io.github.hasard.data.Prose;

/** The grammar that the narration needs. */
public final class Words {
    private Words() {}

    public static String ecus(int number) {
        return Prose.count(number, "écu");
    }
}
