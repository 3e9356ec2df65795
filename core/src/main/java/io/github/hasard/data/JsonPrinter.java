package io.github.hasard.data;

import java.util.HexFormat;

/** Writes JSON. Control and direction characters are escaped, so the text is safe to show in a terminal. */
final class JsonPrinter {
    private static final int WIDTH = 118;

    private JsonPrinter() {}

    static String compact(Json json) {
        var out = new StringBuilder();
        inline(json, ",", ":", out);
        return out.toString();
    }

    static String pretty(Json json) {
        var out = new StringBuilder();
        block(json, "", 0, out);
        return out.toString();
    }

    static String quote(String text) {
        var out = new StringBuilder(text.length() + 2).append('"');
        text.codePoints().forEach(c -> {
            if (c == '"' || c == '\\') {
                out.append('\\').append((char) c);
            } else if (c == '\n') {
                out.append("\\n");
            } else if (isInvisible(c)) {
                for (char unit : Character.toChars(c)) {
                    out.append("\\u").append(HexFormat.of().toHexDigits(unit));
                }
            } else {
                out.appendCodePoint(c);
            }
        });
        return out.append('"').toString();
    }

    private static boolean isInvisible(int c) {
        int type = Character.getType(c);
        return type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.SURROGATE
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR;
    }

    private static void inline(Json json, String comma, String colon, StringBuilder out) {
        String before = "";
        if (json.isObject()) {
            out.append('{');
            for (var member : json.members().entrySet()) {
                out.append(before).append(quote(member.getKey())).append(colon);
                inline(member.getValue(), comma, colon, out);
                before = comma;
            }
            out.append('}');
        } else if (json.isArray()) {
            out.append('[');
            for (Json item : json.items()) {
                inline(item, comma, colon, out.append(before));
                before = comma;
            }
            out.append(']');
        } else {
            out.append(json.value() instanceof String text ? quote(text) : json.value());
        }
    }

    private static void block(Json json, String indent, int column, StringBuilder out) {
        int start = out.length();
        inline(json, ", ", ": ", out);
        if (column + out.length() - start <= WIDTH
                || (json.members().isEmpty() && json.items().isEmpty())) {
            return;
        }
        out.setLength(start);
        String inner = indent + "  ";
        String before = json.isObject() ? "{\n" : "[\n";
        for (var member : json.members().entrySet()) {
            String key = inner + quote(member.getKey()) + ": ";
            block(member.getValue(), inner, key.length(), out.append(before).append(key));
            before = ",\n";
        }
        for (Json item : json.items()) {
            block(item, inner, inner.length(), out.append(before).append(inner));
            before = ",\n";
        }
        out.append('\n').append(indent).append(json.isObject() ? '}' : ']');
    }
}
