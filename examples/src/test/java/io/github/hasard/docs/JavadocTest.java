package io.github.hasard.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Doclint can ask for comments only on every member and parameter too, so this asks for those on types and packages. */
class JavadocTest {
    static Seq<String> libraries() {
        return Checkout.libraries();
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void everyExportedPackageAndTypeHasJavadoc(String library) throws IOException {
        Seq<String> packages = Checkout.exportedPackages(library);
        assertThat(packages).isNotEmpty();
        assertThat(undocumented(Checkout.ROOT.resolve(library).resolve("src/main/java"), packages))
                .as("exported without Javadoc")
                .isEmpty();
    }

    @Test
    void whatAUserCanSeeIsReportedAndNothingElse(@TempDir Path sources) throws IOException {
        Files.writeString(Files.createDirectory(sources.resolve("p")).resolve("A.java"), """
                package p;
                /** Told. */
                public interface A {
                    record Implicit() {}
                    /** */
                    class Blank {
                        protected enum Inherited {}
                        static class Hidden {
                            public class InHidden {}
                        }
                    }
                }
                class B {}
                """);
        assertThat(undocumented(sources, List.of("p")))
                .containsExactly("p", "p.A.Implicit", "p.A.Blank", "p.A.Blank.Inherited");
    }

    private static Seq<String> undocumented(Path sources, Seq<String> packages) throws IOException {
        Seq<Path> files = List.empty();
        for (String name : packages) {
            try (var listing = Files.list(sources.resolve(name.replace('.', '/')))) {
                files = files.appendAll(
                        List.ofAll(listing).filter(file -> file.toString().endsWith(".java")));
            }
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (var manager = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            var task = (JavacTask) javac.getTask(
                    null,
                    manager,
                    null,
                    List.of("-proc:none"),
                    null,
                    manager.getJavaFileObjects(files.toJavaArray(Path[]::new)));
            Trees trees = Trees.instance(task);
            Seq<String> types = List.empty();
            Seq<String> bare = packages;
            for (CompilationUnitTree unit : task.parse()) {
                String name = unit.getPackageName().toString();
                TreePath path = new TreePath(unit);
                if (unit.getSourceFile().getName().endsWith("package-info.java")
                        && hasComment(trees, new TreePath(path, unit.getPackage()))) {
                    bare = bare.remove(name);
                }
                types = types.appendAll(undocumentedTypes(trees, path, name, unit.getTypeDecls()));
            }
            return bare.appendAll(types);
        }
    }

    private static Seq<String> undocumentedTypes(
            Trees trees, TreePath owner, String ownerName, Iterable<? extends Tree> members) {
        Seq<String> found = List.empty();
        for (Tree member : members) {
            if (member instanceof ClassTree type && isVisible(type, owner.getLeaf())) {
                TreePath path = new TreePath(owner, type);
                String name = ownerName + "." + type.getSimpleName();
                found = (hasComment(trees, path) ? found : found.append(name))
                        .appendAll(undocumentedTypes(trees, path, name, type.getMembers()));
            }
        }
        return found;
    }

    private static boolean isVisible(ClassTree type, Tree owner) {
        var flags = type.getModifiers().getFlags();
        return flags.contains(Modifier.PUBLIC)
                || flags.contains(Modifier.PROTECTED)
                || owner.getKind() == Tree.Kind.INTERFACE
                || owner.getKind() == Tree.Kind.ANNOTATION_TYPE;
    }

    private static boolean hasComment(Trees trees, TreePath path) {
        String comment = trees.getDocComment(path);
        return comment != null && !comment.isBlank();
    }
}
