package trece.app.window;

import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import trece.app.window.screen.ScaleMode;

/** Sizes the window to its content, until the user resizes it. */
final class WindowSizer {
    /** Three times 320x200, which is also what the launcher needs. */
    static final Dimension2D DEFAULT = new Dimension2D(960, 600);

    static final Dimension2D DEBUGGER = new Dimension2D(1280, 760);

    /** An estimate of the title bar and borders, which a window manager reports only after the window shows. */
    private static final Dimension2D DECORATIONS = new Dimension2D(16, 40);

    private final Stage stage;
    private Dimension2D lastSet = DEFAULT;

    WindowSizer(Stage stage) {
        this.stage = stage;
    }

    Scene firstScene(Parent root, Dimension2D size) {
        lastSet = clampToMonitor(size);
        return new Scene(root, lastSet.getWidth(), lastSet.getHeight());
    }

    /** The smallest whole multiple of the mode that reaches the default width or height and fits the monitor. */
    Dimension2D sizeFor(Dimension2D mode, ScaleMode scaling) {
        double height = mode.getHeight() / monitor().getOutputScaleY();
        double width = scaling == ScaleMode.VGA
                ? height * 4 / 3
                : ScaleMode.squareWidth((int) mode.getWidth(), (int) mode.getHeight())
                        / monitor().getOutputScaleX();
        double wanted = Math.ceil(Math.min(DEFAULT.getWidth() / width, DEFAULT.getHeight() / height));
        double possible = Math.floor(
                Math.min(availableArea().getWidth() / width, availableArea().getHeight() / height));
        double multiple = Math.max(1, Math.min(wanted, possible));
        return new Dimension2D(
                Math.max(Math.ceil(width * multiple), DEFAULT.getWidth()),
                Math.max(Math.ceil(height * multiple), DEFAULT.getHeight()));
    }

    void resizeUnlessUserDid(Dimension2D size) {
        Scene scene = stage.getScene();
        boolean untouched = Math.abs(scene.getWidth() - lastSet.getWidth()) < 2
                && Math.abs(scene.getHeight() - lastSet.getHeight()) < 2;
        Dimension2D fitting = clampToMonitor(size);
        if (untouched && !stage.isFullScreen() && !stage.isMaximized() && !fitting.equals(lastSet)) {
            lastSet = fitting;
            Rectangle2D edges = monitor().getVisualBounds();
            double width = fitting.getWidth() + stage.getWidth() - scene.getWidth();
            double height = fitting.getHeight() + stage.getHeight() - scene.getHeight();
            stage.setX(centred(stage.getX(), stage.getWidth(), width, edges.getMinX(), edges.getMaxX()));
            stage.setY(centred(stage.getY(), stage.getHeight(), height, edges.getMinY(), edges.getMaxY()));
            stage.setWidth(width);
            stage.setHeight(height);
        }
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
