package trece.app.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trece.app.io.TempFolder;
import trece.app.io.UserError;
import trece.app.run.CartridgeLoadException;
import trece.app.run.ExitStatus;
import trece.app.run.LoadedCartridge;
import trece.app.storage.cart.CartPacker;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.tools.export.GameExporter;
import trece.app.tools.export.ModulePrecompiler;

@Command(
        name = "export",
        description = {
            "Write a game as an application that needs neither Trece nor Java.",
            "It is for this system, and comes with a zip of it. The last line printed is the path of its executable."
        },
        footer = {"%nExamples:", "  trece export mygame -o dist", "  trece export mygame -o dist --portable"})
final class ExportCommand extends Subcommand {
    @Parameters(paramLabel = "CART", description = CART_HELP)
    File source = new File("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "The folder to write it in. An earlier export of the game there is replaced.")
    Path output = Path.of("");

    @Option(names = "--portable", description = "Write one zip for all systems instead, which needs Java 17 or later.")
    boolean portable;

    @Option(names = "--icon", paramLabel = "FILE.png", description = "The application's icon (default: the label).")
    @Nullable
    Path icon;

    @Mixin
    PackOptions options = new PackOptions();

    @Override
    public Integer call() {
        try (CartridgeFiles cart = options.open(source.getPath());
                TempFolder work = TempFolder.create()) {
            LoadedCartridge loaded = options.load(cart, source.getPath());
            Path packed = work.path().resolve("game" + CartridgeFiles.PACKED_EXTENSION);
            CartPacker packer = options.packerFor(loaded, packed, terminal());

            ModulePrecompiler.precompile(loaded, packer, work.path());
            packer.write();

            GameExporter exporter = new GameExporter(
                    packed, Optional.ofNullable(icon), loaded.request().trustedModules());
            GameExporter.Result result = portable ? exporter.exportPortable(output) : exporter.exportNative(output);
            terminal().println(result.zip().toAbsolutePath().normalize().toString());
            result.executable()
                    .ifPresent(path ->
                            terminal().println(path.toAbsolutePath().normalize().toString()));
            return ExitStatus.OK;
        } catch (CartridgeLoadException compileError) {
            terminal().printError(String.valueOf(compileError.getMessage()));
            return ExitStatus.FAILED;
        } catch (IllegalArgumentException invalidValue) {
            throw new UserError("cannot export " + source + ": " + invalidValue.getMessage(), invalidValue);
        }
    }
}
