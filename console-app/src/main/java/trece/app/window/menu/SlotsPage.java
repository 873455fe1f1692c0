package trece.app.window.menu;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.footer;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.observe;
import static trece.app.window.theme.Widgets.onChange;
import static trece.app.window.theme.Widgets.spacer;
import static trece.app.window.theme.Widgets.styled;
import static trece.app.window.theme.Widgets.whileShown;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import trece.app.window.screen.FxImages;
import trece.app.window.state.SaveStateSlots;
import trece.app.window.state.SaveStateSlots.Contents;
import trece.app.window.state.SaveStateSlots.Preview;
import trece.app.window.theme.Widgets;

/** The save slots and the states that quitting has kept, each with its picture and time. */
public final class SlotsPage extends VBox {
    private static final int COLUMNS = 4;
    private static final int WIDTH = 134;
    private static final int HEIGHT = 100;
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("d MMM, HH:mm");
    private static final List<String> QUIT_NAMES = List.of("Last quit", "Earlier quit");

    private final SaveStateSlots slots;
    private final List<Button> tiles = new ArrayList<>();
    private final Button save;
    private final Button load;
    private final Button undoSave;
    private final Button undoLoad;

    public SlotsPage(SaveStateSlots slots) {
        super(12);
        this.slots = slots;
        setId("slots");
        save = button("Save", slots::save);
        load = button("Load", slots::load);
        undoSave = button("Undo save", slots::undoSave);
        undoLoad = button("Undo load or reset", slots::undoLoad);
        GridPane grid = new GridPane(6, 6);
        for (int i = 0; i < SaveStateSlots.COUNT + QUIT_NAMES.size(); i++) {
            int index = i;
            Button tile = button("", () -> activate(index), "slot");
            tiles.add(tile);
            // The states of quitting stand apart from the numbered slots, at the end of the last row.
            int cell = i < SaveStateSlots.COUNT ? i : i + 1;
            grid.add(tile, cell % COLUMNS, cell / COLUMNS);
        }
        getChildren().addAll(label("Save slots", "heading"), grid, footer(save, load, spacer(), undoSave, undoLoad));
        onChange(slots.contents, this::show);
        observe(slots.chosen, number -> showChoice());
        whileShown(this, () -> slots.revision.subscribe(revision -> slots.refresh()));
    }

    /** A numbered slot is chosen, and the focus moves to what can be done with it. A state of quitting is loaded. */
    private void activate(int index) {
        List<Preview> quits = slots.contents.get().quits();
        if (index < SaveStateSlots.COUNT) {
            slots.chosen.set(index + 1);
            (load.isDisabled() ? save : load).requestFocus();
        } else if (!quits.isEmpty()) {
            slots.load(quits.get(index - SaveStateSlots.COUNT).slot(), "Continuing where you quit");
        }
    }

    private void show(Contents contents) {
        for (int i = 0; i < contents.numbered().size(); i++) {
            tiles.get(i)
                    .setGraphic(
                            picture(Integer.toString(i + 1), contents.numbered().get(i)));
        }
        for (int i = 0; i < contents.quits().size(); i++) {
            Button tile = tiles.get(SaveStateSlots.COUNT + i);
            tile.setGraphic(picture(QUIT_NAMES.get(i), contents.quits().get(i)));
            tile.setDisable(contents.quits().get(i).savedAt().isEmpty());
        }
        showChoice();
    }

    private void showChoice() {
        int chosen = slots.chosen.get() - 1;
        tiles.forEach(tile -> tile.pseudoClassStateChanged(Widgets.CHOSEN, tile.equals(tiles.get(chosen))));
        Contents contents = slots.contents.get();
        Optional<Preview> preview = contents.numbered().stream().skip(chosen).findFirst();
        load.setDisable(preview.flatMap(Preview::savedAt).isEmpty());
        undoSave.setDisable(preview.filter(Preview::hasPrevious).isEmpty());
        undoLoad.setDisable(!contents.canUndoLoad());
    }

    private static Node picture(String name, Preview preview) {
        String when = preview.savedAt()
                .map(time -> WHEN.format(time.atZone(ZoneId.systemDefault())))
                .orElse("Empty");
        Label caption = label(when, "caption", preview.savedAt().isPresent() ? "strong" : "muted");
        Label tag = label(name, "tag");
        StackPane.setAlignment(caption, Pos.BOTTOM_LEFT);
        StackPane.setAlignment(tag, Pos.TOP_LEFT);
        StackPane picture = styled(new StackPane(tag, caption), "picture");
        preview.picture().ifPresent(image -> picture.getChildren().add(0, FxImages.fitted(image, WIDTH, HEIGHT)));
        picture.setMinSize(WIDTH, HEIGHT);
        picture.setMaxSize(WIDTH, HEIGHT);
        return picture;
    }
}
