package io.github.hasard.data;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * What the JSON of a {@link Form} looks like.
 *
 * @param name of an object's type; empty if it has none
 * @param words the only texts allowed; empty for any
 * @param parts what a list, a table or a nullable value holds, or the cases of a union
 */
record Outline(
        Type type, String name, String unit, String help, Seq<String> words, Seq<Member> members, Seq<Outline> parts) {
    enum Type {
        TEXT,
        FLAG,
        WHOLE,
        NUMBER,
        ANY,
        OBJECT,
        LIST,
        TABLE,
        NULLABLE,
        UNION,
        REFERENCE
    }

    record Member(String key, Outline outline, boolean required) {}

    static Outline of(Type type) {
        return new Outline(type, "", "", "", Array.empty(), Array.empty(), Array.empty());
    }

    static Outline ofWords(Seq<String> words) {
        return new Outline(Type.TEXT, "", "", "", words, Array.empty(), Array.empty());
    }

    static Outline ofObject(String name) {
        return named(Type.OBJECT, name, Array.empty());
    }

    static Outline named(Type type, String name, Seq<Outline> parts) {
        return new Outline(type, name, "", "", Array.empty(), Array.empty(), parts);
    }

    /**
     * Each named type within some outlines, once, in the order met.
     *
     * @throws IllegalArgumentException if two different types have one name
     */
    static Seq<Outline> namedIn(Seq<Outline> roots) {
        var found = new java.util.LinkedHashMap<String, Outline>();
        roots.forEach(root -> root.gather(found));
        return Array.ofAll(found.values());
    }

    /** The help and the unit, for a comment. */
    String remark() {
        return (help + (unit.isEmpty() ? "" : " Unit: " + unit + ".")).strip();
    }

    private void gather(java.util.Map<String, Outline> found) {
        Outline known = name.isEmpty() || type == Type.REFERENCE ? null : found.putIfAbsent(name, withHelp(""));
        if (known == null) {
            members.forEach(member -> member.outline().gather(found));
            parts.forEach(part -> part.gather(found));
        } else if (!known.equals(withHelp(""))) {
            throw new IllegalArgumentException("Two different forms are called " + Names.quote(name) + ".");
        }
    }

    Outline within(Type holder) {
        return new Outline(holder, "", "", "", Array.empty(), Array.empty(), Array.of(this));
    }

    Outline withUnit(String other) {
        return new Outline(type, name, other, help, words, members, parts);
    }

    Outline withHelp(String other) {
        return new Outline(type, name, unit, other, words, members, parts);
    }

    Outline plus(Member member) {
        if (type != Type.OBJECT) {
            throw new IllegalStateException("Only an object has fields, such as " + Names.quote(member.key()) + ".");
        } else if (members.exists(earlier -> earlier.key().equals(member.key()))) {
            throw new IllegalArgumentException("The field " + Names.quote(member.key()) + " is declared twice.");
        }
        return new Outline(type, name, unit, help, words, members.append(member), parts);
    }
}
