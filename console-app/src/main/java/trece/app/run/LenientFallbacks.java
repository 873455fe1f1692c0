package trece.app.run;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import trece.app.io.InputFiles;
import trece.app.io.Log;
import trece.app.io.UserError;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.ProgramTieBreaker;
import trece.app.storage.cart.ProgramTieBreaker.Candidate;
import trece.app.storage.replay.Replay;
import trece.app.storage.state.StateFile;
import trece.vm.core.fault.DivError;
import trece.vm.core.files.MissingFileMessage;
import trece.vm.core.state.Snapshot;
import trece.vm.core.state.StateException;
import trece.vm.host.RuntimeFault;

/**
 * What {@code --lenient} does to start a game that would otherwise stop with an error: it picks a program, retries with
 * {@code --div1}, and goes on without a missing sound. A recording holds each decision as an ordinary option or event.
 * A state also holds that its run was lenient, because decisions may still lie ahead.
 */
public final class LenientFallbacks {
    /** The state section that marks a lenient run. It is empty. */
    private static final String SECTION = "lenient";

    /** The state section with the name of the program that was chosen, in UTF-8. */
    private static final String PROGRAM_SECTION = "program";

    private static final Set<Integer> MEDIA_ERRORS = Set.of(
            DivError.SOUND_NOT_LOADED.number(), DivError.SONG_NOT_LOADED.number(), DivError.ANIMATION_MISSING.number());

    private LenientFallbacks() {}

    /** Opens a request's cartridge. Where there are several programs, a lenient run takes the best guess. */
    public static CartridgeFiles openCartridge(RunRequest request) {
        return openCartridge(request, ProgramTieBreaker.BEST_GUESS);
    }

    /** {@code chooser} is asked only in a lenient run, and only if its replay and its state name no program. */
    public static CartridgeFiles openCartridge(RunRequest request, ProgramTieBreaker chooser) {
        return CartridgeFiles.open(
                request.cart(),
                candidates -> recordedChoice(request, candidates)
                        .or(() -> isEnabled(request) ? chooser.choose(candidates) : Optional.empty()));
    }

    private static Optional<Candidate> recordedChoice(RunRequest request, List<Candidate> candidates) {
        return request.replay()
                .flatMap(file -> ProgramTieBreaker.named(Replay.read(file).program(), candidates))
                .or(() -> stateOf(request)
                        .flatMap(state -> ProgramTieBreaker.named(
                                new String(
                                        state.sections().getOrDefault(PROGRAM_SECTION, new byte[0]),
                                        StandardCharsets.UTF_8),
                                candidates)));
    }

    static boolean isEnabled(RunRequest request) {
        if (request.lenient().isPresent()) {
            return request.lenient().get();
        }
        return !request.headless()
                || stateOf(request)
                        .filter(state -> state.sections().containsKey(SECTION))
                        .isPresent();
    }

    /** The sections that a state needs to load without the flag. */
    static Map<String, byte[]> stateSections(LoadedCartridge game, boolean lenient) {
        Map<String, byte[]> sections = new LinkedHashMap<>();
        if (lenient) {
            sections.put(SECTION, new byte[0]);
        }
        if (!game.cart().chosenProgram().isEmpty()) {
            sections.put(PROGRAM_SECTION, game.cart().chosenProgram().getBytes(StandardCharsets.UTF_8));
        }
        return sections;
    }

    /** A state that cannot be read is reported later, when it is loaded. */
    private static Optional<Snapshot> stateOf(RunRequest request) {
        try {
            return request.loadState().map(file -> StateFile.decodeForAnyCode(StateFile.read(file)));
        } catch (StateException | UserError e) {
            Log.exception(e);
            return Optional.empty();
        }
    }

    /** What was decided in loading a game, a line each. What a replay or the request gave is not a decision. */
    public static List<String> decisionsOf(LoadedCartridge game) {
        return Stream.of(programDecision(game), dialectDecision(game))
                .flatMap(Optional::stream)
                .toList();
    }

    public static Optional<String> programDecision(LoadedCartridge game) {
        String program = game.cart().chosenProgram();
        return program.isEmpty() || !game.replay().program().isEmpty()
                ? Optional.empty()
                : Optional.of("playing " + program + ", found in "
                        + InputFiles.name(Path.of(game.cart().location())));
    }

    public static Optional<String> dialectDecision(LoadedCartridge game) {
        boolean given = LoadedCartridge.givenOptions(game.cart(), game.request(), game.replay())
                .div1();
        return given || !game.options().div1()
                ? Optional.empty()
                : Optional.of(InputFiles.name(game.cart().program()) + " is written for DIV 1, so it runs with --div1");
    }

    /** The name of the sound, song or animation whose absence caused this error; empty for any other error. */
    static Optional<String> missingMedia(RuntimeFault fault) {
        return MEDIA_ERRORS.contains(fault.number()) ? MissingFileMessage.nameIn(fault.message()) : Optional.empty();
    }
}
