package trece.app.window.game;

import java.nio.file.Path;
import java.util.List;
import trece.app.run.Session;
import trece.app.storage.library.LibraryEntry;
import trece.app.window.state.ContinueState;
import trece.vm.compiler.source.ProgramSource;

/**
 * An immutable description of the running cartridge, copied on the emulation thread.
 *
 * @param folder where the settings of this game are kept
 * @param canContinue whether quitting has left a state to continue from
 * @param modules all the loaded modules
 * @param addedModules the modules that the player asked for
 */
record GameInfo(
        String title,
        String location,
        Path folder,
        boolean canContinue,
        ProgramSource source,
        List<Integer> statementLines,
        List<String> modules,
        List<String> addedModules) {

    static GameInfo of(Session session) {
        return new GameInfo(
                LibraryEntry.titleOf(session.cart()),
                session.cart().location(),
                session.game().request().folders().game(session.gameKey()),
                ContinueState.existsFor(session),
                session.cartridge().source(),
                session.cartridge().statementLines().stream().boxed().toList(),
                session.modules(),
                session.game().request().options().modules());
    }
}
