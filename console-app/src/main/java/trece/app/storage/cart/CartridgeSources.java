package trece.app.storage.cart;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.vm.compiler.source.IncludeResolver;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.syntax.Lexer;

/**
 * Reads a cartridge's program and the files that it includes. An included name is relative to the including file, or
 * else to the program, or else to a root. It never leads out of the cartridge's folder and its roots, because a compile
 * error quotes the file, and because a packed cart must hold every source.
 */
public final class CartridgeSources implements IncludeResolver {
    private final CartridgeFiles cart;
    private final List<Path> roots;
    private final @Nullable Function<Path, Optional<String>> unsaved;

    /** Each file that has been read, by its name in messages. */
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    /** A file, and the cartridge's folder or the root that it is in. */
    private record Entry(Path top, Path file) {}

    public CartridgeSources(CartridgeFiles cart, List<Path> roots) {
        this(cart, roots, null);
    }

    /** {@code unsaved} gives the text of a file that is open in an editor. */
    public CartridgeSources(CartridgeFiles cart, List<Path> roots, @Nullable Function<Path, Optional<String>> unsaved) {
        this.cart = cart;
        this.roots = roots;
        this.unsaved = unsaved;
        entries.put(cart.programName(), new Entry(cart.folder(), cart.program()));
    }

    /** Whether a file is meant to be included, as it does not start like a program. An unreadable one is not. */
    public static boolean isIncludeFile(Path file) {
        try {
            return !Lexer.startsProgram(SourceFile.of("", ProgramPrecedence.startOf(file)));
        } catch (NotAGameException | UserError unreadable) {
            return false;
        }
    }

    public SourceFile program() {
        return read(cart.programName(), new Entry(cart.folder(), cart.program()));
    }

    /** The path of a file that this object has read. */
    public Path pathOf(SourceFile source) {
        return Objects.requireNonNull(entries.get(source.name())).file();
    }

    /** The program and every file that it has included. */
    public List<Path> paths() {
        return entries.values().stream().map(Entry::file).toList();
    }

    @Override
    public SourceFile read(String name, SourceFile from) throws Unreadable {
        String path = name.replace('\\', '/');
        if (path.startsWith("/") || path.contains(":")) {
            throw new Unreadable("write its name relative to this file");
        }
        Entry includer = Objects.requireNonNull(entries.get(from.name()));
        try {
            Entry found = find(includer.top(), folderOf(includer) + path)
                    .or(() -> find(cart.folder(), folderOf(new Entry(cart.folder(), cart.program())) + path))
                    .or(() -> roots.stream()
                            .flatMap(root -> find(root, path).stream())
                            .findFirst())
                    .orElseThrow(
                            () -> new Unreadable(
                                    normalise(folderOf(includer) + path).isPresent()
                                            ? "there is no such file in the cartridge's folder"
                                            : "it is outside the cartridge's folder; move it in, or name its folder with --root"));
            return read(nameOf(found), found);
        } catch (UserError e) {
            throw new Unreadable(String.valueOf(e.getMessage()));
        }
    }

    private SourceFile read(String name, Entry entry) {
        entries.putIfAbsent(name, entry);
        Optional<String> text = unsaved == null ? Optional.empty() : unsaved.apply(entry.file());
        return text.isPresent()
                ? SourceFile.of(name, text.get())
                : SourceFile.of(name, InputFiles.read(entry.file(), SourceFile.MAX_BYTES));
    }

    /** A file that is reached by two routes keeps its first name. */
    private String nameOf(Entry entry) {
        Path file = entry.file().toAbsolutePath().normalize();
        for (Map.Entry<String, Entry> known : entries.entrySet()) {
            if (known.getValue().file().toAbsolutePath().normalize().equals(file)) {
                return known.getKey();
            }
        }
        return cart.displayName(entry.file());
    }

    /** The file's folder relative to its top folder, ending in a slash. */
    private static String folderOf(Entry entry) {
        Path folder = InputFiles.folderOf(entry.file().toAbsolutePath().normalize());
        return InputFiles.relativeName(entry.top().toAbsolutePath().normalize(), folder) + "/";
    }

    private static Optional<Entry> find(Path top, String path) {
        return normalise(path)
                .flatMap(name -> ProgramLocator.resolveInside(top, name))
                .filter(Files::isRegularFile)
                .map(file -> new Entry(top, file));
    }

    /** Removes {@code .} and {@code ..} from a relative path. Empty if it leads above its starting folder. */
    private static Optional<String> normalise(String path) {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : path.split("/", -1)) {
            if (part.equals("..")) {
                if (parts.pollLast() == null) {
                    return Optional.empty();
                }
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return Optional.of(String.join("/", parts));
    }
}
