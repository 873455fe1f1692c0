package trece.app.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import trece.app.cart.Cart;
import trece.app.cart.Options;
import trece.app.io.Log;
import trece.app.io.UserError;
import trece.app.io.UserFiles;
import trece.app.replay.Replay;
import trece.app.state.Origin;
import trece.vm.Cartridge;
import trece.vm.compiler.Dialect;
import trece.vm.compiler.source.CompileException;
import trece.vm.compiler.source.SourceFile;
import trece.vm.hook.Imports;
import trece.vm.host.Folders;
import trece.vm.host.RuntimeFault;

/**
 * A cartridge compiled as a request asks. Nothing has run and nothing is written yet, and any number of sessions may
 * start from it.
 *
 * @param options those of the manifest, the replay and the request together
 */
public record Game(
        Cart cart, RunRequest request, Replay replay, Options options, SourceFile source, Cartridge cartridge) {

    public static Game load(Cart cart, RunRequest request) throws BrokenCartridge {
        Path replay = request.path(RunFlag.REPLAY).orElse(null);
        return load(cart, request, replay == null ? Replay.EMPTY : Replay.read(replay));
    }

    /** Takes a replay that is no file, in the place of any that the request names. */
    public static Game load(Cart cart, RunRequest request, Replay replay) throws BrokenCartridge {
        Options options = cart.manifest().options().and(replay.options()).and(request.options());
        SourceFile source = SourceFile.of(cart.programName(), UserFiles.read(cart.program(), SourceFile.MAX_BYTES));
        Log.debug("Compiling {} with {}", source.name(), options);
        try {
            Cartridge cartridge =
                    Cartridge.compile(source, new Dialect(options.strict(), options.div1()), new Imports() {
                        @Override
                        public Offer preloaded() {
                            return Offer.NOTHING;
                        }

                        @Override
                        public Offer resolve(String name) throws Unavailable {
                            throw new Unavailable("no module " + name);
                        }
                    });
            return new Game(cart, request, replay, options, source, cartridge);
        } catch (CompileException e) {
            throw new BrokenCartridge(e.firstLine(), String.valueOf(e.getMessage()));
        }
    }

    /** The same code under other input. The options of that replay have no effect. */
    public Game withReplay(Replay other) {
        return new Game(cart, request, other, options, source, cartridge);
    }

    /** A runtime error with its number, message, source line and callers. */
    public String explain(RuntimeFault fault) {
        return FaultReport.of(fault, source);
    }

    Folders folders(Path saves) {
        List<Path> roots = new ArrayList<>(cart.roots());
        for (String name : request.values(RunFlag.ROOT)) {
            Path root = UserFiles.path(name);
            if (!Files.isDirectory(root)) {
                throw new UserError("--root " + name + ": no such folder");
            }
            roots.add(root);
        }
        return new Folders(
                saves, UserFiles.folderOf(cart.program().toAbsolutePath().normalize()), roots);
    }

    Origin origin() {
        return new Origin(cart.name(), Origin.digest(source.text()), options.div1(), Map.of());
    }
}
