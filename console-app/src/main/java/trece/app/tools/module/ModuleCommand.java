package trece.app.tools.module;

import picocli.CommandLine.Command;

/** Groups the commands about extension modules. */
@Command(
        name = "module",
        description = "Create, build and inspect extension modules.",
        subcommands = {
            ModuleNewCommand.class,
            ModuleBuildCommand.class,
            ModuleInspectCommand.class,
            ModuleListCommand.class,
            ModuleApiCommand.class
        },
        footer = {
            "%nExamples:",
            "  trece module new Ripple              start a module, with a demo and its test",
            "  trece module build Ripple.java       write RIPPLE.DLL",
            "  trece run cometa --module crt        add a stock module to any game"
        })
public final class ModuleCommand {}
