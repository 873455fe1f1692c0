package trece.app.window.debug;

import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.onChange;
import static trece.app.window.theme.Widgets.styled;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.image.Image;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import trece.app.emulation.EmulationController;
import trece.app.run.Session;
import trece.app.window.screen.FxImages;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vm.devices.video.VideoDevice.LoadedGraphic;

/** The graphics that are loaded, and the chosen one in the active palette with its control points. */
final class GraphicsPane extends HBox {
    private static final int PREVIEW_WIDTH = 208;
    private static final int PREVIEW_HEIGHT = 176;

    /** A larger graphic is downsampled, because it is copied at every refresh. */
    private static final int MAX_SIDE = 512;

    private static final int MAX_POINTS = 6;

    private final EmulationController emulation;
    private final ListView<Entry> list = styled(new ListView<>(), "code", "rows");
    private final StackPane preview = styled(new StackPane(), "thumbnail");
    private final Label points = label("", "muted", "small");

    private record Entry(int file, int code, int width, int height) {
        static Entry of(LoadedGraphic loaded) {
            return new Entry(
                    loaded.file(),
                    loaded.code(),
                    loaded.graphic().width(),
                    loaded.graphic().height());
        }

        @Override
        public String toString() {
            return "%d:%-4d %dx%d".formatted(file, code, width, height);
        }
    }

    GraphicsPane(EmulationController emulation) {
        this.emulation = emulation;
        list.setId("graphics");
        list.setFixedCellSize(22);
        list.setPlaceholder(label("None is loaded", "muted"));
        HBox.setHgrow(list, Priority.ALWAYS);
        preview.setMinSize(PREVIEW_WIDTH, PREVIEW_HEIGHT);
        points.setWrapText(true);
        points.setMaxWidth(PREVIEW_WIDTH);
        VBox details = new VBox(6, preview, points);
        details.setPadding(new Insets(10));
        details.setMinHeight(0);
        getChildren().addAll(list, details);
        onChange(list.getSelectionModel().selectedIndexProperty(), index -> refresh());
    }

    void refresh() {
        Entry chosen = list.getSelectionModel().getSelectedItem();
        emulation.inspect(session -> {
            List<LoadedGraphic> loaded = session.console().machine().video().loadedGraphics();
            List<Entry> entries = loaded.stream().map(Entry::of).toList();
            Optional<LoadedGraphic> shown =
                    loaded.stream().filter(one -> Entry.of(one).equals(chosen)).findFirst();
            Optional<Image> image = shown.map(one -> draw(one.graphic(), session));
            String caption = shown.map(GraphicsPane::describe).orElse("");
            Platform.runLater(() -> show(entries, image, caption));
        });
    }

    private void show(List<Entry> entries, Optional<Image> image, String caption) {
        ListUpdater.update(list.getItems(), list.getSelectionModel(), entries, entry -> entry);
        if (list.getSelectionModel().isEmpty()) {
            list.getSelectionModel().selectFirst();
        }
        preview.getChildren().clear();
        image.ifPresent(picture -> preview.getChildren().add(FxImages.fitted(picture, PREVIEW_WIDTH, PREVIEW_HEIGHT)));
        points.setText(caption);
    }

    private static Image draw(Graphic graphic, Session session) {
        byte[] palette = session.picture().palette();
        int step = Math.max(graphic.width(), graphic.height()) / MAX_SIDE + 1;
        return FxImages.of(Math.max(1, graphic.width() / step), Math.max(1, graphic.height() / step), (x, y) -> {
            int colour = graphic.get(x * step, y * step);
            return colour == 0 ? 0 : Palette.argb(palette, colour);
        });
    }

    private static String describe(LoadedGraphic loaded) {
        Graphic graphic = loaded.graphic();
        StringBuilder text = new StringBuilder("File %d, graph %d\nCentre (%d, %d)"
                .formatted(loaded.file(), loaded.code(), graphic.centreX(), graphic.centreY()));
        for (int i = 1; i < Math.min(graphic.points().size(), MAX_POINTS); i++) {
            text.append(", point %d (%d, %d)".formatted(i, graphic.pointX(i), graphic.pointY(i)));
        }
        return text + (graphic.points().size() > MAX_POINTS ? "…" : "");
    }
}
