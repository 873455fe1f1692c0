package trece.tests.architecture;

import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses TRECE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/tests/target/"))
            .importPackages("trece");

    private static final String STOCK_MODULES = "trece.roms.modules..";

    @Test
    void mavenModulesAreLayered() {
        assertLayered(
                "trece",
                List.of(
                        List.of("testing.."),
                        List.of("app.."),
                        List.of("roms.."),
                        List.of("loader.."),
                        List.of("div.."),
                        List.of("vm.."),
                        List.of("vga..")));
    }

    @Test
    void theVmIsLayered() {
        assertLayered(
                "trece.vm",
                List.of(
                        List.of(""),
                        List.of("inspect.."),
                        List.of("compiler..", "devices.."),
                        List.of("core.."),
                        List.of("host..")));
    }

    @Test
    void theApplicationIsLayered() {
        assertLayered(
                "trece.app",
                List.of(
                        List.of(""),
                        List.of("cli.."),
                        List.of("window.."),
                        List.of("tools..", "emulation.."),
                        List.of("run.."),
                        List.of("storage..", "platform..", "capture.."),
                        List.of("io..")));
    }

    /** The exception stands in for a file attribute of the JDK, which the storage layer needs. */
    @Test
    void onlyThePlatformLayerLoadsNativeLibraries() {
        noClasses()
                .that()
                .resideOutsideOfPackage("trece.app.platform..")
                .and()
                .haveNameNotMatching("trece\\.app\\.io\\.WindowsFileId.*")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.lwjgl..", "com.sun.jna..")
                .check(TRECE);
    }

    /** A stock module's class names are stored in save states, so they are as fixed as the public API. */
    @Test
    void noInternalClassNameIsUsedTwice() {
        assertThat(TRECE.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .filter(JavaClass.Predicates.resideOutsideOfPackages(
                                "trece.div", "trece.testing", "trece.vm.host", STOCK_MODULES))
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("trece.(**)").should().beFreeOfCycles().check(TRECE);
    }

    @Test
    void onlyTheWindowSeesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("trece.app.window..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "atlantafx..")
                .check(TRECE);
    }

    /** The stock modules are exempt: each console loads a copy of its own, and their fields are their state. */
    @Test
    void nothingStaticChanges() {
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(SYNTHETIC)
                .and()
                .areDeclaredInClassesThat()
                .resideOutsideOfPackage(STOCK_MODULES)
                .should()
                .beFinal()
                .check(TRECE);
        noFields()
                .that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat()
                .resideOutsideOfPackage(STOCK_MODULES)
                .should()
                .haveRawType(JavaClass.Predicates.resideInAPackage("java.util.concurrent..")
                        .or(JavaClass.Predicates.belongToAnyOf(ThreadLocal.class, StringBuilder.class, Random.class)))
                .check(TRECE);
    }

    @Test
    void theMachineStartsNoThreadAndReadsNoClock() {
        noClasses()
                .that()
                .resideInAnyPackage("trece.vga..", "trece.vm..")
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callMethod(Thread.class, "start")
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage("java.time..", "java.net..")
                .check(TRECE);
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        assertThat(TRECE.stream()
                        .map(JavaClass::getPackage)
                        .filter(each -> !each.isAnnotatedWith(NullMarked.class))
                        .map(each -> each.getName())
                        .distinct())
                .isEmpty();
    }

    /**
     * Checks that every class under {@code root} is in a listed subtree, and uses only its own subtree and the layers below.
     *
     * @param layers from the top down, each with its subtrees; "" is the root package itself
     */
    private static void assertLayered(String root, List<List<String>> layers) {
        LayeredArchitecture rule = layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitectureIgnoring(
                        JavaClass.Predicates.resideOutsideOfPackage(root + ".."));
        List<String> above = new ArrayList<>();
        for (List<String> layer : layers) {
            List<String> packages = layer.stream()
                    .map(subtree -> subtree.isEmpty() ? root : root + "." + subtree)
                    .toList();
            for (String subtree : packages) {
                List<String> users = new ArrayList<>(above);
                users.add(subtree);
                rule = rule.layer(subtree)
                        .definedBy(subtree)
                        .whereLayer(subtree)
                        .mayOnlyBeAccessedByLayers(users.toArray(String[]::new));
            }
            above.addAll(packages);
        }
        rule.check(TRECE);
    }
}
