package trece.app.storage.cart;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trece.app.io.InputFiles;
import trece.app.io.TempFolder;
import trece.app.io.UserError;
import trece.app.storage.cart.Manifest.Property;
import trece.roms.BundledCartridge;

/** A cartridge's files, whether the user named a program, a folder, a packed cart or a bundled cartridge. */
public final class CartridgeFiles implements AutoCloseable {
    public static final String PROGRAM_EXTENSION = ".prg";
    public static final String PACKED_EXTENSION = ".cart";

    static final int MAX_LABEL_BYTES = 4 * InputFiles.MEGABYTE;

    private static final int MAX_SAVE_NAME = 80;

    private final String location;
    private final Path folder;
    private final Path program;
    private final Manifest manifest;
    private final @Nullable TempFolder unpacked;

    private CartridgeFiles(
            String location, Path folder, Path program, Manifest manifest, @Nullable TempFolder unpacked) {
        this.location = location;
        this.folder = folder;
        this.program = program;
        this.manifest = manifest;
        this.unpacked = unpacked;
    }

    /** Opens a path or, where no file has that name, a bundled cartridge. */
    public static CartridgeFiles open(String name) {
        Path path = InputFiles.path(name);
        if (Files.exists(path)) {
            return open(path);
        }
        BundledCartridge bundled = BundledCartridge.named(name)
                .orElseThrow(() -> new UserError(name + ": no such file or folder, and the bundled cartridges are "
                        + String.join(", ", bundledNames())));
        return ofFolder(bundled.name(), bundled.name(), bundled.folder(), null);
    }

    public static CartridgeFiles open(Path path) {
        String location = path.toAbsolutePath().normalize().toString();
        if (!Files.exists(path)) {
            throw new UserError(path + ": no such file or folder");
        }
        if (Files.isDirectory(path)) {
            return ofFolder(location, path.toString(), path, null);
        }
        if (!InputFiles.hasExtension(path, PACKED_EXTENSION)) {
            return ofProgram(location, path);
        }
        TempFolder unpacked = TempFolder.create();
        try {
            CartArchive.unpack(path, unpacked.path());
            return ofFolder(location, path.toString(), unpacked.path(), unpacked);
        } catch (UserError e) {
            unpacked.close();
            throw e;
        }
    }

    /** Whether {@link #open(String)} would find anything by this name. */
    public static boolean exists(String name) {
        return new File(name).exists() || BundledCartridge.named(name).isPresent();
    }

    public static List<String> bundledNames() {
        return BundledCartridge.all().stream().map(BundledCartridge::name).toList();
    }

    private static CartridgeFiles ofFolder(
            String location, String displayName, Path folder, @Nullable TempFolder unpacked) {
        Manifest manifest = manifestOf(folder, displayName);
        List<String> named = manifest.names(Property.PROGRAM);
        Path program = named.isEmpty()
                ? ProgramLocator.onlyProgram(folder, displayName)
                : ProgramLocator.resolveInside(folder, named.get(0))
                        .orElseThrow(
                                () -> new UserError(displayName + ": its program, " + named.get(0) + ", is missing"));
        return new CartridgeFiles(location, folder, program, manifest, unpacked);
    }

    /** A program uses its folder's manifest, unless the manifest names another program. */
    private static CartridgeFiles ofProgram(String location, Path program) {
        Path folder = ProgramLocator.cartridgeFolderOf(program);
        Manifest manifest = manifestOf(folder, folder.toString());
        for (String named : manifest.names(Property.PROGRAM)) {
            if (!named.equalsIgnoreCase(
                    InputFiles.relativeName(folder.toAbsolutePath().normalize(), Path.of(location)))) {
                manifest = Manifest.EMPTY;
            }
        }
        return new CartridgeFiles(location, folder, program, manifest, null);
    }

    private static Manifest manifestOf(Path folder, String displayName) {
        Optional<Path> file = InputFiles.find(folder, Manifest.FILE_NAME);
        return file.isEmpty()
                ? Manifest.EMPTY
                : Manifest.read(
                        file.get(),
                        Path.of(displayName, InputFiles.name(file.get())).toString());
    }

    /** The file or folder of this name in the cartridge. */
    public Optional<Path> find(String name) {
        return ProgramLocator.resolveInside(folder, name);
    }

    /** The argument to {@link #open(String)} that reopens this cartridge from any working directory. */
    public String location() {
        return location;
    }

    /** The cartridge's top folder. */
    public Path folder() {
        return folder;
    }

    public Path program() {
        return program;
    }

    /** The program's name in messages: its path, or its name within the archive. */
    public String programName() {
        return isPacked() ? InputFiles.relativeName(folder, program) : program.toString();
    }

    /** Whether the files are in an archive, and so read-only. */
    public boolean isPacked() {
        return unpacked != null || !folder.getFileSystem().equals(Path.of("").getFileSystem());
    }

    /** The program's name in lower case, without its extension. */
    public String name() {
        return InputFiles.stem(program).toLowerCase(Locale.ROOT);
    }

    /** The name of its save folder: from the title, or else from the names of its folder and its program. */
    public String saveName() {
        String folderName =
                isPacked() ? name() : InputFiles.name(folder.toAbsolutePath().normalize());
        String name = manifest.get(Property.TITLE);
        if (name.isEmpty()) {
            name = folderName.equalsIgnoreCase(name()) ? name() : folderName + " " + name();
        }
        String plain = InputFiles.slug(name);
        return plain.isEmpty() || plain.length() > MAX_SAVE_NAME
                ? "cart-" + Integer.toHexString(name.hashCode())
                : plain;
    }

    public Manifest manifest() {
        return manifest;
    }

    public String title() {
        return manifest.get(Property.TITLE).isEmpty() ? InputFiles.stem(program) : manifest.get(Property.TITLE);
    }

    public String author() {
        return manifest.get(Property.AUTHOR);
    }

    public String description() {
        return manifest.get(Property.DESCRIPTION);
    }

    /** The launcher's picture of the cartridge, as a PNG file. */
    public Optional<byte[]> label() {
        return manifest.names(Property.LABEL).stream()
                .findFirst()
                .flatMap(this::find)
                .map(file -> InputFiles.read(file, MAX_LABEL_BYTES));
    }

    /** The manifest's roots: further folders to search for the cartridge's files. */
    public List<Path> roots() {
        List<Path> roots = new ArrayList<>();
        for (String name : manifest.names(Property.ROOTS)) {
            roots.add(find(name)
                    .filter(Files::isDirectory)
                    .orElseThrow(() -> new UserError(location + ": its root folder " + name + " is missing")));
        }
        return roots;
    }

    @Override
    public void close() {
        if (unpacked != null) {
            unpacked.close();
        }
    }
}
