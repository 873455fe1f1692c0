package trece.app.cli;

import java.io.File;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trece.app.io.UserError;
import trece.app.run.CartridgeLoadException;
import trece.app.run.ExitStatus;
import trece.app.run.LenientFallbacks;
import trece.app.run.LoadedCartridge;
import trece.app.run.ProgramCompiler;
import trece.app.storage.cart.CartridgeFiles;
import trece.vm.compiler.exe.Executable;
import trece.vm.compiler.exe.ExecutableFrontEnd;
import trece.vm.compiler.source.CompileException;

@Command(
        name = "disassemble",
        description = {
            "Print the code of a game that DIV compiled.",
            "It shows one statement a line, after its address, as the debugger and runtime errors do."
        },
        footer = {"%nExamples:", "  trece disassemble GAME.EXE", "  trece disassemble game.zip --instructions"})
final class DisassembleCommand extends Subcommand {
    @Parameters(paramLabel = "GAME", description = "A compiled .EXE, or a folder, zip or installer that holds one.")
    File game = new File("");

    @Option(
            names = "--instructions",
            description =
                    "Print the instructions of DIV's stack machine instead. This needs none of the game's modules.")
    boolean instructions;

    @Mixin
    CompileOptions options = new CompileOptions();

    @Override
    public Integer call() {
        try (CartridgeFiles cart = LenientFallbacks.openCartridge(
                options.requestFor(game.getPath()).build())) {
            Executable executable = new ProgramCompiler(cart).executable();
            if (executable == null) {
                throw new UserError(cart.programName() + " is not a compiled program: name a game's .EXE");
            }
            String listing = instructions
                    ? ExecutableFrontEnd.listInstructions(executable)
                    : LoadedCartridge.load(
                                    cart, options.requestFor(game.getPath()).build())
                            .source()
                            .text();
            listing.lines().forEach(terminal()::println);
            return ExitStatus.OK;
        } catch (CartridgeLoadException | CompileException refusal) {
            terminal().printError(String.valueOf(refusal.getMessage()));
            return ExitStatus.FAILED;
        }
    }
}
