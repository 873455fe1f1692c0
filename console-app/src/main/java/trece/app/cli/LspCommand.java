package trece.app.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trece.app.tools.lsp.DivLanguageServer;

@Command(
        name = "lsp",
        description = {
            "Run the language server for an editor, over standard input and output.",
            "Each program gets the options of its cartridge.txt, and those given here."
        })
final class LspCommand extends Subcommand {
    @Option(names = "--stdio", hidden = true, description = "Has no effect. Many editors pass it.")
    boolean stdio;

    @Mixin
    CompileOptions options = new CompileOptions();

    @Override
    public Integer call() {
        return DivLanguageServer.serve(
                System.in, terminal().out(), options.requestFor("").build());
    }
}
