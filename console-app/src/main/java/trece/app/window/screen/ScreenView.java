package trece.app.window.screen;

import java.nio.IntBuffer;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import trece.app.capture.FrameCopy;
import trece.vga.Palette;
import trece.vm.host.Picture;

/** Shows the console's picture. It scales in physical pixels itself, and JavaFX draws the result one to one. */
public final class ScreenView extends Region {
    public static final Dimension2D BOOT_MODE = new Dimension2D(320, 200);

    private final ImageView view = new ImageView();
    private final ObservableValue<Number> displayScale = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1.0);

    /** The newest picture from the emulation thread. Synchronize on it. */
    private final FrameCopy latest = blank();

    private final AtomicBoolean refreshQueued = new AtomicBoolean();
    private final Runnable refresh = this::refresh;
    private final FrameCopy shown = blank();
    private ScaleMode scaling = ScaleMode.FIT;
    private DisplayFilter filter = DisplayFilter.NONE;
    private Surface surface = new Surface(new Viewport(0, 0, 1, 1), filter);

    public ScreenView() {
        getStyleClass().add("screen");
        setFocusTraversable(true);
        setMinSize(0, 0);
        view.setManaged(false);
        view.setSmooth(false);
        getChildren().add(view);
        displayScale.addListener((source, before, now) -> requestLayout());
    }

    private static FrameCopy blank() {
        int width = (int) BOOT_MODE.getWidth();
        int height = (int) BOOT_MODE.getHeight();
        return new FrameCopy(width, height, new byte[width * height], new byte[Palette.BYTES]);
    }

    /** Copies a picture and queues a redraw. Any thread may call this; it does not wait for the redraw. */
    public void present(Picture picture) {
        synchronized (latest) {
            latest.copyFrom(picture);
        }
        if (!refreshQueued.getAndSet(true)) {
            Platform.runLater(refresh);
        }
    }

    public void setAppearance(ScaleMode scaling, DisplayFilter filter) {
        this.scaling = scaling;
        this.filter = filter;
        requestLayout();
    }

    /** How the picture is shown now. */
    public OutputSizeAndFilter format() {
        return surface.format;
    }

    /** The position in the picture, in its pixels, of a point of this view. It may lie outside the picture. */
    public Point2D toPicture(Point2D point) {
        Point2D physical = point.multiply(displayScale.getValue().doubleValue());
        Viewport viewport = surface.viewport;
        return new Point2D(
                (physical.getX() - viewport.x()) * shown.width() / viewport.width(),
                (physical.getY() - viewport.y()) * shown.height() / viewport.height());
    }

    /** The point of this view that shows the middle of a pixel of the picture. */
    public Point2D fromPicture(int x, int y) {
        Viewport viewport = surface.viewport;
        return new Point2D(
                        viewport.x() + (x + 0.5) * viewport.width() / shown.width(),
                        viewport.y() + (y + 0.5) * viewport.height() / shown.height())
                .multiply(1 / displayScale.getValue().doubleValue());
    }

    /** The picture's pixel at a point of this view, or the nearest if the point is on the border. */
    public Point2D pixelAt(Point2D point) {
        Point2D position = toPicture(point);
        return new Point2D(
                Math.max(0, Math.min(Math.floor(position.getX()), shown.width() - 1)),
                Math.max(0, Math.min(Math.floor(position.getY()), shown.height() - 1)));
    }

    private void refresh() {
        refreshQueued.set(false);
        boolean modeChanged;
        synchronized (latest) {
            modeChanged = latest.width() != shown.width() || latest.height() != shown.height();
            shown.copyFrom(latest);
        }
        if (modeChanged) {
            requestLayout();
        } else {
            surface.draw(shown);
        }
    }

    @Override
    protected void layoutChildren() {
        double scale = displayScale.getValue().doubleValue();
        Viewport viewport = scaling.fit(shown.width(), shown.height(), (int) Math.round(getWidth() * scale), (int)
                Math.round(getHeight() * scale));
        if (!viewport.equals(surface.viewport) || filter != surface.format.filter()) {
            surface = new Surface(viewport, filter);
            view.setImage(new WritableImage(surface.buffer));
        }
        view.relocate(viewport.x() / scale, viewport.y() / scale);
        view.setFitWidth(viewport.width() / scale);
        view.setFitHeight(viewport.height() / scale);
        surface.draw(shown);
    }

    /** The pixels that JavaFX shows, for one viewport and filter. */
    private static final class Surface {
        final Viewport viewport;
        final OutputSizeAndFilter format;
        final PixelScaler scaler;
        final PixelBuffer<IntBuffer> buffer;

        Surface(Viewport viewport, DisplayFilter filter) {
            this.viewport = viewport;
            format = new OutputSizeAndFilter(viewport.width(), viewport.height(), filter);
            scaler = new PixelScaler(format);
            buffer = new PixelBuffer<>(
                    viewport.width(),
                    viewport.height(),
                    IntBuffer.wrap(scaler.argb()),
                    PixelFormat.getIntArgbPreInstance());
        }

        void draw(Picture picture) {
            buffer.updateBuffer(unused -> {
                scaler.draw(picture);
                return null;
            });
        }
    }
}
