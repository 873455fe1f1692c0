package trece.app.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ThreadLocalRandom;
import trece.app.io.ExportedGame;
import trece.app.io.InputFiles;
import trece.app.io.Log;
import trece.app.io.Sha256;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.storage.asset.AssetBuilder;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.CartridgeSources;
import trece.app.storage.cart.CompatibilityOptions;
import trece.app.storage.replay.Replay;
import trece.app.storage.state.CodeFingerprint;
import trece.app.storage.state.StateFile;
import trece.loader.CartridgeModules;
import trece.loader.ModuleOptions;
import trece.loader.image.ModuleException;
import trece.loader.image.ModuleImage;
import trece.loader.source.ModuleFolder;
import trece.roms.StockModules;
import trece.vm.Cartridge;
import trece.vm.compiler.CompileFlags;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.core.memory.ProgramFormat;
import trece.vm.core.state.StateException;
import trece.vm.host.Folders;
import trece.vm.host.RuntimeFault;

/**
 * A cartridge compiled with a request's options. Nothing has run yet, and any number of sessions may
 * start from it.
 *
 * @param options those of the manifest, the replay and the request, combined
 */
public record LoadedCartridge(
        CartridgeFiles cart,
        RunRequest request,
        Replay replay,
        CompatibilityOptions options,
        CartridgeModules modules,
        CartridgeSources sources,
        Cartridge cartridge) {

    public static LoadedCartridge load(CartridgeFiles cart, RunRequest request) throws CartridgeLoadException {
        RunPathChecker.check(cart, request);
        Path replay = request.replay().orElse(null);
        return load(cart, request, replay == null ? Replay.EMPTY : Replay.read(replay));
    }

    /** Uses the given replay and not the request's replay file. Stale assets are built first. */
    public static LoadedCartridge load(CartridgeFiles cart, RunRequest request, Replay replay)
            throws CartridgeLoadException {
        AssetBuilder.update(cart, Terminal.standard()::warn);
        CompatibilityOptions options = givenOptions(cart, request, replay);
        try {
            return load(cart, request, replay, options, false);
        } catch (CartridgeLoadException exact) {
            if (options.div1() || exact.line().orElse(0) == 0 || !LenientFallbacks.isEnabled(request)) {
                throw exact;
            }
            try {
                return load(cart, request, replay, options.withDiv1(), false);
            } catch (CartridgeLoadException asDiv1) {
                // The dialect that compiles further is probably the one that it was written in.
                throw asDiv1.line().orElse(0) > exact.line().orElse(0) ? asDiv1 : exact;
            }
        }
    }

    static CompatibilityOptions givenOptions(CartridgeFiles cart, RunRequest request, Replay replay) {
        return cart.manifest().options().union(replay.options()).union(request.options());
    }

    private static LoadedCartridge load(
            CartridgeFiles cart, RunRequest request, Replay replay, CompatibilityOptions options, boolean replacesX86)
            throws CartridgeLoadException {
        ProgramCompiler program = new ProgramCompiler(cart);
        Log.debug("Compiling {} with {}", cart.programName(), options);
        // Code is never looked for in the save folder, where a cartridge could have written it.
        Folders folders = folders(cart, request);
        CartridgeSources sources = new CartridgeSources(cart, folders.roots());
        try {
            CartridgeModules modules = openModules(folders, request, options, replacesX86);
            try {
                Cartridge cartridge =
                        program.compile(folders, sources, new CompileFlags(options.strict(), options.div1()), modules);
                return new LoadedCartridge(cart, request, replay, options, modules, sources, cartridge);
            } catch (CartridgeLoadException e) {
                // A program written for release 1.0 may call a function that a stock module has and its DLL lacks.
                return (modules.hasX86()
                                ? tryLoad(cart, request, replay, options, true)
                                : Optional.<LoadedCartridge>empty())
                        .orElseThrow(() -> e);
            }
        } catch (ModuleException e) {
            throw CartridgeLoadException.moduleError(String.valueOf(e.getMessage()));
        }
    }

    static CartridgeModules openModules(
            Folders folders, RunRequest request, CompatibilityOptions options, boolean replacesX86)
            throws ModuleException {
        // An exported game has no menu to turn a module off, and no compiler for a source.
        boolean usesUserModules =
                request.usesUserData() && ExportedGame.current().isEmpty();
        Path userModules = usesUserModules ? request.folders().modules() : null;
        return CartridgeModules.open(
                folders,
                new ModuleOptions(options.modules(), request.trustedModules(), userModules, replacesX86),
                StockModules.ALL);
    }

    /** The source, or the disassembly of a program that came compiled. */
    public ProgramSource source() {
        return cartridge.source();
    }

    /**
     * The cartridge with stock modules in place of its x86 DLLs, or the other way round, if that is how a state was
     * saved. Release 1.0 ran no x86 code, and its states go on with the modules that they had.
     */
    Optional<LoadedCartridge> withX86ChoiceOf(byte[] state) {
        return tryLoad(cart, request, replay, options, !modules.replacesX86())
                .filter(other -> !other.modules.fingerprints().equals(modules.fingerprints()) && other.accepts(state));
    }

    private boolean accepts(byte[] state) {
        try {
            StateFile.decode(state, fingerprint());
            return true;
        } catch (StateException e) {
            return false;
        }
    }

    private static Optional<LoadedCartridge> tryLoad(
            CartridgeFiles cart, RunRequest request, Replay replay, CompatibilityOptions options, boolean replacesX86) {
        try {
            return Optional.of(load(cart, request, replay, options, replacesX86));
        } catch (CartridgeLoadException | UserError e) {
            return Optional.empty();
        }
    }

    /** The same code with other input. That replay's options are ignored. */
    public LoadedCartridge withReplay(Replay other) {
        return new LoadedCartridge(cart, request, other, options, modules, sources, cartridge);
    }

    /** Formats a runtime error with its number, message, source line and callers. */
    public String formatFault(RuntimeFault fault) {
        return FaultFormatter.of(fault, cartridge.text());
    }

    /** The frame to stop after. A headless run stops where its recording did; in a window the player continues. */
    int lastFrame() {
        OptionalInt recorded = request.headless() ? replay.frames() : OptionalInt.empty();
        return request.frames().orElse(recorded.orElse(Integer.MAX_VALUE));
    }

    int chooseSeed() {
        int fallback = request.usesUserData() ? ThreadLocalRandom.current().nextInt() : 0;
        return request.seed().orElse(replay.seed().orElse(fallback));
    }

    /** The cartridge's read-only folders. */
    public Folders folders() {
        return folders(cart, request);
    }

    static Folders folders(CartridgeFiles cart, RunRequest request) {
        List<Path> roots = new ArrayList<>(cart.roots());
        for (Path root : request.roots()) {
            if (!Files.isDirectory(root)) {
                throw new UserError("--root " + root + ": no such folder");
            }
            roots.add(root);
        }
        return new Folders(null, programFolder(cart), roots);
    }

    private static Path programFolder(CartridgeFiles cart) {
        return InputFiles.folderOf(cart.program().toAbsolutePath().normalize());
    }

    /** The options to store in a recording: a module from outside the cartridge is named by its absolute path. */
    CompatibilityOptions portableOptions() {
        Map<String, String> loaded = new LinkedHashMap<>();
        for (Path file : modules.files()) {
            if (file.startsWith(request.folders().modules())) {
                loaded.put(
                        ModuleImage.nameOf(file.toString()),
                        file.toAbsolutePath().toString());
            }
        }
        for (String module : options.modules()) {
            Path path = ModuleFolder.hostPath(module);
            String name = path == null ? ModuleImage.nameOf(module) : ModuleFolder.moduleName(path);
            String fromUser = loaded.remove(name);
            loaded.put(name, fromUser != null ? fromUser : path == null ? module : portable(path));
        }
        return options.withModules(List.copyOf(loaded.values()));
    }

    /** A folder such as {@code src} takes its module's name from the folders above it, so it needs its whole path. */
    private String portable(Path module) {
        Path path = module.toAbsolutePath().normalize();
        Path home = programFolder(cart);
        boolean relative =
                path.startsWith(home) && !path.equals(home) && !ModuleFolder.isLayoutName(InputFiles.name(path));
        return relative ? InputFiles.relativeName(home, path) : path.toString();
    }

    CodeFingerprint fingerprint() {
        return new CodeFingerprint(
                cart.name(),
                Sha256.hexOf(cartridge.text().identity()),
                options.div1() && cartridge.program().format() == ProgramFormat.SOURCE,
                modules.fingerprints());
    }
}
