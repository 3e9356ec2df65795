package io.github.hasard.data;

import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns Java values into JSON. */
final class JsonValues {
    private static final int DEEPEST = 200;

    private JsonValues() {}

    static Json of(@Nullable Object value, int depth) {
        if (value instanceof Json json) {
            return json;
        } else if (value == null || value instanceof String || value instanceof Boolean) {
            return new Json(value, null);
        } else if (value instanceof Json.Writable writable) {
            return writable.toJson();
        } else if (value instanceof Number number) {
            return new Json(number(number), null);
        } else if (value instanceof Enum<?> constant) {
            return new Json(Names.of(constant), null);
        } else if (value instanceof Path path) {
            throw refusal(
                    "the path " + Names.quote(path.toString()), "Give its text, or the file's content from Json.read");
        } else if (depth > DEEPEST) {
            throw refusal("values nested more than " + DEEPEST + " deep", "A collection may hold itself");
        }
        return compound(value, depth + 1);
    }

    private static Json compound(Object value, int depth) {
        if (value instanceof Option<?> option) {
            return of(option.getOrNull(), depth);
        } else if (value instanceof Optional<?> optional) {
            return of(optional.orElse(null), depth);
        } else if (value instanceof io.vavr.collection.Map<?, ?> map) {
            var members = new LinkedHashMap<String, Json>();
            map.forEach((key, member) -> members.put(key(key, depth), of(member, depth)));
            return object(members);
        } else if (value instanceof Map<?, ?> map) {
            var members = new LinkedHashMap<String, Json>();
            map.forEach((key, member) -> members.put(key(key, depth), of(member, depth)));
            return object(members);
        } else if (value instanceof Iterable<?> items) {
            return new Json(new Json.Items(Array.ofAll(items).map(item -> of(item, depth))), null);
        } else if (value.getClass().isArray()) {
            return compound(
                    Array.tabulate(
                            java.lang.reflect.Array.getLength(value), i -> java.lang.reflect.Array.get(value, i)),
                    depth);
        }
        return value instanceof Record record ? components(record, depth) : text(value);
    }

    private static Object number(Number number) {
        if (number instanceof Integer || number instanceof Long) {
            return number.longValue();
        }
        try {
            return Json.number(new BigDecimal(number.toString()));
        } catch (NumberFormatException notFinite) {
            throw refusal("the number " + number, "It has only finite numbers");
        }
    }

    private static Json text(Object value) {
        String text = value.toString();
        if (text.equals(value.getClass().getName() + "@" + Integer.toHexString(value.hashCode()))) {
            throw refusal("a " + value.getClass().getName(), "Make it a public record, or implement Json.Writable");
        }
        return new Json(text, null);
    }

    private static String key(@Nullable Object key, int depth) {
        return of(key, depth).text().getOrElse(() -> String.valueOf(key));
    }

    private static Json components(Record record, int depth) {
        var members = new LinkedHashMap<String, Json>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            try {
                members.put(component.getName(), of(component.getAccessor().invoke(record), depth));
            } catch (IllegalAccessException notExported) {
                return text(record);
            } catch (InvocationTargetException e) {
                throw new IllegalStateException("Cannot read " + component, e);
            }
        }
        return object(members);
    }

    private static Json object(Map<String, Json> members) {
        return new Json(new Json.Members(members), null);
    }

    private static IllegalArgumentException refusal(String what, String advice) {
        return new IllegalArgumentException("JSON cannot hold " + what + ". " + advice + ".");
    }
}
