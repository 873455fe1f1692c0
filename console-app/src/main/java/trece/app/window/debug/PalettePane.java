package trece.app.window.debug;

import static trece.app.window.theme.Widgets.label;

import javafx.geometry.Insets;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import trece.vga.Palette;

/** The active palette, sixteen colours a row. The mouse or the arrow keys select one to show its channels. */
final class PalettePane extends VBox {
    private static final int SIDE = 16;
    private static final int SWATCH_WIDTH = 23;
    private static final int SWATCH_HEIGHT = 14;

    private final Canvas swatches = new Canvas(SIDE * SWATCH_WIDTH, SIDE * SWATCH_HEIGHT);
    private final Label readout = label("", "code");
    private Palette palette = new Palette();
    private int selected;

    PalettePane() {
        super(8);
        setId("palette");
        setPadding(new Insets(10, 12, 0, 12));
        setMinSize(0, 0);
        getChildren().addAll(swatches, readout);
        swatches.setFocusTraversable(true);
        swatches.setOnKeyPressed(this::keyPressed);
        swatches.setOnMouseMoved(
                event -> select((int) event.getY() / SWATCH_HEIGHT * SIDE + (int) event.getX() / SWATCH_WIDTH));
    }

    void show(Palette palette) {
        this.palette = palette;
        select(selected);
    }

    private void keyPressed(KeyEvent event) {
        int move = switch (event.getCode()) {
            case LEFT -> -1;
            case RIGHT -> 1;
            case UP -> -SIDE;
            case DOWN -> SIDE;
            default -> 0;
        };
        if (move != 0) {
            event.consume();
            select(selected + move);
        }
    }

    private void select(int index) {
        selected = Math.floorMod(index, Palette.COLOURS);
        readout.setText("Colour %-3d  red %-2d  green %-2d  blue %d"
                .formatted(selected, palette.red(selected), palette.green(selected), palette.blue(selected)));
        GraphicsContext graphics = swatches.getGraphicsContext2D();
        graphics.clearRect(0, 0, swatches.getWidth(), swatches.getHeight());
        for (int i = 0; i < Palette.COLOURS; i++) {
            int argb = Palette.argb(palette.channels(), i);
            graphics.setFill(Color.rgb(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF));
            graphics.fillRect(
                    i % SIDE * SWATCH_WIDTH,
                    (i - i % SIDE) / SIDE * SWATCH_HEIGHT,
                    SWATCH_WIDTH - 1,
                    SWATCH_HEIGHT - 1);
        }
        graphics.setStroke(Color.WHITE);
        int top = selected / SIDE * SWATCH_HEIGHT;
        graphics.strokeRect(selected % SIDE * SWATCH_WIDTH + 0.5, top + 0.5, SWATCH_WIDTH - 2, SWATCH_HEIGHT - 2);
    }
}
