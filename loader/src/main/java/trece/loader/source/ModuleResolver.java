package trece.loader.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import trece.loader.image.ModuleException;
import trece.loader.image.ModuleImage;
import trece.loader.pe.Dll;
import trece.vm.core.files.SearchPath;

/** Finds the module that a name stands for: among a cartridge's files, then in the user's folder, then in stock. */
public final class ModuleResolver {
    private static final Pattern AUTOLOAD = Pattern.compile("@(trece\\.div\\.)?AutoLoad\\b");

    /** Files that are copied or checked out together get times that differ by less than this. */
    private static final long COPYING_MILLIS = 3000;

    private final SearchPath cartridge;
    private final List<Path> userFiles;
    private final List<StockModule> stock;
    private final Consumer<String> warnings;

    public ModuleResolver(
            SearchPath cartridge, List<Path> userFiles, List<StockModule> stock, Consumer<String> warnings) {
        this.cartridge = cartridge;
        this.userFiles = userFiles;
        this.stock = stock;
        this.warnings = warnings;
    }

    /** As {@code IMPORT "dir\name.dll";} looks for it. */
    public ResolvedModule imported(String literal) throws ModuleException {
        String stem = literal.replaceFirst("(?i)\\.(dll|java)$", "");
        Path source = cartridge.find(stem + ".java");
        if (source == null) {
            source = cartridge.find("dll/" + ModuleImage.nameOf(literal) + ".java");
        }
        Path dll = cartridge.find(stem + ".dll");
        if (dll != null || source != null) {
            return choose(dll, source);
        }
        ResolvedModule stocked = stocked(ModuleImage.nameOf(literal));
        if (stocked == null) {
            throw new ModuleException(
                    "no module is called %s: there is no %s.dll or %s.java among the cartridge's files, and `trece module list` has none of that name"
                            .formatted(ModuleImage.nameOf(literal), stem, stem));
        }
        return stocked;
    }

    /** As {@code --module NAME|FILE} looks for it. */
    public ResolvedModule requested(String nameOrFile) throws ModuleException {
        Path file = hostFile(nameOrFile);
        if (file != null) {
            return choose(file, null);
        }
        Path dll = named(userFiles, ModuleImage.nameOf(nameOrFile), ".dll");
        Path source = named(userFiles, ModuleImage.nameOf(nameOrFile), ".java");
        return dll != null || source != null ? choose(dll, source) : imported(nameOrFile);
    }

    /** The module of this name among the files of one folder, if it is marked to load by itself. */
    public @Nullable ResolvedModule autoloaded(String name, List<Path> files) throws ModuleException {
        Path dll = named(files, name, ".dll");
        Path source = named(files, name, ".java");
        Dll contents = dll == null ? null : readable(dll);
        if (dll != null && contents instanceof Dll.Java built) {
            return built.module().loadsItself() ? choose(dll, source) : null;
        }
        if (source != null && AUTOLOAD.matcher(ModuleFiles.text(source)).find()) {
            ResolvedModule found = choose(source, null);
            return found.image().loadsItself() ? found : null;
        }
        if (dll != null && source == null && contents instanceof Dll.X86 x86 && x86.loadsItself()) {
            ResolvedModule standIn = standIn(dll, x86);
            if (standIn == null) {
                warnings.accept(ModuleFiles.notJava(dll, x86).getMessage() + "; it is left out");
            }
            return standIn;
        }
        return null;
    }

    /** A file that nobody asked for must not stop the cartridge. */
    private @Nullable Dll readable(Path dll) {
        try {
            return ModuleFiles.open(dll);
        } catch (ModuleException e) {
            warnings.accept(e.getMessage() + "; it is left out");
            return null;
        }
    }

    /** A built module comes before its source, and a source before the x86 DLL that it is a port of. */
    private ResolvedModule choose(@Nullable Path built, @Nullable Path source) throws ModuleException {
        Path file = Objects.requireNonNullElse(built, source);
        Dll contents = ModuleFiles.open(file);
        if (contents instanceof Dll.X86 x86) {
            ResolvedModule other = source != null ? choose(source, null) : standIn(file, x86);
            if (other == null) {
                throw ModuleFiles.notJava(file, x86);
            }
            return other;
        }
        if (built != null && source != null && isStale(built, source)) {
            warnings.accept(source.getFileName() + " is newer than " + built.getFileName()
                    + ", which is what runs; build it again, or delete it");
        }
        CRC32 crc = new CRC32();
        crc.update(ModuleFiles.read(file));
        return new ResolvedModule(((Dll.Java) contents).module(), file, (int) crc.getValue());
    }

    private static boolean isStale(Path built, Path source) {
        try {
            return Files.getLastModifiedTime(source).toMillis()
                            - Files.getLastModifiedTime(built).toMillis()
                    > COPYING_MILLIS;
        } catch (IOException e) {
            return false;
        }
    }

    private @Nullable ResolvedModule standIn(Path file, Dll.X86 dll) throws ModuleException {
        ResolvedModule stocked = dll.isFromDiv() ? stocked(ModuleImage.nameOf(file.toString())) : null;
        if (stocked != null) {
            warnings.accept(file.getFileName() + " is an x86 DLL from DIV; the stock module " + stocked.name()
                    + " stands in for it");
        }
        return stocked;
    }

    private @Nullable ResolvedModule stocked(String name) throws ModuleException {
        for (StockModule module : stock) {
            if (module.name().equals(name)) {
                return new ResolvedModule(module.image(), null, 0);
            }
        }
        return null;
    }

    /** The file that the user named on the command line; a bare name is never one. */
    private static @Nullable Path hostFile(String nameOrFile) {
        try {
            Path file = Path.of(nameOrFile);
            return nameOrFile.contains(".") && Files.isRegularFile(file) ? file : null;
        } catch (InvalidPathException e) {
            return null;
        }
    }

    private static @Nullable Path named(List<Path> files, String name, String extension) {
        for (Path file : files) {
            if (ModuleFiles.hasExtension(file, extension)
                    && ModuleImage.nameOf(file.toString()).equals(name)) {
                return file;
            }
        }
        return null;
    }
}
