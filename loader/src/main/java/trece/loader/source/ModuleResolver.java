package trece.loader.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import trece.loader.image.ModuleException;
import trece.loader.image.ModuleImage;
import trece.loader.pe.Dll;
import trece.loader.x86.X86Module;
import trece.vm.core.files.SearchPath;

/** Resolves a module's name to a file of the cartridge, a file in the user's module folder, or a stock module. */
public final class ModuleResolver {
    private static final Pattern AUTOLOAD = Pattern.compile("@(trece\\.div\\.)?AutoLoad\\b");

    /** Files that are copied or checked out together have modification times that differ by less than this. */
    private static final long MTIME_TOLERANCE_MILLIS = 3000;

    private final SearchPath cartridge;
    private final List<Path> userFiles;
    private final List<StockModule> stock;
    private final boolean replacesX86;
    private final Consumer<String> warnings;

    /** The DLLs that were read to see whether they autoload, and that an {@code IMPORT} may then ask for. */
    private final Map<Path, Dll> opened = new HashMap<>();

    /** With {@code replacesX86}, the stock module of its name stands in for an x86 DLL. */
    public ModuleResolver(
            SearchPath cartridge,
            List<Path> userFiles,
            List<StockModule> stock,
            boolean replacesX86,
            Consumer<String> warnings) {
        this.replacesX86 = replacesX86;
        this.cartridge = cartridge;
        this.userFiles = userFiles;
        this.stock = stock;
        this.warnings = warnings;
    }

    /** Resolves the string of {@code IMPORT "dir\name.dll";}. */
    public ResolvedModule resolveImport(String literal) throws ModuleException {
        String stem = literal.replaceFirst("(?i)\\.(dll|java|jar)$", "");
        Path source = findUnbuilt(stem, ".java");
        Path dll = cartridge.find(stem + ".dll");
        source = source != null ? source : findUnbuilt(stem, ".jar");
        source = source != null ? source : findFolder(stem);
        if (dll != null || source != null) {
            return choose(dll, source, ModuleFolder.moduleName(stem));
        }
        ResolvedModule stockModule = stockModule(ModuleImage.nameOf(literal));
        if (stockModule == null) {
            throw new ModuleException(
                    "no module is called %s: there is no %s.dll or %s.java, and no jar or folder of that name, among the cartridge's files, and `trece module list` has none of that name"
                            .formatted(ModuleImage.nameOf(literal), stem, stem));
        }
        return stockModule;
    }

    private @Nullable Path findUnbuilt(String stem, String extension) {
        Path file = cartridge.find(stem + extension);
        return file != null ? file : cartridge.find("dll/" + ModuleImage.nameOf(stem + extension) + extension);
    }

    /**
     * A folder of this name that holds sources or classes. One that holds neither, such as a folder of art, is passed
     * over.
     */
    private @Nullable Path findFolder(String stem) throws ModuleException {
        for (String name : List.of(stem, "dll/" + stem)) {
            Path folder = cartridge.findFolder(name);
            Map<String, Path> files = folder == null ? Map.of() : ModuleFolder.files(folder);
            for (Path file : files.values()) {
                if (Files.isSymbolicLink(file)) {
                    throw new ModuleException(file + " is a symbolic link, which an imported folder may not hold");
                }
            }
            if (!files.isEmpty()) {
                return folder;
            }
        }
        return null;
    }

    /** Resolves the argument of {@code --module NAME|PATH}. */
    public ResolvedModule resolveOption(String nameOrFile) throws ModuleException {
        Path path = ModuleFolder.hostPath(nameOrFile);
        if (path != null) {
            return choose(path, null, ModuleFolder.moduleName(path));
        }
        Path dll = named(userFiles, ModuleImage.nameOf(nameOrFile), ".dll");
        Path source = named(userFiles, ModuleImage.nameOf(nameOrFile), ".java");
        return dll != null || source != null ? choose(dll, source) : resolveImport(nameOrFile);
    }

    /** The module of this name among the files of one folder, if it is marked for autoloading; otherwise null. */
    public @Nullable ResolvedModule resolveAutoload(String name, List<Path> files, boolean takesX86)
            throws ModuleException {
        Path dll = named(files, name, ".dll");
        Path source = named(files, name, ".java");
        Dll contents = dll == null ? null : openOrWarn(dll);
        if (dll != null && contents instanceof Dll.Java built) {
            return built.module().autoloads() ? choose(dll, source) : null;
        }
        if (source != null && AUTOLOAD.matcher(ModuleReader.text(source)).find()) {
            ResolvedModule found = choose(source, null);
            return found.image().autoloads() ? found : null;
        }
        if (takesX86
                && dll != null
                && source == null
                && contents instanceof Dll.X86 x86
                && x86.image().autoloads()) {
            try {
                return x86Module(dll, x86);
            } catch (ModuleException e) {
                warnings.accept(e.getMessage() + "; it is left out");
            }
        }
        return null;
    }

    private Dll open(Path file) throws ModuleException {
        Dll contents = opened.get(file);
        if (contents == null) {
            contents = ModuleReader.open(file);
            opened.put(file, contents);
        }
        return contents;
    }

    /** Reads a DLL that nothing imports. If it is damaged, that is a warning and must not stop the cartridge. */
    private @Nullable Dll openOrWarn(Path dll) {
        try {
            return open(dll);
        } catch (ModuleException e) {
            warnings.accept(e.getMessage() + "; it is left out");
            return null;
        }
    }

    private ResolvedModule choose(@Nullable Path built, @Nullable Path source) throws ModuleException {
        return choose(built, source, "");
    }

    /**
     * Prefers a built module to its source, and a source to the x86 DLL that it is a port of.
     *
     * @param folderName the module's name if it is a folder; a file names its module itself
     */
    private ResolvedModule choose(@Nullable Path built, @Nullable Path source, String folderName)
            throws ModuleException {
        Path file = Objects.requireNonNullElse(built, source);
        Dll contents =
                Files.isDirectory(file) ? new Dll.Java(ModuleReader.build(folderName, List.of(file))) : open(file);
        if (!(contents instanceof Dll.Java java)) {
            if (source != null) {
                return choose(source, null, folderName);
            }
            if (contents instanceof Dll.X86 x86) {
                return x86Module(file, x86);
            }
            throw new ModuleException(file.getFileName() + " is a Windows DLL, not a module: it exports no divmain");
        }
        if (built != null && source != null && isStale(built, source)) {
            warnings.accept(source.getFileName() + " is newer than " + built.getFileName()
                    + ", which is what runs; build it again, or delete it");
        }
        return new ResolvedModule(java.module(), null, file, ModuleReader.checksum(file));
    }

    private static boolean isStale(Path built, Path source) {
        try {
            long limit = Files.getLastModifiedTime(built).toMillis() + MTIME_TOLERANCE_MILLIS;
            for (Path file : ModuleFolder.filesToWatch(source)) {
                if (Files.getLastModifiedTime(file).toMillis() > limit) {
                    return true;
                }
            }
            return false;
        } catch (IOException e) {
            return false;
        }
    }

    private ResolvedModule x86Module(Path file, Dll.X86 dll) throws ModuleException {
        String name = ModuleImage.nameOf(file.toString());
        if (!replacesX86) {
            X86Module module = X86Module.of(name, dll.image());
            return new ResolvedModule(module.image(), module, file, ModuleReader.checksum(file));
        }
        ResolvedModule stockModule = stockModule(name);
        if (stockModule == null) {
            throw new ModuleException("no stock module can stand in for " + file.getFileName());
        }
        warnings.accept("the stock module " + name + " stands in for " + file.getFileName()
                + ", since the program or its state was made with that");
        return stockModule;
    }

    private @Nullable ResolvedModule stockModule(String name) throws ModuleException {
        for (StockModule module : stock) {
            if (module.name().equals(name)) {
                return new ResolvedModule(module.image(), null, null, 0);
            }
        }
        return null;
    }

    private static @Nullable Path named(List<Path> files, String name, String extension) {
        for (Path file : files) {
            if (ModuleReader.hasExtension(file, extension)
                    && ModuleImage.nameOf(file.toString()).equals(name)) {
                return file;
            }
        }
        return null;
    }
}
