package trece.app.emulation;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.run.CartridgeLoadException;
import trece.app.run.LenientFallbacks;
import trece.app.run.LoadedCartridge;
import trece.app.run.PlayerMessage;
import trece.app.run.RunRequest;
import trece.app.run.SourceChecker;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.CompatibilityOptions;

/** Loads and reloads the cartridge of one window, with the player's choice of program and options. */
final class CartridgeLoader implements AutoCloseable {
    final RememberedOptionsApplier remembered;
    private final RunRequest original;
    private final PlayerProgramChoice question;
    private final EmulationListener listener;
    private final Set<String> told = new HashSet<>();

    /** The request of the last load, with the remembered options; null until the program has loaded once. */
    private @Nullable RunRequest current;

    private @Nullable SourceWatcher watcher;

    CartridgeLoader(RunRequest request, EmulationListener listener) {
        original = request;
        this.listener = listener;

        question = new PlayerProgramChoice(request);
        remembered = new RememberedOptionsApplier(this::tell);
    }

    void startWatching(Runnable onChange) {
        watcher = SourceWatcher.start(original, onChange);
    }

    Optional<SourceWatcher> watcher() {
        return Optional.ofNullable(watcher);
    }

    /** Empty if the listener has been told of an error, or asked for a program. */
    Optional<LoadedCartridge> load() {
        return load(current);
    }

    Optional<LoadedCartridge> loadWithModules(List<String> modules) {
        RunRequest request = Objects.requireNonNullElse(current, original);
        return load(request.withOptions(request.options().withModules(modules)));
    }

    Optional<LoadedCartridge> loadProgram(String program) {
        question.answer(program);
        current = null;
        return load();
    }

    void alwaysIgnore(int error) {
        remembered.alwaysIgnore(error);
        reportChoices();
    }

    /** The game that is running keeps its options until it is reset. */
    void forgetChoices() {
        remembered.forget();
        current = original.toBuilder()
                .options(CompatibilityOptions.NONE)
                .clearRoots()
                .build();
        reportChoices();
    }

    private Optional<LoadedCartridge> load(@Nullable RunRequest request) {
        try {
            Optional<CartridgeFiles> cart = question.open();
            reportChoices();
            if (cart.isEmpty()) {
                listener.programNeeded();
                return Optional.empty();
            }
            LoadedCartridge game = compile(cart.get(), request);
            current = game.request();
            afterLoading(game);
            return Optional.of(game);
        } catch (CartridgeLoadException e) {
            listener.loadFailed(PlayerMessage.ofLoadFailure(e));
        } catch (UserError e) {
            listener.loadFailed(PlayerMessage.ofException(e));
        }
        return Optional.empty();
    }

    private LoadedCartridge compile(CartridgeFiles cart, @Nullable RunRequest request) throws CartridgeLoadException {
        try {
            return request == null ? remembered.load(cart, original) : LoadedCartridge.load(cart, request);
        } catch (CartridgeLoadException | RuntimeException e) {
            cart.close();
            throw e;
        }
    }

    private void afterLoading(LoadedCartridge game) {
        LenientFallbacks.programDecision(game).ifPresent(notice -> tell(notice, listener::info));
        LenientFallbacks.dialectDecision(game).ifPresent(this::tell);
        remembered.remember(game.request());
        reportChoices();
        try {
            question.rememberAnswer();
            if (watcher != null) {
                watcher.follow(game);
                SourceChecker.warningsOf(game).forEach(Terminal.standard()::printError);
            }
        } catch (UserError e) {
            tell(String.valueOf(e.getMessage()));
        }
    }

    /** Warnings stay on the screen together, whereas any information replaces the last. */
    private void tell(String notice) {
        tell(notice, listener::warning);
    }

    /** Tells the player something once, however often the game restarts. */
    private void tell(String notice, Consumer<String> toast) {
        if (told.add(notice)) {
            Terminal.standard().warn(notice);
            toast.accept(notice);
        }
    }

    private void reportChoices() {
        listener.choicesChanged(question.candidates(), remembered.hasAny());
    }

    @Override
    public void close() {
        watcher().ifPresent(SourceWatcher::close);
    }
}
