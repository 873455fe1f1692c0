package trece.app.tools.module;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import trece.app.io.OutputFileWriter;

@Command(
        name = "api",
        description = "Write the API of modules and their tests as a jar, for an IDE or a build tool.",
        footer = {"%nExamples:", "  trece module api", "  trece module api -o lib/trece-api.jar"})
final class ModuleApiCommand extends ModuleSubcommand {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.jar",
            description = "Where to write it (default: ${DEFAULT-VALUE}).")
    Path output = Path.of("trece-api.jar");

    @Override
    void run() {
        OutputFileWriter.write(output, PublicApiJar.bytes());
        println("Wrote " + output);
    }
}
