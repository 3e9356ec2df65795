package io.github.hasard.unpourtous.internal.rules.rolls;

import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Who;
import io.vavr.control.Option;

/**
 * Whom or what a roll concerns, beside the man who rolls.
 *
 * @param words for the narration; empty if there is nothing
 */
public record Topic(String words, Option<Who> fighter) {
    public static final Topic NONE = new Topic("", Option.none());

    public static Topic of(Fighter fighter) {
        return new Topic(fighter.toString(), Option.some(fighter.who()));
    }
}
