package trece.app.tools.lsp;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.app.run.RunRequest;
import trece.app.run.SourceChecker;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.Manifest;
import trece.loader.CartridgeModules;
import trece.loader.image.ModuleException;
import trece.loader.source.ModuleFolder;

/**
 * One program and its latest analysis. Each use compares stamps of the files that went into it, because not every
 * client reports changes to files that are not open. Modules are read again only when a module or the manifest changes.
 */
final class ProgramSession {
    private final Path main;
    private final RunRequest options;
    private final Workspace workspace;
    private final Map<Path, Optional<AnalysedDocument>> documents = new HashMap<>();
    private @Nullable SourceChecker checker;
    private SourceChecker.@Nullable Result result;
    private Path cartFolder;
    private List<String> setupStamps = List.of();
    private List<String> sourceStamps = List.of();

    /** Why the manifest or a module could not be used, or empty. */
    private String setupError = "";

    ProgramSession(Path main, RunRequest options, Workspace workspace) {
        this.main = main;
        this.options = options;
        this.workspace = workspace;
        cartFolder = InputFiles.folderOf(main);
    }

    /** A module that could not be read is tried again, since it is not known which files it would come from. */
    void forgetAnalysis() {
        result = null;
        if (checker != null && (!setupError.isEmpty() || checker.hasFailedImports())) {
            checker = null;
        }
    }

    /** A file of this program; empty if the program does not include it. */
    Optional<AnalysedDocument> document(Path file) {
        SourceChecker.Result current = currentResult();
        return documents.computeIfAbsent(
                file,
                key -> current.analysis().source().parts().stream()
                        .filter(part -> current.files()
                                .pathOf(part.file())
                                .toAbsolutePath()
                                .normalize()
                                .equals(file))
                        .findFirst()
                        .map(part -> new AnalysedDocument(current, part, setupError, workspace::uriOf)));
    }

    private SourceChecker.Result currentResult() {
        if (checker == null || !setupStamps.equals(setupStamps(checker))) {
            checker = newChecker();
            result = null;
        }
        if (result == null || !sourceStamps.equals(sourceStamps(result))) {
            result = checker.check(workspace::textOf);
            documents.clear();
            sourceStamps = sourceStamps(result);
            setupStamps = setupStamps(checker);
        }
        return result;
    }

    /** If the manifest or a module is faulty, the source is still analysed, without them. */
    private SourceChecker newChecker() {
        setupError = "";
        try {
            CartridgeFiles cart = Files.exists(main) ? CartridgeFiles.open(main) : CartridgeFiles.withoutManifest(main);
            cartFolder = cart.folder();
            return SourceChecker.of(cart, options);
        } catch (UserError | ModuleException e) {
            setupError = String.valueOf(e.getMessage());
            return SourceChecker.withoutSetup(main);
        }
    }

    private List<String> sourceStamps(SourceChecker.Result checked) {
        return checked.files().paths().stream()
                .map(file -> workspace.textOf(file).orElseGet(() -> stamp(file)))
                .toList();
    }

    private List<String> setupStamps(SourceChecker current) {
        List<Path> files = new ArrayList<>(CartridgeModules.filesIn(InputFiles.folderOf(main)));
        files.add(cartFolder.resolve(Manifest.FILE_NAME));
        current.moduleFiles().forEach(module -> files.addAll(ModuleFolder.filesToWatch(module)));
        return files.stream().map(ProgramSession::stamp).toList();
    }

    private static String stamp(Path file) {
        return file + " " + file.toFile().lastModified() + " " + file.toFile().length();
    }
}
