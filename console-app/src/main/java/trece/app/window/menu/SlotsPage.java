package trece.app.window.menu;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.observe;
import static trece.app.window.theme.Widgets.onChange;
import static trece.app.window.theme.Widgets.row;
import static trece.app.window.theme.Widgets.spacer;
import static trece.app.window.theme.Widgets.styled;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import trece.app.window.input.Shortcut;
import trece.app.window.screen.FxImages;
import trece.app.window.state.SaveStateSlots;
import trece.app.window.theme.Widgets;

/** The save slots, each with the picture and the time of its state. */
public final class SlotsPage extends VBox {
    private static final int COLUMNS = 3;
    private static final int WIDTH = 160;
    private static final int HEIGHT = 100;
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("d MMM, HH:mm");

    private final List<Button> tiles = new ArrayList<>();

    public SlotsPage(SaveStateSlots slots, Consumer<Shortcut> perform) {
        super(12);
        setId("slots");
        GridPane grid = new GridPane();
        grid.setHgap(6);
        grid.setVgap(6);
        for (int i = 0; i < SaveStateSlots.COUNT; i++) {
            int number = i + 1;
            Button tile = button("", () -> slots.chosen.set(number), "slot");
            onChange(tile.focusedProperty(), focused -> {
                if (focused) {
                    tile.fire();
                }
            });
            observe(slots.chosen, chosen -> tile.pseudoClassStateChanged(Widgets.CHOSEN, chosen.intValue() == number));
            tiles.add(tile);
            grid.add(tile, i % COLUMNS, i / COLUMNS);
        }
        Button save = action("Save (S)", () -> perform.accept(Shortcut.SAVE_STATE));
        Button load = action("Load (L)", () -> perform.accept(Shortcut.LOAD_STATE));
        getChildren().addAll(row(8, label("Save slots", "heading"), spacer(), save, load), grid);
        observe(slots.contents, contents -> contents.forEach(this::show));
        onChange(sceneProperty(), scene -> refreshIfShown(slots));
        onChange(slots.revision, revision -> refreshIfShown(slots));
    }

    private void refreshIfShown(SaveStateSlots slots) {
        if (getScene() != null) {
            slots.refresh();
        }
    }

    /** A button that the arrow keys skip, because moving the focus across a slot selects that slot. */
    private static Button action(String text, Runnable action) {
        Button button = button(text, action);
        button.setFocusTraversable(false);
        return button;
    }

    private void show(SaveStateSlots.Slot slot) {
        String when = slot.saved()
                .map(time -> WHEN.format(time.atZone(ZoneId.systemDefault())))
                .orElse("Empty");
        Label caption =
                label(slot.number() + "   " + when, "caption", slot.saved().isPresent() ? "strong" : "muted");
        StackPane.setAlignment(caption, Pos.BOTTOM_LEFT);
        StackPane picture = styled(new StackPane(caption), "picture");
        slot.picture().ifPresent(image -> picture.getChildren().add(0, FxImages.fitted(image, WIDTH, HEIGHT)));
        picture.setMinSize(WIDTH, HEIGHT);
        picture.setMaxSize(WIDTH, HEIGHT);
        tiles.get(slot.number() - 1).setGraphic(picture);
    }
}
