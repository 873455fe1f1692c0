package trece.app.storage.cart;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import trece.app.io.InputFiles;
import trece.app.io.Log;
import trece.app.io.TempFolder;
import trece.app.io.UserError;
import trece.app.storage.archive.ArchiveFileSystem;
import trece.app.storage.archive.InstallerArchive;
import trece.app.storage.archive.ZipArchive;
import trece.app.storage.cart.Manifest.Property;
import trece.app.storage.cart.ProgramTieBreaker.Candidate;
import trece.vm.compiler.exe.ExecutableHeader;
import trece.vm.core.files.AtomicFile;

/**
 * Finds the program in whatever a user names. Containers may nest: a zip may hold an installer, whose files hold the
 * game. Each is opened in turn and stays open until the cartridge is closed.
 */
final class CartridgeOpener implements AutoCloseable {
    static final String ZIP_EXTENSION = ".zip";

    /** An installer in a zip. */
    private static final int MAX_NESTED_ARCHIVES = 2;

    private final String location;
    private final List<FileSystem> archives = new ArrayList<>();
    private final ProgramTieBreaker chooser;
    private @Nullable TempFolder cartCopy;
    private String chosenProgram = "";

    private interface UsualRules {
        Path find() throws NotAGameException;
    }

    /** @param location what reopens the cartridge from any working directory */
    CartridgeOpener(String location, ProgramTieBreaker chooser) {
        this.location = location;
        this.chooser = chooser;
    }

    CartridgeOpener(String location) {
        this(location, ProgramTieBreaker.NONE);
    }

    String chosenProgram() {
        return chosenProgram;
    }

    /** The path itself if it exists, or else the zip that it leads into, as {@code games.zip/ONE/GAME.EXE} does. */
    static Optional<Path> existingFile(Path path) {
        Path file = path;
        while (file != null && !Files.exists(file)) {
            file = file.getParent();
        }
        boolean found = file != null
                && (file.equals(path) || (InputFiles.hasExtension(file, ZIP_EXTENSION) && Files.isRegularFile(file)));
        return found ? Optional.ofNullable(file) : Optional.empty();
    }

    /** Opens a path for which there is an {@link #existingFile}. Messages call it {@code displayName}. */
    CartridgeFiles open(Path path, String displayName) {
        try {
            return ofPath(path, displayName);
        } catch (NotAGameException refusal) {
            return refused(path, refusal);
        } catch (OutOfMemoryError e) {
            // The JDK reads a zip's whole directory before anything can check its size.
            return refused(path, new NotAGameException(path + ": error: it is too large for the memory that Java has"));
        } catch (UserError e) {
            close();
            throw e;
        }
    }

    private CartridgeFiles refused(Path path, NotAGameException refusal) {
        close();
        return new CartridgeFiles(location, InputFiles.folderOf(path), path, Manifest.EMPTY, this, refusal);
    }

    private CartridgeFiles ofPath(Path path, String displayName) throws NotAGameException {
        Path file = existingFile(path).orElseThrow(() -> new UserError(path + ": no such file or folder"));
        if (!file.equals(path)) {
            Path inside = ProgramLocator.resolveInside(openZip(file), InputFiles.relativeName(file, path))
                    .orElseThrow(() -> new UserError(path + ": no such file or folder"));
            return Files.isDirectory(inside) ? ofZippedFolder(inside) : ofFile(inside);
        } else if (Files.isDirectory(path)) {
            return ofFolder(path, displayName);
        } else if (InputFiles.hasExtension(path, CartridgeFiles.PACKED_EXTENSION)) {
            cartCopy = TempFolder.create();
            FileSystem cart = CartArchive.open(path, cartCopy.path());
            archives.add(cart);
            return ofFolder(cart.getPath("/"), displayName);
        }
        return ofFile(path);
    }

    private CartridgeFiles ofFolder(Path folder, String displayName) throws NotAGameException {
        Manifest manifest = manifestOf(folder, displayName);
        List<String> named = manifest.names(Property.PROGRAM);
        Path program = named.isEmpty()
                ? findProgram(folder, () -> ProgramPrecedence.inFolder(folder, displayName))
                : ProgramLocator.resolveInside(folder, named.get(0))
                        .orElseThrow(
                                () -> new UserError(displayName + ": its program, " + named.get(0) + ", is missing"));
        return chosenProgram.isEmpty() || !manifest.equals(Manifest.EMPTY)
                ? ofProgram(folder, program, manifest)
                : ofFile(program);
    }

    /** Where the usual rules find no single program, the chooser may pick one from any depth. */
    private Path findProgram(Path folder, UsualRules rules) throws NotAGameException {
        try {
            return rules.find();
        } catch (NotAGameException | UserError e) {
            List<Candidate> candidates =
                    chooser.equals(ProgramTieBreaker.NONE) ? List.of() : ProgramSearch.candidatesIn(folder);
            Optional<Candidate> chosen = candidates.isEmpty() ? Optional.empty() : chooser.choose(candidates);
            if (chosen.isEmpty()) {
                throw e;
            }
            chosenProgram = chosen.get().name();
            return folder.resolve(chosenProgram);
        }
    }

    /** Looks past a single folder at the top, and then at any depth unless a manifest says where the program is. */
    private CartridgeFiles ofZippedFolder(Path start) throws NotAGameException {
        Path top = start;
        for (List<Path> entries = InputFiles.list(top);
                entries.size() == 1 && Files.isDirectory(entries.get(0));
                entries = InputFiles.list(top)) {
            top = entries.get(0);
        }
        Path folder = top;
        return manifestOf(folder, folder.toString()).names(Property.PROGRAM).isEmpty()
                ? ofFile(findProgram(folder, () -> ProgramPrecedence.atAnyDepth(folder)))
                : ofFolder(folder, folder.toString());
    }

    /** A program uses its folder's manifest, unless the manifest names another program. */
    private CartridgeFiles ofFile(Path file) throws NotAGameException {
        Path folder = ProgramLocator.cartridgeFolderOf(file);
        Manifest manifest = manifestOf(folder, folder.toString());
        String name = InputFiles.relativeName(
                folder.toAbsolutePath().normalize(), file.toAbsolutePath().normalize());
        for (String named : manifest.names(Property.PROGRAM)) {
            if (!named.equalsIgnoreCase(name)) {
                manifest = Manifest.EMPTY;
            }
        }
        return ofProgram(folder, file, manifest);
    }

    /** Tells by its first bytes whether a file is a program, a container of one, or something else. */
    private CartridgeFiles ofProgram(Path folder, Path file, Manifest manifest) throws NotAGameException {
        // A pipe can be read only once.
        byte[] start = Files.isRegularFile(file) ? ProgramPrecedence.startOf(file) : new byte[0];
        Optional<String> foreign =
                ExecutableHeader.find(start) == null ? ForeignFiles.identify(start) : Optional.empty();
        boolean isOnDisk = file.getFileSystem().equals(FileSystems.getDefault());
        boolean isZip =
                ZipArchive.startsZip(start) || (foreign.isEmpty() && InputFiles.hasExtension(file, ZIP_EXTENSION));
        if (InputFiles.hasExtension(file, InstallerArchive.EXTENSION) && archives.size() < MAX_NESTED_ARCHIVES) {
            return ofInstaller(file);
        } else if (isOnDisk && isZip) {
            return ofZippedFolder(openZip(file));
        } else if (foreign.isPresent() && InputFiles.hasExtension(file, ProgramPrecedence.COMPILED_EXTENSION)) {
            Optional<Path> volume = ProgramPrecedence.installerIn(InputFiles.folderOf(file));
            if (volume.isPresent() && archives.size() < MAX_NESTED_ARCHIVES) {
                return ofInstaller(volume.get());
            } else if (isOnDisk && isSelfExtractingZip(file)) {
                return ofZippedFolder(archives.get(archives.size() - 1).getPath("/"));
            }
        }
        if (foreign.isPresent()) {
            throw new NotAGameException(ForeignFiles.message(file.toString(), foreign.get()));
        }
        return new CartridgeFiles(location, folder, file, manifest, this, null);
    }

    /** The other volumes lie beside the first, or anywhere in the same zip. */
    private CartridgeFiles ofInstaller(Path volume) throws NotAGameException {
        List<Path> others = new ArrayList<>(InputFiles.list(InputFiles.folderOf(volume)));
        if (volume.getFileSystem() instanceof ArchiveFileSystem zip) {
            others.addAll(ProgramPrecedence.filesAtAnyDepth(zip.root()));
        }
        try {
            Path root = keep(InstallerArchive.open(volume, others));
            return ofFolder(root, root.toString());
        } catch (IOException e) {
            throw new NotAGameException(volume + ": error: this installer cannot be used: " + AtomicFile.cause(e));
        }
    }

    private Path openZip(Path file) throws NotAGameException {
        try {
            return keep(ZipArchive.open(file));
        } catch (ZipException e) {
            throw new NotAGameException(
                    file + ": error: this zip is damaged or cut short, or needs another program to unpack: "
                            + e.getMessage());
        } catch (IOException e) {
            throw new NotAGameException(file + ": error: this zip cannot be used: " + AtomicFile.cause(e));
        }
    }

    private boolean isSelfExtractingZip(Path file) {
        try {
            keep(ZipArchive.open(file));
            return true;
        } catch (IOException plainProgram) {
            return false;
        }
    }

    private Path keep(ArchiveFileSystem archive) {
        archives.add(archive);
        return archive.root();
    }

    private static Manifest manifestOf(Path folder, String displayName) {
        Optional<Path> file = InputFiles.find(folder, Manifest.FILE_NAME);
        return file.isEmpty()
                ? Manifest.EMPTY
                : Manifest.read(
                        file.get(),
                        Path.of(displayName, InputFiles.name(file.get())).toString());
    }

    @Override
    public void close() {
        for (FileSystem archive : archives) {
            try {
                archive.close();
            } catch (IOException e) {
                Log.debug("Cannot close {}: {}", location, e.getMessage());
            }
        }
        if (cartCopy != null) {
            cartCopy.close();
        }
    }
}
