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
import java.util.StringJoiner;
import trece.loader.engine.Services;
import trece.loader.image.Export;
import trece.loader.image.ModuleException;
import trece.loader.image.ModuleImage;
import trece.loader.patch.PatchedModule;
import trece.loader.patch.Patcher;
import trece.loader.run.ModuleHost;
import trece.loader.source.Finder;
import trece.loader.source.Found;
import trece.loader.source.StockModule;
import trece.vm.Extension;
import trece.vm.files.SearchPath;
import trece.vm.hook.ExternalFunction;
import trece.vm.hook.Imports;
import trece.vm.host.Folders;

/**
 * The modules of one cartridge. The compiler asks it what they offer; after that it makes their {@link Extension} for
 * any number of consoles. They load in this order: the cartridge's imports, those that load by themselves, and last
 * those that the user asked for, whose effects thus go over the finished picture.
 */
public final class Modules implements Imports {
    private final SearchPath cartridge;
    private final List<Path> userFiles;
    private final ModuleOptions options;
    private final List<StockModule> stock;
    private final Map<String, Found> imported = new LinkedHashMap<>();
    private final Map<String, Found> preloaded = new LinkedHashMap<>();
    private final Map<String, PatchedModule> patched = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();

    private Modules(Folders folders, ModuleOptions options, List<StockModule> stock) {
        this.options = options;
        this.stock = stock;
        cartridge = new SearchPath(folders);
        Path user = options.userFolder();
        userFiles = user == null ? List.of() : filesIn(user);
    }

    /** Finds the modules that load without an {@code IMPORT}. */
    public static Modules open(Folders folders, ModuleOptions options, List<StockModule> stock) throws ModuleException {
        Modules modules = new Modules(folders, options, stock);
        Map<String, Found> requested = new LinkedHashMap<>();
        for (String nameOrFile : options.modules()) {
            Found found = modules.finder().requested(nameOrFile);
            requested.putIfAbsent(found.name(), found);
        }
        for (List<Path> folder :
                List.of(modules.cartridge.list(""), modules.cartridge.list("dll"), modules.userFiles)) {
            modules.autoload(folder, requested.keySet());
        }
        modules.preloaded.putAll(requested);
        return modules;
    }

    /** The DLLs and Java sources in a folder, in the order of their names. */
    public static List<Path> filesIn(Path folder) {
        return new SearchPath(new Folders(folder, folder, List.of()))
                .list("").stream().filter(Modules::mayBeModule).toList();
    }

    @Override
    public Offer preloaded() {
        return preloaded.isEmpty() ? Offer.NOTHING : offerOf(preloaded.values());
    }

    @Override
    public Offer resolve(String literal) throws Unavailable {
        String name = ModuleImage.nameOf(literal);
        Found known = imported.getOrDefault(name, preloaded.get(name));
        try {
            Found found = known != null ? known : finder().imported(literal);
            // The file that was found may have the name's 8.3 form.
            boolean offered = imported.putIfAbsent(found.name(), found) != null || preloaded.containsKey(found.name());
            return offered ? Offer.NOTHING : offerOf(List.of(found));
        } catch (ModuleException e) {
            throw new Unavailable(String.valueOf(e.getMessage()));
        }
    }

    /** The modules for a new console. What is wrong with one shows when the console boots, as error 4. */
    public Extension extension(StateSlots slots) {
        return isEmpty() ? Extension.none() : Factory.extension(this, slots);
    }

    /** In the order in which they were found, in upper case. */
    public List<String> names() {
        return List.copyOf(all().keySet());
    }

    /** The files that they were read from; a stock module has none. */
    public List<Path> files() {
        List<Path> files = new ArrayList<>();
        for (Found module : all().values()) {
            if (module.file() != null) {
                files.add(module.file());
            }
        }
        return files;
    }

    /** A text that differs if the modules, or the file of one, differ. It is empty when there are none. */
    public String fingerprint() {
        StringJoiner text = new StringJoiner(" ");
        for (Found module : all().values()) {
            text.add(
                    module.file() == null
                            ? module.name()
                            : module.name() + ":" + Integer.toHexString(module.fileChecksum()));
        }
        return text.toString();
    }

    private boolean isEmpty() {
        return imported.isEmpty() && preloaded.isEmpty() && warnings.isEmpty();
    }

    private Map<String, Found> all() {
        Map<String, Found> all = new LinkedHashMap<>(imported);
        all.putAll(preloaded);
        return all;
    }

    private Finder finder() {
        return new Finder(cartridge, userFiles, stock, warnings::add);
    }

    private void autoload(List<Path> folder, Set<String> requested) throws ModuleException {
        Set<String> seen = new HashSet<>(requested);
        for (Path file : folder) {
            if (mayBeModule(file)) {
                String name = ModuleImage.nameOf(file.toString());
                Found found = seen.add(name) && !preloaded.containsKey(name) ? finder().autoloaded(name, folder) : null;
                if (found != null) {
                    preloaded.put(name, found);
                }
            }
        }
    }

    private static boolean mayBeModule(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".dll") || name.endsWith(".java");
    }

    /** Patches each module once, however many consoles load it. */
    private synchronized List<PatchedModule> patchAll() throws ModuleException {
        List<PatchedModule> modules = new ArrayList<>();
        for (Found module : all().values()) {
            PatchedModule ready = patched.get(module.name());
            if (ready == null) {
                boolean trusted =
                        options.trusted().stream().map(ModuleImage::nameOf).anyMatch(module.name()::equals);
                ready = Patcher.patch(module.image(), trusted);
                patched.put(module.name(), ready);
            }
            modules.add(ready);
        }
        return modules;
    }

    private static Offer offerOf(Collection<Found> modules) {
        List<ExternalFunction> functions = new ArrayList<>();
        List<String> entityClasses = new ArrayList<>();
        for (Found module : modules) {
            for (Export function : module.image().exports(Export.Kind.COM)) {
                functions.add(new ExternalFunction(module.name(), function.name(), function.arity()));
            }
            module.image().exports(Export.Kind.ENTITY).forEach(entity -> entityClasses.add(entity.name()));
        }
        return new Offer(functions, entityClasses);
    }

    /** Kept apart so that verifying {@link Modules} loads nothing that a cartridge without modules would not need. */
    private static final class Factory {
        static Extension extension(Modules modules, StateSlots slots) {
            return new ModuleHost(
                    modules::patchAll,
                    List.copyOf(modules.warnings),
                    new Services.Slots(slots::requestSave, slots::requestLoad));
        }
    }
}
