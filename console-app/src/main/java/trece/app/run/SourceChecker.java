package trece.app.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.CartridgeSources;
import trece.app.storage.cart.CompatibilityOptions;
import trece.loader.CartridgeModules;
import trece.loader.image.ModuleException;
import trece.vm.Cartridge;
import trece.vm.compiler.CompileFlags;
import trece.vm.compiler.FrontEnd;
import trece.vm.compiler.SourceAnalysis;
import trece.vm.compiler.lint.CompileWarning;
import trece.vm.compiler.lint.Linter;
import trece.vm.core.files.SearchPath;
import trece.vm.core.hook.ImportResolver;
import trece.vm.host.Folders;

/**
 * Analyses a cartridge's source for its author: errors, warnings and symbols. It runs nothing. Modules are read once, so
 * that an editor can check the text after every keystroke.
 */
public final class SourceChecker {
    private final CartridgeFiles cart;
    private final Folders folders;
    private final CompileFlags flags;
    private final CachedImports imports;
    private final Supplier<List<Path>> moduleFiles;

    /** A program's analysis, and the files that it came from. */
    public record Result(SourceAnalysis analysis, List<CompileWarning> warnings, CartridgeSources files) {}

    private SourceChecker(
            CartridgeFiles cart,
            Folders folders,
            boolean div1,
            ImportResolver modules,
            Supplier<List<Path>> moduleFiles) {
        this.cart = cart;
        this.folders = folders;
        this.moduleFiles = moduleFiles;
        flags = new CompileFlags(false, div1);
        imports = new CachedImports(modules);
    }

    /** Uses the options of the manifest and the request. Throws if a module that loads without IMPORT is faulty. */
    public static SourceChecker of(CartridgeFiles cart, RunRequest request) throws ModuleException {
        CompatibilityOptions options = cart.manifest().options().union(request.options());
        Folders folders = LoadedCartridge.folders(cart, request);
        CartridgeModules modules = LoadedCartridge.openModules(folders, request, options, false);
        return new SourceChecker(cart, folders, options.div1(), modules, modules::files);
    }

    /** Ignores the program's manifest and all modules. */
    public static SourceChecker withoutSetup(Path program) {
        Path folder = InputFiles.folderOf(program);
        return new SourceChecker(
                CartridgeFiles.withoutManifest(program),
                new Folders(null, folder, List.of()),
                false,
                ImportResolver.NONE,
                List::of);
    }

    /** The formatted warnings of a cartridge that has compiled. One without source has none. */
    public static List<String> warningsOf(LoadedCartridge game) {
        if (!game.cartridge().hasSource()) {
            return List.of();
        }
        try {
            Result result =
                    of(game.cart(), game.request().withOptions(game.options())).check(file -> Optional.empty());
            return result.warnings().stream()
                    .map(warning -> warning.render(result.analysis().source()))
                    .toList();
        } catch (ModuleException e) {
            throw new UserError(String.valueOf(e.getMessage()), e);
        }
    }

    /** {@code unsaved} gives the text of a file that is open in an editor. */
    public Result check(Function<Path, Optional<String>> unsaved) {
        CartridgeSources files = new CartridgeSources(cart, folders.roots(), unsaved);
        SourceAnalysis analysis =
                FrontEnd.analyseForTools(files.program(), files, flags, Cartridge.builtins(), imports);
        SearchPath assets = new SearchPath(folders);
        return new Result(analysis, Linter.warnings(analysis, name -> assets.find(name) != null), files);
    }

    /** The files of the modules that have been read so far. */
    public List<Path> moduleFiles() {
        return moduleFiles.get();
    }

    public boolean hasFailedImports() {
        return imports.hasFailures();
    }
}
