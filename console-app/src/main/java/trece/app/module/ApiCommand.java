package trece.app.module;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import trece.app.io.AtomicFiles;
import trece.loader.ApiJar;

@Command(
        name = "api",
        description = "Write the module API as a jar, with its sources, for an IDE or a build tool.",
        footer = {"%nExamples:", "  trece module api", "  trece module api -o lib/trece-api.jar"})
final class ApiCommand extends ModuleTask {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.jar",
            description = "Where to write it (default: ${DEFAULT-VALUE}).")
    Path output = Path.of("trece-api.jar");

    @Override
    void run() {
        AtomicFiles.write(output, ApiJar.bytes());
        println("Wrote " + output);
    }
}
