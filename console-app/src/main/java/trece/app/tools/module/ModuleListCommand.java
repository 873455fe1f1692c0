package trece.app.tools.module;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import trece.app.io.UserFolders;
import trece.loader.CartridgeModules;
import trece.loader.image.ModuleImage;
import trece.loader.source.StockModule;
import trece.roms.StockModules;

@Command(
        name = "list",
        description = "List the stock modules, and those in your modules folder.",
        footer = {"%nExample:", "  trece module list && trece module inspect wipe"})
final class ModuleListCommand extends ModuleSubcommand {
    @Override
    void run() {
        for (StockModule module : StockModules.ALL) {
            println("%-9s %s".formatted(module.name(), module.summary()));
        }
        Path folder = UserFolders.forCurrentUser().modules();
        List<Path> own = CartridgeModules.filesIn(folder);
        println("\nYour modules, which load with every game in a window if they have @AutoLoad, are in " + folder
                + (own.isEmpty() ? " (none yet)" : ":"));
        own.forEach(file -> println("%-9s %s".formatted(ModuleImage.nameOf(file.toString()), file.getFileName())));
    }
}
