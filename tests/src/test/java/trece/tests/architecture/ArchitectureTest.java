package trece.tests.architecture;

import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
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

    /** The packages of each Maven module, from the innermost out. */
    private static final List<List<String>> ROOMS = List.of(
            List.of("trece.vga.."),
            List.of("trece.vm.."),
            List.of("trece.loader..", "trece.div.."),
            List.of("trece.roms.."),
            List.of("trece.app..", "trece.testing.."));

    @Test
    void noRoomKnowsThoseAroundIt() {
        for (int room = 0; room < ROOMS.size() - 1; room++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(room, room + 1))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(room + 1, ROOMS.size()))
                    .check(TRECE);
        }
    }

    @Test
    void everyClassIsInARoom() {
        noClasses().should().resideOutsideOfPackages(packages(0, ROOMS.size())).check(TRECE);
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

    private static String[] packages(int fromRoom, int toRoom) {
        return ROOMS.subList(fromRoom, toRoom).stream().flatMap(List::stream).toArray(String[]::new);
    }
}
