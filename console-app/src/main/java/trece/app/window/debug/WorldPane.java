package trece.app.window.debug;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.onChange;
import static trece.app.window.theme.Widgets.row;
import static trece.app.window.theme.Widgets.spacer;

import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import trece.app.emulation.EmulationController;
import trece.app.window.screen.FxImages;
import trece.vga.Bitmap;
import trece.vga.Palette;
import trece.vga.format.WldFile;
import trece.vga.world.FloorPlan;
import trece.vm.devices.video.mode8.WorldPlan;
import trece.vm.devices.video.mode8.WorldPlan.BodyInfo;

/** The mode 8 world from above, with its bodies. When zoomed in, it follows the camera. */
final class WorldPane extends BorderPane {
    private static final int MAX_ZOOM = 64;

    /** Room for two lines, so that the plan does not move when the reading changes. */
    private static final int FOOTER_HEIGHT = 40;

    /** In pixels: a body is drawn at least this large, and can be pointed at from this far outside its circle. */
    private static final double MIN_RADIUS = 3;

    private static final Color BODY = Color.rgb(255, 120, 110);
    private static final Color CAMERA = Color.rgb(130, 240, 130);

    private final EmulationController emulation;
    private final Canvas canvas = new Canvas();
    private final Label reading = label("", "code", "small");
    private final Palette palette = FloorPlan.palette();

    private @Nullable WorldPlan shown;
    private @Nullable FloorPlan plan;
    private @Nullable Point2D pointer;
    private double pixelsPerUnit;

    /** 1 fits the whole world into the pane. */
    private int zoom = 1;

    WorldPane(EmulationController emulation) {
        this.emulation = emulation;
        setId("world");
        setMinSize(0, 0);
        reading.setId("world-reading");
        Pane holder = new Pane(canvas);
        holder.setMinSize(0, 0);
        setCenter(holder);
        setBottom(footer());

        canvas.widthProperty().bind(holder.widthProperty());
        canvas.heightProperty().bind(holder.heightProperty());
        onChange(holder.layoutBoundsProperty(), bounds -> draw());
        canvas.setOnMouseMoved(event -> pointAt(new Point2D(event.getX(), event.getY())));
        canvas.setOnMouseExited(event -> pointAt(null));
        canvas.setOnScroll(event -> zoomBy((int) Math.signum(event.getDeltaY())));
    }

    void refresh() {
        emulation.inspect(session -> {
            WorldPlan latest = session.console().machine().video().mode8().plan();
            Platform.runLater(() -> {
                shown = latest;
                draw();
            });
        });
    }

    private HBox footer() {
        Button out = button("−", () -> zoomBy(-1), "small");
        Button in = button("+", () -> zoomBy(1), "small");
        out.setAccessibleText("Zoom out");
        in.setAccessibleText("Zoom in");
        out.setMinWidth(USE_PREF_SIZE);
        in.setMinWidth(USE_PREF_SIZE);
        HBox footer = row(4, reading, spacer(), out, in);
        footer.setMinHeight(FOOTER_HEIGHT);
        footer.setPadding(new Insets(2, 6, 2, 8));
        return footer;
    }

    private void zoomBy(int doublings) {
        zoom = Math.max(1, Math.min((int) Math.scalb(zoom, doublings), MAX_ZOOM));
        draw();
    }

    private void draw() {
        int width = (int) canvas.getWidth();
        int height = (int) canvas.getHeight();
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, width, height);
        plan = null;
        if (shown != null && width > 0 && height > 0) {
            FloorPlan.Extent extent = extentOf(shown, width, height);
            pixelsPerUnit = extent.pixelsPerUnit();
            plan = new FloorPlan(shown.world(), width, height, extent);
            Bitmap picture = plan.picture();
            pen.drawImage(
                    FxImages.of(width, height, (x, y) -> Palette.argb(palette.channels(), picture.get(x, y))), 0, 0);
            for (BodyInfo body : shown.bodies()) {
                drawBody(pen, body, plan.pixelX(body.x()), plan.pixelY(body.y()));
            }
        }
        pointAt(pointer);
    }

    private FloorPlan.Extent extentOf(WorldPlan world, int width, int height) {
        FloorPlan.Extent whole = FloorPlan.Extent.fitting(world.world(), width, height);
        double scale = whole.pixelsPerUnit() * zoom;
        return cameraOf(world)
                .filter(camera -> zoom > 1)
                .map(camera -> new FloorPlan.Extent(camera.x(), camera.y(), scale))
                .orElse(new FloorPlan.Extent(whole.centreX(), whole.centreY(), scale));
    }

    /** A circle of its radius, with a line for its heading. */
    private void drawBody(GraphicsContext pen, BodyInfo body, double x, double y) {
        double radius = radiusOf(body);
        double heading = Math.toRadians(body.angleMillidegrees() / 1000.0);
        double reach = radius + (body.isCamera() ? 4 : 1) * MIN_RADIUS;
        pen.setStroke(body.isCamera() ? CAMERA : BODY);
        pen.strokeOval(x - radius, y - radius, 2 * radius, 2 * radius);
        pen.strokeLine(x, y, x + reach * Math.cos(heading), y - reach * Math.sin(heading));
    }

    private double radiusOf(BodyInfo body) {
        return Math.max(MIN_RADIUS, Math.min(body.radius() * pixelsPerUnit, canvas.getWidth()));
    }

    /** Describes the body or the place under the mouse; with no mouse, the camera. */
    private void pointAt(@Nullable Point2D pixel) {
        pointer = pixel;
        if (shown == null || plan == null) {
            reading.setText("No mode 8 world is loaded");
        } else if (pixel == null) {
            reading.setText(cameraOf(shown).map(WorldPane::describe).orElse("No window has a camera"));
        } else {
            reading.setText(describe(shown, plan, pixel));
        }
    }

    private String describe(WorldPlan world, FloorPlan picture, Point2D pixel) {
        for (BodyInfo body : world.bodies()) {
            if (pixel.distance(picture.pixelX(body.x()), picture.pixelY(body.y())) <= radiusOf(body) + MIN_RADIUS) {
                return describe(body);
            }
        }
        String place =
                "(" + Math.round(picture.worldX(pixel.getX())) + ", " + Math.round(picture.worldY(pixel.getY())) + ")";
        int number = picture.sectorAt((int) pixel.getX(), (int) pixel.getY());
        if (number == WldFile.NO_SECTOR) {
            return place + " outside";
        }
        WldFile.SectorRecord sector = world.world().sectors().get(number);
        return place + " sector " + number + "\nfloor " + sector.floor() + ", ceiling " + sector.ceiling();
    }

    private static String describe(BodyInfo body) {
        return body.name() + " " + body.id() + "\n(" + body.x() + ", " + body.y() + ", " + body.z() + ") sector "
                + body.sector();
    }

    private static Optional<BodyInfo> cameraOf(WorldPlan world) {
        return world.bodies().stream().filter(BodyInfo::isCamera).findFirst();
    }
}
