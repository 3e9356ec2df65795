package io.github.hasard.project;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.game.Turn;
import io.github.hasard.joan.internal.game.FullBattle;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.lang.reflect.Modifier;
import org.junit.jupiter.api.Test;

/** The shape of what the modules export. */
class ApiTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/test/") && !location.contains("/test-classes/"))
            .importPackages("io.github.hasard");
    private static final Seq<JavaClass> API = List.ofAll(CLASSES).filter(ApiTest::isExported);

    @Test
    void anExportedSignatureNamesOnlyExportedTypesTheJdkAndVavr() {
        // Immutables hands a builder its setters through a supertype that it generates.
        assertThat(API.flatMap(ApiTest::leaks))
                .containsExactly(Troops.Builder.class.getName() + " names ImmutableTroops$Builder");
    }

    /** So a value declares its own withers: the interface that Immutables would generate for them is not public. */
    @Test
    void reflectionMayCallEveryMethodOfAnExportedType() {
        assertThat(API.flatMap(type -> List.of(type.reflect().getMethods())))
                .isNotEmpty()
                .allMatch(method -> Modifier.isPublic(method.getDeclaringClass().getModifiers()));
    }

    @Test
    void aTypeArgumentIsPartOfASignature() {
        assertThat(leaks(CLASSES.get(FullBattle.class)))
                .contains(FullBattle.class.getName() + ".position() names World");
    }

    @Test
    void onlyATurnIsSealed() {
        assertThat(API.filter(type -> !type.isEnum() && type.reflect().isSealed())
                        .map(JavaClass::getName))
                .containsExactly(Turn.class.getName());
    }

    /** Two games may share a name, as one role has one name in all of them. */
    @Test
    void coreAndOneGameCanBeImportedWholeWithNoClashButTheOneThatWasReleased() {
        Seq<String> games = List.of("edward", "joan", "unpourtous");
        assertThat(games.flatMap(game -> API.filter(JavaClass::isTopLevelClass)
                        .reject(type -> games.remove(game).exists(type.getPackageName()::contains))
                        .groupBy(JavaClass::getSimpleName)
                        .values()
                        .filter(namesakes -> namesakes.size() > 1)
                        .flatMap(namesakes -> namesakes.map(JavaClass::getName))))
                .containsExactlyInAnyOrder("io.github.hasard.dice.Table", "io.github.hasard.unpourtous.table.Table");
    }

    @Test
    void noExportedFieldCanBeSet() {
        assertThat(API.flatMap(JavaClass::getFields).filter(ApiTest::isVisible))
                .isNotEmpty()
                .allMatch(field -> field.getModifiers().contains(JavaModifier.FINAL));
    }

    private static Seq<String> leaks(JavaClass type) {
        Seq<JavaType> declaration = List.<JavaType>ofAll(type.getInterfaces())
                .appendAll(type.getSuperclass().stream().toList())
                .appendAll(type.getTypeParameters());
        return leaks(type.getName(), declaration)
                .appendAll(List.ofAll(type.getFields())
                        .filter(ApiTest::isVisible)
                        .flatMap(field -> leaks(field.getFullName(), List.of(field.getType()))))
                .appendAll(List.ofAll(type.getCodeUnits())
                        .filter(ApiTest::isVisible)
                        .flatMap(code -> leaks(
                                code.getFullName(),
                                List.ofAll(code.getParameterTypes())
                                        .append(code.getReturnType())
                                        .appendAll(code.getTypeParameters())
                                        .appendAll(code.getExceptionTypes()))));
    }

    private static Seq<String> leaks(String place, Seq<JavaType> types) {
        return types.flatMap(JavaType::getAllInvolvedRawTypes)
                .reject(type ->
                        type.isPrimitive() || isExported(type) || type.getName().matches("(java|io\\.vavr)\\..*"))
                .map(type -> place + " names "
                        + type.getName().substring(type.getPackageName().length() + 1));
    }

    private static boolean isExported(JavaClass type) {
        return Exports.PACKAGES.contains(type.getPackageName())
                && isVisible(type)
                && type.getEnclosingClass().map(ApiTest::isExported).orElse(true);
    }

    private static boolean isVisible(HasModifiers member) {
        var modifiers = member.getModifiers();
        return (modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED))
                && !modifiers.contains(JavaModifier.SYNTHETIC);
    }
}
