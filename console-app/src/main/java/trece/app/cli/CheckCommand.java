package trece.app.cli;

import java.io.File;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trece.app.io.UserError;
import trece.app.run.CartridgeLoadException;
import trece.app.run.ExitStatus;
import trece.app.run.LenientFallbacks;
import trece.app.run.LoadedCartridge;
import trece.app.run.RunRequest;
import trece.app.run.SourceChecker;
import trece.app.storage.cart.CartridgeFiles;

@Command(
        name = "check",
        description = "Compile cartridges and show their errors and warnings, without running them.",
        footer = {"%nExamples:", "  trece check game.prg", "  trece check old/*.prg --div1"})
final class CheckCommand extends Subcommand {
    @Parameters(paramLabel = "CART", arity = "1..*", description = CART_HELP)
    List<File> carts = List.of();

    @Option(names = "--fail-on-warnings", description = "Exit with status 1 if there is a warning.")
    boolean failOnWarnings;

    @Mixin
    CompileOptions options = new CompileOptions();

    @Override
    public Integer call() {
        int status = ExitStatus.OK;
        for (File name : carts) {
            RunRequest request = options.requestFor(name.getPath()).build();
            try (CartridgeFiles cart = LenientFallbacks.openCartridge(request)) {
                LoadedCartridge loaded = LoadedCartridge.load(cart, request);
                LenientFallbacks.decisionsOf(loaded).forEach(terminal()::warn);
                List<String> warnings = SourceChecker.warningsOf(loaded);
                warnings.forEach(terminal()::printError);
                terminal().printError(loaded.cartridge().text().name() + ": no errors" + count(warnings.size()));
                if (failOnWarnings && !warnings.isEmpty()) {
                    status = Math.max(status, ExitStatus.FAILED);
                }
            } catch (CartridgeLoadException compileError) {
                terminal().printError(String.valueOf(compileError.getMessage()));
                status = Math.max(status, ExitStatus.FAILED);
            } catch (UserError error) {
                status = CommandDispatcher.report(error, terminal());
            }
        }
        return status;
    }

    private static String count(int warnings) {
        return warnings == 0 ? "" : ", " + warnings + (warnings == 1 ? " warning" : " warnings");
    }
}
