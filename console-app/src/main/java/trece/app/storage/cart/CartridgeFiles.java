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
import trece.app.io.UserError;
import trece.app.storage.archive.ArchiveFileSystem;
import trece.app.storage.cart.Manifest.Property;
import trece.roms.BundledCartridge;

/** A cartridge's files, whether the user named a program, a folder, a zip, an installer, a packed cart or a bundled cartridge. */
public final class CartridgeFiles implements AutoCloseable {
    public static final String PROGRAM_EXTENSION = ".prg";
    public static final String PACKED_EXTENSION = ".cart";

    static final int MAX_LABEL_BYTES = 4 * InputFiles.MEGABYTE;

    private static final int MAX_SAVE_NAME = 80;

    private final String location;
    private final Path folder;
    private final Path program;
    private final Manifest manifest;
    private final CartridgeOpener containers;

    /** Why there is no program. It is reported on reading the program, so that a transcript can record it. */
    private final @Nullable NotAGameException refusal;

    CartridgeFiles(
            String location,
            Path folder,
            Path program,
            Manifest manifest,
            CartridgeOpener containers,
            @Nullable NotAGameException refusal) {
        this.location = location;
        this.folder = folder;
        this.program = program;
        this.manifest = manifest;
        this.containers = containers;
        this.refusal = refusal;
    }

    /** Opens a path or, where no file has that name, a bundled cartridge. */
    public static CartridgeFiles open(String name) {
        return open(name, ProgramTieBreaker.NONE);
    }

    public static CartridgeFiles open(String name, ProgramTieBreaker chooser) {
        Path path = InputFiles.path(name);
        if (CartridgeOpener.existingFile(path).isPresent()) {
            return new CartridgeOpener(path.toAbsolutePath().normalize().toString(), chooser)
                    .open(path, path.toString());
        }
        BundledCartridge bundled = BundledCartridge.named(name)
                .orElseThrow(() -> new UserError(name + ": no such file or folder, and the bundled cartridges are "
                        + String.join(", ", bundledNames())));
        return new CartridgeOpener(bundled.name()).open(bundled.folder(), bundled.name());
    }

    public static CartridgeFiles open(Path path) {
        return new CartridgeOpener(path.toAbsolutePath().normalize().toString()).open(path, path.toString());
    }

    /** A program on its own, which need not exist: an editor may not have saved it yet. */
    public static CartridgeFiles withoutManifest(Path program) {
        String location = program.toAbsolutePath().normalize().toString();
        return new CartridgeFiles(
                location, InputFiles.folderOf(program), program, Manifest.EMPTY, new CartridgeOpener(location), null);
    }

    /** Whether {@link #open(String)} would find anything by this name. */
    public static boolean exists(String name) {
        return new File(name).exists() || BundledCartridge.named(name).isPresent();
    }

    public static List<String> bundledNames() {
        return BundledCartridge.all().stream().map(BundledCartridge::name).toList();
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

    /** The name of the program that a {@link ProgramTieBreaker} picked; empty if the usual rules found it. */
    public String chosenProgram() {
        return containers.chosenProgram();
    }

    /** False if {@link #readProgram} will refuse it as no DIV game. */
    public boolean isGame() {
        return refusal == null;
    }

    /** The file that was opened: the {@link #location}, or the zip that it leads into. */
    public Path file() {
        return CartridgeOpener.existingFile(Path.of(location)).orElse(Path.of(location));
    }

    public byte[] readProgram(int maxBytes) throws NotAGameException {
        if (refusal != null) {
            throw refusal;
        }
        try {
            return InputFiles.read(program, maxBytes);
        } catch (UserError damaged) {
            if (isDownload()) {
                throw new NotAGameException(String.valueOf(damaged.getMessage()));
            }
            throw damaged;
        }
    }

    /** The program's name in messages: its path, which may lead into a zip, or its name within a packed cart. */
    public String programName() {
        return displayName(program);
    }

    String displayName(Path file) {
        return isPacked() && !isDownload() && file.startsWith(folder)
                ? InputFiles.relativeName(folder, file)
                : file.toString();
    }

    /** Whether the files are in an archive, and so read-only. */
    public boolean isPacked() {
        return !folder.getFileSystem().equals(Path.of("").getFileSystem());
    }

    public boolean isBundled() {
        return BundledCartridge.named(location).isPresent();
    }

    /** Whether the files are in a zip or an installer. */
    private boolean isDownload() {
        return folder.getFileSystem() instanceof ArchiveFileSystem;
    }

    /** The program's name in lower case, without its extension. */
    public String name() {
        return InputFiles.stem(program).toLowerCase(Locale.ROOT);
    }

    /** The name that release 1.0 gave its save folder, from its title or from the names of its folder and program. */
    public String legacySaveName() {
        String folderName = isPacked() && !isDownload() ? name() : ProgramPrecedence.nameOf(folder);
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
        containers.close();
    }
}
