package trece.app.storage.cart;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.app.storage.cart.Manifest.Property;
import trece.vga.format.FormatException;
import trece.vga.format.PngFile;

/** Packs a cartridge's files into a {@code .cart}, except hidden files, tests and test reports. */
public final class CartPacker {
    private static final List<String> EXCLUDED_EXTENSIONS =
            List.of(CartridgeFiles.PACKED_EXTENSION, ".expect", ".replay", ".frames", ".state");
    private static final String REPORTS = "trece-report";

    /** The folder in the cart for files from outside the cartridge's folder. */
    private static final String EXTRAS = "trece-extras/";

    private final CartridgeFiles cart;
    private final Path target;
    private final Consumer<String> warnings;
    private final SortedMap<String, Path> files = new TreeMap<>();
    private final List<String> roots;
    private Manifest manifest;
    private long bytes;

    public CartPacker(CartridgeFiles cart, Path target, Consumer<String> warnings) {
        this.cart = cart;
        this.target = target;
        this.warnings = warnings;
        manifest =
                cart.manifest().with(Property.TITLE, cart.title()).with(Property.PROGRAM, nameInCart(cart.program()));
        roots = new ArrayList<>(manifest.names(Property.ROOTS));
        addFolder(cart.folder(), cart.folder(), "");
        files.keySet().removeIf(Manifest.FILE_NAME::equalsIgnoreCase);
        add(manifest.get(Property.PROGRAM), cart.program());
        addDataAbove();
        if (!manifest.get(Property.LABEL).isEmpty() && cart.label().isEmpty()) {
            throw new UserError(cart.location() + ": its label, " + manifest.get(Property.LABEL) + ", is missing");
        }
    }

    /** Adds DIV's data folders above the cartridge as the first root, since they are searched before any other. */
    private void addDataAbove() {
        String root = EXTRAS + "div";
        int before = files.size();
        for (Path folder : ProgramLocator.dataFoldersAbove(cart.folder(), cart.program())) {
            warnings.accept(folder + " is packed too, since the program looks for its files there");
            addFolder(folder, folder, root + "/" + InputFiles.name(folder) + "/");
        }
        if (files.size() > before) {
            roots.add(0, root);
        }
    }

    /** Sets the id, the title, the author or the description. */
    public void setProperty(Property property, String text) {
        manifest = manifest.with(property, text);
    }

    public void setLabel(Path png) {
        try {
            PngFile.read(InputFiles.read(png, CartridgeFiles.MAX_LABEL_BYTES));
        } catch (FormatException e) {
            throw new UserError("cannot use " + png + " as a label: " + e.getMessage(), e);
        }
        manifest = manifest.with(Property.LABEL, addExtra(png));
    }

    public void addRoot(Path folder) {
        String name = EXTRAS + "root-" + (roots.size() + 1);
        int before = files.size();
        addFolder(folder, folder, name + "/");
        if (files.size() > before) {
            roots.add(name);
        }
    }

    /** Stores options in the manifest. A module file from outside the cartridge is added to the cart. */
    public void setOptions(CompatibilityOptions options) {
        List<String> modules = new ArrayList<>();
        for (String module : options.modules()) {
            Optional<Path> own = cart.find(module);
            Path file = InputFiles.path(module);
            modules.add(own.isEmpty() && Files.isRegularFile(file) ? addExtra(file) : module);
        }
        manifest =
                manifest.with(Property.OPTIONS, options.switches()).with(Property.MODULES, String.join(", ", modules));
    }

    /** An id derived from the files and the manifest so far, so that the same files give the same cart anywhere. */
    public String contentId() {
        StringBuilder contents = new StringBuilder(manifest.text());
        files.forEach((name, file) -> contents.append(name + " " + InputFiles.checksum(file) + "\n"));
        return UUID.nameUUIDFromBytes(contents.toString().getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    /** Writes the cart, and returns how many files it holds. */
    public int write() {
        CartArchive.write(target, manifest.with(Property.ROOTS, String.join(", ", roots)), files);
        return files.size() + 1;
    }

    private String addExtra(Path file) {
        String own = nameInCart(file);
        if (files.containsKey(own)) {
            return own;
        }
        add(EXTRAS + InputFiles.name(file), file);
        return EXTRAS + InputFiles.name(file);
    }

    private String nameInCart(Path file) {
        if (!file.getFileSystem().equals(cart.folder().getFileSystem())) {
            return "";
        }
        return InputFiles.relativeName(
                cart.folder().toAbsolutePath().normalize(),
                file.toAbsolutePath().normalize());
    }

    private void addFolder(Path top, Path folder, String prefix) {
        for (Path entry : InputFiles.list(folder)) {
            String name = InputFiles.name(entry);
            if (name.startsWith(".")
                    || name.equals(REPORTS)
                    || EXCLUDED_EXTENSIONS.stream().anyMatch(extension -> InputFiles.hasExtension(entry, extension))) {
                continue;
            }
            if (!InputFiles.isSafeRelativePath(name) || (Files.isSymbolicLink(entry) && !isLinkWithin(top, entry))) {
                warnings.accept(entry + " is left out: it is a link out of the folder, or its name is not portable");
            } else if (Files.isDirectory(entry)) {
                addFolder(top, entry, prefix + name + "/");
            } else if (Files.isRegularFile(entry)) {
                add(prefix + name, entry);
            }
        }
    }

    /**
     * Whether a link stays inside {@code top} and does not lead to one of its own ancestors, which would be a cycle.
     */
    private static boolean isLinkWithin(Path top, Path link) {
        try {
            Path real = link.toRealPath();
            return real.startsWith(top.toRealPath())
                    && !InputFiles.folderOf(link).toRealPath().startsWith(real);
        } catch (IOException brokenLink) {
            return false;
        }
    }

    private void add(String name, Path file) {
        try {
            bytes += files.put(name, file) == null ? Files.size(file) : 0;
        } catch (IOException e) {
            throw UserError.reading(file, e);
        }
        CartArchive.checkName(target, name);
        CartArchive.checkLimits(target, files.size() + 1, bytes);
    }
}
