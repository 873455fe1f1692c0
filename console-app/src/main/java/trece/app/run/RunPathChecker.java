package trece.app.run;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trece.app.io.InputFiles;
import trece.app.io.OutputPathChecker;
import trece.app.io.UserError;
import trece.app.run.RunRequest.FileAtFrame;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.Manifest;

/** Sees that a run can write what it is asked to, and that this would destroy nothing that it reads. */
final class RunPathChecker {
    /** A state may take the place of the one that was loaded, as a saved game does. */
    private static final String STATE = "a state";

    private RunPathChecker() {}

    static void check(CartridgeFiles cart, RunRequest request) {
        Map<RunFlag, List<Path>> outputs = outputs(request);
        if (outputs.isEmpty()) {
            return;
        }
        OutputPathChecker destinations = new OutputPathChecker();
        destinations.keep(Path.of(cart.location()), "the cartridge");
        destinations.keep(cart.program(), "the program");
        cart.find(Manifest.FILE_NAME).ifPresent(file -> destinations.keep(file, "the manifest"));
        request.path(RunFlag.REPLAY).ifPresent(file -> destinations.keep(file, roleOf(RunFlag.REPLAY)));
        request.path(RunFlag.LOAD_STATE).ifPresent(file -> destinations.keep(file, STATE));
        request.values(RunFlag.MODULE).forEach(module -> destinations.keep(InputFiles.path(module), "a module"));
        outputs.forEach((flag, files) -> files.forEach(file -> destinations.claim(file, roleOf(flag))));
    }

    private static Map<RunFlag, List<Path>> outputs(RunRequest request) {
        Map<RunFlag, List<Path>> outputs = new LinkedHashMap<>();
        for (RunFlag flag : List.of(RunFlag.RECORD, RunFlag.TRANSCRIPT, RunFlag.WAV, RunFlag.GIF)) {
            boolean dash = request.values(flag).contains(TranscriptOutput.STANDARD_OUTPUT);
            if (dash && flag != RunFlag.TRANSCRIPT) {
                throw new UserError(flag.spelling() + " takes a file: only a transcript goes to standard output");
            }
            if (request.has(flag) && !dash) {
                outputs.put(flag, List.of(request.path(flag).orElseThrow()));
            }
        }
        for (RunFlag flag : List.of(RunFlag.SHOT, RunFlag.SAVE_STATE)) {
            if (request.has(flag)) {
                outputs.put(
                        flag,
                        request.filesAtFrames(flag).stream()
                                .map(FileAtFrame::file)
                                .toList());
            }
        }
        return outputs;
    }

    private static String roleOf(RunFlag flag) {
        return flag == RunFlag.SAVE_STATE ? STATE : "the file of " + flag.spelling();
    }
}
