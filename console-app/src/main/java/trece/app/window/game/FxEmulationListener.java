package trece.app.window.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.app.emulation.SuspendPoint;
import trece.app.run.PlayerMessage;
import trece.app.storage.cart.ProgramTieBreaker.Candidate;
import trece.vm.devices.input.MousePosition;
import trece.vm.inspect.InputUsage;

/** The events of {@link EmulationListener}, delivered on the JavaFX thread with copied data. */
interface FxEmulationListener {
    void started(GameInfo info);

    void frameShown(int frame);

    void choicesChanged(List<Candidate> programs, boolean hasRemembered);

    void programNeeded();

    void loadFailed(PlayerMessage error);

    void suspended(SuspendPoint point, @Nullable PlayerMessage error);

    void resumed();

    void finished(String message);

    void failed(PlayerMessage error);

    void inputUsageChanged(InputUsage usage);

    void mouseModeChanged(boolean relative, MousePosition position);

    void closed(int exitStatus);
}
