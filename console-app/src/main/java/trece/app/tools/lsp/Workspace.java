package trece.app.tools.lsp;

import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CartridgeFiles;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.syntax.Lexer;

/** The documents that are open, and the programs that they belong to. Not thread-safe. */
final class Workspace {
    /** How many folders above an included file are searched for the program that includes it. */
    private static final int MAX_FOLDERS_UP = 4;

    private final RunRequest options;
    private final Map<Path, OpenDocument> open = new LinkedHashMap<>();
    private final Map<Path, ProgramSession> programs = new HashMap<>();

    /** The program that each included file was last found in. */
    private final Map<Path, Path> includers = new HashMap<>();

    private record OpenDocument(String uri, String text) {}

    Workspace(RunRequest options) {
        this.options = options;
    }

    void setText(String uri, String text) {
        open.put(pathOf(uri), new OpenDocument(uri, text));
    }

    void close(String uri) {
        open.remove(pathOf(uri));
        includers.remove(pathOf(uri));
        programs.keySet().removeIf(main -> !open.containsKey(main) && !includers.containsValue(main));
    }

    /** Called when any file may have changed, been added or gone, assets included. */
    void forgetAnalyses() {
        programs.values().forEach(ProgramSession::forgetAnalysis);
    }

    List<String> openUris() {
        return open.values().stream().map(OpenDocument::uri).toList();
    }

    /** The text of a file if it is open. */
    Optional<String> textOf(Path file) {
        return Optional.ofNullable(open.get(file.toAbsolutePath().normalize())).map(OpenDocument::text);
    }

    /** The URI of a file, spelt as the client spells it if it is open. */
    String uriOf(Path file) {
        OpenDocument document = open.get(file.toAbsolutePath().normalize());
        return document != null ? document.uri() : file.toUri().toString();
    }

    /** Analyses a document as a part of the program that includes it, or else as a program. */
    AnalysedDocument analyse(String uri) {
        Path file = pathOf(uri);
        Path known = includers.remove(file);
        if (!isProgram(file)) {
            for (Path main : known != null && includes(known, file) ? List.of(known) : programsAround(file)) {
                if (includes(main, file)) {
                    includers.put(file, main);
                    return program(main).document(file).orElseThrow();
                }
            }
        }
        return program(file).document(file).orElseThrow();
    }

    private boolean includes(Path main, Path file) {
        try {
            return program(main).document(file).isPresent();
        } catch (UserError unreadable) {
            return false;
        }
    }

    private ProgramSession program(Path main) {
        return programs.computeIfAbsent(main, key -> new ProgramSession(main, options, this));
    }

    /** The programs that may include a file: the open ones, then those in its folder and the folders above. */
    private List<Path> programsAround(Path file) {
        Set<Path> candidates = new LinkedHashSet<>(open.keySet());
        Path folder = file.getParent();
        for (int up = 0; folder != null && up <= MAX_FOLDERS_UP; up++, folder = folder.getParent()) {
            if (Files.isDirectory(folder) && Files.isReadable(folder)) {
                InputFiles.list(folder).stream()
                        .filter(entry -> InputFiles.hasExtension(entry, CartridgeFiles.PROGRAM_EXTENSION))
                        .forEach(candidates::add);
            }
        }
        return candidates.stream()
                .filter(candidate -> read(candidate)
                        .filter(source -> source.text().toLowerCase(Locale.ROOT).contains("include"))
                        .filter(Lexer::startsProgram)
                        .isPresent())
                .toList();
    }

    private boolean isProgram(Path file) {
        return read(file).filter(Lexer::startsProgram).isPresent();
    }

    private Optional<SourceFile> read(Path file) {
        try {
            return textOf(file)
                    .map(text -> SourceFile.of("", text))
                    .or(() -> Optional.of(file)
                            .filter(Files::isRegularFile)
                            .map(path -> SourceFile.of("", InputFiles.read(path, SourceFile.MAX_BYTES))));
        } catch (UserError unreadable) {
            return Optional.empty();
        }
    }

    /** A document that is no file, such as an untitled one, gets a name of its own in the working folder. */
    private static Path pathOf(String uri) {
        Path path;
        try {
            path = Path.of(URI.create(uri.replace(" ", "%20")));
        } catch (IllegalArgumentException | FileSystemNotFoundException notAFile) {
            path = Path.of("untitled-" + Integer.toHexString(uri.hashCode()) + CartridgeFiles.PROGRAM_EXTENSION);
        }
        return path.toAbsolutePath().normalize();
    }
}
