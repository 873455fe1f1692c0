package trece.app.tools.regress;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import trece.app.io.FolderListingCache;
import trece.app.io.InputFiles;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.CartridgeSources;
import trece.app.storage.replay.Replay;
import trece.app.storage.replay.Transcript;

/**
 * Finds tests. {@code NAME.expect} and {@code NAME.CASE.expect} are tests of the cartridge NAME, which is in the same
 * folder or beside the {@code tests} folder that they are in.
 */
public final class TestFinder {
    static final String TESTS_FOLDER = "tests";

    private static final List<String> AUTHORED =
            List.of(CartridgeFiles.PROGRAM_EXTENSION, CartridgeFiles.PACKED_EXTENSION);

    /** Tried only where there is no source or cart of the name. No extension stands for a folder. */
    private static final List<String> DOWNLOADED = List.of(".exe", ".001", ".zip", "");

    private static final String NO_PROGRAM = " is not a test: no program of that name is beside it or its tests folder";

    private final boolean creating;
    private final Consumer<String> warnings;
    private final FolderListingCache listings = new FolderListingCache();

    /** The tests in each folder that has been looked at, by the file name of their cartridge. */
    private final Map<Path, Map<String, List<TestCase>>> testsByCart = new HashMap<>();

    private final Map<Path, TestCase> found = new LinkedHashMap<>();

    private TestFinder(boolean creating, Consumer<String> warnings) {
        this.creating = creating;
        this.warnings = warnings;
    }

    /** With {@code creating}, a replay that has no transcript is a test too, and so is a program that has no test. */
    public static List<TestCase> find(List<Path> paths, boolean creating) {
        return find(paths, creating, warning -> {});
    }

    /** Also warns of files that look like tests and will not be run. */
    public static List<TestCase> find(List<Path> paths, boolean creating, Consumer<String> warnings) {
        TestFinder finder = new TestFinder(creating, warnings);
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                finder.search(path);
            } else if (Files.exists(path)) {
                finder.addTestsOf(path);
            } else {
                throw new UserError(path + ": no such file or folder");
            }
        }
        return TestNameDeduplicator.makeUnique(finder.found.values());
    }

    private void search(Path folder) {
        List<Path> entries = listings.list(folder).stream()
                .filter(entry -> !InputFiles.name(entry).startsWith("."))
                .toList();
        testsIn(folder).forEach(this::add);
        for (Path entry : entries) {
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                search(entry);
            } else if (creating
                    && InputFiles.hasExtension(entry, CartridgeFiles.PROGRAM_EXTENSION)
                    && !CartridgeSources.isIncludeFile(entry)) {
                addTestsOf(entry);
            } else {
                warnIfNotRun(entry);
            }
        }
    }

    private void warnIfNotRun(Path file) {
        if (InputFiles.hasExtension(file, Transcript.EXTENSION) && testOf(file).isEmpty()) {
            warnings.accept(file + NO_PROGRAM);
        } else if (!creating
                && InputFiles.hasExtension(file, Replay.EXTENSION)
                && testOf(file).filter(test -> !Files.exists(test.transcript())).isPresent()) {
            warnings.accept(file + " has no transcript: write one with trece test " + Terminal.quoted(file)
                    + " --update" + (statesItsLength(file) ? "" : " --frames N"));
        }
    }

    /** A recording does, and a replay that was written by hand may not. */
    private static boolean statesItsLength(Path replay) {
        try {
            return Replay.read(replay).frames().isPresent();
        } catch (UserError reportedWhenItRuns) {
            return false;
        }
    }

    private void addTestsOf(Path file) {
        if (InputFiles.hasExtension(file, Transcript.EXTENSION) || InputFiles.hasExtension(file, Replay.EXTENSION)) {
            add(testOf(file).orElseThrow(() -> new UserError(file + NO_PROGRAM)));
            return;
        }
        Path folder = InputFiles.folderOf(file);
        List<TestCase> nearby = new ArrayList<>(testsOf(file, folder));
        listings.find(folder, TESTS_FOLDER)
                .filter(Files::isDirectory)
                .ifPresent(tests -> nearby.addAll(testsOf(file, tests)));
        if (nearby.isEmpty()) {
            TestCase first = test(file, file.toString());
            if (!creating) {
                throw new UserError(file + " has no test: write " + first.transcript() + " with --update --frames N");
            }
            nearby.add(first);
        }
        nearby.forEach(this::add);
    }

    private List<TestCase> testsOf(Path cart, Path folder) {
        return testsByCart
                .computeIfAbsent(
                        folder,
                        unused -> testsIn(folder).stream()
                                .collect(Collectors.groupingBy(test -> InputFiles.name(Path.of(test.cart())))))
                .getOrDefault(InputFiles.name(cart), List.of());
    }

    private List<TestCase> testsIn(Path folder) {
        return listings.list(folder).stream()
                .filter(file -> InputFiles.hasExtension(file, Transcript.EXTENSION)
                        || (creating && InputFiles.hasExtension(file, Replay.EXTENSION)))
                .flatMap(file -> testOf(file).stream())
                .toList();
    }

    private Optional<TestCase> testOf(Path file) {
        Path folder = InputFiles.folderOf(file);
        String stem = InputFiles.stem(file);
        boolean inTests = InputFiles.name(folder.toAbsolutePath().normalize()).equalsIgnoreCase(TESTS_FOLDER);
        List<Path> places = inTests ? List.of(folder, folder.resolve("..").normalize()) : List.of(folder);
        Optional<String> cart = cartIn(places, stem, AUTHORED)
                .or(() -> inTests ? bundled(stem) : Optional.empty())
                .or(() -> cartIn(places, stem, DOWNLOADED));
        return cart.map(name -> test(file, name));
    }

    /** The cartridge with the longest name that a test's name starts with. */
    private Optional<String> cartIn(List<Path> folders, String test, List<String> extensions) {
        for (Path folder : folders) {
            for (int end = test.length(); end > 0; end = test.lastIndexOf('.', end - 1)) {
                for (String extension : extensions) {
                    Optional<Path> cart = listings.find(folder, test.substring(0, end) + extension)
                            .filter(path -> !extension.isEmpty() || Files.isDirectory(path));
                    if (cart.isPresent()) {
                        return cart.map(Path::toString);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<String> bundled(String test) {
        return CartridgeFiles.bundledNames().stream()
                .filter(name -> test.toLowerCase(Locale.ROOT).startsWith(name + "."))
                .findFirst();
    }

    private TestCase test(Path file, String cart) {
        Path folder = InputFiles.folderOf(file);
        String stem = InputFiles.stem(file);

        Path home = folder.toAbsolutePath().normalize();
        home = InputFiles.name(home).equalsIgnoreCase(TESTS_FOLDER) ? InputFiles.folderOf(home) : home;
        return TestCase.named(InputFiles.name(home) + "/" + stem, cart, file, listings);
    }

    private void add(TestCase test) {
        found.putIfAbsent(test.transcript().toAbsolutePath().normalize(), test);
    }
}
