package io.github.hasard.data;

import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns Java values into JSON. */
final class JsonValues {
    private JsonValues() {}

    static Json of(@Nullable Object value) {
        if (value instanceof Json json) {
            return json;
        } else if (value instanceof Json.Writable writable) {
            return writable.toJson();
        } else if (value == null || value instanceof String || value instanceof Boolean) {
            return new Json(value, null);
        } else if (value instanceof Number number) {
            return new Json(Json.number(new BigDecimal(number.toString())), null);
        } else if (value instanceof Enum<?> constant) {
            return of(Names.of(constant));
        } else if (value instanceof Option<?> option) {
            return option.isEmpty() ? Json.NULL : of(option.get());
        } else if (value instanceof io.vavr.collection.Map<?, ?> map) {
            var members = new LinkedHashMap<String, Json>();
            map.forEach((key, member) -> members.put(key(key), of(member)));
            return object(members);
        } else if (value instanceof Iterable<?> items) {
            return new Json(new Json.Items(Array.ofAll(items).map(JsonValues::of)), null);
        }
        return value instanceof Record record ? components(record) : of(value.toString());
    }

    private static String key(Object key) {
        return of(key).text().getOrElse(key::toString);
    }

    private static Json components(Record record) {
        var members = new LinkedHashMap<String, Json>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            try {
                members.put(component.getName(), of(component.getAccessor().invoke(record)));
            } catch (IllegalAccessException notExported) {
                return of(record.toString());
            } catch (InvocationTargetException e) {
                throw new IllegalStateException("Cannot read " + component, e);
            }
        }
        return object(members);
    }

    private static Json object(Map<String, Json> members) {
        return new Json(new Json.Members(members), null);
    }
}
