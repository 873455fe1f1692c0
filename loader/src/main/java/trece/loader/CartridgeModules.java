package trece.loader;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import trece.loader.engine.EngineSymbols;
import trece.loader.engine.ModuleServices;
import trece.loader.image.Export;
import trece.loader.image.LoadableModule;
import trece.loader.image.ModuleException;
import trece.loader.image.ModuleImage;
import trece.loader.patch.Patcher;
import trece.loader.run.ModuleHost;
import trece.loader.source.ModuleResolver;
import trece.loader.source.ResolvedModule;
import trece.loader.source.StockModule;
import trece.vm.ModuleSystem;
import trece.vm.core.files.SearchPath;
import trece.vm.core.hook.ExternalFunction;
import trece.vm.core.hook.ImportResolver;
import trece.vm.host.Folders;

/**
 * The modules of one cartridge. The compiler resolves each {@code IMPORT} through it; after that it creates their
 * {@link ModuleSystem} for any number of consoles. They load in this order: the cartridge's imports, autoloading
 * modules, and last those that the user asked for, so that their effects apply to the finished picture.
 */
public final class CartridgeModules implements ImportResolver {
    /** DIV's runtime lies beside every compiled game. It is named like a DLL, but is no module. */
    private static final Set<String> DIV_RUNTIMES = Set.of("DIV32RUN", "DIV2ERUN");

    private final SearchPath cartridge;
    private final List<Path> userFiles;
    private final ModuleOptions options;
    private final ModuleResolver resolver;
    private final Map<String, ResolvedModule> imported = new LinkedHashMap<>();
    private final Map<String, ResolvedModule> preloaded = new LinkedHashMap<>();
    private final Map<String, LoadableModule> patched = new HashMap<>();
    private final Map<String, Map<String, String>> spellings = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();

    private CartridgeModules(Folders folders, ModuleOptions options, List<StockModule> stock) {
        this.options = options;
        cartridge = new SearchPath(folders);
        Path user = options.userFolder();
        userFiles = user == null ? List.of() : filesIn(user);
        resolver = new ModuleResolver(cartridge, userFiles, stock, options.replacesX86(), warnings::add);
    }

    /** Finds the modules that load without an {@code IMPORT}. */
    public static CartridgeModules open(Folders folders, ModuleOptions options, List<StockModule> stock)
            throws ModuleException {
        CartridgeModules modules = new CartridgeModules(folders, options, stock);
        Map<String, ResolvedModule> requested = new LinkedHashMap<>();
        for (String nameOrFile : options.modules()) {
            ResolvedModule module = modules.resolver.resolveOption(nameOrFile);
            requested.putIfAbsent(module.name(), module);
        }
        modules.autoload(modules.cartridge.list(""), true, requested.keySet());
        // Every DIV installation keeps three unused x86 DLLs that are marked for autoloading in its DLL folder.
        modules.autoload(modules.cartridge.list("dll"), options.replacesX86(), requested.keySet());
        modules.autoload(modules.userFiles, true, requested.keySet());
        modules.preloaded.putAll(requested);
        return modules;
    }

    /** The DLLs and Java sources in a folder, in the order of their names. */
    public static List<Path> filesIn(Path folder) {
        return new SearchPath(new Folders(folder, folder, List.of()))
                .list("").stream().filter(CartridgeModules::mayBeModule).toList();
    }

    @Override
    public Offer preloaded() {
        return preloaded.isEmpty() ? Offer.NOTHING : exportsOf(preloaded.values());
    }

    @Override
    public Offer resolve(String literal) throws Unavailable {
        ResolvedModule module = find(literal);
        // The file that was found may have the name's 8.3 form.
        boolean offered = imported.putIfAbsent(module.name(), module) != null || preloaded.containsKey(module.name());
        return offered ? Offer.NOTHING : exportsOf(List.of(module));
    }

    @Override
    public List<ExternalFunction> functionsInOrder(String literal) throws Unavailable {
        ResolvedModule module = find(literal);
        try {
            List<Export> functions = module.x86() != null
                    ? module.x86().functions()
                    : module.image().functionsInOrder();
            return functions.stream()
                    .map(function -> externalOf(module, function))
                    .toList();
        } catch (ModuleException e) {
            throw new Unavailable(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public List<String> spellingsOf(String name) {
        List<String> found = new ArrayList<>();
        for (ResolvedModule module : all().values()) {
            spellings
                    .computeIfAbsent(module.name(), unused -> spellingsIn(module))
                    .forEach((spelling, lowerCase) -> {
                        if (lowerCase.equals(name)) {
                            found.add(spelling);
                        }
                    });
        }
        return found;
    }

    private static Map<String, String> spellingsIn(ResolvedModule module) {
        try {
            return module.image().annotations().spellings();
        } catch (ModuleException reportedWhenItLoads) {
            return Map.of();
        }
    }

    private ResolvedModule find(String literal) throws Unavailable {
        String name = ModuleImage.nameOf(literal);
        ResolvedModule known = imported.getOrDefault(name, preloaded.get(name));
        try {
            return known != null ? known : resolver.resolveImport(literal);
        } catch (ModuleException e) {
            throw new Unavailable(String.valueOf(e.getMessage()));
        }
    }

    /** The modules for a new console. A module that cannot be linked raises error 4 when the console boots. */
    public ModuleSystem extension(SaveStateRequests slots) {
        return isEmpty() ? ModuleSystem.none() : Factory.extension(this, slots);
    }

    public boolean hasX86() {
        return all().values().stream().anyMatch(module -> module.x86() != null);
    }

    /** See {@link ModuleOptions#replacesX86}. */
    public boolean replacesX86() {
        return options.replacesX86();
    }

    /** The modules' names in upper case, in the order in which they were resolved. */
    public List<String> names() {
        return List.copyOf(all().keySet());
    }

    /** The files and folders that they were read from; a stock module has none. */
    public List<Path> files() {
        List<Path> files = new ArrayList<>();
        for (ResolvedModule module : all().values()) {
            if (module.file() != null) {
                files.add(module.file());
            }
        }
        return files;
    }

    /**
     * Each module's fingerprint by its name, in load order. Save states hold these, so the format is frozen: the name
     * alone for a stock module, else {@code NAME:checksum}.
     */
    public Map<String, String> fingerprints() {
        Map<String, String> fingerprints = new LinkedHashMap<>();
        for (ResolvedModule module : all().values()) {
            fingerprints.put(
                    module.name(),
                    module.file() == null
                            ? module.name()
                            : module.name() + ":" + Integer.toHexString(module.fileChecksum()));
        }
        return fingerprints;
    }

    private boolean isEmpty() {
        return imported.isEmpty() && preloaded.isEmpty() && warnings.isEmpty();
    }

    private Map<String, ResolvedModule> all() {
        Map<String, ResolvedModule> all = new LinkedHashMap<>(imported);
        all.putAll(preloaded);
        return all;
    }

    private void autoload(List<Path> folder, boolean takesX86, Set<String> requested) throws ModuleException {
        Set<String> seen = new HashSet<>(requested);
        for (Path file : folder) {
            if (mayBeModule(file)) {
                String name = ModuleImage.nameOf(file.toString());
                ResolvedModule module = seen.add(name) && !preloaded.containsKey(name)
                        ? resolver.resolveAutoload(name, folder, takesX86)
                        : null;
                if (module != null) {
                    preloaded.put(name, module);
                }
            }
        }
    }

    private static boolean mayBeModule(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return (name.endsWith(".dll") && !DIV_RUNTIMES.contains(ModuleImage.nameOf(name))) || name.endsWith(".java");
    }

    /** Patches each Java module once, however many consoles load it. */
    private synchronized List<LoadableModule> patchAll() throws ModuleException {
        List<LoadableModule> modules = new ArrayList<>();
        for (ResolvedModule module : all().values()) {
            LoadableModule result = module.x86() != null ? module.x86() : patched.get(module.name());
            if (result == null) {
                boolean trusted =
                        options.trusted().stream().map(ModuleImage::nameOf).anyMatch(module.name()::equals);
                result = Patcher.patch(module.image(), trusted);
                patched.put(module.name(), result);
            }
            modules.add(result);
        }
        return modules;
    }

    private void patchAhead() {
        try {
            EngineSymbols.preload();
            patchAll();
        } catch (ModuleException e) {
            // The console calls patchAll too, and reports the error.
        }
    }

    private static ExternalFunction externalOf(ResolvedModule module, Export function) {
        return new ExternalFunction(module.name(), function.name(), function.arity(), function.returnsString());
    }

    private static Offer exportsOf(Collection<ResolvedModule> modules) {
        List<ExternalFunction> functions = new ArrayList<>();
        List<String> entityClasses = new ArrayList<>();
        for (ResolvedModule module : modules) {
            for (Export function : module.image().exports(Export.Kind.COM)) {
                functions.add(externalOf(module, function));
            }
            module.image().exports(Export.Kind.ENTITY).forEach(entity -> entityClasses.add(entity.name()));
        }
        return new Offer(functions, entityClasses);
    }

    /** A separate class, so that the JVM loads none of the module runtime for a cartridge without modules. */
    private static final class Factory {
        static ModuleSystem extension(CartridgeModules modules, SaveStateRequests slots) {
            // Patching takes about as long as generating the program's code, which the console does first.
            Thread patcher = new Thread(modules::patchAhead, "module patcher");
            patcher.setDaemon(true);
            patcher.start();
            return new ModuleHost(
                    modules::patchAll,
                    List.copyOf(modules.warnings),
                    new ModuleServices.Slots(slots::requestSave, slots::requestLoad));
        }
    }
}
