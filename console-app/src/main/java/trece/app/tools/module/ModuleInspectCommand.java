package trece.app.tools.module;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.loader.image.Export;
import trece.loader.image.ModuleException;
import trece.loader.image.ModuleImage;
import trece.loader.patch.Patcher;
import trece.loader.pe.Dll;
import trece.loader.run.EntryPoint;
import trece.loader.source.ModuleFolder;
import trece.loader.source.ModuleReader;
import trece.loader.source.StockModule;
import trece.loader.x86.DllNames;
import trece.loader.x86.X86Module;
import trece.roms.StockModules;

@Command(
        name = "inspect",
        description = "List a module's exports, imports and hooks.",
        footer = {
            "%nExamples:",
            "  trece module inspect SHADE.DLL",
            "  trece module inspect plasma",
            "  trece module inspect C:\\DIV2\\DLL\\AGUA.DLL"
        })
final class ModuleInspectCommand extends ModuleSubcommand {
    private static final Pattern TYPE = Pattern.compile("(\\[*)(?:L(?:[^;]*[/$])?([^;]*);|(.))");
    private static final Map<String, String> PRIMITIVES = Map.of(
            "Z", "boolean", "B", "byte", "S", "short", "C", "char", "I", "int", "J", "long", "F", "float", "D",
            "double", "V", "void");

    @Parameters(
            paramLabel = "NAME|PATH",
            description = "A stock module, a .java file, a folder, a jar or a DLL, DIV's own included.")
    String nameOrFile = "";

    @Override
    void run() throws ModuleException {
        StockModule stock = stockNamed(nameOrFile);
        Path file = InputFiles.path(nameOrFile);
        boolean isPath = Files.isRegularFile(file)
                || (stock == null && Files.isDirectory(file))
                || ModuleFolder.hostPath(nameOrFile) != null;
        if (!isPath && (stock == null || nameOrFile.contains("."))) {
            throw new UserError(nameOrFile + " is neither a file nor a stock module; `trece module list` shows those");
        }
        Dll dll = stock != null && !isPath ? new Dll.Java(stock.image()) : ModuleReader.open(file);
        if (dll instanceof Dll.Java java) {
            describe(java.module());
        } else if (dll instanceof Dll.X86 x86) {
            describe(X86Module.of(ModuleImage.nameOf(nameOrFile), x86.image()));
        } else if (dll instanceof Dll.Windows windows) {
            println(ModuleImage.nameOf(nameOrFile) + ": a Windows DLL, not a module: it exports no divmain");
            section("Exports", windows.exports().stream());
            section("Imports", windows.imports().stream());
        }
    }

    private void describe(ModuleImage module) {
        int classes = module.classes().size();
        println(module.name() + ": a Trece module of " + classes + (classes == 1 ? " class" : " classes")
                + (module.autoloads() ? " that loads without an IMPORT" : ""));
        section("Functions", module.exports(Export.Kind.COM).stream().map(ModuleInspectCommand::declaration));
        section(
                "Entry points",
                module.exports(Export.Kind.FN).stream()
                        .filter(ModuleInspectCommand::isEntryPoint)
                        .map(ModuleInspectCommand::declaration));
        section(
                "Exports",
                Stream.concat(
                                module.exports(Export.Kind.VAR).stream(),
                                module.exports(Export.Kind.FN).stream().filter(export -> !isEntryPoint(export)))
                        .map(ModuleInspectCommand::declaration));
        section("Entity classes", module.exports(Export.Kind.ENTITY).stream().map(Export::name));
        section(
                "Hooks",
                module.exports(Export.Kind.HOOK).stream()
                        .map(hook -> hook.name().replaceFirst("_", " ").replace(":", " of ")));
        section("Imports", module.imports().stream().map(symbol -> declaration(symbol.name(), symbol.signature())));
        try {
            Patcher.patch(module, false);
        } catch (ModuleException needsTrust) {
            println("\n" + needsTrust.getMessage());
        }
    }

    private void describe(X86Module module) {
        DllNames names = DllNames.of(module.dll());
        println(module.name() + ": an x86 DLL from DIV"
                + (module.dll().autoloads() ? " that loads without an IMPORT" : ""));
        section("Functions", module.functions().stream().map(ModuleInspectCommand::declaration));
        section(
                "Entry points",
                names.texts().stream()
                        .map(EntryPoint::named)
                        .filter(Objects::nonNull)
                        .map(entry -> entry.symbol() + (entry.isCalledInX86() ? "" : " (never called, as in DIV)")));
        section("Imports", names.symbols().stream());
    }

    private void section(String title, Stream<String> entries) {
        String lines = entries.map(entry -> "\n  " + entry).collect(Collectors.joining());
        if (!lines.isEmpty()) {
            println("\n" + title + ":" + lines);
        }
    }

    private static boolean isEntryPoint(Export export) {
        return EntryPoint.named(export.name()) != null;
    }

    private static String declaration(Export export) {
        return declaration(export.name(), export.signature());
    }

    /** Formats a descriptor as a Java declaration: {@code int shade_rows(int)}. */
    private static String declaration(String name, String descriptor) {
        int close = descriptor.indexOf(')');
        return typesIn(descriptor.substring(close + 1)) + " " + name
                + (close < 1 ? "" : "(" + typesIn(descriptor.substring(1, close)) + ")");
    }

    private static String typesIn(String descriptors) {
        return TYPE.matcher(descriptors)
                .results()
                .map(type -> (type.group(2) != null ? type.group(2) : PRIMITIVES.getOrDefault(type.group(3), "?"))
                        + "[]".repeat(type.group(1).length()))
                .collect(Collectors.joining(", "));
    }

    private static @Nullable StockModule stockNamed(String nameOrFile) {
        String name = ModuleImage.nameOf(nameOrFile);
        return StockModules.ALL.stream()
                .filter(module -> module.name().equals(name))
                .findFirst()
                .orElse(null);
    }
}
