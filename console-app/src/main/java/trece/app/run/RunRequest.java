package trece.app.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import trece.app.io.UserFolders;
import trece.app.storage.cart.CompatibilityOptions;

/**
 * The options of one run: those of {@code trece run}, or the same from the launcher or a test.
 *
 * @param cart a path, or the name of a bundled cartridge
 * @param lenient empty for the default: see {@link LenientFallbacks}
 * @param forget whether to clear what is remembered for the game
 * @param frames the frame to stop after
 * @param roots further folders to search for the cartridge's files
 * @param trustedModules the modules that are exempt from the allow-list
 */
public record RunRequest(
        String cart,
        UserFolders folders,
        boolean headless,
        boolean watch,
        Optional<Boolean> lenient,
        boolean forget,
        OptionalInt frames,
        OptionalInt seed,
        Optional<Path> replay,
        Optional<Path> loadState,
        Optional<Path> saves,
        List<Path> roots,
        List<String> trustedModules,
        CompatibilityOptions options,
        OutputOptions outputs) {
    public RunRequest {
        roots = List.copyOf(roots);
        trustedModules = List.copyOf(trustedModules);
    }

    public static RunRequest windowed(String cart, UserFolders folders) {
        return builder(cart, folders).build();
    }

    public static Builder builder(String cart) {
        return builder(cart, UserFolders.forCurrentUser());
    }

    public static Builder builder(String cart, UserFolders folders) {
        return new Builder(cart, folders);
    }

    public Builder toBuilder() {
        return new Builder(this);
    }

    public RunRequest withOptions(CompatibilityOptions other) {
        return toBuilder().options(other).build();
    }

    /** Whether the run uses the user's own saves and modules: it has a window and follows no replay. */
    public boolean usesUserData() {
        return !headless && replay.isEmpty();
    }

    /** Starts with every option at its default. */
    public static final class Builder {
        private final UserFolders folders;
        private final List<Path> roots = new ArrayList<>();
        private final List<String> trustedModules = new ArrayList<>();
        private String cart;
        private boolean headless;
        private boolean watch;
        private Optional<Boolean> lenient = Optional.empty();
        private boolean forget;
        private OptionalInt frames = OptionalInt.empty();
        private OptionalInt seed = OptionalInt.empty();
        private Optional<Path> replay = Optional.empty();
        private Optional<Path> loadState = Optional.empty();
        private Optional<Path> saves = Optional.empty();
        private CompatibilityOptions options = CompatibilityOptions.NONE;
        private OutputOptions outputs = OutputOptions.NONE;

        private Builder(String cart, UserFolders folders) {
            this.cart = cart;
            this.folders = folders;
        }

        private Builder(RunRequest request) {
            this(request.cart, request.folders);
            roots.addAll(request.roots);
            trustedModules.addAll(request.trustedModules);
            headless = request.headless;
            watch = request.watch;
            lenient = request.lenient;
            forget = request.forget;
            frames = request.frames;
            seed = request.seed;
            replay = request.replay;
            loadState = request.loadState;
            saves = request.saves;
            options = request.options;
            outputs = request.outputs;
        }

        public Builder cart(String cart) {
            this.cart = cart;
            return this;
        }

        public Builder headless(boolean headless) {
            this.headless = headless;
            return this;
        }

        public Builder watch(boolean watch) {
            this.watch = watch;
            return this;
        }

        public Builder lenient(@Nullable Boolean lenient) {
            this.lenient = Optional.ofNullable(lenient);
            return this;
        }

        public Builder forget(boolean forget) {
            this.forget = forget;
            return this;
        }

        public Builder frames(@Nullable Integer frames) {
            this.frames = frames == null ? OptionalInt.empty() : OptionalInt.of(frames);
            return this;
        }

        public Builder seed(@Nullable Integer seed) {
            this.seed = seed == null ? OptionalInt.empty() : OptionalInt.of(seed);
            return this;
        }

        public Builder replay(@Nullable Path file) {
            replay = Optional.ofNullable(file);
            return this;
        }

        public Builder loadState(@Nullable Path file) {
            loadState = Optional.ofNullable(file);
            return this;
        }

        public Builder saves(@Nullable Path folder) {
            saves = Optional.ofNullable(folder);
            return this;
        }

        public Builder addRoots(List<Path> more) {
            roots.addAll(more);
            return this;
        }

        public Builder clearRoots() {
            roots.clear();
            return this;
        }

        public Builder addTrustedModules(List<String> more) {
            trustedModules.addAll(more);
            return this;
        }

        public Builder options(CompatibilityOptions options) {
            this.options = options;
            return this;
        }

        public Builder outputs(OutputOptions outputs) {
            this.outputs = outputs;
            return this;
        }

        public RunRequest build() {
            return new RunRequest(
                    cart,
                    folders,
                    headless,
                    watch,
                    lenient,
                    forget,
                    frames,
                    seed,
                    replay,
                    loadState,
                    saves,
                    roots,
                    trustedModules,
                    options,
                    outputs);
        }
    }
}
