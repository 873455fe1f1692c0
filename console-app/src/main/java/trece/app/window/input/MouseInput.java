package trece.app.window.input;

import java.util.Objects;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;
import javafx.scene.robot.Robot;
import org.jspecify.annotations.Nullable;
import trece.app.emulation.MouseLatch;
import trece.app.window.screen.ScreenView;
import trece.vm.devices.input.MousePosition;

/**
 * Forwards the mouse to the game. In {@link MouseLatch relative mode} it captures the pointer: it samples the pointer's
 * position at each pulse, reports the difference, and warps it back to the middle of the screen before it can leave.
 * Where the desktop refuses to warp, the differences are still right.
 */
final class MouseInput {
    /** The pointer is warped once it is this fraction of the screen's shorter side away from the middle. */
    private static final double WARP_DISTANCE = 0.1;

    private final ScreenView screen;
    private final MouseLatch latch;
    private final Robot robot = new Robot();
    private boolean relative;
    private boolean mayCapture;

    /** Where the pointer was at the last event, in the view; null if it is outside the view, or captured. */
    private @Nullable Point2D lastInView;

    /** Where the captured pointer was at the last pulse, on the desktop; null if it is not captured. */
    private @Nullable Point2D lastOnDesktop;

    MouseInput(ScreenView screen, MouseLatch latch) {
        this.screen = screen;
        this.latch = latch;
    }

    void attach() {
        screen.setOnMouseMoved(this::handle);
        screen.setOnMouseDragged(this::handle);
        screen.setOnMouseReleased(this::handle);
        screen.setOnMousePressed(event -> {
            screen.requestFocus();
            handle(event);
        });
        screen.setOnMouseExited(event -> lastInView = null);
    }

    /** When relative mode ends, the pointer is handed back where the game has its mouse, so that nothing jumps. */
    void setRelative(boolean relative, MousePosition position) {
        this.relative = relative;
        if (!relative && lastOnDesktop != null) {
            lastOnDesktop = null;
            robot.mouseMove(screen.localToScreen(screen.fromPicture(position.x(), position.y())));
        }
    }

    void setMayCapture(boolean mayCapture) {
        this.mayCapture = mayCapture;
        if (!mayCapture) {
            lastOnDesktop = null;
        }
    }

    void releaseAll() {
        latch.setButtons(this, 0);
        lastInView = null;
    }

    /** Capture starts only at an event on the screen, so a pointer that is elsewhere is never taken. */
    private void handle(MouseEvent event) {
        latch.setButtons(
                this,
                (event.isPrimaryButtonDown() ? 1 : 0)
                        | (event.isSecondaryButtonDown() ? 2 : 0)
                        | (event.isMiddleButtonDown() ? 4 : 0));
        if (lastOnDesktop != null) {
            return;
        }
        Point2D point = new Point2D(event.getX(), event.getY());
        if (!point.equals(lastInView)) {
            Point2D pixel = screen.pixelAt(point);
            latch.moveTo((int) pixel.getX(), (int) pixel.getY());
            reportMovement(Objects.requireNonNullElse(lastInView, point), point);
        }
        lastInView = point;
        if (relative && mayCapture) {
            lastInView = null;
            lastOnDesktop = new Point2D(event.getScreenX(), event.getScreenY());
        }
    }

    void pulse() {
        if (lastOnDesktop == null) {
            return;
        }
        Point2D now = robot.getMousePosition();
        reportMovement(lastOnDesktop, now);
        Point2D middle = screen.localToScreen(screen.getWidth() / 2, screen.getHeight() / 2);
        if (now.distance(middle) > WARP_DISTANCE * Math.min(screen.getWidth(), screen.getHeight())) {
            robot.mouseMove(middle);
            now = robot.getMousePosition();
        }
        lastOnDesktop = now;
    }

    private void reportMovement(Point2D from, Point2D to) {
        Point2D movement = screen.toPicture(to).subtract(screen.toPicture(from));
        latch.moveBy(movement.getX(), movement.getY());
    }
}
