package trece.app.storage.cart;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import trece.app.io.ExportList;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.app.storage.cart.Manifest.Property;
import trece.loader.image.ModuleException;
import trece.loader.source.ModuleFolder;
import trece.vga.format.FormatException;
import trece.vga.format.PngFile;

/** Packs a cartridge's files into a {@code .cart}, except hidden files, tests, reports, exports and Maven's files. */
public final class CartPacker {
    private static final List<String> EXCLUDED_EXTENSIONS =
            List.of(CartridgeFiles.PACKED_EXTENSION, ".expect", ".replay", ".frames", ".effects", ".state");
    private static final String REPORTS = "trece-report";
    private static final String MAVEN_POM = "pom.xml";

    private final CartridgeFiles cart;
    private final Path target;
    private final Consumer<String> warnings;
    private final SortedMap<String, Path> files = new TreeMap<>();

    /** Each root's name in the manifest, and the prefix of its files' names in the cart. */
    private final Map<String, String> roots = new LinkedHashMap<>();

    /** The real path of each Maven build folder that was left out, and the prefix that it would have in the cart. */
    private final Map<Path, String> buildFolders = new LinkedHashMap<>();

    /** Where the cartridge's own folder is in the cart: "" for the top, else with a final slash. */
    private final String home;

    private Manifest manifest;
    private long bytes;

    public CartPacker(CartridgeFiles cart, List<Path> extraRoots, Path target, Consumer<String> warnings) {
        this.cart = cart;
        this.target = target;
        this.warnings = warnings;
        Path programFolder = CartLayout.realPath(InputFiles.folderOf(cart.program()));
        List<Path> searched = extraRoots.stream()
                .filter(root -> !CartLayout.realPath(root).equals(programFolder))
                .toList();
        List<String> ownRoots = cart.manifest().names(Property.ROOTS);
        CartLayout layout = new CartLayout(cart.folder(), searched, ownRoots.size() + 1);
        home = layout.prefixOf(cart.folder()).orElseThrow();
        manifest =
                cart.manifest().with(Property.TITLE, cart.title()).with(Property.PROGRAM, nameInCart(cart.program()));

        addFolder(cart.folder(), cart.folder(), home);
        add(manifest.get(Property.PROGRAM), cart.program());
        addDataAbove(layout);
        for (int i = 0; i < ownRoots.size(); i++) {
            Path root = cart.roots().get(i);
            nameInBuildFolder(root).ifPresent(name -> addFolder(root, root, name + "/"));
            roots.put(home + ownRoots.get(i), layout.prefixOf(root).orElse(home));
        }
        searched.forEach(root -> addRoot(root, layout.prefixOf(root).orElseThrow()));
        files.keySet().removeIf(Manifest.FILE_NAME::equalsIgnoreCase);
        String label = manifest.get(Property.LABEL);
        if (!label.isEmpty() && cart.label().isEmpty()) {
            throw new UserError(cart.location() + ": its label, " + label + ", is missing");
        }
        manifest = manifest.with(Property.LABEL, label.isEmpty() ? "" : home + label);
    }

    /** Adds DIV's data folders above the cartridge as the first root, unless a root already holds them and the cartridge. */
    private void addDataAbove(CartLayout layout) {
        String root = CartLayout.EXTRAS + "div";
        for (Path folder : ProgramLocator.dataFoldersAbove(cart.folder(), cart.program())) {
            if (layout.prefixOf(InputFiles.folderOf(folder)).isEmpty()) {
                warnings.accept(folder + " is packed too, since the program looks for its files there");
                addFolder(folder, folder, root + "/" + InputFiles.name(folder) + "/");
            }
        }
        roots.put(root, root + "/");
    }

    /** Sets the title, the author or the description. */
    public void setProperty(Property property, String text) {
        manifest = manifest.with(property, text);
    }

    /** Makes sure that the cart holds an included file, even one whose name would otherwise leave it out. */
    public void addSource(Path file) {
        if (files.containsValue(file)) {
            return;
        }
        if (!InputFiles.isSafeRelativePath(nameInCart(file))) {
            throw new UserError("cannot pack " + file + ", which the program includes: give it an ordinary name");
        }
        add(nameInCart(file), file);
    }

    /** Makes sure that the cart holds a module that the game loads, even one in a Maven build folder. */
    public void addModule(Path module) {
        for (Path file : ModuleFolder.filesToWatch(module)) {
            nameInBuildFolder(file).ifPresent(name -> add(name, file));
        }
    }

    private Optional<String> nameInBuildFolder(Path path) {
        Path real = CartLayout.realPath(path);
        return buildFolders.keySet().stream()
                .filter(folder -> real.startsWith(folder) && !real.equals(folder))
                .findFirst()
                .map(folder -> buildFolders.get(folder) + InputFiles.relativeName(folder, real));
    }

    public void setLabel(Path png) {
        try {
            PngFile.read(InputFiles.read(png, CartridgeFiles.MAX_LABEL_BYTES));
        } catch (FormatException e) {
            throw new UserError("cannot use " + png + " as a label: " + e.getMessage(), e);
        }
        manifest = manifest.with(Property.LABEL, addExtra(png));
    }

    private void addRoot(Path folder, String prefix) {
        addFolder(folder, folder, prefix);
        roots.put(prefix.substring(0, prefix.length() - 1), prefix);
    }

    /** An empty root is left out, since a cart holds no empty folder. */
    private List<String> rootsWithFiles() {
        return roots.keySet().stream()
                .filter(root -> files.keySet().stream().anyMatch(name -> name.startsWith(roots.get(root))))
                .toList();
    }

    /** Stores options in the manifest. A module file from outside the cartridge is added to the cart. */
    public void setOptions(CompatibilityOptions options) {
        List<String> modules = new ArrayList<>();
        for (String module : options.modules()) {
            Optional<Path> own = cart.find(module);
            Path file = InputFiles.path(module);
            if (Files.isDirectory(file) && ModuleFolder.hostPath(module) != null) {
                modules.add(addModuleFolder(file));
            } else {
                modules.add(
                        own.isEmpty() && Files.isRegularFile(file)
                                ? addExtra(file).substring(home.length())
                                : module);
            }
        }
        manifest =
                manifest.with(Property.OPTIONS, options.switches()).with(Property.MODULES, String.join(", ", modules));
    }

    /** Puts a DLL beside the program, in place of the sources, classes or jar that it was built from. */
    public void replaceModule(Path source, Path dll) {
        String module = InputFiles.stem(dll);
        List<Path> replaced = ModuleFolder.filesToWatch(source).stream()
                .map(CartLayout::realPath)
                .toList();
        // An x86 DLL of the same name, which the source is a port of, could otherwise be found first.
        files.values()
                .removeIf(file -> replaced.contains(CartLayout.realPath(file))
                        || InputFiles.name(file).equalsIgnoreCase(InputFiles.name(dll)));
        String program = manifest.get(Property.PROGRAM);
        add(program.substring(0, program.lastIndexOf('/') + 1) + InputFiles.name(dll), dll);
        List<String> modules = manifest.names(Property.MODULES).stream()
                .map(name -> ModuleFolder.moduleName(name).equals(module) ? module : name)
                .toList();
        manifest = manifest.with(Property.MODULES, String.join(", ", modules));
    }

    /** Writes the cart, and returns how many files it holds. */
    public int write() {
        PortableNames.warnOfProblems(files, warnings);
        CartArchive.write(target, manifest.with(Property.ROOTS, String.join(", ", rootsWithFiles())), files);
        return files.size() + 1;
    }

    private String addModuleFolder(Path folder) {
        String name = CartLayout.EXTRAS + ModuleFolder.moduleName(folder);
        try {
            ModuleFolder.files(folder).forEach((inFolder, file) -> add(home + name + "/" + inFolder, file));
        } catch (ModuleException e) {
            throw new UserError(String.valueOf(e.getMessage()), e);
        }
        return name;
    }

    private String addExtra(Path file) {
        String own = nameInCart(file);
        if (files.containsKey(own)) {
            return own;
        }
        add(home + CartLayout.EXTRAS + InputFiles.name(file), file);
        return home + CartLayout.EXTRAS + InputFiles.name(file);
    }

    private String nameInCart(Path file) {
        if (!file.getFileSystem().equals(cart.folder().getFileSystem())) {
            return "";
        }
        return home
                + InputFiles.relativeName(
                        cart.folder().toAbsolutePath().normalize(),
                        file.toAbsolutePath().normalize());
    }

    private void addFolder(Path top, Path folder, String prefix) {
        if (InputFiles.name(folder).equals("target") && Files.isRegularFile(folder.resolveSibling(MAVEN_POM))) {
            buildFolders.put(CartLayout.realPath(folder), prefix);
            return;
        }
        Set<String> exports = ExportList.namesIn(folder);
        for (Path entry : InputFiles.list(folder)) {
            String name = InputFiles.name(entry);
            if (name.startsWith(".")
                    || name.equals(REPORTS)
                    || name.equals(MAVEN_POM)
                    || exports.contains(name)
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
