package io.github.hasard.project;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.github.hasard.game.Seed;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Purity, and the direction of dependencies, across all the modules. */
class ArchitectureTest {
    private static final String ROOT = "io.github.hasard.";
    private static final String[] CORE =
            packages("whole", "dice", "data", "scene", "chain", "game", "effect", "bot", "features", "host", "laws");
    private static final String[] GAMES = packages("edward", "joan", "unpourtous");
    private static final String[] LIBRARY =
            List.of(CORE).appendAll(List.of(GAMES)).toJavaArray(String[]::new);
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("io.github.hasard");

    @Test
    void eachLayerKnowsOnlyThoseBelowIt() {
        onlyKnows("whole");
        onlyKnows("dice", "whole");
        onlyKnows("data", "dice");
        onlyKnows("scene", "data");
        onlyKnows("chain", "whole", "dice");
        onlyKnows("game", "dice", "data", "scene", "chain");
        onlyKnows("effect", "dice", "data", "scene", "chain", "game");
        onlyKnows("bot", "dice", "data", "scene", "game");
        onlyKnows("host", "dice", "data", "scene", "game");
        onlyKnows("features", "data", "scene", "game");
        onlyKnows("laws", "dice", "data", "scene", "game", "features");
        List.of("edward", "joan", "unpourtous")
                .forEach(game -> onlyKnows(game, "dice", "data", "scene", "game", "effect", "bot"));
        slices().matching(ROOT + "(*)..").should().beFreeOfCycles().check(CLASSES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"edward", "joan", "unpourtous"})
    void eachGameHasTheSixRoomsAndImportsRunOneWay(String game) {
        String rooms = ROOT + game + ".internal.";
        assertThat(List.ofAll(CLASSES)
                        .map(JavaClass::getPackageName)
                        .filter(name -> name.startsWith(ROOT + game + ".") && !Exports.PACKAGES.contains(name))
                        .map(name -> name.replace(rooms, "").split("\\.", -1)[0])
                        .distinct())
                .containsExactlyInAnyOrder("world", "rules", "load", "show", "bot", "game");
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("game")
                .definedBy(rooms + "game..")
                .layer("load")
                .definedBy(rooms + "load..")
                .layer("show")
                .definedBy(rooms + "show..")
                .layer("bot")
                .definedBy(rooms + "bot..")
                .layer("rules")
                .definedBy(rooms + "rules..")
                .layer("world")
                .definedBy(rooms + "world..")
                .whereLayer("game")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("rules")
                .mayOnlyAccessLayers("world")
                .whereLayer("world")
                .mayNotAccessAnyLayer()
                .check(CLASSES);
    }

    @Test
    void noUnexportedPackagesImportEachOtherInACircleInTheExamplesEither() {
        slices().matching(ROOT + "(**)")
                .that(describe("are not exported", slice -> !Exports.PACKAGES.contains(ROOT + slice.getNamePart(1))))
                .should()
                .beFreeOfCycles()
                .check(CLASSES);
    }

    @Test
    void theLibraryUsesNoClockAndMakesNoGeneratorOfItsOwn() {
        noClasses()
                .that()
                .resideInAnyPackage(LIBRARY)
                .and()
                .doNotHaveFullyQualifiedName(Seed.class.getName())
                // A search's budget in time. Elsewhere a Duration is only a length.
                .and()
                .doNotHaveFullyQualifiedName(ROOT + "bot.Budget")
                .and()
                .doNotHaveFullyQualifiedName(ROOT + "bot.Budget$Running")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.time\\.(?!Duration$).*|java\\.util\\.(Date|Calendar|Random|SplittableRandom|UUID)|.*\\.(ThreadLocalRandom|SecureRandom)")
                .orShould()
                .accessTargetWhere(
                        describe(
                                "reads the machine",
                                access -> access.getTarget()
                                        .getFullName()
                                        .matches(
                                                "java\\.lang\\.(System\\.(?!arraycopy).*|(Strict)?Math\\.random.*)|java\\.util\\.Locale\\.getDefault.*|io\\.vavr\\..*\\.shuffle.*")))
                .check(CLASSES);
    }

    @Test
    void onlyTheFileClassesDoInputOrOutput() {
        noClasses()
                .that()
                .resideInAnyPackage(LIBRARY)
                .and()
                .haveNameNotMatching(".*\\.(TextFiles|AtomicFile|Data|PackedEntries|CompactData|Palette)")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.nio\\.(file\\.Files|channels\\..*)|java\\.io\\.(File.*|.*Stream|.*Reader|.*Writer)|java\\.net\\..*")
                .check(CLASSES);
    }

    @Test
    void theLibraryHasNoMutableStatics() {
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .and()
                .areDeclaredInClassesThat()
                .resideInAnyPackage(LIBRARY)
                .should()
                .beFinal()
                .andShould()
                .notHaveRawType(describe(
                        "a mutable container",
                        type -> type.isAssignableTo(java.util.Map.class)
                                || type.isAssignableTo(java.util.Collection.class)
                                || type.getPackageName().startsWith("java.util.concurrent")))
                .check(CLASSES);
    }

    @Test
    void gamesUseNoThreadsAndNoCollectionsInHashOrder() {
        noClasses()
                .that()
                .resideInAnyPackage(GAMES)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.lang\\.Thread.*|java\\.util\\.concurrent\\..*|io\\.vavr\\.collection\\.Hash(Map|Set)")
                .orShould()
                .accessTargetWhere(
                        describe(
                                "collects in hash order",
                                access -> access.getTarget()
                                        .getFullName()
                                        .matches(
                                                "java\\.util\\.(Set|Map)\\.(of|copyOf)\\(.*|io\\.vavr\\..*\\.(toSet|toMap)\\(.*")))
                .check(CLASSES);
    }

    @Test
    void theExamplesUseOnlyWhatTheLibraryExports() {
        Seq<String> exported = Exports.PACKAGES;
        assertThat(exported).contains(ROOT + "dice", ROOT + "edward");
        noClasses()
                .that()
                .resideOutsideOfPackages(LIBRARY)
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(LIBRARY)
                        .and(describe("are not exported", type -> !exported.contains(type.getPackageName()))))
                .check(CLASSES);
    }

    private static void onlyKnows(String layer, String... below) {
        noClasses()
                .that()
                .resideInAPackage(ROOT + layer + "..")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage(ROOT + ".")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(
                                packages(List.of(below).append(layer).toJavaArray(String[]::new)))))
                .allowEmptyShould(true)
                .check(CLASSES);
    }

    private static String[] packages(String... names) {
        return List.of(names).map(name -> ROOT + name + "..").toJavaArray(String[]::new);
    }
}
