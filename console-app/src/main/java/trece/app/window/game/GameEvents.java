package trece.app.window.game;

import trece.app.emulation.SuspendPoint;
import trece.vm.devices.input.MousePosition;
import trece.vm.inspect.InputUsage;

/** The events of {@link EmulationListener}, delivered on the JavaFX thread with copied data. */
interface GameEvents {
    void started(GameInfo info);

    void frameShown(int frame);

    void loadFailed(String errors);

    void suspended(SuspendPoint point, String explanation);

    void resumed();

    void finished(String message);

    void failed(String explanation);

    void inputUsageChanged(InputUsage usage);

    void mouseModeChanged(boolean relative, MousePosition position);

    void closed(int exitStatus);
}
