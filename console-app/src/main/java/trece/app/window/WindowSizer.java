package trece.app.window;

import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import trece.app.window.screen.ScaleMode;

/** Sizes the window to what it shows, until the player sizes it otherwise. */
final class WindowSizer {
    /** Three times 320x200, which is also what the launcher needs. */
    static final Dimension2D USUAL = new Dimension2D(960, 600);

    static final Dimension2D DEBUGGER = new Dimension2D(1280, 760);

    /** A window manager tells the size of its frame only some time after the window shows, so this much is allowed. */
    private static final Dimension2D FRAME = new Dimension2D(16, 40);

    private final Stage stage;
    private Dimension2D chosen = USUAL;

    WindowSizer(Stage stage) {
        this.stage = stage;
    }

    Scene firstScene(Parent root, Dimension2D size) {
        chosen = withinRoom(size);
        return new Scene(root, chosen.getWidth(), chosen.getHeight());
    }

    /** The least whole multiple of the mode that is as wide or as tall as usual, if the monitor has room for it. */
    Dimension2D suiting(Dimension2D mode, ScaleMode scaling) {
        double height = mode.getHeight() / monitor().getOutputScaleY();
        double width = scaling == ScaleMode.VGA
                ? height * 4 / 3
                : ScaleMode.squareWidth((int) mode.getWidth(), (int) mode.getHeight())
                        / monitor().getOutputScaleX();
        double wanted = Math.ceil(Math.min(USUAL.getWidth() / width, USUAL.getHeight() / height));
        double possible = Math.floor(Math.min(room().getWidth() / width, room().getHeight() / height));
        double multiple = Math.max(1, Math.min(wanted, possible));
        return new Dimension2D(
                Math.max(Math.ceil(width * multiple), USUAL.getWidth()),
                Math.max(Math.ceil(height * multiple), USUAL.getHeight()));
    }

    void suggest(Dimension2D size) {
        Scene scene = stage.getScene();
        boolean untouched = Math.abs(scene.getWidth() - chosen.getWidth()) < 2
                && Math.abs(scene.getHeight() - chosen.getHeight()) < 2;
        Dimension2D fitting = withinRoom(size);
        if (untouched && !stage.isFullScreen() && !stage.isMaximized() && !fitting.equals(chosen)) {
            chosen = fitting;
            Rectangle2D edges = monitor().getVisualBounds();
            double width = fitting.getWidth() + stage.getWidth() - scene.getWidth();
            double height = fitting.getHeight() + stage.getHeight() - scene.getHeight();
            stage.setX(centred(stage.getX(), stage.getWidth(), width, edges.getMinX(), edges.getMaxX()));
            stage.setY(centred(stage.getY(), stage.getHeight(), height, edges.getMinY(), edges.getMaxY()));
            stage.setWidth(width);
            stage.setHeight(height);
        }
    }

    /** Where a side starts that changes its length about its middle, and stays between two edges. */
    private static double centred(double start, double length, double newLength, double min, double max) {
        return Math.max(min, Math.min(Math.rint(start + (length - newLength) / 2), max - newLength));
    }

    private Dimension2D withinRoom(Dimension2D size) {
        return new Dimension2D(
                Math.min(size.getWidth(), room().getWidth()), Math.min(size.getHeight(), room().getHeight()));
    }

    private Dimension2D room() {
        Rectangle2D edges = monitor().getVisualBounds();
        return new Dimension2D(edges.getWidth() - FRAME.getWidth(), edges.getHeight() - FRAME.getHeight());
    }

    private Screen monitor() {
        return Screen.getScreensForRectangle(
                        stage.getX() + stage.getWidth() / 2, stage.getY() + stage.getHeight() / 2, 1, 1)
                .stream()
                .findFirst()
                .orElse(Screen.getPrimary());
    }
}
