package io.github.hasard.data;

import io.vavr.collection.Seq;

/** Writes named outlines as TypeScript types. */
final class TypeScript {
    private TypeScript() {}

    static String of(Seq<Outline> named) {
        return named.map(type -> "export type " + type.name() + " = " + body(type, "") + ";\n")
                .mkString("\n");
    }

    private static String use(Outline outline, String indent) {
        return outline.name().isEmpty() ? body(outline, indent) : outline.name();
    }

    private static String body(Outline outline, String indent) {
        return switch (outline.type()) {
            case TEXT ->
                outline.words().isEmpty()
                        ? "string"
                        : outline.words().map(JsonPrinter::quote).mkString(" | ");
            case FLAG -> outline.words().headOption().getOrElse("boolean");
            case WHOLE, NUMBER -> "number";
            case ANY -> "unknown";
            case OBJECT ->
                outline.members().isEmpty()
                        ? "Record<string, never>"
                        : outline.members()
                                .map(member -> member(member, indent + "  "))
                                .mkString("{\n", "", indent + "}");
            case LIST -> "Array<" + use(outline.parts().head(), indent) + ">";
            case TABLE -> "Record<string, " + use(outline.parts().head(), indent) + ">";
            case NULLABLE -> use(outline.parts().head(), indent) + " | null";
            case UNION ->
                outline.parts().isEmpty()
                        ? "never"
                        : outline.parts().map(part -> use(part, indent)).mkString(" | ");
            case REFERENCE -> outline.name();
        };
    }

    private static String member(Outline.Member member, String indent) {
        String remark = member.outline().remark().replace("*/", "* /");
        String key = member.key().matches("[A-Za-z_]\\w*") ? member.key() : JsonPrinter.quote(member.key());
        return (remark.isEmpty() ? "" : indent + "/** " + remark + " */\n") + indent + key
                + (member.required() ? ": " : "?: ") + use(member.outline(), indent) + ";\n";
    }
}
