package trece.tests.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.tests.Spawned;

/** Runs the commands of docs/sharing.md with the distribution, on a game that has a module's source. */
class ExportTest {
    private static final Path JAR =
            Path.of("../console-app/target/dist/trece/lib/trece.jar").toAbsolutePath();
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String[] HEADLESS = {"--headless", "--frames", "2", "--transcript", "-"};

    @TempDir
    Path home;

    @BeforeEach
    void writeGame() throws IOException {
        assumeTrue(Files.exists(JAR), "the distribution is made by mvn package, which has not run");
        Path game = Files.createDirectory(home.resolve("mygame"));
        Files.writeString(
                game.resolve("mygame.prg"), "PROGRAM mygame; IMPORT \"twice\"; BEGIN say_int(twice(21)); END");
        Files.writeString(game.resolve("Twice.java"), """
                public class Twice {
                    @trece.div.ComExport
                    public static int twice(int n) {
                        return 2 * n;
                    }
                }
                """);
    }

    @Test
    void theApplicationPlaysWithNoJavaInSight() throws Exception {
        List<String> printed =
                recipe("trece export mygame -o dist").out().lines().toList();
        PathUtils.deleteDirectory(home.resolve("mygame"));

        ProcessBuilder game = command(List.of(printed.get(1)), HEADLESS);
        game.environment().keySet().removeIf(name -> name.matches("(?i)PATH|JAVA_HOME"));
        assertThat(Spawned.run(game, home).out()).contains("say 42");
        assertThat(Path.of(printed.get(0))).isRegularFile();
        assertThat(PathUtils.sizeOfDirectory(home.resolve("dist")) - Files.size(Path.of(printed.get(0))))
                .isLessThan(80_000_000);
    }

    @Test
    void thePortableZipPlaysWithoutACompiler() throws Exception {
        Path zipFile =
                Path.of(recipe("trece export mygame -o dist --portable").out().strip());
        try (FileSystem zip = FileSystems.newFileSystem(zipFile, Map.of("enablePosixFileAttributes", true))) {
            assertThat(Files.getPosixFilePermissions(zip.getPath("mygame/bin/mygame")))
                    .contains(PosixFilePermission.OWNER_EXECUTE);
            PathUtils.copyDirectory(zip.getPath("/mygame"), home.resolve("unpacked"));
        }

        List<String> jre =
                List.of(JAVA, "--limit-modules", "java.se,jdk.charsets,jdk.zipfs", "-jar", "unpacked/mygame.jar");
        assertThat(Spawned.run(command(jre, HEADLESS), home).out()).contains("say 42");

        assumeTrue(System.getenv("DISPLAY") != null, "the player's own modules load only in a window");
        Path modules = Files.createDirectories(home.resolve("user/modules"));
        Files.writeString(modules.resolve("Mine.java"), "@trece.div.AutoLoad class Mine {}");
        assertThat(Spawned.run(command(jre, "--frames", "2", "--transcript", "-"), home)
                        .out())
                .contains("say 42");
    }

    @Test
    void anExportReplacesOnlyAnEarlierOneAndIsNeverPacked() throws Exception {
        Path own = Files.writeString(home.resolve("mygame-portable.zip"), "mine");
        Spawned refused = trece("export", "mygame", "-o", ".", "--portable");
        assertThat(refused.err()).contains("is not an earlier export");
        assertThat(own).hasContent("mine");

        assertThat(trece("export", "mygame", "-o", "mygame/dist", "--portable").status())
                .isZero();
        assertThat(trece("pack", "mygame").out()).contains("3 files");
    }

    private Spawned recipe(String line) throws Exception {
        assertThat(Files.readAllLines(Path.of("../docs/sharing.md"))).contains(line);
        Spawned run = trece(line.substring("trece ".length()).split(" ", -1));
        assertThat(run.status()).as(run.err()).isZero();
        return run;
    }

    private Spawned trece(String... arguments) throws Exception {
        return Spawned.run(command(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-jar", JAR.toString()), arguments), home);
    }

    private ProcessBuilder command(List<String> start, String... arguments) {
        List<String> words = new ArrayList<>(start);
        words.addAll(List.of(arguments));
        ProcessBuilder command = new ProcessBuilder(words).directory(home.toFile());
        command.environment().put("TRECE_HOME", home.resolve("user").toString());
        return command;
    }
}
