package trece.app.emulation;

import java.util.List;
import trece.app.run.Session;
import trece.vm.Console;
import trece.vm.devices.input.InputDevices;
import trece.vm.inspect.InputUsage;

/** Watches how the running game uses its input, and tells the listener when that changes. */
final class InputUsageMonitor {
    /** A frame that asks about more keys than this is scanning for any key, which says nothing about the controls. */
    private static final int MAX_KEYS_IN_A_FRAME = 32;

    private final MouseLatch mouse;
    private final EmulationListener listener;
    private InputUsage usage = InputUsage.NONE;
    private boolean relativeMouse;

    InputUsageMonitor(MouseLatch mouse, EmulationListener listener) {
        this.mouse = mouse;
        this.listener = listener;
    }

    void sessionStarted(Session session) {
        usage = InputUsage.of(session.cartridge().program());
        listener.inputUsageChanged(usage);
    }

    void afterFrame(Console console) {
        InputDevices devices = console.machine().controls();
        List<Integer> polled = devices.polledKeys();
        if (polled.size() <= MAX_KEYS_IN_A_FRAME && !usage.keys().containsAll(polled)) {
            usage = usage.withKeys(polled);
            listener.inputUsageChanged(usage);
        }
        if (relativeMouse != mouse.isRelative()) {
            relativeMouse = !relativeMouse;
            listener.mouseModeChanged(relativeMouse, mouse.asShown(devices.mousePosition()));
        }
    }
}
