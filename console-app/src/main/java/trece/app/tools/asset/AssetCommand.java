package trece.app.tools.asset;

import picocli.CommandLine.Command;

@Command(
        name = "asset",
        description = "List DIV's FPG, MAP, FNT, PAL and WLD files, and convert them to and from PNG or text.",
        subcommands = {AssetListCommand.class, AssetConvertCommand.class},
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "%nExamples:",
            "  trece asset list ships.fpg",
            "  trece asset convert ships.fpg ships     a folder of PNGs",
            "  trece asset convert ships ships.fpg     and back"
        })
public final class AssetCommand {}
