package trece.tests.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import trece.tests.Spawned;

/** Unpacks the zip far from the checkout, and starts it from yet another folder: on Unix, through a link. */
class DistributionTest {
    private static final Path ZIP = Path.of("..", "console-app", "target", "trece.zip");
    private static final boolean IS_WINDOWS = OS.WINDOWS.isCurrentOs();

    @TempDir
    static Path home;

    @BeforeAll
    static void install() throws IOException {
        assumeTrue(Files.exists(ZIP), "the distribution is made by mvn package, which has not run");
        Path programs = home.resolve("my programs");
        try (FileSystem zip = FileSystems.newFileSystem(ZIP);
                Stream<Path> entries = Files.walk(zip.getPath("trece"))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Path file = programs.resolve(entry.toString());
                Files.createDirectories(file.getParent());
                Files.copy(entry, file);
            }
        }
        if (!IS_WINDOWS) {
            Files.createSymbolicLink(home.resolve("link"), Path.of("my programs/trece/bin/trece"));
        }
    }

    @Test
    void aBundledCartridgeRunsAndOnlyItsTranscriptIsPrinted() throws Exception {
        Spawned run = trece("run", "brinco", "--headless", "--frames", "2", "--transcript", "-");
        assertThat(run.out()).matches("(frame \\d 320x200 \\p{XDigit}{8}\n){2}");
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @Test
    void argumentsAndTheExitStatusPassThrough() throws Exception {
        String name = IS_WINDOWS ? "a & b.prg" : "a * b.prg";
        Files.writeString(home.resolve(name), "PROGRAM p; BEGIN exit(\"bye\", 7); END");
        assertThat(trece("run", name, "--headless").status()).isEqualTo(7);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "only the launcher for Unix makes a class archive")
    void aClassArchiveThatTheJvmRefusesIsPassedOverInSilence() throws Exception {
        Spawned first = trece("--version");
        try (Stream<Path> cached = Files.list(home.resolve("cache"))) {
            List<Path> archives = cached.toList();
            assertThat(archives).hasSize(1);
            Files.delete(archives.get(0));
            Files.writeString(archives.get(0), "not an archive".repeat(1000));
        }
        assertThat(trece("--version")).isEqualTo(first);
    }

    @Test
    void itRunsFromAFolderWhoseNameEndsWithAnExclamationMark() throws Exception {
        Path lib = Files.createDirectory(home.resolve("games!"));
        try (Stream<Path> files = Files.list(home.resolve("my programs/trece/lib"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.createLink(lib.resolve(file.getFileName()), file);
            }
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

        Spawned run = Spawned.run(
                new ProcessBuilder(java, "-jar", "trece.jar", "run", "cometa", "--headless", "--frames", "1")
                        .directory(lib.toFile()),
                home);

        assertThat(run.status()).as(run.err()).isZero();
    }

    private static Spawned trece(String... arguments) throws Exception {
        Stream<String> launcher = IS_WINDOWS
                ? Stream.of(home.resolve("my programs/trece/bin/trece.cmd").toString())
                : Stream.of("sh", "link");
        ProcessBuilder command =
                new ProcessBuilder(Stream.concat(launcher, Stream.of(arguments)).toList());
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        command.environment().put("TRECE_CACHE", home.resolve("cache").toString());
        return Spawned.run(command.directory(home.toFile()), home);
    }
}
