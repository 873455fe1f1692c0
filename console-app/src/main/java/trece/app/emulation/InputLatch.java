package trece.app.emulation;

import java.util.ArrayList;
import java.util.List;
import trece.vm.Console;
import trece.vm.devices.video.VideoDevice;
import trece.vm.host.InputEvent;

/** The player's input, buffered until the emulation thread starts a frame. Any thread may feed it. */
public final class InputLatch {
    public static final InputEvent.Pad NO_JOYSTICK = new InputEvent.Pad(false, 0, 0, 0, 0, 0);

    public final KeyLatch keys = new KeyLatch();
    public final MouseLatch mouse = new MouseLatch();

    private volatile InputEvent.Pad joystick = NO_JOYSTICK;
    private InputEvent.Pad reportedJoystick = NO_JOYSTICK;
    private boolean hasPressed;

    public void setJoystick(InputEvent.Pad joystick) {
        this.joystick = joystick;
    }

    /** Whether the session has been given a press of a key or a button. */
    boolean hasPressed() {
        return hasPressed;
    }

    void dropTaps() {
        keys.dropTaps();
        mouse.dropTaps();
    }

    void resetForNewSession() {
        keys.resetForNewSession();
        mouse.resetForNewSession();
        reportedJoystick = NO_JOYSTICK;
        hasPressed = false;
    }

    /** The events for the console's next frame. */
    List<InputEvent> drain(Console console) {
        List<InputEvent> events = new ArrayList<>();
        keys.drainTo(events);
        VideoDevice video = console.machine().video();
        mouse.setScale(
                (double) video.width() / console.picture().width(),
                (double) video.height() / console.picture().height());
        double widthPerFrame = (double) console.picture().width() / console.framesPerSecond();
        mouse.drainTo(events, console.machine().controls().mousePosition(), widthPerFrame);
        InputEvent.Pad now = joystick;
        if (!now.equals(reportedJoystick)) {
            reportedJoystick = now;
            events.add(now);
        }
        hasPressed = hasPressed || events.stream().anyMatch(InputLatch::isPress);
        return events;
    }

    private static boolean isPress(InputEvent event) {
        return event instanceof InputEvent.Key
                || (event instanceof InputEvent.Mouse moved && moved.buttons() != 0)
                || (event instanceof InputEvent.Pad pad && pad.buttons() != 0);
    }
}
