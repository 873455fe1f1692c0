package trece.app.window.screen;

import java.nio.IntBuffer;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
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
    private final ReadOnlyObjectWrapper<Dimension2D> mode = new ReadOnlyObjectWrapper<>(BOOT_MODE);
    private final ObservableValue<Number> displayScale = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1.0);

    /** The newest picture from the emulation thread. Synchronize on it. */
    private final FrameCopy latest = blank();

    private final AtomicBoolean refreshQueued = new AtomicBoolean();
    private final Runnable refresh = this::refresh;
    private final FrameCopy shown = blank();
    private ScaleMode scaling = ScaleMode.INTEGER;
    private Surface surface = new Surface(new Viewport(0, 0, 1, 1));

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

    public void setScaling(ScaleMode scaling) {
        this.scaling = scaling;
        requestLayout();
    }

    /** The size of the picture, in its own pixels. */
    public ReadOnlyObjectProperty<Dimension2D> modeProperty() {
        return mode.getReadOnlyProperty();
    }

    /** The picture's pixel at a point of this view, or the nearest if the point is on the border. */
    public Point2D pixelAt(double x, double y) {
        double scale = displayScale.getValue().doubleValue();
        Viewport viewport = surface.viewport;
        return new Point2D(
                pixelAt(x * scale - viewport.x(), viewport.width(), shown.width()),
                pixelAt(y * scale - viewport.y(), viewport.height(), shown.height()));
    }

    private static int pixelAt(double at, int size, int pictureSize) {
        return PixelScaler.nearest((int) Math.max(0, Math.min(at, size - 1)), size, pictureSize);
    }

    private void refresh() {
        refreshQueued.set(false);
        synchronized (latest) {
            shown.copyFrom(latest);
        }
        if (shown.width() != mode.get().getWidth()
                || shown.height() != mode.get().getHeight()) {
            mode.set(new Dimension2D(shown.width(), shown.height()));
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
        if (!viewport.equals(surface.viewport)) {
            surface = new Surface(viewport);
            view.setImage(new WritableImage(surface.buffer));
        }
        view.relocate(viewport.x() / scale, viewport.y() / scale);
        view.setFitWidth(viewport.width() / scale);
        view.setFitHeight(viewport.height() / scale);
        surface.draw(shown);
    }

    /** The pixels that JavaFX shows, for one viewport. */
    private static final class Surface {
        final Viewport viewport;
        final PixelScaler scaler;
        final PixelBuffer<IntBuffer> buffer;

        Surface(Viewport viewport) {
            this.viewport = viewport;
            scaler = new PixelScaler(viewport.width(), viewport.height());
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
