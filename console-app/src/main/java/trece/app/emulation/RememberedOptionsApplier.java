package trece.app.emulation;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.run.CartridgeLoadException;
import trece.app.run.LoadedCartridge;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.CompatibilityOptions;
import trece.app.storage.game.GameRegistry;
import trece.app.storage.game.RememberedOptions;
import trece.loader.source.ModuleFolder;

/**
 * Applies what the player chose the last time that a game was played: its options, modules, roots and ignored errors.
 * A run that follows a replay or watches its files neither uses nor changes them. Use it on the emulation thread.
 */
final class RememberedOptionsApplier {
    private final Consumer<String> notices;
    private RememberedOptions remembered = RememberedOptions.NONE;

    /** The game's folder among the user's files; null if nothing is remembered for this run. */
    private @Nullable Path folder;

    /** The request that stood in for remembered options that did not work. Their files may come back. */
    private @Nullable RunRequest fallback;

    RememberedOptionsApplier(Consumer<String> notices) {
        this.notices = notices;
    }

    /** Loads a game with its remembered options, unless the request has options of its own or they no longer work. */
    LoadedCartridge load(CartridgeFiles cart, RunRequest request) throws CartridgeLoadException {
        read(cart, request);
        boolean hasOwn = !request.options().equals(CompatibilityOptions.NONE)
                || !request.roots().isEmpty();
        if (hasOwn || describeOptions().isEmpty()) {
            return LoadedCartridge.load(cart, request);
        }
        try {
            LoadedCartridge game = LoadedCartridge.load(
                    cart,
                    request.toBuilder()
                            .options(remembered.options())
                            .addRoots(remembered.roots())
                            .build());
            notices.accept("playing with " + describeOptions() + ", as last time; the menu or --forget clears that");
            return game;
        } catch (CartridgeLoadException | UserError e) {
            LoadedCartridge game = LoadedCartridge.load(cart, request);
            fallback = request;
            notices.accept("playing without " + describeOptions() + ": "
                    + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
            return game;
        }
    }

    private void read(CartridgeFiles cart, RunRequest request) {
        remembered = RememberedOptions.NONE;
        folder = null;
        fallback = null;
        if (!request.usesUserData() || request.watch() || !cart.isGame()) {
            return;
        }
        try {
            folder = request.folders().game(new GameRegistry(request.folders(), notices).identify(cart));
            remembered = RememberedOptions.read(folder);
        } catch (UserError e) {
            notices.accept(String.valueOf(e.getMessage()));
            // A file that cannot be read may be of a later release, so it is not overwritten.
            folder = null;
        }
        if (request.forget()) {
            forget();
        } else if (!remembered.ignoredErrors().isEmpty()) {
            String numbers =
                    remembered.ignoredErrors().stream().map(String::valueOf).collect(Collectors.joining(", "));
            notices.accept("always ignoring error " + numbers + "; the menu or --forget clears that");
        }
    }

    private String describeOptions() {
        return Stream.of(
                        Stream.of(remembered.options().switches()).filter(switches -> !switches.isEmpty()),
                        remembered.options().modules().stream().map(module -> "--module " + Terminal.quoted(module)),
                        remembered.roots().stream().map(root -> "--root " + Terminal.quoted(root)))
                .flatMap(Function.identity())
                .collect(Collectors.joining(" "));
    }

    /** Remembers the options of a request that has loaded. Paths are made absolute, to suit any working directory. */
    void remember(RunRequest request) {
        if (request.equals(fallback)) {
            return;
        }
        List<String> modules = request.options().modules().stream()
                .map(module -> Optional.ofNullable(ModuleFolder.hostPath(module))
                        .map(path -> path.toAbsolutePath().normalize().toString())
                        .orElse(module))
                .toList();
        update(remembered.with(
                request.options().withModules(modules),
                request.roots().stream()
                        .map(root -> root.toAbsolutePath().normalize())
                        .toList()));
    }

    boolean ignores(int error) {
        return remembered.ignoredErrors().contains(error);
    }

    void alwaysIgnore(int error) {
        update(remembered.ignoring(error));
    }

    /** In a run that remembers nothing, "always" lasts until the next restart. */
    void sessionStarted() {
        if (folder == null) {
            remembered = RememberedOptions.NONE;
        }
    }

    void forget() {
        update(RememberedOptions.NONE);
    }

    private void update(RememberedOptions changed) {
        boolean differs = !changed.equals(remembered);
        remembered = changed;
        if (differs && folder != null) {
            try {
                changed.write(folder);
            } catch (UserError e) {
                notices.accept(String.valueOf(e.getMessage()));
            }
        }
    }

    boolean hasAny() {
        return folder != null && !remembered.equals(RememberedOptions.NONE);
    }
}
