package io.github.hasard.promises;

import io.github.hasard.edward.EdwardI;
import io.github.hasard.game.Game;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.unpourtous.UnPourTous;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.nio.file.Path;

/** The exported API as facts, each of which a program may rely on. A compatible change only ever adds to them. */
final class Api {
    /** Marks a method that whoever implements the type must write: the one kind of fact that may not be added. */
    static final String MUST_WRITE = " must be written";

    private static final Seq<Class<?>> ANCHORS = List.of(Game.class, JoanOfArc.class, EdwardI.class, UnPourTous.class);

    private Api() {}

    /** The facts of each exported type, under its name. */
    static Map<String, Seq<String>> ofLibrary() {
        return ANCHORS.flatMap(Api::exportedBeside).sortBy(Class::getName).toLinkedMap(Class::getName, Api::of);
    }

    static Seq<String> of(Class<?> type) {
        boolean open = type.isInterface()
                ? !type.isSealed()
                : !Modifier.isFinal(type.getModifiers())
                        && !type.isEnum()
                        && List.of(type.getDeclaredConstructors()).exists(Api::isVisible);
        Seq<Method> methods = List.of(type.getMethods())
                .appendAll(List.of(type.getDeclaredMethods()).filter(Api::isVisible))
                .filter(method -> !method.isSynthetic()
                        && !method.getDeclaringClass().getName().startsWith("java."));
        return List.of((type.isInterface() ? "interface" : "class") + parameters(type.getTypeParameters()))
                .appendAll(Option.when(open, "can be extended"))
                .appendAll(supertypes(type).map(parent -> "is a " + name(parent)))
                .appendAll(List.of(type.getFields()).map(field -> name(field.getGenericType()) + " " + field.getName()))
                .appendAll(List.of(type.getDeclaredConstructors())
                        .filter(Api::isVisible)
                        .map(made -> signature(made, "new")))
                .appendAll(methods.map(
                        method -> signature(method, method.getName()) + ": " + name(method.getGenericReturnType())))
                .appendAll(methods.filter(method -> open && Modifier.isAbstract(method.getModifiers()))
                        .reject(method -> method.getName().matches("toString|hashCode|equals"))
                        .map(method -> erased(method) + MUST_WRITE))
                .appendAll(methods.filter(method -> open && !type.isInterface())
                        .reject(method ->
                                Modifier.isFinal(method.getModifiers()) || Modifier.isStatic(method.getModifiers()))
                        .map(method -> erased(method) + " can be overridden"))
                .distinct()
                .sorted();
    }

    /** What code written for the released types can no longer count on. */
    static Seq<String> breaks(Map<String, Seq<String>> released, Map<String, Seq<String>> now) {
        return released.toList()
                .flatMap(type -> now.get(type._1)
                        .map(facts -> type._2
                                .removeAll(facts)
                                .reject(fact -> fact.endsWith(MUST_WRITE))
                                .map(fact -> "lost " + fact)
                                .appendAll(facts.removeAll(type._2)
                                        .filter(fact -> fact.endsWith(MUST_WRITE))
                                        .map(fact -> "now " + fact)))
                        .getOrElse(List.of("no longer exported"))
                        .map(fault -> type._1 + ": " + fault));
    }

    private static Seq<Class<?>> exportedBeside(Class<?> anchor) {
        Path home = Try.of(() -> Path.of(anchor.getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI()))
                .get();
        ModuleReference module = ModuleFinder.of(home).findAll().iterator().next();
        Seq<String> packages = List.ofAll(module.descriptor().exports())
                .reject(ModuleDescriptor.Exports::isQualified)
                .map(ModuleDescriptor.Exports::source);
        return Try.withResources(module::open)
                .of(reader -> List.ofAll(reader.list()))
                .get()
                .filter(file -> file.endsWith(".class") && !file.endsWith("-info.class"))
                .map(file ->
                        file.substring(0, file.length() - ".class".length()).replace('/', '.'))
                .filter(name -> packages.contains(name.substring(0, name.lastIndexOf('.'))))
                .<Class<?>>map(name -> Try.of(() -> Class.forName(name, false, Api.class.getClassLoader()))
                        .get())
                .filter(Api::isVisible);
    }

    private static Seq<Class<?>> supertypes(Class<?> type) {
        return List.<Class<?>>of(type.getInterfaces())
                .appendAll(Option.of(type.getSuperclass()))
                .flatMap(parent -> supertypes(parent).prepend(parent))
                .filter(parent ->
                        isVisible(parent) && !parent.getName().matches("java\\.lang\\.(Object|constant\\..*)"));
    }

    private static String signature(Executable code, String name) {
        return (Modifier.isProtected(code.getModifiers()) ? "protected " : "")
                + (Modifier.isStatic(code.getModifiers()) ? "static " : "")
                + parameters(code.getTypeParameters())
                + name
                + List.of(code.getGenericParameterTypes())
                        .map(Api::name)
                        .mkString("(", ", ", code.isVarArgs() ? "...)" : ")")
                + List.of(code.getExceptionTypes())
                        .map(thrown -> " throws " + name(thrown))
                        .mkString();
    }

    private static String erased(Method method) {
        return method.getName()
                + List.of(method.getParameterTypes()).map(Api::name).mkString("(", ", ", ")");
    }

    private static String parameters(TypeVariable<?>[] variables) {
        return variables.length == 0
                ? ""
                : List.of(variables)
                        .map(each -> each.getName()
                                + List.of(each.getBounds())
                                        .remove(Object.class)
                                        .map(bound -> " extends " + name(bound))
                                        .mkString())
                        .mkString("<", ", ", ">");
    }

    private static String name(Type type) {
        return type.getTypeName()
                .replaceAll("java\\.lang\\.|io\\.github\\.hasard\\.|io\\.vavr\\.(collection|control)\\.", "");
    }

    private static boolean isVisible(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static boolean isVisible(Member member) {
        return Modifier.isPublic(member.getModifiers()) || Modifier.isProtected(member.getModifiers());
    }
}
