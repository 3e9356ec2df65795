package io.github.hasard.data;

import io.vavr.collection.Seq;

/** Writes outlines as JSON Schema. Objects allow no other keys, so a schema describes exactly one version. */
final class JsonSchema {
    private JsonSchema() {}

    static Json of(Outline root, Seq<Outline> others) {
        Json head = Json.object().with("$schema", "https://json-schema.org/draft/2020-12/schema");
        return use(root)
                .entries()
                .foldLeft(head, (all, member) -> all.with(member._1, member._2))
                .with("$defs", Outline.namedIn(others.prepend(root)).toLinkedMap(Outline::name, JsonSchema::body));
    }

    private static Json use(Outline outline) {
        Json schema = outline.name().isEmpty() ? body(outline) : reference(outline);
        return outline.remark().isEmpty() ? schema : schema.with("description", outline.remark());
    }

    private static Json body(Outline outline) {
        Seq<Json> parts = outline.parts().map(JsonSchema::use);
        return switch (outline.type()) {
            case TEXT ->
                outline.words().isEmpty() ? type("string") : Json.object().with("enum", outline.words());
            case FLAG ->
                outline.words().isEmpty()
                        ? type("boolean")
                        : Json.object()
                                .with(
                                        "const",
                                        Boolean.parseBoolean(outline.words().head()));
            case WHOLE -> type("integer");
            case NUMBER -> type("number");
            case ANY -> Json.object();
            case OBJECT ->
                type("object")
                        .with(
                                "properties",
                                outline.members().toLinkedMap(Outline.Member::key, member -> use(member.outline())))
                        .with(
                                "required",
                                outline.members()
                                        .filter(Outline.Member::required)
                                        .map(Outline.Member::key))
                        .with("additionalProperties", false);
            case LIST -> type("array").with("items", parts.head());
            case TABLE -> type("object").with("additionalProperties", parts.head());
            case NULLABLE -> Json.object().with("anyOf", parts.append(type("null")));
            case UNION ->
                parts.isEmpty()
                        ? Json.object().with("not", Json.object())
                        : Json.object().with("anyOf", parts);
            case REFERENCE -> reference(outline);
        };
    }

    private static Json reference(Outline outline) {
        return Json.object().with("$ref", "#/$defs/" + outline.name());
    }

    private static Json type(String name) {
        return Json.object().with("type", name);
    }
}
