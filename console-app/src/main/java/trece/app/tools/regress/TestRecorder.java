package trece.app.tools.regress;

import java.nio.file.Files;
import java.nio.file.Path;
import trece.app.io.FolderListingCache;
import trece.app.io.InputFiles;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.run.LoadedCartridge;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.replay.Replay;
import trece.app.storage.replay.Transcript;

/** Saves a run as a test of its cartridge. */
public final class TestRecorder {
    private TestRecorder() {}

    /**
     * Writes the recording under a new name, and returns the path of its transcript. The transcript comes from
     * replaying it headless, which is slow; any thread may call this.
     */
    public static Path save(LoadedCartridge game, Replay recording) {
        CartridgeFiles cart = game.cart();
        boolean bundled = cart.isBundled();
        Path file = bundled ? Path.of(cart.location()) : cart.file();
        Path program = cart.isPacked() || bundled ? file : cart.program();
        Path home = bundled ? game.request().folders().data() : InputFiles.folderOf(program);
        TestCase test = unusedTest(home.resolve(TestFinder.TESTS_FOLDER), program);
        recording.write(test.replay(), Terminal.standard()::warn);
        TestResult result = new TestRun(test, rootsAndTrustOf(game.request()), null).update(true);
        if (result.isFailure()) {
            throw new UserError("cannot write " + test.transcript() + ": " + result.summary());
        }
        return test.transcript();
    }

    private static TestCase unusedTest(Path folder, Path program) {
        for (int number = 1; ; number++) {
            String name = InputFiles.stem(program) + ".run-" + number;
            Path transcript = folder.resolve(name + Transcript.EXTENSION);
            if (!Files.exists(transcript) && !Files.exists(folder.resolve(name + Replay.EXTENSION))) {
                return TestCase.named(name, program.toString(), transcript, new FolderListingCache());
            }
        }
    }

    /** The options that a replay cannot hold, because they widen what a cartridge can access. */
    private static RunRequest rootsAndTrustOf(RunRequest request) {
        return RunRequest.builder(request.cart(), request.folders())
                .addRoots(request.roots())
                .addTrustedModules(request.trustedModules())
                .build();
    }
}
