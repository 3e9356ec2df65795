package io.github.hasard.coverage;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.hasard.data.Names;
import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.Map;

/** A module's kinds of move and event, found in its classes, and every constant of the enums that they carry. */
final class Kinds {
    private final Census census;
    private final Map<Class<?>, Seq<RecordComponent>> enumParts = new HashMap<>();

    Kinds(Census census, Class<?> entry) {
        this.census = census;
        Seq<Class<?>> classes = List.ofAll(new ClassFileImporter().importPackagesOf(entry))
                .filter(type -> type.isAssignableTo(Move.class) || type.isAssignableTo(Event.class))
                .<Class<?>>map(JavaClass::reflect)
                .filter(type -> !Modifier.isAbstract(type.getModifiers()));
        census.exist("move", classes.filter(Move.class::isAssignableFrom).map(Kinds::name));
        census.exist("event", classes.filter(Event.class::isAssignableFrom).map(Kinds::name));
        census.exist(
                "value",
                classes.flatMap(this::enumParts)
                        .<Class<?>>map(RecordComponent::getType)
                        .appendAll(classes.filter(Class::isEnum))
                        .flatMap(type -> List.<Object>of(type.getEnumConstants()))
                        .map(Kinds::constant));
    }

    void count(Match<?, ?> match) {
        match.history().forEach(ply -> count("move", ply.move()));
        for (Event event : match.events()) {
            count("event", event);
            match.game().seats().flatMap(event::seenBy).forEach(told -> count("event", told));
        }
    }

    private void count(String kind, Object value) {
        census.saw(kind, name(value.getClass()));
        if (value instanceof Enum<?>) {
            census.saw("value", constant(value));
        }
        enumParts(value.getClass()).forEach(part -> census.saw("value", constant(read(part, value))));
    }

    static Object read(RecordComponent part, Object record) {
        try {
            return part.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot read " + part, e);
        }
    }

    private Seq<RecordComponent> enumParts(Class<?> type) {
        return enumParts.computeIfAbsent(
                type,
                fresh -> fresh.isRecord()
                        ? List.of(fresh.getRecordComponents())
                                .filter(part -> part.getType().isEnum())
                        : List.empty());
    }

    private static String constant(Object value) {
        Enum<?> constant = (Enum<?>) value;
        return constant.getDeclaringClass().getSimpleName() + "." + Names.of(constant);
    }

    private static String name(Class<?> type) {
        return type.getName().substring(type.getName().lastIndexOf('.') + 1).replace('$', '.');
    }
}
