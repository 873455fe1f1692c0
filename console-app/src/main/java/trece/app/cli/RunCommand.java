package trece.app.cli;

import java.io.File;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = RunCommand.NAME,
        description = "Play a cartridge, in a window or without one.",
        footer = {
            "%nExamples:",
            "  trece run game.prg",
            "  trece run mygame --watch --strict",
            "  trece run game.prg --record bug.replay",
            "  trece run game.prg --headless --replay bug.replay --transcript -",
            "  trece run game.cart --headless --frames 100 --shot 100=title.png",
            "%nExit status: 0, or the code given to exit(); 1 for an error in the cartridge;",
            "2 for a usage error."
        })
final class RunCommand extends Subcommand {
    static final String NAME = "run";

    @Parameters(paramLabel = "CART", description = CART_HELP)
    File cart = new File("");

    @Mixin
    RunOptions options = new RunOptions();

    @Override
    public Integer call() {
        return CommandDispatcher.run(options.toRequest(cart.getPath()), terminal());
    }
}
