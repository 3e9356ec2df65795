package io.github.hasard.unpourtous.warband;

import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * One of the lists that a warband is recruited from.
 *
 * @param key its name in files and options
 * @param name its name in print
 * @param preferred the tables on which its Heroes roll for skills
 * @param skills the special rules of everyone who fights for it, hired swords included
 * @param types the fighters that it offers
 */
public record Band(String key, String name, Seq<SkillTable> preferred, Seq<Skill> skills, Seq<FighterType> types) {
    /** The type with a key, if the list has it. */
    public Option<FighterType> type(String key) {
        return types.find(type -> type.key().equals(key));
    }

    @Override
    public String toString() {
        return name;
    }
}
