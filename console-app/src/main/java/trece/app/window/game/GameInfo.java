package trece.app.window.game;

import java.util.List;
import trece.app.run.Session;
import trece.vm.compiler.source.SourceFile;

/**
 * An immutable description of the running cartridge, copied on the emulation thread.
 *
 * @param modules all the loaded modules
 * @param addedModules the modules that the player asked for
 */
record GameInfo(
        String title,
        String location,
        SourceFile source,
        List<Integer> statementLines,
        List<String> modules,
        List<String> addedModules) {

    static GameInfo of(Session session) {
        return new GameInfo(
                session.cart().title(),
                session.cart().location(),
                session.cartridge().source().main(),
                session.cartridge().statementLines().stream().boxed().toList(),
                session.modules(),
                session.game().request().options().modules());
    }
}
