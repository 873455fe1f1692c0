package trece.tests.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A module or a test that compiled against a release must compile and link against every later release. */
class PublicApiTest {
    private static List<String> released;
    private static Set<String> current;

    @BeforeAll
    static void list() throws IOException, ReflectiveOperationException {
        released = Files.readAllLines(Path.of("fixtures/1.0/api.txt"));
        current = ApiListing.lines();
    }

    @Test
    void everyReleasedSignatureRemains() {
        assertThat(released)
                .isNotEmpty()
                .filteredOn(line -> !current.contains(line))
                .isEmpty();
    }

    @Test
    void noReleasedTypeGainsAMethodThatUsersMustImplement() {
        Set<String> implementedByUsers = released.stream()
                .filter(line -> line.endsWith(": can be extended") || line.endsWith(": annotation"))
                .map(PublicApiTest::typeOf)
                .collect(Collectors.toSet());

        assertThat(current)
                .filteredOn(line -> line.contains(" abstract ") && implementedByUsers.contains(typeOf(line)))
                .isSubsetOf(released);
    }

    @Test
    void noSignatureNamesAnInternalType() throws ClassNotFoundException {
        for (String line : current) {
            for (String type : ApiListing.treceTypesIn(line)) {
                assertThat(type).as(line).matches("trece\\.(div|testing|vm\\.host)\\.[A-Z].*");
                assertThat(Class.forName(type).getModifiers()).as(line).matches(Modifier::isPublic);
            }
        }
    }

    @Test
    void theApiJarHoldsEveryPublicType(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("api.jar");
        TreceCall.of("module", "api", "-o", file).exitsWith(0);

        try (ZipFile jar = new ZipFile(file.toFile())) {
            assertThat(current.stream().map(PublicApiTest::typeOf).distinct())
                    .allMatch(type -> jar.getEntry(type.replace('.', '/') + ".class") != null);
        }
    }

    private static String typeOf(String line) {
        return line.substring(0, line.indexOf(':'));
    }
}
