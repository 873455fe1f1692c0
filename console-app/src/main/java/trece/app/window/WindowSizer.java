package trece.app.window;

import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import trece.app.window.settings.Setting;
import trece.app.window.settings.Settings;

/** Chooses the window's first size, and makes room for the debugger. A game's video mode never resizes the window. */
final class WindowSizer {
    /** Three and four times 320x200. */
    private static final Dimension2D SMALL = new Dimension2D(960, 600);

    private static final Dimension2D LARGE = new Dimension2D(1280, 800);

    /** The least room in which the window starts large. */
    private static final Dimension2D LARGE_MONITOR = new Dimension2D(1600, 940);

    private static final Dimension2D DEBUGGER = new Dimension2D(1280, 760);

    /** An estimate of the title bar and borders, which a window manager reports only after the window shows. */
    private static final Dimension2D DECORATIONS = new Dimension2D(16, 40);

    private final Stage stage;
    private final Settings settings;
    private Dimension2D firstSize = SMALL;

    /** The window's bounds before it grew for the debugger, or null. */
    private @Nullable Rectangle2D beforeDebugger;

    WindowSizer(Stage stage, Settings settings) {
        this.stage = stage;
        this.settings = settings;
    }

    /** A scene of the size that the player last chose, or else of one that suits the monitor. */
    Scene createScene(Parent root) {
        Dimension2D remembered =
                new Dimension2D(settings.get(Setting.WINDOW_WIDTH), settings.get(Setting.WINDOW_HEIGHT));
        Dimension2D usual = clampToMonitor(LARGE_MONITOR).equals(LARGE_MONITOR) ? LARGE : SMALL;
        firstSize = clampToMonitor(remembered.getWidth() > 0 && remembered.getHeight() > 0 ? remembered : usual);
        return new Scene(root, firstSize.getWidth(), firstSize.getHeight());
    }

    void rememberSize() {
        Scene scene = stage.getScene();
        if (isFloating()
                && beforeDebugger == null
                && !firstSize.equals(new Dimension2D(scene.getWidth(), scene.getHeight()))) {
            settings.set(Setting.WINDOW_WIDTH, (int) scene.getWidth());
            settings.set(Setting.WINDOW_HEIGHT, (int) scene.getHeight());
        }
    }

    void setDebugging(boolean debugging) {
        Rectangle2D before = beforeDebugger;
        if (debugging && before == null && isFloating()) {
            growTo(clampToMonitor(DEBUGGER));
        } else if (!debugging && before != null) {
            beforeDebugger = null;
            if (isFloating()) {
                setBounds(before);
            }
        }
    }

    private void growTo(Dimension2D size) {
        double width = stage.getWidth()
                + Math.max(0, size.getWidth() - stage.getScene().getWidth());
        double height = stage.getHeight()
                + Math.max(0, size.getHeight() - stage.getScene().getHeight());
        if (width > stage.getWidth() || height > stage.getHeight()) {
            beforeDebugger = new Rectangle2D(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
            Rectangle2D edges = monitor().getVisualBounds();
            setBounds(new Rectangle2D(
                    centred(stage.getX(), stage.getWidth(), width, edges.getMinX(), edges.getMaxX()),
                    centred(stage.getY(), stage.getHeight(), height, edges.getMinY(), edges.getMaxY()),
                    width,
                    height));
        }
    }

    private void setBounds(Rectangle2D bounds) {
        stage.setX(bounds.getMinX());
        stage.setY(bounds.getMinY());
        stage.setWidth(bounds.getWidth());
        stage.setHeight(bounds.getHeight());
    }

    private boolean isFloating() {
        return !stage.isFullScreen() && !stage.isMaximized();
    }

    /** The new position on one axis that keeps the centre in place and the window between the edges. */
    private static double centred(double start, double length, double newLength, double min, double max) {
        return Math.max(min, Math.min(Math.rint(start + (length - newLength) / 2), max - newLength));
    }

    private Dimension2D clampToMonitor(Dimension2D size) {
        return new Dimension2D(
                Math.min(size.getWidth(), availableArea().getWidth()),
                Math.min(size.getHeight(), availableArea().getHeight()));
    }

    private Dimension2D availableArea() {
        Rectangle2D edges = monitor().getVisualBounds();
        return new Dimension2D(edges.getWidth() - DECORATIONS.getWidth(), edges.getHeight() - DECORATIONS.getHeight());
    }

    private Screen monitor() {
        return Screen.getScreensForRectangle(
                        stage.getX() + stage.getWidth() / 2, stage.getY() + stage.getHeight() / 2, 1, 1)
                .stream()
                .findFirst()
                .orElse(Screen.getPrimary());
    }
}
